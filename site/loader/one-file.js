// The one-file edition's entry point: every file is in the page, as gzip in base64.
import { gunzip } from "./archive.js";
import { boot, mayStart } from "./boot.js";
import { advance } from "./progress.js";

async function unpack(name) {
  const element = document.getElementById(name);
  const partsOf = async (response) => [new Uint8Array(await response.arrayBuffer())];
  const packed = await partsOf(await fetch(`data:;base64,${element.textContent}`));
  const parts = name.endsWith(".bin") ? packed : await partsOf(gunzip(packed));
  element.remove();
  advance(name, RELEASE.files[name][1]);
  return parts;
}

/** Import a module from a blob. PyScript refuses a blob's address, so it gets an ordinary one. */
async function importModule(name) {
  const address = new URL(name, location).href;
  const blob = URL.createObjectURL(new Blob(await unpack(name), { type: "text/javascript" }));
  // Many browsers take only one import map, and none once a module has loaded.
  if (globalThis.liarsdiceImport) return liarsdiceImport(blob);
  addScript("importmap", JSON.stringify({ imports: { [address]: blob } }));
  // The page's policy lets a script import blobs only if a trusted script added it.
  addScript("", "liarsdiceImport = (address) => import(address)");
  return { address, ...await liarsdiceImport(address) };
}

function addScript(type, textContent) {
  document.head.append(Object.assign(document.createElement("script"), { type, textContent }));
}

if (mayStart()) {
  boot({
    download: (name, use) =>
      use({ parts: unpack(name), response: Promise.resolve(new Response()) }),
    importModule,
    async loadStyles() {},
    keepLanguage() {},
    afterwards() {},
  });
}
