"""Adding another device's results to this one's, without dropping any."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
from liarsdice.formats.results import HAS_MOVES, write_result
from liarsdice.games import (
    NO_PLACE,
    Game,
    Kind,
    Result,
    Save,
    extends,
    home,
    parted,
    people,
    touched,
)
from liarsdice.games.result import FIRST_NOTE
from liarsdice.rules import Action
from liarsdice.store.forks import reseated
from liarsdice.store.history import result_key, surplus, without_moves
from liarsdice.store.report import Clash, Fate, Side

_Spot: TypeAlias = tuple[str, str]
"""There is room for one result in each."""
Results: TypeAlias = dict[_Spot, Result]


def spot_of(game: Game | Result) -> _Spot:
    """A key and an id. Two devices may have a live game under different days, so it has no key."""
    return "" if game.kind is Kind.LIVE else result_key(game), game.id


def by_spot(results: Iterable[Result]) -> Results:
    """Of two in one spot, the first stands."""
    spots: Results = {}
    for result in results:
        spots.setdefault(spot_of(result), result)
    return spots


def merge_results(
    ours: Results, theirs: Results, saves: Iterable[Save]
) -> tuple[Results, list[Clash]]:
    """The results of both sides. `saves` are the games under way on either."""
    kept, clashes = dict(ours), []

    def keep_second(spot: _Spot, second: Result, by_moves: bool) -> None:
        twin = _twin(second, by_moves)
        here = spot in ours and _same_game(ours[spot], second)
        if here or spot_of(twin) not in kept:
            fate = Fate.PRACTICE if second.kind.first_attempt else Fate.MOVED
            clashes.append(Clash(second, Side.HERE if here else Side.BACKUP, fate, home(twin)))
        first = kept.setdefault(spot_of(twin), twin)
        if _same_game(first, twin):
            kept[spot_of(twin)] = _completed(first, twin)

    # A result that went to the other device as a second attempt must not come back as a third.
    new = {_outline(result) for spot, result in theirs.items() if spot not in ours}
    sent = (result for result in ours.values() if _outline(result) in new)
    twins = {spot_of(_twin(result, by_moves)) for result in sent for by_moves in (False, True)}
    for spot, other in theirs.items():
        mine = kept.get(spot)
        if mine is None:
            if spot not in twins:
                kept[spot] = other
        elif _same_game(mine, other):
            kept[spot] = _completed(mine, other)
            if mine.place != other.place:
                lost = mine if kept[spot].place != mine.place else other
                side = Side.HERE if lost is mine else Side.BACKUP
                clashes.append(Clash(lost, side, Fate.REVISED, home(lost)))
        else:
            on_the_day = mine.kind is Kind.LATE and other.kind is Kind.DAILY
            kept[spot], second = (other, mine) if on_the_day else (mine, other)
            keep_second(spot, second, _outline(mine) == _outline(other) or mine.kind.first_attempt)

    # A daily begun on its own day comes before a late one, even a finished one.
    for save in saves:
        game = save.game
        late = kept.get(spot := spot_of(game))
        if late and (late.kind, game.kind) == (Kind.LATE, Kind.DAILY) and touched(save):
            if parted(game, late):
                keep_second(spot, kept.pop(spot), by_moves=True)
            else:
                kept[spot] = replace(late, kind=Kind.DAILY)
    return kept, clashes


def result_lines(results: Iterable[Result]) -> dict[str, list[str]]:
    """By key, the bodies that hold these results. Only dailies and the latest keep their moves."""
    written = {write_result(result): result for result in results}
    others = [b for b in written if HAS_MOVES in b and not written[b].kind.first_attempt]
    for body in surplus(sorted(others, reverse=True)):
        old = without_moves(written.pop(body))
        written[write_result(old)] = old
    keys: dict[str, list[str]] = {}
    for body in sorted(written):
        keys.setdefault(result_key(written[body]), []).append(body)
    return keys


def _outline(result: Result) -> object:
    """What all copies of a result share. A seat has one result of a live game, however it ended."""
    return result.seat if result.kind is Kind.LIVE else (result.day, result.place)


def _same_game(one: Result, other: Result) -> bool:
    return _outline(one) == _outline(other) and (one.kind is Kind.LIVE or not parted(one, other))


def _lateness(result: Result) -> tuple[int, int, bool, int]:
    """Of two ends to a live game, the one that counts is further on. A tie goes against a win."""
    record = result.record
    links = max(chain.length for chain in record.chains) if record else -1
    departures = len(record.departures) if record else 0
    if record and departures:
        with suppress(ValueError):  # Illegal moves are set aside when the result is opened.
            end = record.end().table
            departures -= bool(end.left) and end.winner is not None  # Nobody played on after it.
    return links, departures, result.place == NO_PLACE, result.place


def _completed(mine: Result, other: Result) -> Result:
    time = min(mine.time, other.time)
    if mine.kind is Kind.LIVE and (mine.place != other.place or parted(mine, other)):
        return replace(max(mine, other, key=_lateness), id=mine.id, day=mine.day, time=time)
    further = other.record and (mine.record is None or extends(other.record, mine.record))
    if mine.gave_up != other.gave_up:  # The moves are those of the one that was played out.
        further = mine.gave_up
    # A later review may have come to the same scores.
    noted = mine.scores and mine.scores == other.scores and mine.scores.note == FIRST_NOTE
    scores = other.scores if noted else mine.scores or other.scores
    if scores and mine.scores and other.scores:
        scores = replace(scores, themes=mine.scores.themes or other.scores.themes)
    return replace(
        mine,
        kind=Kind.DAILY if other.kind is Kind.DAILY else mine.kind,
        record=other.record if further else mine.record,
        rival=mine.rival or other.rival,
        scores=scores,
        portraits=mine.portraits or other.portraits,
        gave_up=mine.gave_up and other.gave_up,
        overdue=mine.overdue and other.overdue,
        time=time,
        unknown=tuple(sorted(dict(other.unknown + mine.unknown).items())),
    )


def _twin(result: Result, by_moves: bool) -> Result:
    """What a result is kept as when another has its id. It comes out the same on any device."""
    if result.kind is Kind.LIVE:
        return reseated(result)
    moves = write_actions(_deciding_moves(result)) if by_moves else ""
    id_ = checksum(f"{result.id}/{result.day}/{result.place}/{moves}")
    return replace(result, id=id_, kind=Kind.PRACTICE if result.kind.first_attempt else result.kind)


def _deciding_moves(result: Result) -> tuple[Action, ...]:
    """A result's moves without any that played out the rest, which only one device may have."""
    if result.record is None:
        return ()
    seats = people(result.players) if result.seat is None else (result.seat,)
    with suppress(ValueError):  # Illegal moves are set aside when the result is opened.
        for state in result.record.states():
            if all(state.table.places[seat] for seat in seats):
                return result.record.actions[: state.table.move_count]
    return result.record.actions
