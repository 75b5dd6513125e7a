"""The skill of the player's dailies by this release's review, for comparing with friends'.

A result keeps the scores that it was given, whichever review gave them.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from liarsdice.features.league.lines import OwnSkill, read_own_skill, write_own_skill
from liarsdice.formats.envelope import checksum
from liarsdice.formats.fields import write_actions
from liarsdice.games import Result
from liarsdice.games.result import REVIEW
from liarsdice.store import Collection, Shelves, StorageError

_FOLDER = "league/own/"

OWN_SKILLS = Collection(
    _FOLDER + ".+", read_own_skill, write_own_skill, name=lambda own: own[:3], arrange=sorted
)


class OwnSkills:
    def __init__(self, store: Shelves) -> None:
        self._shelf = store.shelf(OWN_SKILLS)
        self._found: dict[tuple[date, str, int], int] = {}
        """Those of this visit, in case storage has no room for them."""

    def of(self, results: Iterable[Result]) -> dict[date, int]:
        """Those that are known, by day."""
        dailies = list(results)
        skills = {
            result.day: result.scores.skill
            for result in dailies
            if result.scores and result.scores.note.review == REVIEW
        }
        keys = {_key(result.day) for result in dailies if result.day not in skills}
        known = {own[:3]: own.skill for key in keys for own in self._shelf.read(key)} | self._found
        for result in (result for result in dailies if result.day not in skills):
            if (skill := known.get((result.day, _game(result), REVIEW))) is not None:
                skills[result.day] = skill
        return skills

    def put(self, result: Result, skill: int) -> None:
        own = OwnSkill(result.day, _game(result), REVIEW, skill)
        self._found[own[:3]] = skill

        def replaced(old: list[OwnSkill]) -> list[OwnSkill]:
            return [*(it for it in old if it[:2] != own[:2] or it.review > REVIEW), own]

        with suppress(StorageError):
            self._shelf.change_now(_key(own.day), replaced)


def _key(day: date) -> str:
    return _FOLDER + day.isoformat()[:7]


def _game(result: Result) -> str:
    return checksum(write_actions(result.record.actions if result.record else ()))
