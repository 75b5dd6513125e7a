// Lists whatever on the page is too small, cut short, outside its box, or under something else.
(({ mustFit, longNames }) => {
  const LEAST = { target: 44, text: 12, field: 16, die: 14, dieInHand: 20 };
  const WORD = /(?<!\S)[\w\p{Script=Latin}]{2,10}(?=\P{L}?(\s|$))/gu;
  const faults = new Set();
  const page = document.documentElement;
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#root main");
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, option, textarea");
  const all = (selector) => [...top.querySelectorAll(selector)].filter(shown);
  const box = (element) => element.getBoundingClientRect();
  const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
  const name = (element) =>
    `${element.closest("[class]").classList[0]} "${element.textContent.trim().slice(0, 24)}"`;
  const atLeast = (kind, size, element) => {
    if (size < LEAST[kind] - 0.1) faults.add(`${kind} of ${size.toFixed(1)} px: ${name(element)}`);
  };
  const shared = (a, b) => {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };

  if (page.scrollWidth > innerWidth || top.scrollWidth > innerWidth) faults.add("scrolls sideways");
  if (mustFit && page.scrollHeight > innerHeight) {
    faults.add(`scrolls by ${page.scrollHeight - innerHeight} px`);
  }
  const liar = top.querySelector(".table:has(.hint) .liar");
  if (liar && box(liar).bottom > innerHeight) faults.add("a hint pushes Liar! off the screen");
  for (const target of top.querySelectorAll("a, button, input, select")) {
    const { width, height } = box(target);
    if (width > 1) atLeast("target", Math.min(width, height), target);
  }
  // An iPhone zooms in on a smaller one, and stays there.
  for (const field of top.querySelectorAll("input, textarea, select")) {
    atLeast("field", fontSize(field), field);
  }

  /** Everything that takes up room, each with the part of its rectangle that can be seen. */
  const things = [];
  const place = (element, rect, mayBeCut) => {
    for (let outer = element; outer !== top; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.overflowX === "visible") continue;
      const seen = shared(rect, box(outer));
      if (style.overflowX !== "auto" && !mayBeCut && seen.width < rect.width - 0.5) {
        faults.add(`cut short: ${name(element)}`);
      }
      rect = seen;
    }
    if (!rect.width || !rect.height) return;
    if (rect.left < -1 || rect.right > innerWidth + 1) faults.add(`off the side: ${name(element)}`);
    things.push({ element, rect });
    const frame = element.parentElement.closest(
      "a, button, label, td, th, .baize, .card, .tip p, .chip, .portrait, .dock, .moment",
    );
    const inside = frame ? shared(rect, box(frame)) : rect;
    if (inside.width < rect.width - 1 || inside.height < rect.height - 1) {
      faults.add(`spills out: ${name(element)}`);
    }
  };

  const range = document.createRange();
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element)) continue;
    const size = fontSize(element);
    atLeast("text", size, element);
    // A title gives way to the tools beside it, and a very long name to its neighbours.
    const mayBeCut = element.closest(".titles") || longNames.some((n) => text.data.includes(n));
    range.selectNodeContents(text);
    for (const { x, y, width, height } of range.getClientRects()) {
      // The letters themselves, without the space that a line keeps above and below them.
      const letters = new DOMRect(x, y + height / 2 - size * 0.35, width, size * 0.7);
      place(element, letters, mayBeCut);
    }
    if (element.closest("code, pre")) continue;
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top)));
      if (lines.size > 1) faults.add(`broken word: ${word}`);
    }
  }
  for (const die of all(".die:not(.still-life *)")) {
    atLeast(die.closest(".dice, .tally") ? "dieInHand" : "die", box(die).width, die);
    place(die, box(die));
  }
  for (const thing of all(".icon, .card, .dock .button, select, [type=text]")) {
    place(thing, box(thing));
  }

  for (const [n, one] of things.entries()) {
    for (const other of things.slice(n + 1)) {
      const [a, b] = [one.element, other.element];
      const { width, height } = shared(one.rect, other.rect);
      if (width < 1.5 || height < 1.5 || a.contains(b) || b.contains(a)) continue;
      // Start floats over the form, and two turning points may be close together.
      if (a.closest(".sticky, .graph") || b.closest(".sticky, .graph")) continue;
      faults.add(`${name(a)} meets ${name(b)}`);
    }
  }
  return [...faults];
});
