// The build makes one module of this, Pyodide's scripts and PyScript. Safari fails when several
// modules at once import one that has a top-level await, as PyScript's own files do.
export { startPyodide } from "./pyodide.js";
export { loadPyodide, startPyScript } from "./pyscript.js";
