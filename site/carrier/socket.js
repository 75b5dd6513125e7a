// One connection to one relay, which is not trusted. It speaks NIP-01, and never retries.
import { enqueue, mention, report } from "./reports.js";

const MINUTE_MS = 60_000;
// Junk this long is still counted, since it takes a place on a page of stored events.
const LONGEST_FRAME = 2 ** 18;

export class Socket {
  #number;
  #seat;
  #socket;
  #jobs = [];
  #queries = new Map();
  #unanswered = new Map();
  #minute = { began: 0, frames: 0 };

  constructor(number, address, seat) {
    this.#number = number;
    this.#seat = seat;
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

  ask(query, limit, until, stay) {
    const { topic, limits: { kind } } = this.#seat;
    this.#queries.set(String(query), { query, stay, stored: true, count: 0, earliest: Infinity });
    const filter = { kinds: [kind], "#t": [topic], limit, until: until ?? undefined };
    this.#send("REQ", String(query), filter);
  }

  publish(message, backdate) {
    const event = this.#seat.seal(message, backdate);
    this.#unanswered.set(event.id, message);
    this.#send("EVENT", event);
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
    else if (type === "CLOSED" && query) this.#inTurn(report, "denied");
  }

  #floods() {
    const now = performance.now();
    if (now - this.#minute.began > MINUTE_MS) {
      this.#minute = { began: now, frames: this.#jobs.length };
    }
    return ++this.#minute.frames > this.#seat.limits.frames;
  }

  #answer(id, accepted, reason) {
    const message = this.#unanswered.get(id);
    const word = typeof reason === "string" ? reason.match(/^[a-z-]{0,20}/)[0] : "";
    this.#unanswered.delete(id);
    if (accepted || word === "duplicate") this.#inTurn(mention, "held", message);
    else this.#inTurn(report, "refused", message, word);
  }

  #event(query, event, length) {
    const { visit, author, limits } = this.#seat;
    if (Number.isSafeInteger(event?.created_at) && event.created_at >= 0) {
      query.count++;
      query.earliest = Math.min(query.earliest, event.created_at);
    }
    // Two layers of base64, and NIP-44's padding, make a message about twice as long.
    if (length > 2 * limits.bytes + 2048) return;
    const tell = query.stored || event?.pubkey === author ? mention : report;
    enqueue(this.#jobs, () => {
      const found = this.#seat.unseal(event);
      if (found?.fresh) tell("event", visit, event.pubkey, found.message);
      if (found && event.pubkey === author) mention("held", this.#number, found.message);
    });
  }

  #end(id, query) {
    query.stored = false;
    this.#inTurn(report, "end", query.query, query.count, query.count && query.earliest);
    if (query.stay) return;
    this.#queries.delete(id);
    this.#send("CLOSE", id);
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
