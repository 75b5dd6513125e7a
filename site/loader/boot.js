// Takes the page from its first screen to running Python, the same way in both editions.
import { install, readArchive } from "./archive.js";
import { Bundles } from "./bundles.js";
import { adopt, apply } from "./drawing.js";
import { fail } from "./panel.js";
import { find, forget, keep, showPlaceholder, stamp, withdraw } from "./placeholder.js";
import { endProgress, startProgress } from "./progress.js";

const LIBRARY = `/lib/python${PYTHON_VERSION}`;
// Time for the first page to be painted, and the opening bids made, before other work begins.
const SETTLING_MS = 500;

const crash = (error) => fail("crash", error);
const never = () => new Promise(() => {});

/** Tell guard.js that the loader is running, and learn whether the browser passed its check. */
export function mayStart() {
  globalThis.liarsdiceLoading = true;
  return document.getElementById("stopped").hidden;
}

/**
 * Start the game from an edition's `source`, which has:
 * - `download(name, use)`, giving `use` promises of a file's `response` and its `parts`;
 * - `importModule(name)`, promising a module's exports and its `address`;
 * - `loadStyles()`, promising that the styles are in place for Python to draw with;
 * - `keepLanguage()`, for when the player has changed language;
 * - `afterwards()`, for work that waits until the game is playable.
 */
export async function boot(source) {
  const styles = source.loadStyles();
  const worded = new Promise(liarsdiceLanguage.whenShown);
  const seen = showPlaceholder(styles, worded);
  startProgress();
  const archive = (name) => source.download(name, ({ parts }) => parts.then(readArchive));
  try {
    const module = source.download("pyodide.asm.wasm", compile);
    // These take less time than the interpreter, so they can keep out of the placeholder's way.
    const runtime = seen.then(() => source.importModule("runtime.js"));
    const library = seen.then(() => archive("library.bin"));
    // Python starts without this, so it downloads meanwhile and does not hold up the interpreter.
    const game = module.then(() => archive("game.bin"));
    const bundles = new Bundles(archive);
    const words = Promise.all([module, worded]).then(() => bundles.firstWords());
    // Its failure is for Python to report, when it asks again.
    const wanted = Promise.all([game, worded]).then(() => bundles.loadFor(location.hash));
    // A failure is reported here, so Pyodide and PyScript are left waiting.
    const writeFiles = (FS) => library.then((files) => install(FS, LIBRARY, files), never);
    const python = runtime.then((it) => it.startPyodide(module, LIBRARY, writeFiles));
    const pyodide = Promise.all([python, game, words, library, styles, wanted]).then(
      ([pyodide, files, sentences]) => {
        install(pyodide.FS, LIBRARY, [...files, ...sentences]);
        pyodide.registerJsModule("_loader", bridge(pyodide, source, bundles));
        watch(pyodide);
        return pyodide;
      },
    );
    const pyscript = runtime.then((it) =>
      it.startPyScript(it.address, pyodide.catch(never), crash)
    );
    await Promise.all([pyodide, pyscript]);
  } catch (error) {
    fail("download", error);
  }
}

/** Compile the runtime while it downloads, or afterwards if the host gave it the wrong type. */
async function compile({ response, parts }) {
  const streaming = response.then((it) =>
    it.headers.get("Content-Type") === "application/wasm" && WebAssembly.compileStreaming(it)
  );
  const [module, whole] = await Promise.all([streaming, parts]);
  return module || WebAssembly.compile(await new Blob(whole).arrayBuffer());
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
function bridge(pyodide, source, bundles) {
  let carrier;
  const has = (name) => bundles.install(name, pyodide.FS, LIBRARY);
  return {
    fail: crash,
    ask(done, owner, method, ...values) {
      const answer = new Promise((resolve) => resolve(owner[method](...values)));
      answer.then((value) => done(value, ""), (error) => done(undefined, error?.name || "Error"));
    },
    has,
    load: (name, done) => void bundles.load(name).then(() => done(has(name))),
    language: liarsdiceLanguage.tag,
    speak(tag) {
      liarsdiceLanguage.change(tag);
      source.keepLanguage();
    },
    carry(order, tell) {
      const loading = carrier ??= source.importModule("carrier.js");
      loading.then(({ obey }) => obey(order, tell), () => {
        if (carrier !== loading) return;
        carrier = null;
        tell([["unavailable"]]);
      });
    },
    keysHolding: (storage, text) =>
      Object.keys(storage).filter((key) => storage.getItem(key)?.includes(text)),
    drawing: { adopt, apply },
    placeholders: { stamp, find, keep, forget },
    takeOver(fetching) {
      if (fetching && document.body.dataset.placeholder) return false;
      withdraw();
      endProgress();
      return true;
    },
    ready() {
      // Fetched now and not on demand, since a new release may take it off the host.
      setTimeout(() => bundles.loadAll().then(source.afterwards), SETTLING_MS);
    },
  };
}
