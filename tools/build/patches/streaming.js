// Pyodide has no option to take a compiled module, and hangs if its own attempt to make one fails.
let promised, fail;

/** Have Pyodide start from this promise of a `module`. If it cannot, call `reject`. */
export function supplyModule(module, reject) {
  [promised, fail] = [module, reject];
}

async function instantiate(_, imports) {
  try {
    const module = await promised;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    // Pyodide would only log this.
    return new Promise(() => fail(error));
  }
}

export { instantiate as "WebAssembly.instantiateStreaming" };
