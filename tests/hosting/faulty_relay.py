"""A small relay on 127.0.0.1 that fails in a chosen way."""

import json
import time
from contextlib import contextmanager, suppress
from threading import Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


class FaultyRelay:
    """With no arguments it is sound. `refusal` is its answer once it has taken `takes` events."""

    def __init__(self, *, refusal="", takes=0, denial="", keeps=1000, page=500, faults=()):
        self._refusal, self._takes, self._denial = refusal, takes, denial
        self._keeps, self._page, self._faults = keeps, page, faults
        self._stored, self._listeners = [], {}
        self.offered, self.origins = [], set()

    @contextmanager
    def running(self):
        longest = 10_000 if "small frames" in self._faults else None
        with serve(self._talk, "127.0.0.1", 0, max_size=longest, compression=None) as server:
            self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
            Thread(target=server.serve_forever, daemon=True).start()
            yield self

    def _talk(self, socket):
        self.origins.add(socket.request.headers.get("Origin"))
        with suppress(ConnectionClosed):
            for text in socket:
                kind, *parts = json.loads(text)
                if "junk" in self._faults:
                    for junk in (b"\xff", "{", "7", "[]", '["OK"]', '["EVENT","trial",7]'):
                        socket.send(junk)
                for frame in (self._take if kind == "EVENT" else self._give)(socket, *parts):
                    socket.send(json.dumps(frame))
        self._listeners.pop(socket, None)

    def _take(self, socket, event):
        self.offered.append(event)
        if "hangs up" in self._faults:
            socket.close()
        elif "mute" in self._faults:
            yield ["NOTICE", "go away"]
        elif self._refusal and len(self.offered) > self._takes:
            yield ["OK", event["id"], False, self._refusal]
        elif event["kind"] == 30078 and "refuses slots" in self._faults:
            yield ["OK", event["id"], False, "blocked: kind"]
        elif event["kind"] == 30078 and "loses slots" in self._faults:
            yield ["OK", event["id"], True, ""]
        else:
            if event["kind"] == 30078 and "never replaces" not in self._faults:
                self._stored = [old for old in self._stored if old["tags"][2:] != event["tags"][2:]]
            self._stored += [event] * (len(self._stored) < self._keeps)
            for listener, query in list(self._listeners.items()):
                if "passes nothing on" not in self._faults:
                    with suppress(ConnectionClosed):
                        listener.send(json.dumps(["EVENT", query, event]))
            yield ["OK", event["id"], True, ""]

    def _give(self, socket, query, wanted):
        if self._denial:
            yield ["CLOSED", query, self._denial]
            return
        now = 0 if "never expires" in self._faults else time.time()
        found = [
            event
            for event in sorted(self._stored, key=lambda event: -event["created_at"])
            if event["created_at"] <= wanted.get("until", 2**40) and int(event["tags"][1][1]) > now
        ]
        self._listeners[socket] = query
        yield from (["EVENT", query, event] for event in found[: self._page])
        yield ["EOSE", query]
