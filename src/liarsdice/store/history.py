"""Finished games, a month or one live game to a key, and the order in which they were played."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from typing import NamedTuple

from liarsdice.formats.entries import check_moves, read_result, write_result
from liarsdice.formats.fields import read_day, require, write_text
from liarsdice.formats.summaries import (
    DATE_LENGTH,
    Summary,
    ladder_win,
    name_if_recorded,
    read_summary,
    streak_days,
)
from liarsdice.games import Game, Kind, Player, Result
from liarsdice.games.result import Note
from liarsdice.store.forks import reseated
from liarsdice.store.line_store import Label, LineStore
from liarsdice.store.order import Times, add_times, estimated, stored_times

DAILY_FOLDER, OTHER_FOLDER, RECENT = "dailies/", "results/", "recent"
LIVE_FOLDER = "live/"
"""The first release would take a live result for damage under its own keys, or drop it from
`RECENT`. Its restore copies only keys that it lacks, so each of these results has one to itself."""
REGULARS_FOLDER = "regulars/"
"""It would do the same to a result that has a lineage."""
RESULT_FOLDERS = (DAILY_FOLDER, OTHER_FOLDER, LIVE_FOLDER, REGULARS_FOLDER)
KEPT_RECORDS = 200


class Ref(NamedTuple):
    """Where a result is filed."""

    id: str
    day: date
    live: bool = False
    regulars: bool = False

    def __str__(self) -> str:
        return f"{self.id}/{self.day}"

    @classmethod
    def parse(cls, body: str) -> Ref:
        """The inverse of `str`, for a result that `RECENT` could list."""
        id_, day = body.split("/")
        return cls(id_, read_day(day))

    @property
    def is_daily(self) -> bool:
        """Whether this is a date's first attempt."""
        return len(self.id) == DATE_LENGTH

    @property
    def key(self) -> str:
        """The key of its month, or its own."""
        if self.live:
            return LIVE_FOLDER + self.id
        other = REGULARS_FOLDER if self.regulars else OTHER_FOLDER
        return (DAILY_FOLDER if self.is_daily else other) + self.day.isoformat()[:7]


def dailies_key(year: int, month: int) -> str:
    """The key of a month's dailies."""
    return f"{DAILY_FOLDER}{year:04}-{month:02}"


def ref_of(game: Game | Result) -> Ref:
    """Where a game's result belongs."""
    return Ref(game.id, game.day, game.kind is Kind.LIVE, game.lineage is not None)


def without_moves(result: Result) -> Result:
    """What is kept of a result once it is no longer among the latest."""
    return replace(result, record=None, rival=())


def surplus(results: Iterable[Result]) -> list[Result]:
    """Of results that have a lineage, given in the order of play, those that lose their moves.

    Those that teach are counted apart, since today's memory is worked out from their moves.
    """
    groups: dict[bool, list[Result]] = {False: [], True: []}
    for result in results:
        groups[bool(result.lineage and result.lineage.teaches)].append(result)
    return [result for group in groups.values() for result in group[:-KEPT_RECORDS]]


def adding(ref: Ref) -> Label:
    """The edit that stores a result, for other edits to wait for."""
    return ref.key, f"add {ref.id}"


