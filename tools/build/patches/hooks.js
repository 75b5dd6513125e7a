// Changes to PyScript that are made through its hooks, once it is imported.

/** PyScript prepares this hook for workers even when there are none, and needs eval to do it. */
export function dropWorkerHook({ hooks }) {
  hooks.worker.onBeforeRunAsync.clear();
}

/** PyScript writes its Python package out as source at every start. The library has it compiled. */
export function skipPackageSource({ hooks, stdlib }) {
  hooks.main.onReady.add(({ interpreter }) => {
    const { runPython } = interpreter;
    interpreter.runPython = (code, options) => runPython(code.replace(stdlib.trim(), ""), options);
  });
}
