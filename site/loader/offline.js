// The page's side of the service worker: says when the game is offline, and offers updates.
import { cacheName } from "./caches.js";
import { arrived } from "./downloads.js";
import { onAction } from "./panel.js";

const { dataset } = document.body;
const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** The browser's service workers, if it has them and lets this page use them. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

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
  try {
    const cache = arrived.size && workers() && await caches.open(cacheName());
    // The browser's own cache may not have kept files this large.
    for (const [path, blob] of cache ? arrived : []) await cache.put(path, new Response(blob));
    const registered = await workers()?.register("service-worker.js", { updateViaCache: "none" });
    if (registered) follow(registered);
  } catch (error) {
    console.warn("The game cannot be kept for offline play.", error);
    addEventListener("online", goOffline, { once: true });
  } finally {
    arrived.clear();
  }
}

function follow(registered) {
  const report = () => {
    if (registered.waiting && registered.active) dataset.update = "ready";
    if (registered.active?.state === "activated") registered.active.postMessage("status");
  };
  const track = () => {
    for (const worker of [registered.installing, registered.waiting, registered.active]) {
      worker?.addEventListener("statechange", report);
    }
    report();
  };
  workers().onmessage = ({ data: { release, whole } }) => {
    if (whole) dataset.offline = "ready";
    if (release !== RELEASE.name) dataset.update = "ready";
  };
  registered.addEventListener("updatefound", track);
  track();

  // An installed app may stay open for weeks.
  let checked = Date.now();
  const check = () => {
    checked = Date.now();
    const again = () => workers().register("service-worker.js", { updateViaCache: "none" });
    if (registered.active) registered.update().catch(() => {});
    else again().then(follow, () => {});
  };
  ononline = check;
  document.onvisibilitychange = () => Date.now() - checked > UPDATE_CHECK_MS && check();
}
