"""Finding a game in the store, wherever another tab or a restore has left it.

A game's id is *taken* when a restore has stored other moves under it. The game then goes on as a
*fork*, under an id of its own.
"""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.games import (
    Game,
    Kind,
    Result,
    Save,
    Shown,
    decided,
    game_slot,
    home,
    parted,
    rounds_called,
    touched,
)
from liarsdice.store import Store, fork, is_fork


class Found(NamedTuple):
    """A game, and the slot in which it goes on."""

    slot: str
    save: Save


def finished(result: Result) -> Found:
    """The end of a game whose result still has its record, with every reveal seen."""
    if result.record is None:
        raise ValueError(f"the moves of game {result.id} are no longer kept")
    head = result.id, result.kind, result.day, result.players
    game = Game(*head, result.record, result.rival, result.lineage)
    reveals = rounds_called(result.record)
    shown = Shown(reveals, result.hints, coached=result.coached, gave_up=result.gave_up)
    return Found(home(result), Save(game, shown))


def find(store: Store, slot: str, game_id: str) -> Found | None:
    """The game in a slot, or else the finished game with that id, unless it was live."""
    save, result = store.load(slot), store.result(game_id)
    if save and result and save.game.id == game_id:
        if parted(save.game, result):
            move_out(store, slot, save)
        elif not _overtaken(save.game, result):
            return Found(slot, save)
    elif save:
        return Found(slot, save)
    return finished(result) if result and result.kind is not Kind.LIVE else None


def follow(store: Store, slot: str, save: Save) -> Found:
    """What has become of a game that this tab last knew as `save`, in `slot`."""
    game, stored = save.game, store.load(slot)
    # This runs before every move, so the usual case reads only the slot and one month.
    if stored == save and not store.results_of([game]):
        return Found(slot, save)

    result = store.result(game.id)
    in_slot = stored if stored and stored.game.id == game.id else None
    taken = any(parted(game, other) for other in (result, in_slot and in_slot.game) if other)
    if result and not taken and not in_slot:
        # A menu in another tab empties the slot of a game that is only being played out.
        return Found(slot, save) if save.shown.watching else finished(result)

    # A fork leaves its slot when a restore finds that the other side has the same game.
    displaced = taken or (not in_slot and is_fork(game))
    if displaced and touched(save):
        if in_slot and result and parted(in_slot.game, result):
            move_out(store, slot, in_slot)
        if found := _under_new_id(store, save, taken):
            return found
    return find(store, slot, stored.game.id if stored else game.id) or Found(slot, save)


def move_out(store: Store, slot: str, save: Save) -> None:
    """Empty the slot of a game whose id a different result has taken, and keep its moves.

    A tab of an older release, or a restore that was killed, leaves such games behind.
    """
    if touched(save) and _continuation(store, save.game) is None:
        new = fork(save)
        store.move(slot, game_slot(new.game.id), new)
    else:
        store.drop(slot)


def _overtaken(game: Game, result: Result) -> bool:
    """Whether a result with the same moves, as from a backup, has ended an undecided game."""
    behind = result.record and len(game.record.actions) < len(result.record.actions)
    return result.gave_up or (bool(behind) and not decided(game))


def _under_new_id(store: Store, save: Save, taken: bool) -> Found | None:
    """Where a game has gone on. If nowhere, and its id is `taken`, it is forked now."""
    place = _continuation(store, save.game)
    if place and (found := find(store, *place)):
        return found
    if not taken:
        return None
    new = fork(save)
    slot = game_slot(new.game.id)
    return Found(slot, store.load(slot) or new)


def _continuation(store: Store, game: Game) -> tuple[str, str] | None:
    """The slot and id of a stored fork or result that has this game's moves."""
    for slot, (other, _) in store.saves().items():
        if other.id != game.id and not parted(game, other) and is_fork(other):
            return slot, other.id
    results = store.history.on_dice(game.record.seed)
    return next(((home(r), r.id) for r in results if not parted(game, r)), None)
