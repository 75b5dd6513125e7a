// Reads the build's archives: see `pack` in tools/build/archives.py.

/** Unzip a file that is given as arrays of bytes. */
export function gunzip(parts) {
  const start = (stream) => {
    for (const part of parts) stream.enqueue(part);
    stream.close();
  };
  return new Response(new ReadableStream({ start }).pipeThrough(new DecompressionStream("gzip")));
}

/** The files in an archive, as pairs of path and bytes. */
export async function readArchive(parts) {
  const bytes = new Uint8Array(await gunzip(parts).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(at, at += size)]);
}

/** Write `files` under `folder` in Python's file system. */
export function install(FS, folder, files) {
  const parents = files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1));
  for (const parent of new Set(parents)) FS.mkdirTree(`${folder}/${parent}`);
  for (const [name, bytes] of files) FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
}
