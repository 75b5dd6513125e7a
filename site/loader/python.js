// Starts Pyodide from files that are already on their way, without waiting for PyScript.
import { install } from "./archive.js";

const [MAJOR, MINOR] = PYODIDE_LOCK.info.python.split(".");
export const LIBRARY = `/lib/python${MAJOR}.${MINOR}`;

/** Compile the runtime while it downloads, or afterwards if the host gave it the wrong type. */
export async function compile({ response, parts }) {
  const streaming = response.then((it) =>
    it.headers.get("Content-Type") === "application/wasm" && WebAssembly.compileStreaming(it)
  );
  const [module, whole] = await Promise.all([streaming, parts]);
  return module || WebAssembly.compile(await new Blob(whole).arrayBuffer());
}

/**
 * A running Pyodide, from promises of its compiled `module` and the `files` of its library.
 *
 * Pyodide has no option to take a compiled module, and hangs if its own attempt fails. So the two
 * functions that it would use are stood in for, each until it has been called.
 */
export function startPyodide({ loadPyodide }, createPyodideModule, module, files) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const indexURL = "https://pyodide.invalid/";
  return new Promise((resolve, reject) => {
    globalThis.fetch = (address, options) => {
      if (!String(address).startsWith(indexURL)) return fetch(address, options);
      if (String(address).endsWith(".wasm")) globalThis.fetch = fetch;
      return Promise.resolve(new Response());
    };
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      return module
        .then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }))
        .catch((error) => new Promise(() => reject(error)));
    };
    loadPyodide({
      indexURL,
      createPyodideModule,
      env: { PYTHONPATH: LIBRARY },
      lockFileContents: PYODIDE_LOCK,
      fsInit: (FS) =>
        files.then((files) => install(FS, LIBRARY, files), () => new Promise(() => {})),
    }).then(resolve, reject);
  });
}
