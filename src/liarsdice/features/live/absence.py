"""Who a live game is waiting for, going on without them or ending it, and leaving."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypeAlias, TypedDict

from liarsdice.features.live.protocol import LiveGame, Room
from liarsdice.features.live.visit import Visit
from liarsdice.relay.channel import Status
from liarsdice.ui.cast import Cast
from liarsdice.ui.parts import ConfirmFields
from liarsdice.ui.screen import Handlers
from liarsdice.ui.words import Say, say

_Choice: TypeAlias = Literal["vote", "end", "leave"]
_COMMANDS = {"vote": Room.vote, "end": Room.end, "leave": Room.leave}


class AbsenceFields(TypedDict):
    """For `live/absence.html` and `ui/confirm.html`."""

    vote: Say | None
    may_end: bool
    may_move_on: bool
    playing: bool
    confirm: ConfirmFields | None


class Absence:
    """No choice here can be undone, so each is asked about first. `answered` is then called."""

    def __init__(
        self, visit: Visit, game: LiveGame, cast: Cast, answered: Callable[[], None]
    ) -> None:
        self._visit, self._game, self._cast, self._answered = visit, game, cast, answered
        self._asked: _Choice | None = None
        self._asked_at = ""

    @property
    def asking(self) -> bool:
        """A wait is no longer asked about once the game has moved on."""
        stale = self._asked != "leave" and self._asked_at != self._game.progress
        return self._asked is not None and not stale

    @property
    def absent(self) -> tuple[str, ...]:
        """The other people known to be waited for. A computer seat moves on its host's device."""
        game = self._game
        seats = dict.fromkeys(map(game.holder, game.waiting))
        names = tuple(self._cast.name(seat) for seat in seats if seat != game.seat)
        return () if game.incomplete else names

    def handlers(self) -> Handlers:
        return {
            "ask-vote": lambda _: self.ask("vote"),
            "ask-end": lambda _: self.ask("end"),
            "ask-leave": lambda _: self.ask("leave"),
            "move-on": lambda _: self._move_on(),
            "confirm": lambda _: self._confirm(),
            "close": lambda _: self.close(),
        }

    def ask(self, about: _Choice) -> None:
        self._asked, self._asked_at = about, self._game.progress
        if about != "leave":
            self._visit.client.wake()  # Their move may be waiting behind a dead socket.

    def close(self) -> None:
        self._asked = None
        self._answered()

    def _move_on(self) -> None:
        self._visit.join()
        self._answered()

    def _confirm(self) -> None:
        if self._asked and self.asking:
            self._visit.do(_COMMANDS[self._asked])
        self.close()

    def news(self) -> Say | None:
        """Missing messages, a vote under way, or a long wait."""
        game, patience = self._game, self._visit.patience
        if game.incomplete and not game.my_turn:
            return say.live.part_missing() if patience.slow else say.live.catching_up()
        for against, voters in game.votes.items():
            if game.seat in against:
                return say.live.voting_on_you()
            names = tuple(map(self._cast.name, against))
            return say.live.voting(names=names, votes=len(voters), needed=game.votes_needed)
        if patience.overdue and self.absent:
            return say.live.still_waiting(names=self.absent)
        return None

    def fields(self) -> AbsenceFields:
        visit, game = self._visit, self._game
        room = visit.room if visit.patience.overdue else None
        # Behind a slow relay, whoever is waited for may have moved long ago.
        may_vote = room and room.vote() and visit.channel.status is Status.CONNECTED
        return {
            "vote": say.live.vote(names=self.absent) if may_vote else None,
            "may_end": bool(room and room.end()),
            "may_move_on": bool(
                room and not game.in_play and (room.starter or visit.joining(room))
            ),
            "playing": game.in_play,
            "confirm": self._confirm_fields() if self.asking else None,
        }

    def _confirm_fields(self) -> ConfirmFields:
        game, asked = self._game, self._asked
        consequence = [say.live.end_consequence()]
        if asked == "leave":
            computers = say.live.leave_computers()
            consequence = [say.live.leave_consequence(), *[computers] * holds_computers(game)]
        elif asked == "vote":
            consequence = [say.live.vote_consequence(n=game.votes_needed, names=self.absent)]
            if _has_computers(game) and game.keys[0] in (game.keys[s] for s in game.waiting):
                consequence.append(say.live.vote_computers(name=self._cast.name(0)))
        questions = {"end": say.live.end_question(), "leave": say.live.leave_question()}
        return {
            "question": questions.get(asked or "", say.live.vote_question(names=self.absent)),
            "consequence": consequence,
            "yes": say.live.confirm(asked=asked or "end"),
            "not_yet": asked != "leave" and not self._visit.patience.overdue,
        }


def holds_computers(game: LiveGame) -> bool:
    """Whether computer players who still have dice move on this device."""
    return game.seat == 0 and game.in_play and _has_computers(game)


def _has_computers(game: LiveGame) -> bool:
    return any(game.players[seat].bot for seat in game.now.seats)
