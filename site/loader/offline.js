// The page's side of the service worker: says when the game is offline, and offers updates.
import { cacheName, workers } from "./caches.js";
import { arrived } from "./downloads.js";
import { onAction } from "./panel.js";

const { dataset } = document.body;
const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** Our own registration, and not that of a site in a folder above. */
async function registration() {
  const found = await workers()?.getRegistration().catch(() => {});
  return found?.scope === new URL("./", location).href ? found : undefined;
}

/** Switch to a waiting release: at once if nothing is under way, or else when the player asks. */
export async function watchForUpdates() {
  let switching = () => false;
  const takeOver = async (when) => {
    const waiting = (await registration())?.waiting;
    if (waiting) switching = when;
    waiting?.postMessage("take-over");
    return waiting;
  };
  workers()?.addEventListener("controllerchange", () => switching() && location.reload());
  onAction("update", async () => await takeOver(() => true) || location.reload());
  await takeOver(() => ["loading", "failed"].includes(dataset.phase));
}

/** Have the service worker keep every file. Without one, the game still plays online. */
export async function goOffline() {
  if (!workers()) return arrived.clear();
  workers().onmessage = ({ data: { release, whole } }) => {
    if (whole) dataset.offline = "ready";
    if (release !== RELEASE.name) dataset.update = "ready";
  };
  // An install may have been cut off, and an installed app may stay open for weeks.
  let checked = Date.now();
  const check = async () => {
    checked = Date.now();
    await (await register())?.update().catch(() => {});
  };
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (Date.now() - checked > UPDATE_CHECK_MS) check();
  });
  await register();
}

async function register() {
  try {
    // The browser's own cache may not have kept the large files, so hand them over.
    for (const [path, parts] of arrived) {
      await (await caches.open(cacheName())).put(path, new Response(new Blob(parts)));
    }
    const registered = await workers().register("service-worker.js", { updateViaCache: "none" });
    if (registered) follow(registered);
    return registered;
  } catch (error) {
    console.warn("The game could not be kept for offline play.", error);
  } finally {
    arrived.clear();
  }
}

const askForStatus = (worker) => worker?.postMessage({ languages: liarsdiceLanguage.toKeep() });

/** Have the language that the player has changed to kept too, by any release that is here. */
export async function keepLanguage() {
  const found = await registration();
  [found?.active, found?.waiting].forEach(askForStatus);
}

/** Keep the page's two notices in step with the service worker. */
function follow(registered) {
  const report = () => {
    const { installing, waiting, active } = registered;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = report;
    if (waiting && active) dataset.update = "ready";
    if (active?.state === "activated") askForStatus(active);
  };
  registered.onupdatefound = report;
  report();
}
