"""Finished games, under a key for each kind and month."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from liarsdice.formats.entries import check_moves
from liarsdice.formats.fields import require, write_text
from liarsdice.formats.results import (
    HAS_LINEAGE,
    HAS_MOVES,
    Summary,
    has_id,
    read_result,
    read_summary,
    sort_of,
    streak_days,
    time_of,
    winners,
    write_result,
)
from liarsdice.games import Game, Kind, Player, Result
from liarsdice.store.forks import reseated
from liarsdice.store.line_store import Label, LineStore

PLAYED = "played/"
KEPT_RECORDS = 200


def folder_of(kind: Kind) -> str:
    """Where results of a kind are. A date has one first attempt, so late ones are with the rest."""
    return f"{PLAYED}{'daily' if kind.first_attempt else kind.value}/"


def month_of(day: date) -> str:
    """Such as `2026-12`."""
    return day.isoformat()[:7]


def result_key(game: Game | Result) -> str:
    """Where a game's result belongs."""
    return folder_of(game.kind) + month_of(game.day)


def adding(game: Game | Result) -> Label:
    """The edit that stores a game's result, for other edits to wait for."""
    return result_key(game), f"add {game.id}"


def without_moves(result: Result) -> Result:
    """What is kept of a result once it is no longer among the latest."""
    scores = result.scores and replace(result.scores, themes=())
    return replace(result, record=None, rival=(), scores=scores)


def surplus(bodies: Iterable[str]) -> Iterator[str]:
    """Of lines with moves, newest first, those that lose them.

    Each sort is counted apart, since today's memory needs the moves of those that teach.
    """
    kept = Counter[object]()
    for body in bodies:
        kept[sort := sort_of(body)] += 1
        if kept[sort] > KEPT_RECORDS:
            yield body


_DAILIES = folder_of(Kind.DAILY)
_OTHERS = tuple(folder_of(kind) for kind in Kind if not kind.first_attempt)


