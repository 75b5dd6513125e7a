// Keeps one whole release, and serves the page from it. A release is installed entirely or not at
// all, and takes over only when a page asks or none is open.
import { cacheName, cachePrefix } from "./loader/caches.js";

const PAGE = "./";
const PATHS = [PAGE, ...Object.keys(RELEASE.hashes)];
const OWN = Object.values(RELEASE.languages).flat();
const TYPES = {
  "/": "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  woff2: "font/woff2",
};

const absolute = (path) => new URL(path, location).href;
const typeOf = (path) => TYPES[path.split(".").pop()] ?? "application/octet-stream";
/** The game plays without its icons, its font and its manifest. */
const isNeeded = (path) => path === PAGE || RELEASE.program.includes(path);
const ourCaches = async () => (await caches.keys()).filter((it) => it.startsWith(cachePrefix()));

async function hashOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** Whether `bytes` are this release's `path`. */
async function isGenuine(path, bytes) {
  if (path !== PAGE) return RELEASE.hashes[path] === await hashOf(bytes);
  const page = new TextDecoder().decode(bytes);
  if (!page.includes(RELEASE.relays)) return false;
  // Some hosts add to pages, which does no harm while our own scripts and styles are untouched.
  const blocks = page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs);
  const texts = [...blocks].map(([, , text]) => new TextEncoder().encode(text));
  const found = await Promise.all(texts.map(hashOf));
  return RELEASE.inline.every((hash) => found.includes(hash));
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
  let response, bytes;
  for (const place of places) {
    response = await place();
    bytes = response?.ok && await response.arrayBuffer();
    if (bytes && await isGenuine(path, bytes)) {
      return cache.put(path, new Response(bytes, { headers: { "Content-Type": typeOf(path) } }));
    }
  }
  if (isNeeded(path)) throw new Error(`The host does not have this release's ${path}`);
  // Hosts recompress pictures, even to other formats. A page, though, means "not found".
  const type = response.headers.get("Content-Type") ?? typeOf(path);
  if (bytes && !type.startsWith("text/html")) {
    await cache.put(path, new Response(bytes, { headers: { "Content-Type": type } }));
  }
}

/** What everyone needs, and the files of these languages. */
function pathsFor(tags) {
  const wanted = tags.flatMap((tag) => RELEASE.languages[tag] ?? []);
  return PATHS.filter((path) => !OWN.includes(path) || wanted.includes(path));
}

/** The languages that have been played in here. Before there were others, that was English. */
async function languagesUsed() {
  const stores = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(stores.map((cache) => cache.keys()))).flat();
  const isUsed = (tag) => kept.some(({ url }) => url.includes(`/assets/words-${tag}-`));
  const used = Object.keys(RELEASE.languages).filter(isUsed);
  return used.length ? used : ["en"];
}

async function keepAll(paths) {
  const cache = await caches.open(cacheName());
  const kept = paths.map((path) => keep(cache, path));
  await Promise.allSettled(kept);
  await Promise.all(kept.filter((_, index) => isNeeded(paths[index])));
}

/** Whether every needed file is here, after fetching any that the browser has thrown out. */
async function mend(languages = []) {
  const kept = new Set((await (await caches.open(cacheName())).keys()).map(({ url }) => url));
  const missing = pathsFor(languages).filter((path) => !kept.has(absolute(path)));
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

oninstall = (event) => event.waitUntil(languagesUsed().then(pathsFor).then(keepAll));
onactivate = (event) => event.waitUntil(takeOver());

onmessage = (event) => {
  const reply = (whole) => event.source.postMessage({ release: RELEASE.name, whole });
  const { data } = event;
  event.waitUntil(data === "take-over" ? skipWaiting() : mend(data.languages).then(reply));
};

onfetch = (event) => {
  const { request } = event;
  const { url } = request;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && isPage(url)) {
    event.respondWith(answer(request, PAGE));
  } else if (url.startsWith(absolute("assets/")) || OWN.map(absolute).includes(url)) {
    event.respondWith(answer(request, url));
  }
};
