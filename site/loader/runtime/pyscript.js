// Hands the running Pyodide to PyScript, which then runs the page's <script type="py">.
import { dropWorkerHook, skipPackageSource } from "patches/hooks.js";

// PyScript fetches each of these unless it is told not to.
const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

/** PyScript imports this module as its Pyodide. The real one has a head start. */
export const loadPyodide = () => liarsdiceInterpreter.loadPyodide();

function configure(type, settings) {
  const plugins = PLUGINS.split(" ").map((name) => `!${name}`);
  document.querySelector(`${type}-config`).textContent = JSON.stringify({ plugins, ...settings });
}

/** Start PyScript on the promised `pyodide`. This module is at `address`. Errors go to `crash`. */
export async function startPyScript(address, pyodide, crash) {
  globalThis.liarsdiceInterpreter = { loadPyodide: () => pyodide };
  configure("py", { interpreter: address });
  configure("mpy");
  const pyscript = await import("@pyscript/core");
  dropWorkerHook(pyscript);
  skipPackageSource(pyscript);
  pyscript.hooks.main.onReady.add(({ io }) => io.stderr = crash);
}
