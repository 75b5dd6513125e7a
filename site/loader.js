// The folder edition's entry point: fetches the runtime from the host, and starts Python.
import { boot } from "./loader/boot.js";
import { download, forgetFailed, pathOf, track } from "./loader/downloads.js";
import { goOffline, watchForUpdates } from "./loader/offline.js";
import { fail, onRetry } from "./loader/panel.js";

/** Have the browser fetch a file at once, and refuse it unless it has the right hash. */
function addLink(name, rel) {
  const attributes = { rel, href: pathOf(name), integrity: RELEASE.hashes[name] };
  return document.head.appendChild(Object.assign(document.createElement("link"), attributes));
}

function importModule(name) {
  addLink(name, "modulepreload");
  // Not before the others have their links, or one module would fetch the next unchecked.
  return track(name, Promise.resolve().then(() => import(new URL(pathOf(name), location).href)));
}

function loadStyles() {
  const link = addLink("styles.css", "stylesheet");
  const settled = new Promise((resolve) => link.onload = link.onerror = resolve);
  // A sheet of the wrong type counts as loaded, but is empty.
  const checked = settled.then(({ type }) => {
    if (type === "error" || !link.sheet?.cssRules.length) {
      throw new Error(`Cannot use ${link.href}`);
    }
  });
  return track("styles.css", checked);
}

if (location.protocol === "file:") {
  fail("disk");
  document.querySelector("#failure a").hash = location.hash;
} else {
  onRetry(forgetFailed);
  watchForUpdates();
  boot({ download, importModule, loadStyles, afterwards: goOffline });
}
