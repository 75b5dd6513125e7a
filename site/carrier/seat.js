// Turns one seat's messages into Nostr events, and a table's events back into messages.
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const toBase64 = (hex) => btoa(String.fromCharCode(...hexToBytes(hex)));
const toHex = (base64) => bytesToHex(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));

export class Seat {
  #key;
  #secret;
  #latest = {};
  #verified = new Set();

  constructor(visit, topic, key, secret, limits) {
    Object.assign(this, { visit, topic, limits });
    this.#key = hexToBytes(key);
    this.#secret = hexToBytes(secret);
    this.author = getPublicKey(this.#secret);
  }

  /** The event for `message`. A move goes to every relay at once, and is signed only once. */
  seal(message, backdate) {
    const now = Math.floor(Date.now() / 1000);
    const name = `${message} ${now - backdate}`;
    if (this.#latest.name !== name) {
      const draft = {
        kind: this.limits.kind,
        created_at: now - backdate,
        tags: [["t", this.topic], ["expiration", String(now + this.limits.lifetime)]],
        // With the author inside, nobody who lacks the key can sign a copy as their own.
        content: encrypt(this.author + toBase64(message), this.#key),
      };
      this.#latest = { name, event: finalizeEvent(draft, this.#secret) };
    }
    return this.#latest.event;
  }

  /** The `message` in `event`, and whether it is `fresh`; or nothing, for junk. */
  unseal(event) {
    try {
      // Decrypting comes first: it is far quicker than verifying, and stops every outsider.
      const text = decrypt(event.content, this.#key);
      const message = toHex(text.slice(64));
      if (text.slice(0, 64) !== event.pubkey || message.length > 2 * this.limits.bytes) return;
      if (this.#verified.has(text)) return { message, fresh: false };
      if (!verifyEvent(event)) return;
      if (this.#verified.size >= this.limits.frames) this.#verified.clear();
      this.#verified.add(text);
      return { message, fresh: true };
    } catch {
      return;
    }
  }
}
