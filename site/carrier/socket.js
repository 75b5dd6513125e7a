// One connection to one relay, which is not trusted. It speaks NIP-01, and never retries.
import { enqueue, mention, report } from "./reports.js";

const MINUTE_MS = 60_000;
// Junk this long is still counted, since it takes a place on a page of stored events.
const LONGEST_FRAME = 2 ** 18;

// A relay that has the event, or a later one in its slot, needs no more.
const NO_NEED = ["duplicate", "replaced"];

export class Socket {
  #number;
  #limits;
  #socket;
  #jobs = [];
  #queries = new Map();
  #unanswered = new Map();
  #minute = { began: 0, frames: 0 };

  constructor(number, address, limits) {
    this.#number = number;
    this.#limits = limits;
    this.#socket = Object.assign(new WebSocket(address), {
      onopen: () => report("up", number),
      onclose: () => this.#inTurn(report, "down"),
      onmessage: ({ data }) => this.#receive(data),
    });
  }

  hangUp() {
    Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#jobs.length = 0;
  }

  /** End a channel's queries. */
  forget(channel) {
    for (const [id, query] of this.#queries) if (query.channel === channel) this.#close(id);
  }

  ask(channel, query, limit, since, until, stay) {
    const state = { channel, query, stay, stored: true, count: 0, earliest: Infinity };
    this.#queries.set(String(query), state);
    const kinds = [this.#limits.kind, this.#limits.slotKind];
    const dates = { since: since || undefined, until: until ?? undefined };
    this.#send("REQ", String(query), { kinds, "#t": [channel.topic], limit, ...dates });
  }

  publish(channel, parcel, letters, backdate, hurry) {
    const send = (event) => {
      this.#unanswered.set(event.id, { parcel, hurry });
      this.#send("EVENT", event);
    };
    const [[author, slot, message]] = letters;
    if (letters.length === 1 && !author) return send(channel.alone(slot, message, backdate));
    if (slot) return send(channel.signed(...letters[0]));
    const lines = [];
    // Each of our own may have to be signed, so they take turns with the page's other work.
    for (const letter of letters) {
      enqueue(this.#jobs, () => lines.push(channel.line(...letter)));
    }
    enqueue(this.#jobs, () => send(channel.together(lines, backdate)));
  }

  #send(...frame) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** Tell Python something about this socket, after the events that came before it. */
  #inTurn(tell, name, ...details) {
    enqueue(this.#jobs, () => tell(name, this.#number, ...details));
  }

  #receive(data) {
    if (this.#floods()) {
      this.hangUp();
      return report("down", this.#number);
    }
    const [type, id, detail, reason] = parse(data);
    const query = this.#queries.get(id);
    if (type === "OK" && this.#unanswered.has(id)) this.#answer(id, detail === true, reason);
    else if (type === "EVENT" && query) this.#event(query, detail, data.length);
    else if (type === "EOSE" && query?.stored) this.#end(id, query);
    else if (type === "CLOSED" && query) {
      this.forget(query.channel);
      this.#inTurn(report, "denied", query.channel.number);
    }
  }

  #close(id) {
    this.#queries.delete(id);
    this.#send("CLOSE", id);
  }

  #floods() {
    const now = performance.now();
    if (now - this.#minute.began > MINUTE_MS) {
      this.#minute = { began: now, frames: this.#jobs.length };
    }
    return ++this.#minute.frames > this.#limits.frames;
  }

  #answer(id, accepted, reason) {
    const { parcel, hurry } = this.#unanswered.get(id);
    const word = typeof reason === "string" ? reason.match(/^[a-z-]{0,20}/)[0] : "";
    this.#unanswered.delete(id);
    if (!accepted && !NO_NEED.includes(word)) this.#inTurn(report, "refused", parcel, word);
    else this.#inTurn(hurry ? report : mention, "accepted", parcel);
  }

  #event(query, event, length) {
    const { channel } = query;
    if (Number.isSafeInteger(event?.created_at) && event.created_at >= 0) {
      query.count++;
      query.earliest = Math.min(query.earliest, event.created_at);
    }
    // Base64, and NIP-44's padding, make a parcel's event up to half as long again.
    if (length > 1.5 * this.#limits.parcel + 2048) return;
    const tell = query.stored || event?.pubkey === channel.author ? mention : report;
    const take = (text, seal) => {
      const found = channel.check(text, seal);
      if (!found) return;
      if (found.fresh) tell("event", channel.number, found.author, found.message, seal);
      mention("held", this.#number, channel.number, found.author, found.slot, found.message);
    };
    for (const letter of channel.unpack(event)) enqueue(this.#jobs, () => take(...letter));
  }

  #end(id, query) {
    query.stored = false;
    const earliest = query.count && query.earliest;
    this.#inTurn(report, "end", query.channel.number, query.query, query.count, earliest);
    if (!query.stay) this.#close(id);
  }
}

function parse(data) {
  try {
    const frame = data.length <= LONGEST_FRAME && JSON.parse(data);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}
