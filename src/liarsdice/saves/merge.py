"""Adding what another device has kept to what this one has, without dropping a result."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from liarsdice.saves.entries import DAILIES, extends, read_game, write_result
from liarsdice.saves.fields import write_actions
from liarsdice.saves.game import Kind, Result
from liarsdice.saves.history import DAILY_FOLDER, KEPT_RECORDS, OTHER_FOLDER, RECENT, Ref, ref_of
from liarsdice.saves.seal import checksum
from liarsdice.saves.slots import GAME_FOLDER
from liarsdice.saves.store import SETTINGS, Store


class Imported(NamedTuple):
    """How much of a backup was new here."""

    results: int
    games: int


def is_merged(key: str) -> bool:
    """Whether `merge` looks after a key. Others are set aside, or a later release's."""
    return key in (SETTINGS, RECENT) or key.startswith((GAME_FOLDER, DAILY_FOLDER, OTHER_FOLDER))


def merge(ours: Store, theirs: Store) -> Imported:
    """Add `theirs` to `ours`. Where only one of two things can stay, ours does."""
    before = _results(ours)
    after = _merged_results(before, _results(theirs))
    if after != before:
        order = [*theirs.history.order(), *ours.history.order()]
        _refile(ours, after, {ref: rank for rank, ref in enumerate(order)})
    games = sum(_merge_game(ours, theirs, slot, after) for slot in theirs.slots())

    settings = ours.shelf.bodies(SETTINGS)
    made = {body.partition("/")[0] for body in settings}
    new = [body for body in theirs.shelf.bodies(SETTINGS) if body.partition("/")[0] not in made]
    _put(ours, SETTINGS, settings + new)
    return Imported(len(after) - len(before), games)


def _put(store: Store, key: str, bodies: list[str]) -> None:
    store.shelf.edit(key, "merge", lambda _: bodies)


def _merge_game(ours: Store, theirs: Store, slot: str, finished: Container[Ref]) -> bool:
    key = GAME_FOLDER + slot
    games, held = theirs.shelf.read(key, read_game), ours.game(slot)
    if not games or Ref(games[0].id, games[0].day) in finished:
        return False
    if held is None:
        # Its moves are checked when it is opened, which keeps an import's time bounded.
        _put(ours, key, theirs.shelf.bodies(key)[:1])
        return True
    game = theirs.game(slot) if held.id == games[0].id else None
    if game is None or game.record == held.record or not extends(game.record, held.record):
        return False
    ours.save(slot, game)
    return True


def _merged_results(ours: dict[Ref, Result], incoming: dict[Ref, Result]) -> dict[Ref, Result]:
    kept = dict(ours)
    # A result that went to the other device as a second attempt must not come back as a third.
    twins = {Ref(id_, r.day) for r in kept.values() for id_ in (_twin_id(r), _twin_id(r, True))}
    for ref, result in incoming.items():
        mine = kept.get(ref)
        if mine is None:
            if ref not in twins:
                kept[ref] = result
        elif _same_game(mine, result):
            kept[ref] = _completed(mine, result)
        else:
            on_the_day = mine.kind is Kind.LATE and result.kind is Kind.DAILY
            kept[ref], second = (result, mine) if on_the_day else (mine, result)
            kind = Kind.PRACTICE if second.kind in DAILIES else second.kind
            by_moves = second.kind in DAILIES or mine.place == result.place
            second = replace(second, id=_twin_id(second, by_moves), kind=kind)
            kept.setdefault(ref_of(second), second)
    return kept


def _results(store: Store) -> dict[Ref, Result]:
    results: dict[Ref, Result] = {}
    for key in store.history.months():
        for result in store.history.filed(key):
            results.setdefault(ref_of(result), result)
    return results


def _same_game(one: Result, other: Result) -> bool:
    if one.place != other.place:
        return False
    if one.record and other.record:
        return extends(one.record, other.record) or extends(other.record, one.record)
    return True


def _completed(mine: Result, other: Result) -> Result:
    return replace(
        mine,
        kind=Kind.DAILY if other.kind is Kind.DAILY else mine.kind,
        record=mine.record or other.record,
        rival=mine.rival or other.rival,
        scores=mine.scores or other.scores,
    )


def _twin_id(result: Result, by_moves: bool = False) -> str:
    """The id under which a result is kept when another one has its own; the same on any device."""
    moves = write_actions(result.record.actions) if by_moves and result.record else ""
    return checksum(f"{result.id}/{result.place}/{moves}")


def _refile(store: Store, results: dict[Ref, Result], ranks: dict[Ref, int]) -> None:
    def age(ref: Ref) -> tuple[date, int]:
        return ref.day, ranks.get(ref, -1)

    playable = sorted((ref for ref, result in results.items() if result.record), key=age)
    dailies = [ref for ref in playable if ref.is_daily]
    others = [ref for ref in playable if not ref.is_daily]
    for ref in others[:-KEPT_RECORDS]:
        results[ref] = replace(results[ref], record=None, rival=())
    latest = sorted(dailies[-KEPT_RECORDS:] + others[-KEPT_RECORDS:], key=age)

    values: dict[str, list[str]] = {RECENT: list(map(str, latest))}
    for ref, result in results.items():
        values.setdefault(ref.key, []).append(write_result(result))
    for key, bodies in values.items():
        _put(store, key, bodies)
