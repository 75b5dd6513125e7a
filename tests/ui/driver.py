"""Plays the interface with no browser: a fake clock, store and address bar.

A test knows only what a player could: the page, the address, and what is in storage.
"""

import builtins
import heapq
import itertools
import os
import re
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from liarsdice import bots
from liarsdice.app import App
from liarsdice.app.features import collections
from liarsdice.engine import draw
from liarsdice.formats.files import HeldFile
from liarsdice.play import Lobby
from liarsdice.relay.wire import WireEffect
from liarsdice.rules import Bid, Rules, rolls_at_least
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.bundles import PLAYERS
from liarsdice.ui.device import Device
from liarsdice.ui.guard import control_name
from liarsdice.ui.messages import (
    LINK,
    Command,
    Download,
    Fetch,
    Fetched,
    Gesture,
    Go,
    Key,
    Navigate,
    Press,
    Rename,
    Upload,
    Wait,
)
from liarsdice.ui.nodes import Node, html
from liarsdice.ui.words import Words
from tools.build.bundles import FIRST, Plan, page_sources
from tools.build.words import site_text as read

SITE = Path(__file__).parents[2] / "site"
TODAY = date(2026, 12, 25)
LOOK_MS = 700
"""How long a player looks before each press."""
SPOT = (180, 600)
_tabs = defaultdict(itertools.count)


WORDS = Words(read)


@cache
def plan():
    return Plan(page_sources())


@contextmanager
def checking_imports(check):
    """Have `check` see each module of ours that is imported, even one that is already loaded."""
    usual, load = builtins.__import__, bots._load

    def loaded(bot_id):
        check(type(load(bot_id)).__module__)
        return load(bot_id)

    def checked(name, *rest, **more):
        if name.startswith("liarsdice."):
            check(name)
        return usual(name, *rest, **more)

    builtins.__import__, bots._load = checked, loaded
    try:
        yield
    finally:
        builtins.__import__, bots._load = usual, load


def seeds(series):
    """A repeatable stand-in for the secure generator."""
    numbers = itertools.count()
    return lambda: f"{draw(f'{series}/{next(numbers)}'):064x}"[:16]


@dataclass
class FakeClock:
    day: date = TODAY
    ms: float = 0
    place: str = "UTC"

    def now(self):
        return (self.day - date(1970, 1, 1)).days * 86_400 + self.ms / 1000

    def zone(self):
        return self.place

    def utc_offset(self, seconds):
        local = datetime.fromtimestamp(seconds, ZoneInfo(self.place))
        return int(local.utcoffset().total_seconds()) // 60

    def ticks(self):
        return self.ms

    def today(self):
        return self.day

    def seconds_to_midnight(self):
        return 5 * 3600 + 12 * 60


