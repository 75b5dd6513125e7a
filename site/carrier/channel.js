// Turns messages into Nostr events, and a channel's events back into messages.
//
// A message's *text* is its author and its bytes. Its *seal* is all else that is needed to rebuild
// the event in which its author signed that text. So anyone can pass it on, many to an event.
// A message in a *slot* is passed on as that very event, which the author's next will replace.
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const toBase64 = (hex) => btoa(String.fromCharCode(...hexToBytes(hex)));
const toHex = (base64) => bytesToHex(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
const SEAL = /^(\d{1,11}),(\d{1,11}),([\w+/]{43}=),([\w+/]{86}==)(?:,([a-z\d-]{1,32}))?$/;
const PARCEL = "*";

/** The date, the expiry or 0, NIP-44's nonce, the signature, and any slot. */
function sealOf({ created_at, tags: [, [tag, value]], content, sig }) {
  const proof = [toBase64(toHex(content.slice(0, 44)).slice(2)), toBase64(sig)];
  return (tag === "d"
    ? [created_at, 0, ...proof, value.split("/")[1]]
    : [created_at, value, ...proof]).join();
}

export const publicKey = (secret) => getPublicKey(hexToBytes(secret));

export class Channel {
  #key;
  #secret;
  #latest = {};
  #seals = new Map();
  #dates = new Map();

  constructor(number, topic, key, secret, limits) {
    Object.assign(this, { number, topic, limits });
    this.#key = hexToBytes(key);
    this.#secret = hexToBytes(secret);
    this.author = publicKey(secret);
  }

  /** The event for one of our messages. A move goes to every relay at once, and is signed once. */
  alone(slot, message, backdate) {
    const name = `${slot} ${message} ${Math.floor(Date.now() / 1000) - backdate}`;
    if (this.#latest.name !== name) {
      // With the author inside, nobody who lacks the key can sign a copy as their own.
      this.#latest = { name, event: this.#sign(this.author + toBase64(message), backdate, slot) };
    }
    return this.#latest.event;
  }

  /** A message as a parcel holds it. Ours has neither `author` nor `seal` yet. */
  line(author, _slot, message, seal) {
    const text = (author || this.author) + toBase64(message);
    return `${text} ${seal || this.#seals.get(text) || sealOf(this.alone("", message, 0))}`;
  }

  /** The event that a message's author signed. */
  signed(author, _slot, message, seal) {
    return this.#rebuild(author + toBase64(message), seal);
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

  /** A text's `author`, `slot` and `message`, and whether it is `fresh`; or nothing, for junk. */
  check(text, seal) {
    try {
      const [, date, , , , slot = ""] = SEAL.exec(seal);
      const found = { author: text.slice(0, 64), slot, message: toHex(text.slice(64)) };
      if (found.message.length > 2 * this.limits.bytes) return;
      const name = slot ? `${text} ${slot} ${date}` : text;
      if (this.#seals.has(name)) return found;
      if (!verifyEvent(this.#rebuild(text, seal))) return;
      if (this.#seals.size >= this.limits.frames) this.#seals.clear();
      this.#seals.set(name, seal);
      if (slot && found.author === this.author) {
        this.#dates.set(slot, Math.max(Number(date), this.#dates.get(slot) ?? 0));
      }
      return { ...found, fresh: true };
    } catch {
      return;
    }
  }

  #rebuild(text, seal) {
    const [, date, expiry, nonce, sig, slot] = SEAL.exec(seal);
    const draft = this.#draft(text, Number(date), expiry, slot, hexToBytes(toHex(nonce)));
    const event = { ...draft, pubkey: text.slice(0, 64), sig: toHex(sig) };
    return { ...event, id: getEventHash(event) };
  }

  #sign(text, backdate, slot) {
    const now = Math.floor(Date.now() / 1000);
    const date = slot ? this.#nextDate(slot, now, backdate) : now - backdate;
    const draft = this.#draft(text, date, String(now + this.limits.lifetime), slot);
    return finalizeEvent(draft, this.#secret);
  }

  /** Relays keep the later date, so it must pass any that they gave and any just signed. */
  #nextDate(slot, now, backdate) {
    const signing = `${slot} ${backdate}`;
    const after = [slot, signing].map((name) => (this.#dates.get(name) ?? 0) + 1);
    this.#dates.set(signing, Math.max(now - backdate, ...after));
    return this.#dates.get(signing);
  }

  #draft(text, date, expiry, slot, nonce) {
    return {
      kind: slot ? this.limits.slotKind : this.limits.kind,
      created_at: date,
      tags: [["t", this.topic], slot ? ["d", `${this.topic}/${slot}`] : ["expiration", expiry]],
      content: encrypt(text, this.#key, nonce),
    };
  }
}
