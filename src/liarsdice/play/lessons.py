"""What the learners know of the player today, worked out from the games that taught them."""

from __future__ import annotations

from collections.abc import Iterator

from liarsdice.bots import Memory, learns
from liarsdice.games import Lineage, Result, people
from liarsdice.play.memories import memory_after
from liarsdice.store import Store
from liarsdice.store.erasing import erased_at, mark_erased
from liarsdice.store.history import ref_of

MOST_CAUGHT_UP = 10
"""After a merge, this many of the other side's games are learnt from, so that a deal is quick."""


def lessons(store: Store) -> Iterator[Result]:
    """The games that have taught since the last erasing, newest first. Their moves are legal.

    They are the latest 200 at most. One that was given up ends in the middle of a round.
    """
    return filter(None, (_legal(store, result) for result in reversed(_taught(store))))


def erase(store: Store) -> None:
    """Have every game that has been begun so far count for nothing in those to come."""
    mark_erased(store.lines, max(int(store.now()), erased_at(store.lines) + 1))


def memory_today(store: Store) -> tuple[Memory, Lineage]:
    """What a game begins with, if it begins now.

    The stored game that began with the most is replayed, and so is any that it had not heard of.
    """
    taught, erased = _taught(store), erased_at(store.lines)
    if not taught:
        return b"", Lineage(True, erased)
    base = max(reversed(taught), key=lambda result: result.lineage.games if result.lineage else 0)
    assert base.record
    assert base.lineage
    times = store.history.times(map(_name, taught))
    later = [it for it in taught if it is not base and times[_name(it)] > base.lineage.until]
    chosen = {base.id, *(result.id for result in later[-MOST_CAUGHT_UP:])}
    memory, games = base.record.memory, base.lineage.games
    for result in taught:
        if result.id in chosen and result.record and _legal(store, result):
            (seat,) = people(result.players)
            # They all keep the same memory, so any one of them will do.
            pupil = next(player.bot for player in result.players if learns(player.bot))
            memory = memory_after(pupil, memory, seat, result.record.end().finished)
            games += 1
    return memory, Lineage(True, erased, games, times[_name(taught[-1])])


def _taught(store: Store) -> list[Result]:
    """In the order of play. Games against none but a later release's learners are left out."""
    erased = erased_at(store.lines)
    return [
        result
        for result in store.history.with_lineage()
        if result.lineage and result.lineage.teaches and result.lineage.erased == erased
        if result.own_seat is not None and any(learns(player.bot) for player in result.players)
    ]


def _legal(store: Store, result: Result) -> Result | None:
    return store.history.playable(ref_of(result).key, result.id)


def _name(result: Result) -> str:
    return str(ref_of(result))