class History:
    """Every result, once per id. Moves are replayed only by a method that says they are legal."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        self._legal: set[str] = set()
        self._summaries: dict[str, tuple[list[str], list[Summary]]] = {}

    def months(self, kind: Kind) -> list[str]:
        """The months that have results of a kind, oldest first."""
        return [key.removeprefix(folder_of(kind)) for key in self._lines.listing(folder_of(kind))]

    def month(self, kind: Kind, month: str) -> list[Result]:
        """In the order of play."""
        return self._filed(folder_of(kind) + month)

    def all(self) -> Iterator[Result]:
        for key in self._lines.listing(PLAYED):
            yield from self._filed(key)

    def has_other_than(self, id_: str = "") -> bool:
        """Whether there is a result with another id."""
        pages = map(self._lines.bodies, self._lines.listing(PLAYED))
        return any(not has_id(body, id_) for page in pages for body in page)

    def summaries(self, kind: Kind | None = None) -> Iterator[list[Summary]]:
        """Of every result, or of one kind, a month at a time. Only a changed month is parsed."""
        for key in self._lines.listing(folder_of(kind) if kind else PLAYED):
            bodies = self._lines.bodies(key)
            if key not in self._summaries or self._summaries[key][0] != bodies:
                self._summaries[key] = bodies, self._lines.read(key, read_summary)
            yield self._summaries[key][1]

    def won(self, kind: Kind) -> set[tuple[Player, ...]]:
        """Who sat at each game of a kind that the player has won. Parses no result."""
        return set(winners("\n".join(map(self._lines.text, self._lines.listing(folder_of(kind))))))

    def streak_days(self, year: int, month: int) -> set[str]:
        """The month's dates whose daily was finished as that day's own. Parses no result."""
        return streak_days(self._lines.text(f"{_DAILIES}{year:04}-{month:02}"))

    def find(self, game: Game | Result) -> Result | None:
        """The result that is stored for a game."""
        if game.kind is Kind.LIVE:
            return self.live(game.id)
        return self._one(result_key(game), game.id, _read_filed)

    def summarised(self, summary: Summary) -> Result | None:
        """The whole of a result."""
        key = folder_of(summary.outcome.kind) + month_of(summary.day)
        return self._one(key, summary.id, _read_filed)

    def live(self, id_: str) -> Result | None:
        """A live game's result. Its day is whichever this device first saw it end on."""
        keys = (key for _, key in self._lines.search(folder_of(Kind.LIVE), f"/{id_}/"))
        return next(filter(None, (self._one(key, id_, _read_filed) for key in keys)), None)

    def playable(self, game: Game | Result) -> Result | None:
        """As `find`, with moves that are legal."""
        found = self.find(game)
        return found and self._one(result_key(found), found.id, self._read_legal)

    def daily(self, day: str) -> Result | None:
        """The first attempt at a date's daily. Its moves are legal."""
        return self._one(_DAILIES + day[:7], day, self._read_legal)

    def with_record(self, id_: str) -> Result | None:
        """The result with that id, if it still has its moves. They are legal."""
        if "-" in id_:
            found = [self.daily(id_)]
        else:
            keys = (key for _, key in reversed(self._lines.search(_OTHERS, f"/{id_}/")))
            found = [self._one(key, id_, self._read_legal) for key in keys]
        return next((result for result in found if result and result.record), None)

    def latest(self, text: str = HAS_MOVES, dailies: bool = True) -> Iterator[Result]:
        """The results that have their moves and whose line holds `text`, newest first."""
        for body, key in self._with_moves(text, PLAYED if dailies else _OTHERS):
            yield from self._lines.read(key, partial(_read_filed, key), body)[:1]

    def with_lineage(self) -> list[Result]:
        """The results that have a lineage and their moves, in the order of play."""
        return [*self.latest(HAS_LINEAGE, dailies=False)][::-1]

    def on_dice(self, seed: str) -> list[Result]:
        """The results with that seed and their moves, in the order of play."""
        return [*self.latest(f"{HAS_MOVES}{write_text(seed)}/")][::-1]

    def add(self, result: Result, now: int) -> Result:
        """Store `result` unless its id has one already, and return the one in force."""
        if first := self.playable(result):
            # A friend's backup may have brought their result of the same game.
            return first if first.seat == result.seat else self.add(reseated(result), now)
        # It comes after all others, whatever the clock says.
        latest = self._with_moves(HAS_MOVES, PLAYED)
        result = replace(result, time=max(now, time_of(latest[0][0]) + 1 if latest else 0))
        body = write_result(result)
        read_result(body)  # Better refused now than set aside at the next visit.
        self._legal.add(body)

        def append(bodies: list[str]) -> list[str]:
            return bodies if any(has_id(b, result.id) for b in bodies) else sorted([*bodies, body])

        self._lines.edit(*adding(result), append)
        if result.record and not result.kind.first_attempt:
            self._trim(
                {body: result_key(result)}
                | {b: key for b, key in latest if key.startswith(_OTHERS)}
            )
        return result

    def amend(self, result: Result, name: str, change: Callable[[Result], Result]) -> None:
        """Change a stored result. Its moves must stay legal."""

        def amended(body: str) -> str:
            try:
                return write_result(change(read_result(body)))
            except ValueError:
                return body  # The next read sets it aside.

        def edit(bodies: list[str]) -> list[str]:
            return [amended(body) if has_id(body, result.id) else body for body in bodies]

        self._lines.edit(result_key(result), f"{name} {result.id}", edit)

    def _trim(self, keys: dict[str, str]) -> None:
        """`keys` has the key of each line with moves, newest first."""
        for body in surplus(keys):
            for old in self._lines.read(keys[body], partial(_read_filed, keys[body]), body):
                self.amend(old, "trim", without_moves)

    def _with_moves(self, text: str, folders: str | tuple[str, ...]) -> list[tuple[str, str]]:
        """Lines and their keys, newest first."""
        return sorted(
            (it for it in self._lines.search(folders, text) if HAS_MOVES in it[0]), reverse=True
        )

    def _filed(self, key: str) -> list[Result]:
        return self._lines.read(key, partial(_read_filed, key))

    def _one(self, key: str, id_: str, read: Callable[[str, str], Result]) -> Result | None:
        lines = tuple(body for body in self._lines.bodies(key) if has_id(body, id_))
        return next(iter(self._lines.read(key, partial(read, key), lines)), None) if lines else None

    def _read_legal(self, key: str, body: str) -> Result:
        result = _read_filed(key, body)
        if result.record and body not in self._legal:
            check_moves(result.record, result.rival)
            self._legal.add(body)
        return result


def _read_filed(key: str, body: str) -> Result:
    result = read_result(body)
    require(result_key(result) == key)
    return result
