// The carrier: obeys Python's orders and reports back. `relay/orders.py` lists both.
import { encode } from "uqr";
import { Channel, publicKey } from "./channel.js";
import { listen, report } from "./reports.js";
import { Socket } from "./socket.js";

const sockets = new Map();
const channels = new Map();
let limits;

const ORDERS = {
  open(number, ...details) {
    const channel = new Channel(number, ...details);
    channels.set(number, channel);
    limits = channel.limits;
    report("opened", number, channel.author);
  },
  close(number) {
    for (const socket of sockets.values()) socket.forget(channels.get(number));
    channels.delete(number);
  },
  connect(number, address) {
    try {
      sockets.set(number, new Socket(number, address, limits));
    } catch { // Such as a ws: address on an https: page.
      report("down", number);
    }
  },
  "hang up"(number) {
    sockets.get(number)?.hangUp();
    sockets.delete(number);
  },
  ask: (number, channel, ...query) => sockets.get(number)?.ask(channels.get(channel), ...query),
  publish: (number, channel, ...parcel) =>
    sockets.get(number)?.publish(channels.get(channel), ...parcel),
  key: (secret) => report("key", secret, publicKey(secret)),
  async time() {
    const request = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(10_000) };
    const { headers } = await fetch(location.pathname, request).catch(() => new Response());
    const ms = Date.parse(headers.get("Date")) + 1000 * Number(headers.get("Age"));
    report("time", Math.floor((ms || Date.now()) / 1000));
  },
  qr(text) {
    const { data, size } = encode(text, { border: 4, ecc: "M" });
    const runs = data.flatMap((row, y) =>
      [...row.map(Number).join("").matchAll(/1+/g)]
        .map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`)
    );
    report("qr", text, runs.join(""), size);
  },
};

/** Carry out an order. `tell` will get lists of reports. */
export function obey([name, ...details], tell) {
  listen(tell);
  ORDERS[name](...details);
}
