"""The panel that says how somebody plays, and what to practise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypedDict

from liarsdice.features.practice.public.themes import theme_name
from liarsdice.features.statistics import form
from liarsdice.features.statistics.totals import LATEST, Skill, Statistics
from liarsdice.games import Scores
from liarsdice.ui.words import Say, say


class ThemeFields(TypedDict):
    name: Say
    figure: int | None
    known: bool
    width: str
    weakest: bool


class CoachingFields(TypedDict):
    average: int
    likeness: Say
    change: Say | None
    themes: list[ThemeFields]
    habit: Say | None
    drill: str
    drill_label: Say
    basis: Say
    hinted: Say | None


def coaching_fields(
    stats: Statistics, scores: Iterable[Scores], today: date
) -> CoachingFields | None:
    """`scores` are those that count towards the themes. None until a game has been reviewed."""
    if not (games := stats.skill[-LATEST:]):
        return None
    average, moved = form.average(games), form.change(stats.skill, today)
    themes, habit = form.strengths(scores), form.habit(stats.habits)
    weakest, hinted = form.weakest(themes), sum(game.hinted for game in games)
    return {
        "average": average,
        "likeness": _likeness(games),
        "change": None if moved is None else _change(moved),
        "themes": [
            {
                "name": theme_name(theme),
                "figure": skill,
                "known": skill is not None,
                "width": f"{skill or 0}%",
                "weakest": theme == weakest,
            }
            for theme, skill in themes.items()
        ],
        "habit": say.statistics.habit(habit=habit) if habit else None,
        "drill": f"drills/{weakest}" if weakest else "drills",
        "drill_label": say.statistics.drill(theme=theme_name(weakest))
        if weakest
        else say.ui.drill_title(),
        "basis": say.statistics.basis(most=LATEST, least=form.LEAST_DECISIONS),
        "hinted": say.statistics.hinted(n=hinted) if hinted else None,
    }


def _likeness(games: Sequence[Skill]) -> Say:
    if len(alike := form.like_levels(games)) < form.LEAST_GAMES:
        return say.statistics.so_far(n=len(games))
    level, side = form.likeness(form.average(alike))
    return say.statistics.likeness(side=side, level=say.ui.level(level=level))


def _change(moved: int) -> Say:
    way = "up" if moved > 0 else "down" if moved else "same"
    return say.statistics.change(way=way, n=abs(moved))
