// Starts Pyodide from files that are already on their way, without waiting for PyScript.
import { supplyModule } from "patches/streaming.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** A running Pyodide, from a promise of its compiled `module`. `fsInit` writes its `library`. */
export function startPyodide(module, library, fsInit) {
  return new Promise((resolve, reject) => {
    supplyModule(module, reject);
    loadPyodide({
      // Pyodide fetches its interpreter and its library regardless. Here they cost nothing.
      indexURL: "data:,",
      stdLibURL: "data:,",
      createPyodideModule,
      env: { PYTHONPATH: library },
      lockFileContents: PYODIDE_LOCK,
      fsInit,
    }).then(resolve, reject);
  });
}
