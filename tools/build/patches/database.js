// PyScript opens a database of cached packages, and never starts where storage is blocked.
// There are no packages, so it is shown an empty one.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => answer(database) };
