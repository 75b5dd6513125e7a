"""How a computer player weighs its actions, from its own view and the cups lifted so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from liarsdice.bots import Memory, bot, learner, learns
from liarsdice.engine import Sight, Table
from liarsdice.games import Player, people
from liarsdice.rules import Action, View

_Learn: TypeAlias = Callable[[Memory, Iterable[tuple[View, Action]]], Memory]


def policy_of(
    bot_id: str, sight: Sight, known: Mapping[int, Memory] | None = None
) -> dict[Action, int]:
    """The policy of the computer player to move. Every move, check and replay goes by this.

    `known` is for the regulars who learn: see `known_at_start`.
    """
    if not (known and learns(bot_id)):
        return bot(bot_id).policy(sight.view())
    memories = [
        memory_after(bot_id, known[seat], seat, sight.past) if seat in known else b""
        for seat in sight.table.order
    ]
    return learner(bot_id).policy(sight.view(), memories)


def known_at_start(players: tuple[Player, ...], memory: Memory) -> dict[int, Memory]:
    """The seats that the regulars learn from, each with the record's `memory`."""
    return dict.fromkeys(people(players), memory)


def memory_after(bot_id: str, memory: Memory, seat: int, rounds: Sequence[Table]) -> Memory:
    """What a computer player knows of a seat once those rounds are over."""
    learn = learner(bot_id).learn
    for table in rounds:
        memory = _learnt(learn, memory, seat, table)
    return memory


# Each turn goes over the whole game again, so there is room for every round of a long one.
@lru_cache(2048)
def _learnt(learn: _Learn, memory: Memory, seat: int, table: Table) -> Memory:
    decisions = table.decisions(seat)
    return learn(memory, decisions) if decisions else memory
