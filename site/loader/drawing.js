// Makes the changes that Python has worked out. A call from Python for each would delay the paint.

// Browser extensions add elements and wrap ours, so a position in the document means nothing.
const madeInside = new WeakMap();
const range = document.createRange();
const root = () => document.getElementById("root");

/** Note the elements inside `parent` as ours, and return its children. */
function own(parent) {
  const children = [...parent.children];
  madeInside.set(parent, children);
  children.forEach(own);
  return children;
}

/** Take the first screen as drawn, and return how many elements it has. */
export function adopt() {
  own(root());
  return root().querySelectorAll("*").length;
}

function make(parent, markup) {
  // Markup means different things inside a table, a picture and the rest of a page.
  range.selectNodeContents(parent);
  const fragment = range.createContextualFragment(markup);
  return [fragment, own(fragment)];
}

function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
  // Once a control has been used, its attributes no longer reach what it shows.
  if (name === "checked" || name === "selected") element[name] = value !== undefined;
  else if (name === "data-style") element.style.cssText = value ?? "";
  else if (name === "value" && element.tagName === "INPUT" && element.value !== value) {
    element.value = value ?? "";
  }
}

// Each returns its edit, but changes `madeInside` at once, for the paths that follow. What is to go
// gives up its focus at once too: Chromium lays the page out to take focus away, which
// half-way through the edits would double the cost of a reveal.
const PLANS = {
  attribute: (element, _, name, value) => () => setAttribute(element, name, value),
  text(element, _, text) {
    madeInside.set(element, []);
    return () => element.textContent = text;
  },
  content(element, _, markup) {
    const focused = document.activeElement;
    if (element !== focused && element.contains(focused)) focused.blur();
    const [fragment, made] = make(element, markup);
    madeInside.set(element, made);
    return () => element.replaceChildren(fragment);
  },
  insert(element, _, position, markup) {
    const [fragment, made] = make(element, markup), children = madeInside.get(element);
    const before = children[position - 1];
    children.splice(position, 0, ...made);
    return () => before ? before.after(fragment) : element.prepend(fragment);
  },
  remove(element, siblings) {
    if (element.contains(document.activeElement)) document.activeElement.blur();
    siblings.splice(siblings.indexOf(element), 1);
    return () => element.remove();
  },
};

function plan([kind, path, ...details]) {
  let element = root(), siblings;
  for (const position of path) element = (siblings = madeInside.get(element))[position];
  return PLANS[kind](element, siblings, ...details);
}

function wakeNewElements() {
  // The content security policy refuses style attributes in markup, but not the CSSOM.
  for (const element of root().querySelectorAll("[data-style]:not([style])")) {
    element.style.cssText = element.dataset.style;
  }
  for (const dialog of root().querySelectorAll("dialog:not([open])")) dialog.showModal();
  for (const mark of root().querySelectorAll("[data-in-view='']")) {
    mark.dataset.inView = "done";
    mark.scrollIntoView({ block: "nearest" });
  }
}

/** Make `changes`, which are as `liarsdice.browser.dom` lists them. */
export function apply(changes) {
  for (const edit of changes.map(plan)) edit();
  if (changes.some(([kind]) => kind === "content" || kind === "insert")) wakeNewElements();
}
