"""Which stored games are still under way, and clearing away the rest."""

from __future__ import annotations

from datetime import date

from liarsdice.rules import Call
from liarsdice.saves import Game, Result, Store, fork, game_slot, home, is_fork, parted, touched


def under_way(store: Store, today: date) -> dict[str, Game]:
    """The unfinished games by slot, newest first. None is replayed past a person's first move."""
    games = store.games()
    results = store.results_of(games.values())
    open_ = (item for item in games.items() if _is_open(item[1], results.get(item[1].id), today))
    return dict(sorted(open_, key=lambda item: item[1].day, reverse=True))


def tidy(store: Store, today: date) -> None:
    """Empty the slots of games that are not under way, keeping any moves that no result has."""
    games = store.games()
    results = store.results_of(games.values())
    for slot, game in games.items():
        result = results.get(game.id)
        if result and parted(game, result):
            move_out(store, slot, game)
        elif not _is_open(game, result, today):
            store.drop(slot)
    store.retry()


def move_out(store: Store, slot: str, game: Game) -> None:
    """Empty the slot of a game whose id a different result has taken, and keep its moves.

    A restore by the first release leaves such games behind.
    """
    if touched(game) and continuation(store, game) is None:
        new = fork(game)
        store.move(slot, game_slot(new.id), new)
    else:
        store.drop(slot)


def continuation(store: Store, game: Game) -> tuple[str, str] | None:
    """The slot and id under which a game has gone on, since it lost its own id."""
    for slot, other in store.games().items():
        if other.id != game.id and not parted(game, other) and is_fork(other):
            return slot, other.id
    results = store.on_dice(game.record.seed)
    return next(((home(r), r.id) for r in results if not parted(game, r)), None)


def _is_open(game: Game, result: Result | None, today: date) -> bool:
    if result is None or result.record is None:
        return game.day == today or not game.kind.first_attempt or touched(game)
    # The result counts from the deciding call, whose reveal may still be waiting to be seen.
    actions = game.record.actions
    calls = sum(isinstance(action, Call) and action is not Call.PASS for action in actions)
    return game.record == result.record and game.seen < calls and not game.watching
