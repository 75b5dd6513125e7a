"""Adding another device's results to this one's, without dropping any."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from liarsdice.formats.entries import write_result
from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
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
from liarsdice.rules import Action
from liarsdice.store.forks import reseated
from liarsdice.store.history import KEPT_RECORDS, RECENT, History, ref_of, surplus, without_moves
from liarsdice.store.line_store import LineStore
from liarsdice.store.order import estimated, replace_times, stored_times
from liarsdice.store.report import Clash, Fate, Side


class Timed(NamedTuple):
    """A result, and its place in the order of play."""

    result: Result
    estimate: bool
    time: int


_Spot: TypeAlias = tuple[str, str]
"""A key and an id: there is room for one result in each."""
Results: TypeAlias = dict[_Spot, Timed]


def read_results(lines: LineStore) -> Results:
    """Every result."""
    history, stored = History(lines), stored_times(lines)
    named = [(key, str(ref_of(r)), r) for key in history.months() for r in history.filed(key)]
    times = estimated(stored, map(str, history.latest()), (name for _, name, _ in named))
    results: Results = {}
    for key, name, result in named:
        results.setdefault((key, result.id), Timed(result, name not in stored, times[name]))
    return results


def merge_results(
    ours: Results, theirs: Results, saves: Iterable[Save]
) -> tuple[Results, list[Clash]]:
    """The results of both sides. `saves` are the games under way on either."""
    kept, clashes = dict(ours), []

    def keep_second(spot: _Spot, second: Timed, by_moves: bool) -> None:
        result, twin = second.result, _twin(second.result, by_moves)
        here = spot in ours and _same_game(ours[spot].result, result)
        if here or _spot(twin) not in kept:
            fate = Fate.PRACTICE if result.kind.first_attempt else Fate.MOVED
            clashes.append(Clash(result, Side.HERE if here else Side.BACKUP, fate, home(twin)))
        first = kept.setdefault(_spot(twin), second._replace(result=twin))
        if _same_game(first.result, twin):
            kept[_spot(twin)] = first._replace(result=_completed(first.result, twin))

    # A result that went to the other device as a second attempt must not come back as a third.
    new = {_outline(t.result) for spot, t in theirs.items() if spot not in ours}
    sent = (t.result for t in ours.values() if _outline(t.result) in new)
    twins = {_spot(_twin(result, by_moves)) for result in sent for by_moves in (False, True)}
    for spot, other in theirs.items():
        mine = kept.get(spot)
        if mine is None:
            if spot not in twins:
                kept[spot] = other
        elif mine == other:
            continue
        elif _same_game(mine.result, other.result):
            kept[spot] = Timed(_completed(mine.result, other.result), *min(mine[1:], other[1:]))
            if mine.result.place != other.result.place:
                lost = mine if kept[spot].result.place != mine.result.place else other
                side = Side.HERE if lost is mine else Side.BACKUP
                clashes.append(Clash(lost.result, side, Fate.REVISED, home(lost.result)))
        else:
            one, two = mine.result, other.result
            on_the_day = one.kind is Kind.LATE and two.kind is Kind.DAILY
            kept[spot], second = (other, mine) if on_the_day else (mine, other)
            keep_second(spot, second, _outline(one) == _outline(two) or one.kind.first_attempt)

    # A daily begun on its own day comes before a late one, even a finished one.
    for save in saves:
        game = save.game
        spot = _spot(game)
        late = kept.get(spot)
        if late and (late.result.kind, game.kind) == (Kind.LATE, Kind.DAILY) and touched(save):
            if parted(game, late.result):
                keep_second(spot, kept.pop(spot), by_moves=True)
            else:
                kept[spot] = late._replace(result=replace(late.result, kind=Kind.DAILY))
    return kept, clashes


def write_results(lines: LineStore, results: Results) -> None:
    """Make these the only results. Of games that are not dailies, the latest keep their moves."""
    filed = {ref_of(timed.result): timed.result for timed in results.values()}
    times = {str(ref_of(timed.result)): timed.time for timed in results.values()}
    playable = sorted((r for r in filed if filed[r].record), key=lambda r: (times[str(r)], str(r)))
    dailies = [ref for ref in playable if ref.is_daily]
    live = [ref for ref in playable if ref.live]
    others = [ref for ref in playable if not (ref.is_daily or ref.live or ref.regulars)]
    regulars = surplus(filed[ref] for ref in playable if ref.regulars)
    for ref in (*others[:-KEPT_RECORDS], *live[:-KEPT_RECORDS], *map(ref_of, regulars)):
        filed[ref] = without_moves(filed[ref])
    latest = {*dailies[-KEPT_RECORDS:], *others[-KEPT_RECORDS:]}

    values: dict[str, list[str]] = {key: [] for key in History(lines).months()}
    values[RECENT] = [str(ref) for ref in playable if ref in latest]
    for ref, result in filed.items():
        values.setdefault(ref.key, []).append(write_result(result))
    for key, bodies in values.items():
        lines.put(key, bodies)
    replace_times(lines, times)


def _spot(game: Game | Result) -> _Spot:
    return ref_of(game).key, game.id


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
    if mine.kind is Kind.LIVE and (mine.place != other.place or parted(mine, other)):
        return replace(max(mine, other, key=_lateness), id=mine.id, day=mine.day)
    further = other.record and (mine.record is None or extends(other.record, mine.record))
    if mine.gave_up != other.gave_up:  # The moves are those of the one that was played out.
        further = mine.gave_up
    return replace(
        mine,
        kind=Kind.DAILY if other.kind is Kind.DAILY else mine.kind,
        record=other.record if further else mine.record,
        rival=mine.rival or other.rival,
        scores=mine.scores or other.scores,
        gave_up=mine.gave_up and other.gave_up,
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
