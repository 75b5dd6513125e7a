"""A channel in a real page, with no screen and no game, for tests of the carrier alone."""

import ast
import time

SETUP = """
from pyscript import window
from liarsdice.browser.carrier import Carrier, relays
from liarsdice.browser.timers import Timers
from liarsdice.relay.client import Client
from liarsdice.ui.scheduler import Scheduler

timers, batches = Timers(), []
later = Scheduler(
    window.performance.now,
    lambda wait: timers.after(wait.ms, lambda: later.wake(wait.wake), paint_first=False),
)
carrier = Carrier(lambda message: client.handle(message))
client, channel = Client(carrier.perform, later, relays()), None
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

    def open(self, seat, key=KEY, since=0):
        self.run("channel and client.close(channel); batches.clear()")
        secret = bytes([seat] * 32)
        self.run(f"channel = client.open({TOPIC!r}, {key!r}, {secret!r}, batches.append, {since})")
        return self

    def send(self, *messages):
        self.run(f"for data in {messages!r}: channel.send(data)")

    def until(self, condition):
        give_up = time.monotonic() + 60
        while not self.value(f"bool({condition})"):
            assert time.monotonic() < give_up, f"{condition}: {self.value('channel.status.name')}"
            time.sleep(0.02)

    def until_status(self, name):
        self.until(f"channel.status.name == {name!r}")
