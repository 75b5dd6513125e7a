"""What the learners know of the player today, worked out from the games that taught them."""

from __future__ import annotations

from collections.abc import Iterator

from liarsdice.bots import Memory, learns, supports
from liarsdice.games import Lineage, Result, people
from liarsdice.play.erasing import erased_at, mark_erased
from liarsdice.play.memories import memory_after
from liarsdice.store import Store

MOST_CAUGHT_UP = 10
"""After a merge, this many of the other side's games are learnt from, so that a deal is quick."""


def lessons(store: Store) -> Iterator[Result]:
    """The games that have taught since the last erasing, newest first. Their moves are legal.

    They are the latest 200 at most. One that was given up ends in the middle of a round.
    """
    return filter(None, map(store.history.playable, reversed(_taught(store))))


def erase(store: Store) -> None:
    """Have every game that has been begun so far count for nothing in those to come."""
    mark_erased(store, max(int(store.now()), erased_at(store) + 1))


def memory_today(store: Store) -> tuple[Memory, Lineage]:
    """What a game begins with, if it begins now.

    The stored game that began with the most is replayed, and so is any that it had not heard of.
    """
    taught, erased = _taught(store), erased_at(store)
    if not taught:
        return b"", Lineage(True, erased)
    base = max(reversed(taught), key=lambda result: result.lineage.games if result.lineage else 0)
    assert base.record
    assert base.lineage
    later = [it for it in taught if it is not base and it.time > base.lineage.until]
    chosen = {base.id, *(result.id for result in later[-MOST_CAUGHT_UP:])}
    memory, games = base.record.memory, base.lineage.games
    for result in taught:
        if result.id in chosen and result.record and store.history.playable(result):
            (seat,) = people(result.players)
            # They all keep the same memory, so any one of them will do.
            pupil = next(player.bot for player in result.players if learns(player.bot))
            memory = memory_after(pupil, memory, seat, result.record.end().finished)
            games += 1
    return memory, Lineage(True, erased, games, taught[-1].time)


def _taught(store: Store) -> list[Result]:
    """In the order of play, but for those that only a later release's learners can learn from."""
    erased = erased_at(store)
    return [
        result
        for result in store.history.with_lineage()
        if result.lineage and result.lineage.teaches and result.lineage.erased == erased
        if result.own_seat is not None and any(learns(player.bot) for player in result.players)
        if supports(result.rules)
    ]
