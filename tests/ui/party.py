"""Several people's tabs at one live table, over pretended relays."""

from tests.ui.driver import FakeClock, Tab, text_of, walk
from tests.ui.relays import Relays

RELAYS = ("wss://a.example", "wss://b.example", "wss://c.example")


def members(tab):
    return [text_of(node) for node in walk(tab.find(css="members")[0]) if node.tag == "bdi"]


def news(tab):
    return tab.text(css="news")


class Party:
    def __init__(self, pace="instant"):
        self.tabs, self.pace, self.link, self.seconds = [], pace, "", 0
        self.relays = Relays(RELAYS, lambda: 1_800_000_000 + self.seconds)

    def tab(self, address, storage=None, clock=None):
        clock = clock or FakeClock()
        self.tabs.append(
            Tab(address, storage, clock, patient=False, relays=self.relays, pace=self.pace)
        )
        self.wait()
        return self.tabs[-1]

    def close(self, tab):
        self.tabs.remove(tab)
        tab.carrier.detach()

    def reload(self, tab):
        self.close(tab)
        return self.tab(tab.address, tab.storage)

    def wait(self, seconds=0):
        """Let that long go by for everyone, and then all that is on its way arrive."""
        for step in [1000] * seconds + [0]:
            self.seconds += step // 1000
            while True:
                for tab in self.tabs:
                    tab.wait(step)
                step = 0
                if not self.relays.flush():
                    break

    def press(self, tab, *names):
        for name in names:
            tab.click(name)
            self.wait()

    def _at_door(self, address, name, portrait):
        tab = self.tab(address)
        tab.choose(name, "Your name")
        if portrait:
            tab.choose(portrait)
        return tab

    def host(self, name, portrait=""):
        tab = self._at_door("live", name, portrait)
        self.press(tab, "Open a table")
        self.link = tab.link
        return tab

    def guest(self, name, portrait=""):
        tab = self._at_door(self.link, name, portrait)
        self.press(tab, "Join")
        return tab

    def started(self, host, *guests, dice=2, computers=0, choices=()):
        tabs = [self.host(host), *map(self.guest, guests)]
        for choice in (f"dice={dice}", *choices):
            tabs[0].choose(choice)
        self.press(tabs[0], *["Add Easy"] * computers, "Start")
        return tabs

    @property
    def events(self):
        """How many the first relay holds."""
        return len(self.relays[RELAYS[0]].events)

    @property
    def mover(self):
        return next(tab for tab in self.tabs if tab.phase == "your-turn")

    def step(self):
        """Someone who has something to press presses it."""
        waiting = [tab for tab in self.tabs if tab.phase in ("reveal", "your-turn")]
        assert waiting, [tab.text() for tab in self.tabs]
        waiting[0].step()
        self.wait()

    def until(self, done):
        for _ in range(1000):
            if done():
                return
            self.step()
        raise AssertionError("it never happened")

    def play_out(self):
        self.until(lambda: all(tab.phase == "over" for tab in self.tabs))
