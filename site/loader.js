// The folder edition's entry point: fetches the runtime from the host, and starts Python.
import { boot } from "./loader/boot.js";
import { download, forgetFailed, pathOf, track } from "./loader/downloads.js";
import { goOffline, watchForUpdates } from "./loader/offline.js";
import { fail, onRetry } from "./loader/panel.js";

function addLink(name, attributes) {
  const link = Object.assign(document.createElement("link"), { href: pathOf(name), ...attributes });
  document.head.append(link);
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Could not load ${link.href}`));
  });
  return track(name, loaded);
}

const importModule = (name) => track(name, import(new URL(pathOf(name), location).href));

if (location.protocol === "file:") {
  fail("disk");
  document.querySelector("#failure a").hash = location.hash;
} else {
  onRetry(forgetFailed);
  watchForUpdates();
  boot({
    download,
    importModule,
    // PyScript would find each of these only after loading the one before.
    prepare: () => [
      ...["core-chunk.js", "error-chunk.js", "interpreter.js"].map((name) =>
        addLink(name, { rel: "modulepreload" })
      ),
      addLink("styles.css", { rel: "stylesheet", integrity: RELEASE.stylesHash }),
    ],
    afterwards: goOffline,
  });
}