class History:
    """Every result, once per id."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        self._legal: set[str] = set()

    def months(self, folders: tuple[str, ...] = RESULT_FOLDERS) -> list[str]:
        """The keys that hold results. Those of months are in order, oldest first."""
        return sorted(self._lines.listing(folders), key=lambda key: key.partition("/")[2])

    def filed(self, key: str) -> list[Result]:
        """The results under one key, in the order that they were stored."""
        return self._lines.read(key, partial(_read_filed, key))

    def summaries(self, folders: tuple[str, ...] = RESULT_FOLDERS) -> Iterator[Summary]:
        """What statistics need of every result."""
        for key in self.months(folders):
            yield from self._lines.read(key, read_summary)

    def ladder_wins(self) -> set[tuple[Player, ...]]:
        """The tables on the ladder at which the player has won."""
        months = (self._lines.read(key, ladder_win) for key in self.months((REGULARS_FOLDER,)))
        return {players for month in months for players in month if players}

    def find(self, ref: Ref) -> Result | None:
        """One result, whose moves have not been replayed."""
        found = self._lines.read(ref.key, partial(_read_filed, ref.key), f"{ref.id}/")
        return found[0] if found else None

    def named(self, name: str) -> Result | None:
        """The result of any kind that is named `id/day`. Its moves have not been replayed."""
        ref = Ref.parse(name)
        places = ref, ref._replace(regulars=True), ref._replace(live=True)
        return next(filter(None, map(self.find, places)), None)

    def playable(self, key: str, id_: str) -> Result | None:
        """One result, whose moves are legal if it has any."""
        found = self._lines.read(key, partial(self._read_legal, key), f"{id_}/")
        return found[0] if found else None

    def with_record(self, id_: str) -> Result | None:
        """The result with that id, if it still has its moves. They are legal."""
        if len(id_) == DATE_LENGTH:
            keys = [DAILY_FOLDER + id_[:7]]
        else:
            order = self.latest()
            keys = [ref.key for ref in reversed(order) if ref.id == id_] + [LIVE_FOLDER + id_]
            keys += self.months((OTHER_FOLDER,))[::-1] if _may_lack_others(order) else []
            keys += self.months((REGULARS_FOLDER,))[::-1]
        found = (self.playable(key, id_) for key in keys)
        return next((result for result in found if result and result.record), None)

    def add(self, result: Result, now: int) -> Result:
        """Store `result` unless its id has one already, and return the one in force."""
        ref, body = ref_of(result), write_result(result)
        if first := self.playable(ref.key, ref.id):
            # A friend's backup may have brought their result of the same game.
            return first if first.seat == result.seat else self.add(reseated(result), now)
        read_result(body)  # Better refused now than set aside at the next visit.
        self._legal.add(body)

        def append(bodies: list[str]) -> list[str]:
            return bodies if any(b.startswith(f"{ref.id}/") for b in bodies) else [*bodies, body]

        self._lines.edit(*adding(ref), append)
        self._note_time(ref, now)
        if ref.live:
            self._trim_live()
            return result
        if ref.regulars:
            for old in surplus(self.with_lineage()):
                self.amend(ref_of(old), "trim", without_moves)
            return result
        self._lines.edit(
            RECENT, f"add {ref}", lambda refs: [*_without(refs, [ref]), str(ref)], adding(ref)
        )
        self._trim()
        return result

    def amend(self, ref: Ref, name: str, change: Callable[[Result], Result]) -> None:
        """Change a stored result. Its moves must stay legal."""

        def amended(body: str) -> str:
            try:
                return write_result(change(read_result(body)))
            except ValueError:
                return body  # The next read sets it aside.

        def edit(bodies: list[str]) -> list[str]:
            return [amended(b) if b.startswith(f"{ref.id}/") else b for b in bodies]

        self._lines.edit(ref.key, f"{name} {ref.id}", edit)

    def notes_on(self, results: Iterable[Result]) -> list[Note]:
        """The note on each of these results that has scores."""
        from liarsdice.store.notes import notes_on

        return notes_on(self._lines, results)

    def latest(self) -> list[Ref]:
        """The latest results, in the order that they were finished."""
        return self._lines.read(RECENT, Ref.parse)

    def _note_time(self, ref: Ref, now: int) -> None:
        """Put a result after all others, whatever the clock says, and fix those not yet timed."""
        stored = stored_times(self._lines)
        times = estimated(stored, map(str, self.latest()))
        new = {name: times[name] for name in times.keys() - stored.keys()}
        new[str(ref)] = max(now, max(times.values(), default=0) + 1)
        add_times(self._lines, new, adding(ref))

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Results, each named as `id/day`, in the order of play."""
        names = list(names)
        return sorted(sorted(names), key=self.times(names).__getitem__)

    def times(self, names: Iterable[str]) -> Times:
        """When these results were finished, among others."""
        return estimated(stored_times(self._lines), map(str, self.latest()), names)

    def with_lineage(self) -> list[Result]:
        """The results that have a lineage and their moves, in the order of play, to list."""
        results: dict[str, Result] = {}

        def note(key: str, body: str) -> None:
            if name := name_if_recorded(body):
                results.setdefault(name, _read_filed(key, body))

        for key in self.months((REGULARS_FOLDER,)):
            self._lines.read(key, partial(note, key))
        return [results[name] for name in self.in_order(results)]

    def _trim(self) -> None:
        """Keep the order of the latest dailies and other games; older others lose their moves."""
        order = self.latest()
        dailies = [ref for ref in order if ref.is_daily][:-KEPT_RECORDS]
        others = [ref for ref in order if not ref.is_daily][:-KEPT_RECORDS]
        for ref in others:
            self.amend(ref, "trim", without_moves)
        if old := dailies + others:
            self._lines.edit(RECENT, f"trim {old[0]}", lambda refs: _without(refs, old))

    def _trim_live(self) -> None:
        for name in self._with_moves((LIVE_FOLDER,))[:-KEPT_RECORDS]:
            self.amend(Ref.parse(name)._replace(live=True), "trim", without_moves)

    def recent(self, limit: int) -> list[Result]:
        """The latest results that have their moves, newest first."""
        found = map(self.named, reversed(self._with_moves(RESULT_FOLDERS)))
        return list(islice(filter(None, found), max(limit, 0)))

    def on_dice(self, seed: str) -> list[Result]:
        """The results with that seed and their moves, in the order of play."""
        folders = DAILY_FOLDER, OTHER_FOLDER, REGULARS_FOLDER
        found = map(self.named, self._with_moves(folders, f"/{write_text(seed)}/"))
        return [
            result for result in found if result and result.record and result.record.seed == seed
        ]

    def _with_moves(self, folders: tuple[str, ...], text: str = "") -> list[str]:
        """The names of the results that have moves and whose line holds `text`, oldest first."""
        latest = self.latest()
        others = {ref.key for ref in latest}
        everywhere = _may_lack_others(latest)
        names: dict[str, None] = {}

        def note(body: str) -> None:
            if text in body and (name := name_if_recorded(body)):
                names[name] = None

        for key in self.months(folders):
            if everywhere or key in others or not key.startswith(OTHER_FOLDER):
                self._lines.read(key, note)
        return self.in_order(names)

    def of(self, games: Iterable[Game]) -> dict[str, Result]:
        """The results that these games have, by id, reading each month once."""
        months: dict[str, list[str]] = {}
        for game in games:
            months.setdefault(ref_of(game).key, []).append(f"{game.id}/")
        found = (
            self._lines.read(key, partial(_read_filed, key), tuple(starts))
            for key, starts in months.items()
        )
        return {result.id: result for results in found for result in reversed(results)}

    def streak_days(self, year: int, month: int) -> set[str]:
        """The month's dates whose daily was finished as that day's own. Parses no result."""
        return streak_days(self._lines.bodies(dailies_key(year, month)))

    def _read_legal(self, key: str, body: str) -> Result:
        result = _read_filed(key, body)
        if result.record and body not in self._legal:
            check_moves(result.record, result.rival)
            self._legal.add(body)
        return result


def _read_filed(key: str, body: str) -> Result:
    result = read_result(body)
    require(ref_of(result).key == key)
    return result


def _may_lack_others(order: Iterable[Ref]) -> bool:
    """An order that is not full may have been damaged. If not, there are few results to search."""
    return sum(not ref.is_daily for ref in order) < KEPT_RECORDS


def _without(bodies: list[str], refs: list[Ref]) -> list[str]:
    unwanted = set(map(str, refs))
    return [body for body in bodies if body not in unwanted]
