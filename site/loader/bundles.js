// The code that no first move needs. Each bundle is some archives, which others may share.
import { install } from "./archive.js";

export class Bundles {
  #read;
  #coming = {};
  /** The files of each archive that has arrived: none, once they are installed. */
  #arrived = {};

  /** `read(name)` promises the files of an archive. */
  constructor(read) {
    this.#read = read;
  }

  /** Download a bundle, and promise whether that worked. After a failure, a call tries again. */
  load(bundle) {
    const download = (name) =>
      this.#coming[name] ??= this.#read(name).then(
        (files) => this.#arrived[name] = files,
        () => this.#coming[name] = null,
      );
    return Promise.all(RELEASE.bundles[bundle].map(download)).then((all) => all.every(Boolean));
  }

  /** Download the bundle that a fragment leads to, if there is one. */
  loadFor(fragment) {
    const word = fragment.slice(1).split("/", 1)[0];
    return Object.hasOwn(RELEASE.addresses, word) && this.load(RELEASE.addresses[word]);
  }

  loadAll() {
    return Promise.all(Object.keys(RELEASE.bundles).map((bundle) => this.load(bundle)));
  }

  /** Put a bundle's code under `folder`, and its styles in the page. False if it is not here. */
  install(bundle, FS, folder) {
    const names = RELEASE.bundles[bundle];
    if (!names.every((name) => this.#arrived[name])) return false;
    const files = names.flatMap((name) => this.#arrived[name].splice(0));
    install(FS, folder, files);
    for (const [, css] of files.filter(([path]) => path.endsWith(".css"))) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(new TextDecoder().decode(css));
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    }
    return true;
  }
}
