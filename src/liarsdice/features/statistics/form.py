"""How somebody plays now, as far as there are games and decisions enough to tell."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from liarsdice.features.statistics.totals import LATEST, Habits, Skill
from liarsdice.games import Scores
from liarsdice.games.result import REVIEW, THEMES, skill_for

LEAST_GAMES, LEAST_DECISIONS = 5, 25
_MONTH = timedelta(30)
_SPREAD = 14
"""The standard deviation of one player's skill from game to game."""
_LEVELS = {"easy": 57, "medium": 71, "hard": 89}
"""Their skills against three Medium: see docs/strength.md. Master's is the same as Hard's."""
_NEAR = 9

_HABIT_MISTAKES, _HABIT_SHARE = 6, 1 / 3
_HABIT_BIDS, _TOO_FEW_BLUFFS = 80, 0.03


def average(games: Sequence[Skill]) -> int:
    """The skill of the latest of some games."""
    latest = games[-LATEST:]
    return round(sum(game.skill for game in latest) / len(latest))


def like_levels(games: Sequence[Skill]) -> list[Skill]:
    """Those that were scored as the levels' were. Medium itself scores 97 among Masters."""
    return [game for game in games if (game.level, game.review) == ("medium", REVIEW)]


def likeness(skill: int) -> tuple[str, str]:
    """The nearest level, and whether a skill is `about` that level's, `below` it or `above` it."""
    level = min(_LEVELS, key=lambda level: abs(skill - _LEVELS[level]))
    gap = skill - _LEVELS[level]
    return level, "about" if abs(gap) <= _NEAR else "above" if gap > 0 else "below"


def change(games: Sequence[Skill], today: date) -> int | None:
    """How far `average` has moved in a month: 0 if chance explains it, None with too few games."""
    games = [game for game in games if game.review == games[-1].review]
    # By the order of play, since a daily that was played late has an earlier date.
    month_ago = today - _MONTH
    cut = next((n for n, game in enumerate(games) if game.day > month_ago), len(games))
    before, since = games[:cut][-LATEST:], games[cut:][-LATEST:]
    if min(len(before), len(since)) < LEAST_GAMES:
        return None
    margin = 2 * _SPREAD * (1 / len(before) + 1 / len(since)) ** 0.5
    gap, moved = average(since) - average(before), average(games) - average(before)
    # Old games leave the average, which can take it the other way from the month's play.
    return moved if abs(gap) > margin and gap * moved > 0 else 0


def strengths(games: Iterable[Scores]) -> dict[str, int | None]:
    """The skill of all the decisions in each theme; None where there are too few."""
    counted = [scores.themes for scores in games if scores.themes]
    found: dict[str, int | None] = {}
    for n, theme in enumerate(THEMES):
        decisions = sum(themes[n].decisions for themes in counted)
        lost = sum(themes[n].hundredths for themes in counted) / 100
        found[theme] = skill_for(lost / decisions) if decisions >= LEAST_DECISIONS else None
    return found


def weakest(themes: dict[str, int | None]) -> str | None:
    """The theme with the lowest skill, if another is known to have a higher one."""
    known = {theme: skill for theme, skill in themes.items() if skill is not None}
    return min(known, key=known.__getitem__) if len(set(known.values())) > 1 else None


def habit(habits: Habits) -> str | None:
    """The one thing most worth changing: a `Fault`'s value, or `no-bluffs`."""
    if habits.games < LEAST_GAMES:
        return None
    fault, times = max(habits.faults.items(), key=lambda item: item[1])
    if times >= max(_HABIT_MISTAKES, _HABIT_SHARE * sum(habits.faults.values())):
        return fault.value
    if habits.bids >= _HABIT_BIDS and habits.bluffs < _TOO_FEW_BLUFFS * habits.bids:
        return "no-bluffs"
    return None
