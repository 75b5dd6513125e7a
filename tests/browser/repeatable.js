// Makes the secure generator repeat from run to run, so that no test passes or fails by its dice.
// Each load of a page still gets numbers of its own: a window's name outlasts a reload.
((seed) => {
  globalThis.name += "+";
  let state = seed + globalThis.name.length * 0x10001;
  crypto.getRandomValues = (view) => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (const at of bytes.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[at] = state >>> 24;
    }
    return view;
  };
});
