// Starts Pyodide from files that are already on their way, without waiting for PyScript.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/**
 * A running Pyodide, from a promise of its compiled `module`. `fsInit` writes its `library`.
 *
 * Pyodide has no option to take a compiled module, and hangs if its own attempt fails. So the two
 * functions that it would use are stood in for, each until it has been called.
 */
export function startPyodide(module, library, fsInit) {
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
      env: { PYTHONPATH: library },
      lockFileContents: PYODIDE_LOCK,
      fsInit,
    }).then(resolve, reject);
  });
}
