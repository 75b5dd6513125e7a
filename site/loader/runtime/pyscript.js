// Hands the running Pyodide to PyScript, which then runs the page's <script type="py">.

// PyScript fetches each of these unless it is told not to.
const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

/** PyScript imports this module as its Pyodide. The real one has a head start. */
export const loadPyodide = () => liarsdiceInterpreter.loadPyodide();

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

function configure(type, settings) {
  const plugins = PLUGINS.split(" ").map((name) => `!${name}`);
  document.querySelector(`${type}-config`).textContent = JSON.stringify({ plugins, ...settings });
}

/** Start PyScript on the promised `pyodide`. This module is at `address`. Errors go to `crash`. */
export async function startPyScript(address, pyodide, crash) {
  globalThis.liarsdiceInterpreter = { loadPyodide: () => pyodide };
  configure("py", { interpreter: address });
  configure("mpy");
  const restoreDatabase = showEmptyDatabase();
  const { hooks, stdlib } = await import("@pyscript/core");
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
