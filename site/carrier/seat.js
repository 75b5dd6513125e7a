// Turns messages into Nostr events, and a table's events back into messages.
//
// A message's *text* is its author and its bytes. Its *seal* is all else that is needed to rebuild
// the event in which its author signed that text. So anyone can pass it on, many to an event.
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const toBase64 = (hex) => btoa(String.fromCharCode(...hexToBytes(hex)));
const toHex = (base64) => bytesToHex(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
const SEAL = /^(\d{1,11}),(\d{1,11}),([\w+/]{43}=),([\w+/]{86}==)$/;
const PARCEL = "*";

/** The two dates, NIP-44's nonce, and the signature. */
function sealOf({ created_at, tags, content, sig }) {
  const nonce = toHex(content.slice(0, 44)).slice(2);
  return [created_at, tags[1][1], toBase64(nonce), toBase64(sig)].join();
}

export class Seat {
  #key;
  #secret;
  #latest = {};
  #seals = new Map();

  constructor(visit, topic, key, secret, limits) {
    Object.assign(this, { visit, topic, limits });
    this.#key = hexToBytes(key);
    this.#secret = hexToBytes(secret);
    this.author = getPublicKey(this.#secret);
  }

  /** The event for one of our messages. A move goes to every relay at once, and is signed once. */
  alone(message, backdate) {
    const name = `${message} ${Math.floor(Date.now() / 1000) - backdate}`;
    if (this.#latest.name !== name) {
      // With the author inside, nobody who lacks the key can sign a copy as their own.
      this.#latest = { name, event: this.#sign(this.author + toBase64(message), backdate) };
    }
    return this.#latest.event;
  }

  /** A message as a parcel holds it. Ours has neither `author` nor `seal` yet. */
  line(author, message, seal) {
    const text = (author || this.author) + toBase64(message);
    return `${text} ${seal || this.#seals.get(text) || sealOf(this.alone(message, 0))}`;
  }

  together(lines, backdate) {
    return this.#sign([PARCEL, ...lines].join("\n"), backdate);
  }

  /** Each text in `event`, with its seal, not yet checked. */
  unpack(event) {
    try {
      // NIP-44 says to verify first. This way is far quicker and stops every outsider, and
      // nothing that is decrypted is used before `check` has verified it.
      const [first, ...lines] = decrypt(event.content, this.#key).split("\n");
      if (first === PARCEL) return lines.map((line) => line.split(" "));
      return first.startsWith(event.pubkey) ? [[first, sealOf(event)]] : [];
    } catch {
      return [];
    }
  }

  /** The `author` and `message` of a text, and whether it is `fresh`; or nothing, for junk. */
  check(text, seal) {
    try {
      const found = { author: text.slice(0, 64), message: toHex(text.slice(64)) };
      if (found.message.length > 2 * this.limits.bytes) return;
      if (this.#seals.has(text)) return found;
      const [, date, expiry, nonce, sig] = SEAL.exec(seal);
      const draft = this.#draft(text, Number(date), expiry, hexToBytes(toHex(nonce)));
      const event = { ...draft, pubkey: found.author, sig: toHex(sig) };
      if (!verifyEvent({ ...event, id: getEventHash(event) })) return;
      if (this.#seals.size >= this.limits.frames) this.#seals.clear();
      this.#seals.set(text, seal);
      return { ...found, fresh: true };
    } catch {
      return;
    }
  }

  #sign(text, backdate) {
    const now = Math.floor(Date.now() / 1000);
    const draft = this.#draft(text, now - backdate, String(now + this.limits.lifetime));
    return finalizeEvent(draft, this.#secret);
  }

  #draft(text, date, expiry, nonce) {
    return {
      kind: this.limits.kind,
      created_at: date,
      tags: [["t", this.topic], ["expiration", expiry]],
      content: encrypt(text, this.#key, nonce),
    };
  }
}
