// PyScript imports this as its Pyodide. The real one has a head start: see python.js.
export const { loadPyodide, version } = globalThis.liarsdiceInterpreter;
