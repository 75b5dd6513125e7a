// Takes the page from its first screen to running Python, the same way in both editions.
import { install, readArchive } from "./archive.js";
import { fail } from "./panel.js";
import { endProgress, startProgress } from "./progress.js";
import { startPyScript } from "./pyscript.js";
import { compile, LIBRARY, startPyodide } from "./python.js";

// Time for the first page to be painted, and the opening bids made, before other work begins.
const SETTLING_MS = 500;

const crash = (error) => fail("crash", error);

/**
 * Start the game from an edition's `source`, which has:
 * - `download(name)`, giving promises of a file's `response` and its `parts`;
 * - `importModule(name)`;
 * - `loadStyles()`, promising that the styles are in place for Python to draw with;
 * - `afterwards()`, for work that waits until the game is playable.
 */
export async function boot(source) {
  if (!globalThis.WebAssembly?.compileStreaming || !globalThis.DecompressionStream) {
    return fail("browser");
  }
  startProgress();
  const archive = (name) => source.download(name).parts.then(readArchive);
  try {
    const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(source.importModule));
    const module = compile(source.download("pyodide.asm.wasm"));
    const files = Promise.all(["library.bin", "game.bin"].map(archive)).then((both) => both.flat());
    const python = scripts.then(([api, glue]) => startPyodide(api, glue.default, module, files));
    const needed = [python, module, files, source.loadStyles()];
    const pyodide = Promise.all(needed).then(([pyodide]) => {
      pyodide.registerJsModule("_loader", bridge(pyodide, source, archive));
      watch(pyodide);
      return pyodide;
    });
    // A failure is reported here, so PyScript is left waiting.
    const promised = pyodide.catch(() => new Promise(() => {}));
    await Promise.all([pyodide, startPyScript(source.importModule, promised, crash)]);
  } catch (error) {
    fail("download", error);
  }
}

/** Fail on whatever Python did not catch, and on the death of the runtime. */
function watch(pyodide) {
  const check = (error) =>
    (error instanceof pyodide.ffi.PythonError || error?.pyodide_fatal_error) && fail("crash");
  addEventListener("error", ({ error }) => check(error));
  addEventListener("unhandledrejection", ({ reason }) => check(reason));
  pyodide._api.on_fatal = crash;
}

/** What `liarsdice.browser.loader` calls. */
function bridge(pyodide, source, archive) {
  let late;
  const loadLate = () =>
    late ??= archive("late.bin")
      .then((files) => install(pyodide.FS, LIBRARY, files))
      .then(() => true, () => (late = null, false));
  return {
    fail: crash,
    ask(done, owner, method, ...values) {
      const answer = new Promise((resolve) => resolve(owner[method](...values)));
      answer.then((value) => done(value, ""), (error) => done(undefined, error?.name || "Error"));
    },
    loadLate: (done) => void loadLate().then(done),
    ready() {
      endProgress();
      // Fetched now and not on demand, since a new release may take it off the host.
      setTimeout(() => loadLate().then(source.afterwards), SETTLING_MS);
    },
  };
}
