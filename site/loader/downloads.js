// Fetches this release's files from the host, and checks that each arrives whole.
import { workers } from "./caches.js";
import { advance } from "./progress.js";

/** What has been downloaded, by path, until the service worker's cache has it. */
export const arrived = new Map();
const failed = new Set();

export const pathOf = (name) => RELEASE.files[name][0];
const sizeOf = (name) => RELEASE.files[name][1];

function noteFailure(name, loading) {
  loading.catch(() => failed.add(name));
  return loading;
}

/** Count a file that the browser loads for us, once `loading` is done. */
export async function track(name, loading) {
  const result = await noteFailure(name, loading);
  advance(sizeOf(name));
  return result;
}

/** Start on a file. Gives its `response` as it streams in, and its `parts` once it is whole. */
export function download(name) {
  const cache = failed.has(name) ? "reload" : "default";
  const response = fetch(pathOf(name), { cache }).then((response) => {
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return response;
  });
  const parts = response.then((it) => readWhole(name, it.clone()));
  return { response, parts: noteFailure(name, parts) };
}

async function readWhole(name, response) {
  // Not a blob yet: making one copies it to another process, just when the start is busiest.
  const parts = [];
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done;) {
    parts.push(part.value);
    advance(part.value.length);
  }
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  if (size !== sizeOf(name)) {
    throw new Error(`${response.url} has ${size} bytes, not ${sizeOf(name)}`);
  }
  if (!workers()?.controller) arrived.set(pathOf(name), parts);
  return parts;
}

/** Replace what the browser's cache holds of any file that failed, or a reload would reuse it. */
export function forgetFailed() {
  const refetch = async (name) => (await fetch(pathOf(name), { cache: "reload" })).blob();
  return Promise.allSettled([...failed].map(refetch));
}
