// Plays the game on the page to its end, from inside the page, so any browser's driver can use it.
// It bids what the picker offers and calls on every third turn, so a daily always ends the same.
(async () => {
  const button = (name) =>
    [...document.querySelectorAll("button")].find((it) =>
      (it.getAttribute("aria-label") ?? it.textContent).trim().startsWith(name) &&
      it.getClientRects().length && !it.disabled && it.getAttribute("aria-disabled") !== "true"
    );
  for (let turn = 1;;) {
    const { phase } = document.body.dataset;
    if (phase === "failed") throw new Error("The page failed");
    if (phase === "over") return document.getElementById("share-text")?.textContent ?? "";
    if (phase === "reveal") button("Next")?.click();
    if (phase === "your-turn") {
      const [first, second] = turn++ % 3 ? ["Bid", "Liar!"] : ["Liar!", "Bid"];
      (button(first) ?? button(second)).click();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
})();
