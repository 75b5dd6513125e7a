"""What every screen shares: storage, the clock, the language, and the effects asked for so far."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from datetime import date
from itertools import count
from typing import TYPE_CHECKING, Protocol

from liarsdice.bots import level_of, supports
from liarsdice.games import ANIMALS, Player, Result, name_key, people, stand_in
from liarsdice.play import FIRST_DAY, Lobby
from liarsdice.rules import Rules
from liarsdice.ui.bundles import FIRST_LEVELS, PLAYERS, Bundles
from liarsdice.ui.cast import Cast
from liarsdice.ui.device import Device
from liarsdice.ui.feature import Route
from liarsdice.ui.frame import AnnouncementFields
from liarsdice.ui.grading import ReviewCache
from liarsdice.ui.guard import Guard
from liarsdice.ui.messages import Effect, Sound, SoundName
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.settings import Settings
from liarsdice.ui.words import Say, Text, Words, say

if TYPE_CHECKING:
    from liarsdice.relay.client import Client

NAME, PORTRAIT = "name", "portrait"
"""Settings."""
_ANNOUNCEMENTS_KEPT = 8


class RefusedError(Exception):
    """An address leads nowhere, for a reason that the player is told."""

    def __init__(self, reason: Say) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Visiting(Protocol):
    """A stay at a live table. The code for one comes with its feature."""

    @property
    def my_turn(self) -> bool: ...

    @property
    def stays_awake(self) -> bool: ...

    def wake(self) -> None: ...

    def close(self) -> None: ...


class Context:
    """The model's shared part."""

    def __init__(
        self, lobby: Lobby, words: Words, device: Device, routes: Mapping[str, Route]
    ) -> None:
        self.lobby, self.store, self.words, self.device = lobby, lobby.store, words, device
        self.settings = Settings(self.store, words, device.pace)
        self.routes = routes
        """Every feature's, by an address's first word."""
        self.guard, self.reviews = Guard(), ReviewCache()
        self.bundles = Bundles(device.has_bundle, self.do)
        self.effects: list[Effect] = []
        self.announcements: deque[AnnouncementFields] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self.notices: list[str] = []
        """Those raised since the page was last drawn."""
        self.visit: Visiting | None = None
        self.client: Client | None = None
        """For relays, once `ui/relaying.py` has made it."""
        self.later = Scheduler(device.clock.ticks, self.do)
        """The waits that outlast any one screen."""
        self._serials = count()

    def do(self, *effects: Effect) -> None:
        """Ask the browser for something, once the page has been drawn."""
        self.effects += effects

    def sound(self, name: SoundName, after_ms: int = 0) -> None:
        """Play a sound, unless muted."""
        if self.settings.on("sound"):
            self.do(Sound(name, after_ms))

    def announce(self, what: Text) -> None:
        """Have a screen reader say something, once."""
        self.announcements.append({"serial": next(self._serials), "text": self.words(what)})

    def notify(self, name: str) -> None:
        """Show that variant of the sentence `ui.notice` on every screen, until it is dismissed."""
        self.notices.append(name)

    def today(self) -> date:
        """The date where the player is."""
        return self.device.clock.today()

    def until_midnight(self) -> tuple[int, int]:
        """Hours and minutes, rounded up."""
        return divmod(-(-self.device.clock.seconds_to_midnight() // 60), 60)

    def daily_day(self) -> date:
        """Today, for a screen that cannot open unless today has a daily."""
        if self.today() < FIRST_DAY:
            raise RefusedError(say.ui.refused_clock(day=self.today()))
        return self.today()

    def cast(self, players: tuple[Player, ...]) -> Cast:
        """Names and faces for a game on one device. A lone person is "you"."""
        seats = people(players)
        you = seats[0] if len(seats) == 1 else None
        return Cast(players, self.words, you, self._portraits(players, you))

    def cast_of(self, result: Result) -> Cast:
        """Names and faces for one of the player's own games."""
        return Cast(result.players, self.words, result.own_seat, self.portraits_of(result))

    @property
    def portrait(self) -> str:
        """The animal that the player has chosen, or nothing for their name's first letter."""
        chosen = self.store.setting(PORTRAIT) or ""
        return chosen if chosen in ANIMALS else ""

    def portraits_of(self, result: Result) -> tuple[str, ...]:
        """By seat. The player has today's, and the others at a live table those they had then."""
        return self._portraits(result.players, result.own_seat, result.portraits)

    def _portraits(
        self, players: tuple[Player, ...], you: int | None, known: tuple[str, ...] = ()
    ) -> tuple[str, ...]:
        faces = self._sharing(players) if you is None else {you: self.portrait}
        faces = dict(enumerate(known)) | faces
        return tuple(faces.get(seat, "") for seat in range(len(players)))

    def _sharing(self, players: tuple[Player, ...]) -> dict[int, str]:
        """The first seat with the player's name has their portrait. No two others are alike."""
        own = name_key(self.store.setting(NAME) or "")
        names = {seat: name_key(players[seat].name) for seat in people(players)}
        faces = dict.fromkeys(
            [seat for seat in names if names[seat] == own != ""][:1], self.portrait
        )
        for seat, name in names.items():
            faces.setdefault(seat, stand_in(name, faces.values()))
        return faces

    def stay(self, visit: Visiting | None) -> None:
        """Be at that live table, and no longer at any other."""
        if self.visit and self.visit is not visit:
            self.visit.close()
        self.visit = visit

    def require_players(self, players: tuple[Player, ...]) -> None:
        """For a screen that will run these computer players."""
        if bot_id := unknown_bot(players):
            raise RefusedError(say.ui.refused_bot(name=bot_id))
        if any(player.bot and player.level not in FIRST_LEVELS for player in players):
            self.bundles.require(PLAYERS)


def computers_know(rules: Rules, players: tuple[Player, ...]) -> bool:
    """Whether those rules suit the table. People can play any."""
    return supports(rules) or not any(player.bot for player in players)


def require_known(rules: Rules, players: tuple[Player, ...]) -> None:
    """A later release may have stored or sent such a game."""
    if not computers_know(rules, players):
        raise RefusedError(say.ui.refused_bot_rules())


def unknown_bot(players: tuple[Player, ...]) -> str | None:
    """The id of a computer player that only a later release has, if there is one."""
    for bot_id in (player.bot for player in players if player.bot):
        try:
            level_of(bot_id)
        except ValueError:
            return bot_id
    return None
