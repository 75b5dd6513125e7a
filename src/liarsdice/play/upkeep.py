"""Which stored games are still under way, and clearing away the rest."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from liarsdice.games import Kind, Result, Save, daily_slot, parted, rounds_called, touched
from liarsdice.play.finding import move_out
from liarsdice.play.keeping import count_if_decided
from liarsdice.store import Store


def under_way(store: Store, today: date) -> dict[str, Save]:
    """The unfinished games by slot, newest first. None is replayed past a person's first move."""
    open_ = [(slot, save) for slot, save, result in _listed(store) if _is_open(save, result, today)]
    return dict(sorted(open_, key=lambda item: item[1].game.day, reverse=True))


def tidy(store: Store, today: date) -> None:
    """Empty the slots of games that are not under way, keeping any moves that no result has."""
    # A streak needs the results of these two days.
    for ordinal in (today.toordinal(), max(today.toordinal() - 1, 1)):
        if daily := store.load(daily_slot(date.fromordinal(ordinal))):
            count_if_decided(store, daily)
    for slot, save, result in _listed(store):
        if result and parted(save.game, result):
            move_out(store, slot, save)
        elif not _is_open(save, result, today):
            store.drop(slot)
    store.retry()


def _listed(store: Store) -> Iterator[tuple[str, Save, Result | None]]:
    """Each slot, its game, and the result with that game's id."""
    saves = store.saves()
    results = store.results_of(save.game for save in saves.values())
    return ((slot, save, results.get(save.game.id)) for slot, save in saves.items())


def _is_open(save: Save, result: Result | None, today: date) -> bool:
    game, shown = save
    if result is None or (result.record is None and game.kind is not Kind.LADDER):
        return game.day == today or not game.kind.first_attempt or touched(save)
    # The result counts from the deciding call, whose reveal may still be waiting to be seen.
    unseen = shown.reveals < rounds_called(game.record)
    return game.record == result.record and unseen and not (shown.watching or result.gave_up)
