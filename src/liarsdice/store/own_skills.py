"""The skill of the player's dailies by this release's review, for comparing with friends'.

A result keeps the scores that it was given, whichever review gave them.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache

from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
from liarsdice.formats.league import OwnSkill, read_own_skill, write_own_skill
from liarsdice.games import Result
from liarsdice.games.result import REVIEW
from liarsdice.store.line_store import LineStore
from liarsdice.store.notes import notes_on
from liarsdice.store.storage import StorageError

_FOLDER = "league/own/"


class OwnSkills:
    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        self._found: dict[tuple[date, str, int], int] = {}
        """Those of this visit, in case storage has no room for them."""

    def of(self, results: Iterable[Result]) -> dict[date, int]:
        """Those that are known, by day."""
        dailies = list(results)
        scored = [(result.day, result.scores.skill) for result in dailies if result.scores]
        notes = zip(scored, notes_on(self._lines, dailies), strict=True)
        skills = dict(figure for figure, note in notes if note.review == REVIEW)
        month = cache(self._month)
        for result in (result for result in dailies if result.day not in skills):
            game = result.day, _game(result), REVIEW
            if (skill := self._found.get(game, month(_key(result.day)).get(game))) is not None:
                skills[result.day] = skill
        return skills

    def put(self, result: Result, skill: int) -> None:
        own = OwnSkill(result.day, _game(result), REVIEW, skill)
        self._found[own[:3]] = skill

        def edit(old: list[str]) -> list[str]:
            earlier = tuple(f"{own.day}/{own.game}/{review}/" for review in range(REVIEW + 1))
            return sorted([*(b for b in old if not b.startswith(earlier)), write_own_skill(own)])

        with suppress(StorageError):
            self._lines.edit_now(_key(own.day), edit)

    def _month(self, key: str) -> dict[tuple[date, str, int], int]:
        return {own[:3]: own.skill for own in self._lines.read(key, read_own_skill)}


def _key(day: date) -> str:
    return _FOLDER + day.isoformat()[:7]


def _game(result: Result) -> str:
    return checksum(write_actions(result.record.actions if result.record else ()))
