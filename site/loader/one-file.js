// The one-file edition's entry point: every file is in the page, as gzip in base64.
import { gunzip } from "./archive.js";
import { boot } from "./boot.js";
import { advance } from "./progress.js";

async function unpack(name) {
  const element = document.getElementById(name);
  const partsOf = async (response) => [new Uint8Array(await response.arrayBuffer())];
  const packed = await partsOf(await fetch(`data:;base64,${element.textContent}`));
  const parts = name.endsWith(".bin") ? packed : await partsOf(gunzip(packed));
  element.remove();
  advance(RELEASE.files[name][1]);
  return parts;
}

/** Put every module at a blob's address, and tell the browser to look for it there. */
async function mapModules() {
  const imports = {};
  const names = Object.keys(RELEASE.files).filter((name) => name.endsWith("js"));
  await Promise.all(names.map(async (name) => {
    const address = URL.createObjectURL(new Blob(await unpack(name), { type: "text/javascript" }));
    imports[name] = imports[`./${RELEASE.files[name][0]}`] = address;
  }));
  addScript("importmap", JSON.stringify({ imports }));
  // The page's policy lets a script import blobs only if a trusted script added it.
  addScript("", "liarsdiceImport = (name) => import(name)");
}

function addScript(type, textContent) {
  document.head.append(Object.assign(document.createElement("script"), { type, textContent }));
}

let mapped;
boot({
  download: (name) => ({ parts: unpack(name), response: Promise.resolve(new Response()) }),
  importModule: (name) => (mapped ??= mapModules()).then(() => liarsdiceImport(name)),
  loadStyles() {},
  afterwards() {},
});
