// Starts Pyodide from files that are already on their way, without waiting for PyScript.
import { install } from "./archive.js";

const [MAJOR, MINOR] = PYODIDE_LOCK.info.python.split(".");
export const LIBRARY = `/lib/python${MAJOR}.${MINOR}`;

/** Compile the runtime while it downloads, or afterwards if the host gave it the wrong type. */
export async function compile({ response, blob }) {
  const streaming = response.then((it) =>
    it.headers.get("Content-Type") === "application/wasm" && WebAssembly.compileStreaming(it)
  );
  const [module, whole] = await Promise.all([streaming, blob]);
  return module || WebAssembly.compile(await whole.arrayBuffer());
}

/**
 * A running Pyodide with `files` in its library.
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
      return WebAssembly.instantiate(module, imports).then(
        (instance) => ({ instance, module }),
        reject,
      );
    };
    loadPyodide({
      indexURL,
      createPyodideModule,
      env: { PYTHONPATH: LIBRARY },
      lockFileContents: PYODIDE_LOCK,
      fsInit: (FS) => install(FS, LIBRARY, files),
    }).then(resolve, reject);
  });
}
