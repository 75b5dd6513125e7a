// Fetches this release's files from the host, and checks that each arrives whole.
import { workers } from "./caches.js";
import { advance } from "./progress.js";

/** What has been downloaded, by path, until the service worker's cache has it. */
export const arrived = new Map();

const pathOf = (name) => RELEASE.files[name][0];
const sizeOf = (name) => RELEASE.files[name][1];

/** Call `load` with a file's address. If that fails, try one where no cache has a bad copy. */
function withRetry(name, load) {
  const address = new URL(pathOf(name), location).href;
  return load(address).catch(() => load(`${address}?${Date.now()}`));
}

/** Give `use` promises of a file's `response` as it streams in, and of its `parts` once whole. */
export function download(name, use) {
  return withRetry(name, (address) => {
    const response = fetch(address).then((response) => {
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      return response;
    });
    return use({ response, parts: response.then((it) => readWhole(name, it.clone())) });
  });
}

async function readWhole(name, response) {
  // Not a blob yet: making one copies it to another process, just when the start is busiest.
  const parts = [];
  let size = 0;
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done;) {
    parts.push(part.value);
    advance(name, size += part.value.length);
  }
  if (size !== sizeOf(name)) {
    throw new Error(`${response.url} has ${size} bytes, not ${sizeOf(name)}`);
  }
  if (!workers()?.controller) arrived.set(pathOf(name), parts);
  return parts;
}

/** Add an element that loads a file, and refuses it unless it has the right hash. */
async function addElement(name, tag, attributes) {
  const element = document.createElement(tag);
  document.head.append(Object.assign(element, attributes, { integrity: RELEASE.hashes[name] }));
  const { type } = await new Promise((resolve) => element.onload = element.onerror = resolve);
  // A sheet of the wrong type counts as loaded, but is empty.
  if (type === "error" || (tag === "link" && !element.sheet?.cssRules.length)) {
    throw new Error(`Cannot use ${pathOf(name)}`);
  }
  advance(name, sizeOf(name));
}

export function importModule(name) {
  return withRetry(name, async (address) => {
    // Not a modulepreload link: once one fails, it fails after every reload (WebKit bug 270357).
    await addElement(name, "script", { type: "module", src: address });
    return { address, ...await import(address) };
  });
}

export function loadStyles() {
  const name = "styles.css";
  return withRetry(name, (href) => addElement(name, "link", { rel: "stylesheet", href }));
}
