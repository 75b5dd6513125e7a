// Hands the running Pyodide to PyScript, which then runs the page's <script type="py">.

// PyScript would find each of these only after the one before, and hang if one failed.
const MODULES = ["core.js", "core-chunk.js", "error-chunk.js", "interpreter.js"];

/**
 * PyScript opens a database of cached packages, and never starts where storage is blocked.
 * There are no packages, so it is shown an empty one. Returns the function that undoes this.
 */
function showEmptyDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB") ?? { value: undefined };
  const value = { open: () => answer(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => Object.defineProperty(globalThis, "indexedDB", real);
}

/** Start PyScript on the promised `pyodide`. Its errors go to `crash`. */
export async function startPyScript(importModule, pyodide, crash) {
  globalThis.liarsdiceInterpreter = { version: "liarsdice", loadPyodide: () => pyodide };
  const restoreDatabase = showEmptyDatabase();
  const [{ hooks, stdlib }] = await Promise.all(MODULES.map(importModule));
  // This hook is for workers, and needs eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io, interpreter }) => {
    restoreDatabase();
    io.stderr = crash;
    // PyScript is about to write its package here as source. The library has it compiled.
    const { runPython } = interpreter;
    interpreter.runPython = (code, options) => runPython(code.replace(stdlib.trim(), ""), options);
  });
}
