"""How a computer player weighs its actions, from its own view and the cups lifted so far."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from liarsdice.bots import Memory, bot, learner, learns, reads_table
from liarsdice.engine import Sight, Table
from liarsdice.games import Player, people
from liarsdice.rules import Action, View

Known: TypeAlias = Mapping[int, Memory]
"""By seat, what was known of a player when the game began."""
_Learn: TypeAlias = Callable[[Memory, Iterable[tuple[View, Action]]], Memory]


def policy_of(bot_id: str, sight: Sight, known: Known | None = None) -> dict[Action, int]:
    """The policy of the computer player to move. Every move, check and replay goes by this.

    `known` is for the regulars who learn: see `known_at_start`.
    """
    watched = _watched(bot_id, sight.table, known)
    if not watched:
        return bot(bot_id).policy(sight.view())
    memories = [
        memory_after(bot_id, watched[seat], seat, sight.past) if seat in watched else b""
        for seat in sight.table.order
    ]
    return learner(bot_id).policy(sight.view(), memories)


def recall(bot_id: str, sight: Sight, known: Known | None = None) -> Generator[float, None, None]:
    """Do the slow part of `policy_of` beforehand, with pauses. It changes no answer."""
    for seat, start in _watched(bot_id, sight.table, known).items():
        memory = start
        for done, table in enumerate(sight.past):
            memory = memory_after(bot_id, memory, seat, [table])
            yield done / len(sight.past)


def known_at_start(players: tuple[Player, ...], memory: Memory) -> Known:
    """The seats that the regulars learn from, each with the record's `memory`."""
    return dict.fromkeys(people(players), memory)


def memory_after(bot_id: str, memory: Memory, seat: int, rounds: Sequence[Table]) -> Memory:
    """What a computer player knows of a seat once those rounds are over."""
    learn = learner(bot_id).learn
    for table in rounds:
        memory = _learnt(learn, memory, seat, table)
    return memory


def _watched(bot_id: str, table: Table, known: Known | None) -> Known:
    if reads_table(bot_id):
        return {seat: b"" for seat in table.order if seat != table.turn}
    return known if known and learns(bot_id) else {}


# Each turn goes over the whole game again, so there is room for every round of a long one.
@lru_cache(2048)
def _learnt(learn: _Learn, memory: Memory, seat: int, table: Table) -> Memory:
    decisions = table.decisions(seat)
    return learn(memory, decisions) if decisions else memory