def walk(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from walk(child)


def text_of(node):
    return node if isinstance(node, str) else " ".join(map(text_of, node.children)).strip()


def name_of(node):
    spoken = (c for c in node.children if isinstance(c, str) or "aria-hidden" not in c.attributes)
    return node.attributes.get("aria-label") or " ".join(map(text_of, spoken)).strip()


class Tab:
    """One open page. Waits run out by themselves unless `patient` is False.

    It has a bundle only once it has asked for it, and cannot get one that needs the one it `lacks`.
    """

    def __init__(
        self, address="", storage=None, clock=None, patient=True, lacks="", relays=None, **device
    ):
        self.storage, self.clock = storage or MemoryStorage(), clock or FakeClock()
        self.patient, self.lacks = patient, lacks
        self.device = {"page": "https://dice.example/", "pace": "instant", **device}
        # Counted for each test apart, so that its dice do not depend on which tests ran before.
        test = os.environ.get("PYTEST_CURRENT_TEST", "")
        self.device.setdefault("token", seeds(f"{test}/{next(_tabs[test])}"))
        self.relays, self.carrier = relays, relays and relays.attach(self.send)
        names = relays.names if relays else ()
        self._archives = {FIRST}
        self._app = App(
            self._read,
            Device(self.clock, relays=names, has_bundle=self._has, **self.device),
            self.storage,
        )
        self.first_page = self.page
        self.history, self.effects, self.waited = [address], [], 0
        self._queue, self._order = [], itertools.count()
        self.send(Navigate(address))

    def _read(self, path):
        assert plan().archive_of(f"liarsdice/site/{path}") in self._archives, f"{path} is not here"
        return read(path)

    def _has(self, bundle):
        if bundle not in plan().needs:  # A language.
            return bundle in self._archives
        if not self.patient and not {self.lacks, PLAYERS} & plan().needs[bundle]:
            self._archives |= plan().needs[bundle]  # A page soon has all the small ones.
        return plan().needs[bundle] <= self._archives

    def _check_import(self, module):
        assert plan().archives.get(module, FIRST) in self._archives, f"{module} is not here"

    def reload(self):
        return Tab(
            self.address,
            self.storage,
            self.clock,
            self.patient,
            self.lacks,
            self.relays,
            **self.device,
        )

    @property
    def address(self):
        return self.history[-1]

    @property
    def phase(self):
        return self._app.phase

    @property
    def stays_awake(self):
        return self._app.stays_awake

    @property
    def title(self):
        return self._app.title

    @property
    def page(self):
        return self._app.page

    def redraw(self, language):
        """Draw the page again in that language, with nothing else changed."""
        self._app.context.words.speak(language)
        self._app._draw(unasked=False)
        return self

    @property
    def store(self):
        """What another tab would find stored."""
        return Store(self.storage, collections=collections)

    @property
    def saved(self):
        """What is stored of the game at this address."""
        return self.store.load(self.address)

    @property
    def match(self):
        return self.saved.game.record.replay()

    def sit(self, rules, *players):
        """Open a new game at any table, without going through Pass and play."""
        lobby = Lobby(self.store, self.device["token"], self.clock.today)
        self.go(lobby.table(Rules.parse(rules), players))
        return self

    def send(self, message):
        effects = self._handle(message)
        while self.patient and self._queue:
            self.tick()
        return effects

    def tick(self):
        """Let the next wait run out."""
        due, _, message = heapq.heappop(self._queue)
        self.waited += max(due - self.clock.ms, 0)
        self.clock.ms = max(due, self.clock.ms)
        self._handle(message)

    def wait(self, ms):
        """Let that long go by, and the waits run out that end in it."""
        end = self.clock.ms + ms
        while self._queue and self._queue[0][0] <= end:
            self.tick()
        self.clock.ms = end

    def _later(self, ms, message):
        heapq.heappush(self._queue, (self.clock.ms + ms, next(self._order), message))

    def _handle(self, message):
        if isinstance(message, Fetched) and message.ok:
            self._archives |= plan().needs.get(message.bundle, {message.bundle})
        with checking_imports(self._check_import):
            effects = self._app.handle(message)
        self.effects += effects
        for effect in effects:
            match effect:
                case Wait(ms, wake):
                    self._later(ms, wake)
                case Rename(address):
                    self.history[-1] = address
                case Go(address):
                    self.go(address)
                case WireEffect():
                    self.carrier.perform(effect)
                case Command.BACK:
                    self.back()
                case Fetch(bundle):
                    needs = plan().needs.get(bundle, {bundle})
                    self._later(0, Fetched(bundle, self.lacks not in needs))
        return effects

    def go(self, address):
        if address != self.address:
            self.history.append(address)
        self.send(Navigate(address, len(self.history) > 1))

    def back(self):
        """The browser's own button."""
        self.history.pop()
        self.send(Navigate(self.address, len(self.history) > 1))

    def key(self, key, code="", after=LOOK_MS, **state):
        self.clock.ms += after
        self.send(Key(key, code, gesture=Gesture(self.clock.ms, self.clock.ms, key), **state))

    def find(self, **attributes):
        """The elements with these attributes; `css` is one of the classes."""
        css = attributes.pop("css", None)
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [
            node
            for node in walk(self.page)
            if wanted.items() <= node.attributes.items()
            and (css is None or css in node.attributes.get("class", "").split())
        ]

    def control(self, name):
        """The usable button or link whose name starts so, or None."""
        for node in walk(self.page):
            usable = node.tag in ("button", "a") and node.attributes.get("aria-disabled") != "true"
            if usable and name_of(node).startswith(name):
                return node
        return None

    def click(self, name, typed="", after=LOOK_MS, held=0, spot=SPOT, double=False):
        """Press a control `after` that long. Unless told otherwise, every press is on one spot."""
        control = self.control(name)
        assert control, f"no {name!r} in: {self.text()}"
        self.clock.ms += after
        gesture = Gesture(self.clock.ms - held, self.clock.ms, spot, double)
        press = Press(*control_name(control.tag, control.attributes), gesture, typed)
        if Command.CONSUME not in self.send(press) and press.name == LINK:
            self.go(press.value[1:])

    def upload(self, *files):
        """Choose files, each given as its bytes or as a `HeldFile`."""
        self.send(
            Upload(tuple(HeldFile(f, "file.txt") if isinstance(f, bytes) else f for f in files))
        )

    def tap(self, name):
        """Press the spot now: on that control if it can be used, and otherwise on nothing."""
        if self.control(name):
            self.click(name, after=0)
        else:
            self.send(Press("", gesture=Gesture(self.clock.ms, self.clock.ms, SPOT)))

    def _labelled(self, label):
        return (
            self.find(id=label.attributes["for"])
            if "for" in label.attributes
            else label.children[1:2]
        )

    def choose(self, value, field=""):
        """Set a radio button, by its value, or the field with that label."""
        if field:
            labels = (n for n in walk(self.page) if n.tag == "label" and field in text_of(n))
            (node,) = self.find(aria_label=field) or self._labelled(next(labels))
        else:
            (node,) = self.find(value=value, type="radio")
        if "disabled" not in node.attributes:
            attributes = node.attributes
            self.send(Press(attributes["data-do"], attributes.get("data-value", "") + value))

    def text(self, **attributes):
        nodes = self.find(**attributes) if attributes else [self.page.children[0]]
        return " ".join(" ".join(map(text_of, nodes)).split())

    def html(self):
        return html(self.page)

    @property
    def announced(self):
        return [text_of(line) for line in self.find(id="announcer")[0].children]

    @property
    def shared(self):
        """The text to share, line breaks and all."""
        return self.find(css="slip")[0].children[0]

    @property
    def link(self):
        return self.shared.partition("#")[2]

    @property
    def standing(self):
        """The bid to beat."""
        for standing in self.find(css="standing"):
            number, die, *zhai = standing.children[-1].children
            face = int(die.children[0].attributes["href"][-1])
            return Bid(int(text_of(number)), face, bool(zhai))
        return None

    @property
    def hand(self):
        """The dice at the bottom of the table."""
        uses = (n.attributes.get("href", "") for n in walk(self.find(css="pot")[-1]))
        return [int(use[-1]) for use in uses if use.startswith("#die-")]

    def bid(self, bid):
        self.click("Stars" if bid.face == 1 and self.control("Stars") else f"{bid.face}s")
        if bid.face != 1 and self.find(data_do="zhai", aria_pressed=str(not bid.zhai).lower()):
            self.click("Zhai")
        while (quantity := int(self.text(css="quantity"))) != bid.quantity:
            self.click("One more" if quantity < bid.quantity else "One fewer")
        self.click("Bid")

    def setting(self, choice):
        """Make a choice in Settings, and come back."""
        self.go("settings")
        self.choose(choice)
        self.click("Back")

    def step(self):
        """One sensible move, or a press of whatever the game is waiting for."""
        while self.phase == "reveal" and not self.control("Next"):
            self.tick()
        if self.phase != "your-turn":
            return self.click("Next" if self.phase == "reveal" else "Show my dice")
        onward = next(filter(self.control, ("Bid", "Pass")), None)
        goes_on = onward and (self._chance() >= 0.4 or not self.control("Liar!"))
        return self.click(onward if goes_on else "Liar!")

    def _chance(self):
        if (bid := self.standing) is None:
            return 1
        facts, hand = self.text(css="facts"), self.hand
        faces = {bid.face} if "No wilds" in facts or bid.zhai else {bid.face, 1}
        hidden = int(re.match(r"\d+", facts)[0]) - len(hand)
        needed = bid.quantity - sum(die in faces for die in hand)
        return rolls_at_least(needed, hidden, len(faces)) / 6**hidden

    def to_a_bid(self):
        """Play on until the player has a bid to beat."""
        while not (self.phase == "your-turn" and self.standing):
            self.step()
        return self

    def call_everything(self):
        """Play out a short, bad game."""
        while self.phase != "over":
            self.click("Liar!") if self.control("Liar!") else self.step()
        return self

    def play_until(self, phase):
        for _ in range(2000):
            if self.phase == phase:
                return self
            self.step()
        raise AssertionError(f"never reached {phase}")

    def play_out(self):
        return self.play_until("over")


def backup_of(tab):
    """The file that another tab on the same storage saves."""
    tab = Tab("backup", tab.storage, tab.clock)
    tab.click("Save a file")
    return next(effect.text for effect in tab.effects if isinstance(effect, Download))


def restored(tab, code):
    """Another tab on the same storage, which has restored that code."""
    tab = Tab("backup", tab.storage, tab.clock, lacks="players")
    tab.click("Restore the code", code)
    return tab
