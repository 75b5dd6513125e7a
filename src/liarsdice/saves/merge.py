"""Adding what another device has kept to what this one has, without dropping a result."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeAlias

from liarsdice.engine import Record
from liarsdice.saves.entries import extends, read_game, write_result
from liarsdice.saves.fields import write_actions
from liarsdice.saves.game import Game, Kind, Result
from liarsdice.saves.history import DAILY_FOLDER, KEPT_RECORDS, OTHER_FOLDER, RECENT, Ref, ref_of
from liarsdice.saves.seal import checksum
from liarsdice.saves.slots import GAME_FOLDER
from liarsdice.saves.store import SETTINGS, Store

_Spot: TypeAlias = tuple[str, str]
"""A key and an id: there is room for one result in each."""
_Results: TypeAlias = dict[_Spot, Result]


class Imported(NamedTuple):
    """How much of a backup was new here."""

    results: int
    games: int
    left_out: int
    """Games under way whose slot here holds another game, or other moves."""


def is_merged(key: str) -> bool:
    """Whether `merge` looks after a key. Others are set aside, or a later release's."""
    return key in (SETTINGS, RECENT) or key.startswith((GAME_FOLDER, DAILY_FOLDER, OTHER_FOLDER))


def merge(ours: Store, theirs: Store) -> Imported:
    """Add `theirs` to `ours`. Where only one of two things can stay, ours does."""
    before = _results(ours)
    after = _merged_results(before, _results(theirs))
    if after != before:
        order = [*theirs.history.order(), *ours.history.order()]
        _refile(
            ours,
            {ref_of(r): r for r in after.values()},
            {ref: rank for rank, ref in enumerate(order)},
        )
    offered = {slot: game for slot, game in _games(theirs).items() if _spot(game) not in after}
    held = _games(ours)
    clashes = {slot for slot in offered.keys() & held.keys() if _clash(held[slot], offered[slot])}
    games = sum(
        _merge_game(ours, theirs, slot, held.get(slot), game)
        for slot, game in offered.items()
        if slot not in clashes
    )

    settings = ours.shelf.bodies(SETTINGS)
    made = {body.partition("/")[0] for body in settings}
    new = [body for body in theirs.shelf.bodies(SETTINGS) if body.partition("/")[0] not in made]
    _put(ours, SETTINGS, settings + new)
    return Imported(len(after) - len(before), games, len(clashes))


def _put(store: Store, key: str, bodies: list[str]) -> None:
    store.shelf.edit(key, "merge", lambda _: bodies)


def _games(store: Store) -> dict[str, Game]:
    # Moves are replayed only before they replace others. The rest are checked when a game is
    # opened, which keeps an import quick however many it holds.
    read = {slot: store.shelf.read(GAME_FOLDER + slot, read_game) for slot in store.slots()}
    return {slot: games[0] for slot, games in read.items() if games}


def _clash(mine: Game, game: Game) -> bool:
    return mine.id != game.id or _parted(mine.record, game.record)


def _parted(one: Record, other: Record) -> bool:
    return not (extends(one, other) or extends(other, one))


def _merge_game(ours: Store, theirs: Store, slot: str, mine: Game | None, game: Game) -> bool:
    if mine is None:
        _put(ours, GAME_FOLDER + slot, theirs.shelf.bodies(GAME_FOLDER + slot)[:1])
        return True
    if extends(mine.record, game.record) or theirs.game(slot) != game:
        return False
    ours.save(slot, game)
    return True


def _merged_results(ours: _Results, incoming: _Results) -> _Results:
    kept = dict(ours)
    # A result that went to the other device as a second attempt must not come back as a third.
    days = {result.day for spot, result in incoming.items() if spot not in ours}
    sent = (result for result in ours.values() if result.day in days)
    twins = {_spot(_twin(result, by_moves)) for result in sent for by_moves in (False, True)}
    for spot, result in incoming.items():
        mine = kept.get(spot)
        if mine is None:
            if spot not in twins:
                kept[spot] = result
        elif mine == result:
            continue
        elif _same_game(mine, result):
            kept[spot] = _completed(mine, result)
        else:
            on_the_day = mine.kind is Kind.LATE and result.kind is Kind.DAILY
            kept[spot], second = (result, mine) if on_the_day else (mine, result)
            alike = (mine.day, mine.place) == (result.day, result.place)
            second = _twin(second, by_moves=alike or second.kind.first_attempt)
            kept.setdefault(_spot(second), second)
    return kept


def _spot(game: Game | Result) -> _Spot:
    return Ref(game.id, game.day).key, game.id


def _results(store: Store) -> _Results:
    results: _Results = {}
    for key in store.history.months():
        for result in store.history.filed(key):
            results.setdefault((key, result.id), result)
    return results


def _same_game(one: Result, other: Result) -> bool:
    if (one.day, one.place) != (other.day, other.place):
        return False
    return not (one.record and other.record and _parted(one.record, other.record))


def _completed(mine: Result, other: Result) -> Result:
    return replace(
        mine,
        kind=Kind.DAILY if other.kind is Kind.DAILY else mine.kind,
        record=mine.record or other.record,
        rival=mine.rival or other.rival,
        scores=mine.scores or other.scores,
    )


def _twin(result: Result, by_moves: bool) -> Result:
    """What a result is kept as when another has its id. It comes out the same on any device."""
    moves = write_actions(result.record.actions) if by_moves and result.record else ""
    id_ = checksum(f"{result.id}/{result.day}/{result.place}/{moves}")
    return replace(result, id=id_, kind=Kind.PRACTICE if result.kind.first_attempt else result.kind)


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
