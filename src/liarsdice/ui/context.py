"""What every screen shares: storage, the clock, the language, and the effects asked for so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Literal, Protocol

from liarsdice.bots import level_of
from liarsdice.engine import Record
from liarsdice.play import FIRST_DAY, Lobby, secure_token
from liarsdice.saves import Player
from liarsdice.ui.grading import Grading
from liarsdice.ui.guard import Guard
from liarsdice.ui.messages import Command, Effect, Sound
from liarsdice.ui.settings import Settings
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say, Words

ANNOUNCEMENTS_KEPT = 8


class Clock(Protocol):
    """The player's own calendar."""

    def today(self) -> date: ...

    def seconds_to_midnight(self) -> int: ...

    def ticks(self) -> float:
        """Milliseconds that never run backwards, on the clock of a `Gesture`."""


@dataclass(frozen=True)
class Device:
    """What the UI is told about where it runs."""

    clock: Clock
    page: str
    """The page's address, without query or fragment."""
    can_share: bool = False
    reduced_motion: bool = False
    token: Callable[[], str] = secure_token
    """The source of fresh seeds."""
    pace: str = ""
    """The pace that the address asks for, if any."""

    @property
    def scripted(self) -> bool:
        """Whether the address says that a script may be playing."""
        return self.pace == "instant"

    @property
    def public_page(self) -> str:
        """The page's address if a friend could open it; otherwise empty."""
        scheme, _, rest = self.page.partition("://")
        host = rest.partition("/")[0]
        name = host.partition(":")[0]
        local = name in ("localhost", "0.0.0.0") or name.endswith(".localhost")
        local = local or host.startswith(("127.", "[::1]"))
        return self.page if scheme in ("http", "https") and not local else ""


class NeedsLateError(Exception):
    """A screen cannot open until Master and the review have been fetched."""


class RefusedError(Exception):
    """An address leads nowhere, for a reason that the player is told."""

    def __init__(self, reason: Say) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Context:
    """The model's shared part."""

    def __init__(self, lobby: Lobby, words: Words, device: Device) -> None:
        self.lobby, self.store, self.words, self.device = lobby, lobby.store, words, device
        self.settings = Settings(self.store, device.pace)
        self.guard = Guard()
        self.effects: list[Effect] = []
        self.late: Literal["absent", "loading", "ready", "failed"] = "absent"
        self.announcements: list[tuple[int, str]] = []
        self.today: Callable[[], date] = device.clock.today
        self._grading: Grading | None = None
        self._serials = count()

    def do(self, *effects: Effect) -> None:
        """Ask the browser for something, once the page has been drawn."""
        self.effects += effects

    def sound(self, name: str, after_ms: int = 0) -> None:
        """Play a sound, unless muted."""
        if self.settings.on("sound"):
            self.do(Sound(name, after_ms))

    def announce(self, what: object) -> None:
        """Have a screen reader say something, once."""
        recent = self.announcements[1 - ANNOUNCEMENTS_KEPT :]
        self.announcements = [*recent, (next(self._serials), self.words(what))]

    def daily_day(self) -> date:
        """Today, for a screen that cannot open unless today has a daily."""
        if self.today() < FIRST_DAY:
            raise RefusedError(Say("refused.clock", day=self.today()))
        return self.today()

    def cast(self, players: tuple[Player, ...], mine: bool = True) -> Cast:
        """Names and faces for these players."""
        return Cast(players, self.words, mine)

    def grading(self, record: Record, players: tuple[Player, ...], seat: int) -> Grading:
        """That seat's review. The latest is kept, as the result and the review both want it."""
        if self._grading is None or self._grading.subject != (record, players, seat):
            self._grading = Grading(record, players, seat)
        return self._grading

    def fetch_late(self) -> bool:
        """Whether Master and the review are here. If not, they are sent for."""
        if self.late in ("absent", "failed"):
            self.late = "loading"
            self.do(Command.LOAD_LATE)
        return self.late == "ready"

    def need_late(self) -> None:
        """For a screen that cannot open without Master or the review."""
        if not self.fetch_late():
            raise NeedsLateError

    def need_players(self, players: Iterable[Player]) -> None:
        """For a screen that will run these computer players."""
        for bot_id in {player.bot for player in players if player.bot}:
            try:
                level = level_of(bot_id)
            except ValueError:
                raise RefusedError(Say("refused.bot", name=bot_id)) from None
            if level == "master":
                self.need_late()
