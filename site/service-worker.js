// Keeps one whole release, and serves the page from it. A release is installed entirely or not at
// all, and takes over only when a page asks or none is open.
import { cacheName, cachePrefix } from "./loader/caches.js";

const PAGE = "./";
const PATHS = [PAGE, ...Object.keys(RELEASE.hashes)];
const TYPES = {
  "/": "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  woff2: "font/woff2",
};

const absolute = (path) => new URL(path, location).href;
const typeOf = (path) => TYPES[path.split(".").pop()] ?? "application/octet-stream";
const ourCaches = async () => (await caches.keys()).filter((it) => it.startsWith(cachePrefix()));

/** Whether `bytes` are this release's `path`. Some hosts add to pages, so that has no hash. */
async function isGenuine(path, bytes) {
  if (path === PAGE) {
    const page = new TextDecoder().decode(bytes);
    return page.includes(RELEASE.name) && page.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return RELEASE.hashes[path] === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

async function fromOurCaches(address) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(address, { cacheName });
    if (response) return response;
  }
}

/** Put `path` in `cache`, from the nearest place that has the right bytes. */
async function keep(cache, path) {
  const places = [
    () => fromOurCaches(path),
    () => fetch(path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const place of places) {
    const response = await place();
    const bytes = response?.ok && await response.arrayBuffer();
    if (bytes && await isGenuine(path, bytes)) {
      return cache.put(path, new Response(bytes, { headers: { "Content-Type": typeOf(path) } }));
    }
  }
  throw new Error(`The host does not have this release's ${path}`);
}

async function keepAll(paths) {
  const cache = await caches.open(cacheName());
  await Promise.all(paths.map((path) => keep(cache, path)));
}

/** Whether every file is here, after fetching any that the browser has thrown out. */
async function mend() {
  const kept = new Set((await (await caches.open(cacheName())).keys()).map(({ url }) => url));
  const missing = PATHS.filter((path) => !kept.has(absolute(path)));
  return keepAll(missing).then(() => true, () => false);
}

async function takeOver() {
  // A second tab may be in the middle of a game on the old release.
  const windows = await clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => isPage(url)).length < 2) {
    const names = await ourCaches();
    const older = names.slice(0, Math.max(0, names.indexOf(cacheName())));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await clients.claim();
}

function isPage(url) {
  return [absolute(PAGE), absolute("index.html")].includes(url.split(/[?#]/)[0]);
}

/** Chromium keeps the runtime's machine code with this copy, from the first visit on. */
function fromBrowserCache(url) {
  const integrity = RELEASE.hashes[PATHS.find((path) => absolute(path) === url)];
  const options = { cache: "only-if-cached", mode: "same-origin", integrity };
  return integrity && fetch(url, options).then((it) => it.ok && it, () => false);
}

async function answer(request, path) {
  const compiled = path.endsWith(".wasm") && await fromBrowserCache(path);
  if (compiled) return compiled;
  const kept = await caches.match(path, { cacheName: cacheName() }) ??
    (path === PAGE ? undefined : await fromOurCaches(path));
  return kept ?? fetch(request);
}

oninstall = (event) => event.waitUntil(keepAll(PATHS));
onactivate = (event) => event.waitUntil(takeOver());

onmessage = (event) => {
  const reply = (whole) => event.source.postMessage({ release: RELEASE.name, whole });
  event.waitUntil(event.data === "take-over" ? skipWaiting() : mend().then(reply));
};

onfetch = (event) => {
  const { request } = event;
  const { url } = request;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && isPage(url)) {
    event.respondWith(answer(request, PAGE));
  } else if (url.startsWith(absolute("assets/")) || url === absolute("manifest.webmanifest")) {
    event.respondWith(answer(request, url));
  }
};
