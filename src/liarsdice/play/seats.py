"""Who holds a seat, and how its moves are got."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from liarsdice.bots import bot, learns
from liarsdice.engine import Sight, choose
from liarsdice.games import Player
from liarsdice.rules import Action

if TYPE_CHECKING:
    from liarsdice.play.memories import Memories


class Seat(Protocol):
    def answer(self, sight: Sight) -> Action | None:
        """The seat's move, from what it can see; None if that will come later."""


class LocalSeat:
    """A person at this device, whose moves come through `Session.play`."""

    def answer(self, sight: Sight) -> None:
        return None


class RemoteSeat:
    """A player on another device, whose moves and cups come through `Session.receive`."""

    def answer(self, sight: Sight) -> None:
        return None


@dataclass(frozen=True)
class ComputerSeat:
    """The bot is shown only a `View`. The seed draws one of the actions that it weighs."""

    bot_id: str
    seed: str

    def answer(self, sight: Sight) -> Action:
        view = sight.view()
        return choose(self.seed, sight.table.round_number, view, bot(self.bot_id).policy(view))


class LearnerSeat:
    """A computer player that is also told what the lifted cups have shown of each person."""

    def __init__(self, bot_id: str, seed: str, memories: Memories) -> None:
        self._bot_id, self._seed, self._memories = bot_id, seed, memories

    def answer(self, sight: Sight) -> Action:
        weights = self._memories.weights(self._bot_id, sight)
        return choose(self._seed, sight.table.round_number, sight.view(), weights)


@dataclass(frozen=True)
class ScriptedSeat:
    """Follows a list of the whole game's actions."""

    script: Sequence[Action]

    def answer(self, sight: Sight) -> Action:
        return self.script[sight.table.move_count]


def has_learner(players: tuple[Player, ...]) -> bool:
    """Whether any of these computer players remembers. It loads none."""
    return any(learns(player.bot) for player in players)


def seats_of(players: tuple[Player, ...], seed: str, memory: bytes = b"") -> tuple[Seat, ...]:
    """The seats of a game that is played on this device alone, whose record has that `memory`."""
    seats = tuple(ComputerSeat(p.bot, seed) if p.bot else LocalSeat() for p in players)
    if not has_learner(players):
        return seats
    from liarsdice.play.memories import Memories

    memories = Memories(players, memory)
    return tuple(
        LearnerSeat(player.bot, seed, memories) if learns(player.bot) else seat
        for player, seat in zip(players, seats, strict=True)
    )
