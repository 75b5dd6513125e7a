// The progress bar. It moves only when bytes arrive or a stage of starting ends.
const PATIENCE_MS = 15_000;
const DOWNLOAD_SHARE = 0.9;
const STEPS = 50;
const NO_CHOICE = ["", "#", "#help"];

const element = (id) => document.getElementById(id);
const later = ["carrier.js", ...Object.values(RELEASE.bundles).flat()];
const total = Object.entries(RELEASE.files)
  .filter(([name]) => !later.includes(name) && !name.includes("words-"))
  .reduce((sum, [, [, size]]) => sum + size, 0);
const arrived = new Map();
let slow = false;
let timer;

function show() {
  const received = [...arrived.values()].reduce((sum, bytes) => sum + bytes, 0);
  const chosen = !NO_CHOICE.includes(location.hash) && !document.body.dataset.placeholder;
  const status = slow ? "slow" : chosen ? "chosen" : received < total ? "loading" : "starting";
  const words = element("boot-words").content.querySelector(`[data-status=${status}]`).textContent;
  if (element("boot-status").textContent !== words) element("boot-status").textContent = words;
  element("boot-retry").hidden = !slow;
  // In steps, since every change costs a frame.
  const value = Math.round(STEPS * DOWNLOAD_SHARE * received / total) / STEPS;
  if (element("boot-progress").value !== value) element("boot-progress").value = value;
}

/** Count `bytes` of a file as here. A long silence offers a retry, but the loading goes on. */
export function advance(name, bytes) {
  if (element("boot").hidden) return;
  arrived.set(name, bytes);
  slow = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    slow = true;
    show();
  }, PATIENCE_MS);
  show();
}

export function startProgress() {
  addEventListener("hashchange", show);
  advance("runtime.js", 0);
}

export function endProgress() {
  removeEventListener("hashchange", show);
  clearTimeout(timer);
  element("boot").hidden = true;
}
