"""Who holds a seat, and how its moves are got."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Protocol

from liarsdice.bots import learns
from liarsdice.engine import Sight, choose
from liarsdice.games import Player
from liarsdice.play.memories import Known, known_at_start, policy_of, recall
from liarsdice.rules import Action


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
    """The bot is shown a `View` and the lifted cups. The seed draws one of its actions."""

    bot_id: str
    seed: str
    known: Known | None = None

    def answer(self, sight: Sight) -> Action:
        weights = policy_of(self.bot_id, sight, self.known)
        return choose(self.seed, sight.table.round_number, sight.view(), weights)

    def recall(self, sight: Sight) -> Generator[float, None, None]:
        """Go over the lifted cups, with pauses, so that `answer` is quick."""
        return recall(self.bot_id, sight, self.known)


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
    known = known_at_start(players, memory)
    return tuple(ComputerSeat(p.bot, seed, known) if p.bot else LocalSeat() for p in players)
