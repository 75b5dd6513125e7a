// The carrier: obeys Python's orders and reports back. `relay/orders.py` lists both.
import { encode } from "uqr";
import { listen, report } from "./reports.js";
import { Seat } from "./seat.js";
import { Socket } from "./socket.js";

const sockets = new Map();
let seat;

const ORDERS = {
  open(visit, topic, key, secret, limits) {
    ORDERS.close(seat?.visit);
    seat = new Seat(visit, topic, key, secret, limits);
    report("opened", visit, seat.author);
  },
  close(visit) {
    if (visit !== seat?.visit) return;
    for (const number of sockets.keys()) ORDERS["hang up"](number);
    seat = undefined;
  },
  connect(number, address) {
    try {
      sockets.set(number, new Socket(number, address, seat));
    } catch { // Such as a ws: address on an https: page.
      report("down", number);
    }
  },
  "hang up"(number) {
    sockets.get(number)?.hangUp();
    sockets.delete(number);
  },
  ask: (number, ...query) => sockets.get(number)?.ask(...query),
  publish: (number, ...message) => sockets.get(number)?.publish(...message),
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
