// The folder edition's entry point: fetches the runtime from the host, and starts Python.
import { boot, mayStart } from "./loader/boot.js";
import { download, importModule, loadStyles } from "./loader/downloads.js";
import { goOffline, keepLanguage, watchForUpdates } from "./loader/offline.js";
import { fail } from "./loader/panel.js";

if (mayStart()) {
  if (location.protocol === "file:") {
    fail("disk");
    document.querySelector("#failure a").hash = location.hash;
  } else {
    // The browser offers this once, perhaps before Python is here: see browser/handoff.py.
    addEventListener("beforeinstallprompt", (event) => globalThis.liarsdiceInstall = event);
    watchForUpdates();
    boot({ download, importModule, loadStyles, keepLanguage, afterwards: goOffline });
  }
}
