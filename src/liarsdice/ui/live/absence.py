"""Who a live game is waiting for, the vote to go on without them, and leaving."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypedDict

from liarsdice.live import LiveGame, Room
from liarsdice.ui.live.visit import Visit
from liarsdice.ui.screen import Handlers
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.words import Say


class ConfirmFields(TypedDict):
    question: Say
    consequence: list[Say]
    yes: Say
    not_yet: bool


class AbsenceFields(TypedDict):
    """For `parts/confirm.html`, and the buttons that lead to it."""

    vote: Say | None
    playing: bool
    confirm: ConfirmFields | None


class Absence:
    """Neither choice can be undone, so each is asked about first. `answered` is then called."""

    def __init__(
        self, visit: Visit, game: LiveGame, cast: Cast, answered: Callable[[], None]
    ) -> None:
        self._visit, self._game, self._cast, self._answered = visit, game, cast, answered
        self._asked: Literal["vote", "leave"] | None = None
        self._asked_at = ""

    @property
    def asking(self) -> bool:
        """A vote is no longer asked about once the game has moved on."""
        stale = self._asked == "vote" and self._asked_at != self._game.progress
        return self._asked is not None and not stale

    @property
    def absent(self) -> tuple[str, ...]:
        """The other people being waited for. A computer seat moves on the host's device."""
        game = self._game
        seats = dict.fromkeys(game.keys.index(game.keys[seat]) for seat in game.waiting)
        return tuple(self._cast.name(seat) for seat in seats if seat != game.seat)

    def handlers(self) -> Handlers:
        return {
            "ask-vote": lambda _: self.ask("vote"),
            "ask-leave": lambda _: self.ask("leave"),
            "confirm": lambda _: self._confirm(),
            "close": lambda _: self.close(),
        }

    def ask(self, about: Literal["vote", "leave"]) -> None:
        self._asked, self._asked_at = about, self._game.progress
        if about == "vote":
            self._visit.connection.wake()  # Their move may be waiting behind a dead socket.

    def close(self) -> None:
        self._asked = None
        self._answered()

    def _confirm(self) -> None:
        if self.asking:
            self._visit.do(Room.vote if self._asked == "vote" else Room.leave)
        self.close()

    def news(self) -> Say | None:
        """A vote under way, or a long wait."""
        game = self._game
        for against, voters in game.votes.items():
            if game.seat in against:
                return Say("live.voting-on-you")
            names = tuple(map(self._cast.name, against))
            return Say("live.voting", names=names, votes=len(voters), needed=game.votes_needed)
        if self._visit.overdue and self.absent:
            return Say("live.still-waiting", names=self.absent)
        return None

    def fields(self) -> AbsenceFields:
        room = self._visit.room
        may_vote = room and self._visit.overdue and room.vote()
        return {
            "vote": Say("live.vote", names=self.absent) if may_vote else None,
            "playing": self._game.in_play,
            "confirm": self._confirm_fields() if self.asking else None,
        }

    def _confirm_fields(self) -> ConfirmFields:
        game, room = self._game, self._visit.room
        if self._asked == "leave":
            return {
                "question": Say("live.leave-question"),
                "consequence": [
                    Say("live.leave-host" if room and room.hosting else "live.leave-guest")
                ],
                "yes": Say("live.leave-yes"),
                "not_yet": False,
            }
        going = {game.keys[seat] for seat in game.waiting} - {room.key if room else ""}
        computers = any(
            p.bot and key in going for p, key in zip(game.players, game.keys, strict=True)
        )
        return {
            "question": Say("live.vote-question", names=self.absent),
            "consequence": [
                Say("live.vote-consequence", n=game.votes_needed, names=self.absent),
                *[Say("live.vote-computers")] * computers,
            ],
            "yes": Say("live.vote-yes"),
            "not_yet": not self._visit.overdue,
        }
