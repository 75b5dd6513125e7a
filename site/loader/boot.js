// Takes the page from its first screen to running Python, the same way in both editions.
import { install, readArchive } from "./archive.js";
import { fail } from "./panel.js";
import { endProgress, startProgress } from "./progress.js";
import { compile, LIBRARY, startPyodide } from "./python.js";

const crash = (error) => fail("crash", error);

/**
 * Start the game from an edition's `source`, which has:
 * - `download(name)`, giving promises of a file's `response` and `blob`;
 * - `importModule(name)`;
 * - `prepare()`, giving promises of whatever else must be there before Python draws;
 * - `afterwards()`, for work that waits until the game is playable.
 */
export async function boot(source) {
  if (!globalThis.WebAssembly?.compileStreaming || !globalThis.DecompressionStream) {
    return fail("browser");
  }
  startProgress();
  const archive = (name) => source.download(name).blob.then(readArchive);
  try {
    const scripts = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(source.importModule));
    const module = compile(source.download("pyodide.asm.wasm"));
    const files = Promise.all(["library.bin", "game.bin"].map(archive)).then((both) => both.flat());
    const python = scripts.then(([api, glue]) => startPyodide(api, glue.default, module, files));
    const everything = Promise.all([python, module, files, ...source.prepare()]).then(
      ([pyodide]) => {
        pyodide.registerJsModule("_loader", bridge(pyodide, source, archive));
        watch(pyodide);
        return pyodide;
      },
    );
    globalThis.liarsdiceInterpreter = { version: "liarsdice", loadPyodide: () => everything };
    await Promise.all([everything, source.importModule("core.js").then(configure)]);
  } catch (error) {
    fail("download", error);
  }
}

function configure({ hooks }) {
  // This hook is for workers, and needs eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io, interpreter }) => {
    io.stderr = crash;
    // PyScript is about to write its package here as source. The library has it compiled.
    interpreter.runPython("import sys; sys.path.remove(''); sys.dont_write_bytecode = True");
  });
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
    loadLate: (done) => void loadLate().then(done),
    ready() {
      endProgress();
      // Fetched now and not on demand, since a new release may take it off the host.
      setTimeout(() => loadLate().then(source.afterwards), 100);
    },
  };
}
