// Reads the build's archives: gzipped tars of plain files with short names.
const BLOCK = 512;
const decoder = new TextDecoder();

export const gunzip = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));

/** The files in `blob`, as pairs of path and bytes. */
export async function readArchive(blob) {
  const tar = new Uint8Array(await gunzip(blob).arrayBuffer());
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
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}
