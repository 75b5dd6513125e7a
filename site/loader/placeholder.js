// Shows a returning player their own page until Python is up. Python drew it on their last visit.
const SAVES = "liarsdice/";
// Outside the saves' folder, so that no release reads it as a save or puts it in a backup.
const OURS = "liarsdice-placeholder ";
// Browsers hold little more than this, and the last of the room is for saves.
const CROWDED_CHARACTERS = 2_400_000;
// A tab in the background never paints.
const PAINT_PATIENCE_MS = 600;

const { dataset } = document.body;
const ourKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(OURS));
const watching = new AbortController();
let liveSince = 0;

/** FNV-1a, going on from the hash `from`. */
function hash(text, from = 0x811c9dc5) {
  for (let at = 0; at < text.length; at++) from = Math.imul(from ^ text.charCodeAt(at), 0x1000193);
  return from;
}

/** Stands for this release, its folder, the language and every save. Empty where nothing should be kept. */
export function stamp() {
  try {
    let sum = hash(JSON.stringify([RELEASE, new URL("./", location), liarsdiceLanguage.tag]));
    let size = 0, saved = false;
    for (const key of Object.keys(localStorage).sort()) {
      if (key.startsWith(OURS)) continue;
      const value = localStorage.getItem(key);
      size += key.length + value.length;
      if (key.startsWith(SAVES)) [sum, saved] = [hash(value, hash(`\0${key}\0`, sum)), true];
    }
    return saved && size < CROWDED_CHARACTERS ? String(sum) : "";
  } catch {
    return ""; // Storage is blocked.
  }
}

const sealed = (stamp, name, markup) => `${hash(`${stamp} ${name} ${markup}`)} ${markup}`;

/** The markup kept under `name`, which is a date and an address, if it is whole and up to date. */
export function find(stamp, name) {
  const value = stamp && localStorage.getItem(OURS + name) || "";
  const markup = value.slice(value.indexOf(" ") + 1);
  return value === sealed(stamp, name, markup) ? markup : "";
}

export function keep(stamp, name, markup) {
  try {
    localStorage.setItem(OURS + name, sealed(stamp, name, markup));
  } catch {
    // Storage is full, so the next visit waits for Python.
  }
}

/** Forget them all, but for those of `names` that are up to date. */
export function forget(stamp, ...names) {
  try {
    for (const key of ourKeys()) {
      const name = key.slice(OURS.length);
      if (!(names.includes(name) && find(stamp, name))) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked.
  }
}

/**
 * Show the one for this day and address once `styles` are here and the page is `worded`, for as
 * long as it is true.
 * Settles when it has been painted, or at once if there is none.
 */
export async function showPlaceholder(styles, worded) {
  if (!dataset.placeholder) return;
  const { signal } = watching;
  let markup, styled, midnight;
  function choose() {
    if (signal.aborted) return;
    const now = new Date();
    const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
    const date = new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
    const found = find(stamp(), `${date} ${location.hash.slice(1)}`);
    clearTimeout(midnight);
    midnight = setTimeout(choose, new Date(year, month, day + 1) - now);
    if (found !== markup && styled) draw(found);
    markup = found;
    if (!markup) withdraw();
  }
  for (const type of ["hashchange", "storage", "visibilitychange"]) {
    addEventListener(type, choose, { signal });
  }
  choose();
  if (signal.aborted) return;
  // With its font, so that it is laid out only once.
  const face = () => getComputedStyle(document.body).getPropertyValue("--display");
  const fonts = worded.then(() => document.fonts.load(`700 1em ${face()}`)).catch(() => {});
  await new Promise((painted) => {
    setTimeout(painted, PAINT_PATIENCE_MS);
    Promise.all([styles, fonts]).then(() => {
      styled = true;
      if (!signal.aborted) draw(markup);
      requestAnimationFrame(() => setTimeout(painted));
    }, painted);
  });
}

function draw(markup) {
  if (!liveSince) ignoreEarlyPresses();
  liveSince = Infinity;
  const element = document.getElementById("placeholder") ?? document.createElement("div");
  Object.assign(element, { id: "placeholder", inert: true, innerHTML: markup });
  for (const each of element.querySelectorAll("[data-style]")) {
    each.style.cssText = each.dataset.style;
  }
  // Or its radio buttons would be one group with those of the real page.
  for (const each of element.querySelectorAll("input")) each.name &&= `placeholder ${each.name}`;
  document.getElementById("app").append(element);
  dataset.placeholder = "shown";
}

/** Uncover the real page, which does not enter with a flourish what is already in view. */
export function withdraw() {
  const element = document.getElementById("placeholder");
  watching.abort();
  delete dataset.placeholder;
  if (!element) return;
  element.remove();
  liveSince = performance.now();
  requestAnimationFrame(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
}

/** The browser holds presses back while Python starts, and would deliver them to the real page. */
function ignoreEarlyPresses() {
  let began;
  function check(event) {
    const early = ((event.type === "click" && began) || event.timeStamp) < liveSince;
    began = event.type === "pointerdown" && event.timeStamp;
    if (!early || event.target.closest("#boot, #failure")) return;
    event.stopPropagation();
    if (event.type === "click") event.preventDefault();
  }
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, check, true);
}
