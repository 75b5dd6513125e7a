// The code that no first move needs. Each bundle is some archives, which others may share.
import { install } from "./archive.js";

/** The tag of the language that a bundle is, if it is one. */
const languageOf = (bundle) => /^words-(.*)/.exec(bundle)?.[1];

function archivesOf(bundle) {
  const more = `more-words-${languageOf(bundle) ?? liarsdiceLanguage.tag}.bin`;
  return [...RELEASE.bundles[bundle] ?? [`${bundle}.bin`], more];
}

export class Bundles {
  #read;
  #coming = {};
  /** The files of each archive that has arrived: none, once they are installed. */
  #arrived = {};

  /** `read(name)` promises the files of an archive. */
  constructor(read) {
    this.#read = read;
  }

  #download(name) {
    return this.#coming[name] ??= this.#read(name).then(
      (files) => this.#arrived[name] = files,
      () => this.#coming[name] = null,
    );
  }

  /** The files of the sentences that the game starts with. */
  async firstWords() {
    const files = await this.#download(`words-${liarsdiceLanguage.tag}.bin`);
    if (!files) throw new Error("The game's sentences did not load");
    return files.splice(0);
  }

  /** Download a bundle, and promise whether that worked. After a failure, a call tries again. */
  load(bundle) {
    const parts = archivesOf(bundle).map((name) => this.#download(name));
    const tag = languageOf(bundle);
    if (tag) parts.push(new Promise((done) => liarsdiceLanguage.fetch(tag, done)));
    return Promise.all(parts).then((all) => all.every(Boolean));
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
    const names = archivesOf(bundle), tag = languageOf(bundle);
    if (tag && !liarsdiceLanguage.packs[tag]) return false;
    if (!names.every((name) => this.#arrived[name])) return false;
    const files = names.flatMap((name) => this.#arrived[name].splice(0));
    install(FS, folder, files);
    for (const [, css] of files.filter(([path]) => path.endsWith(".css"))) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(new TextDecoder().decode(css));
      document.adoptedStyleSheets.splice(-1, 0, sheet); // The language's own stays last.
    }
    return true;
  }
}
