// The panel that says, in plain words, why the game cannot go on.

/** Show the message of the template `failure-KIND`. The first failure stays, as it is the cause. */
export function fail(kind, error) {
  if (error) console.error(error);
  const panel = document.getElementById("failure");
  if (!panel.hidden) return;
  panel.append(document.getElementById(`failure-${kind}`).content);
  panel.hidden = false;
  document.getElementById("boot").hidden = true;
  document.getElementById("app").inert = true;
  // Until the page is in its language, the panel is hidden and cannot take focus.
  liarsdiceLanguage.whenShown(() => panel.querySelector(".failure-action")?.focus());

  // Python may still be running: keep keys from it, and its phases from the page.
  addEventListener("keydown", (event) => event.stopPropagation(), true);
  const { body } = document;
  const hold = () => body.dataset.phase === "failed" || (body.dataset.phase = "failed");
  new MutationObserver(hold).observe(body, { attributeFilter: ["data-phase"] });
  hold();
}

/** Call `handle` on a click of any button whose `data-loader` is `action`. */
export function onAction(action, handle) {
  const listener = ({ target }) => target.closest?.(`[data-loader="${action}"]`) && handle();
  addEventListener("click", listener, true);
}

onAction("retry", () => location.reload());

onAction("menu", () => {
  history.replaceState(null, "", location.href.split("#")[0]);
  location.reload();
});
