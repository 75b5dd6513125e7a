// Reads the build's archives: gzipped tars of plain files with short names.
const BLOCK = 512;
const decoder = new TextDecoder();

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
  const tar = new Uint8Array(await gunzip(parts).arrayBuffer());
  const field = (start, length) =>
    decoder.decode(tar.subarray(start, start + length)).split("\0", 1)[0];
  const files = [];
  for (let at = 0; tar[at];) {
    const size = parseInt(field(at + 124, 12), 8);
    files.push([field(at, 100), tar.subarray(at + BLOCK, at + BLOCK + size)]);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

/** Write `files` under `folder` in Python's file system. */
export function install(FS, folder, files) {
  const parents = files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1));
  for (const parent of new Set(parents)) FS.mkdirTree(`${folder}/${parent}`);
  for (const [name, bytes] of files) FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
}
