"""A `Connection` in a real page, with no screen and no game, for tests of the carrier alone."""

import ast
import time

SETUP = """
from pyscript import window
from liarsdice.browser.carrier import Carrier, relays
from liarsdice.browser.timers import Timers
from liarsdice.relay.connection import Connection
from liarsdice.ui.scheduler import Scheduler

timers, batches = Timers(), []
later = Scheduler(
    window.performance.now,
    lambda wait: timers.after(wait.ms, lambda: later.wake(wait.wake), paint_first=False),
)
carrier = Carrier(lambda message: batches.append(connection.handle(message)))
connection = Connection(carrier.perform, later, relays())
got = lambda: [event[:2] for batch in batches for event in batch]
heard = lambda: {data for _, data in got()}
"""
LOAD = """async () => {
  window.python = await liarsdiceInterpreter.loadPyodide();
  window.scope = python.toPy({});
  const loader = python.pyimport("liarsdice.browser.loader");
  await new Promise((done) => loader.load("live", done));
}"""
RUN = "(code) => python.runPython(code, { globals: scope })"
TOPIC, KEY = "ab" * 16, bytes(range(32))


class BareSeat:
    """`evaluate(function, argument)` calls a JavaScript function in a page that has loaded."""

    def __init__(self, evaluate):
        self._evaluate = evaluate
        evaluate(LOAD, None)
        self.run(SETUP)

    def run(self, code):
        return self._evaluate(RUN, code)

    def value(self, expression):
        return ast.literal_eval(self.run(f"repr({expression})"))

    def open(self, seat, key=KEY):
        self.run(f"batches.clear(); connection.open({TOPIC!r}, {key!r}, bytes([{seat}] * 32))")
        return self

    def send(self, *messages):
        self.run(f"for data in {messages!r}: connection.send(data)")

    def until(self, condition):
        give_up = time.monotonic() + 60
        while not self.value(f"bool({condition})"):
            assert time.monotonic() < give_up, (
                f"{condition}: {self.value('connection.status.name')}"
            )
            time.sleep(0.02)

    def until_status(self, name):
        self.until(f"connection.status.name == {name!r}")
