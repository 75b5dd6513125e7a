"""Statistics, a habit worth changing, and the latest games."""

from __future__ import annotations

from datetime import date

from liarsdice.play import home, people
from liarsdice.rules import PRESETS
from liarsdice.saves import Habits, Result, Skill
from liarsdice.ui.context import Context
from liarsdice.ui.naming import game_title
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.cast import level_name
from liarsdice.ui.table.telling import place_name, rules_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_GAMES_A_PAGE = 10
_SKILL_POINTS = 60
_DAILY_SEATS = 4

# A habit is named only on this much evidence.
_HABIT_GAMES, _HABIT_MISTAKES, _HABIT_SHARE = 5, 6, 1 / 3
_HABIT_BIDS, _TOO_FEW_BLUFFS = 80, 0.03


def habit(habits: Habits) -> Say | None:
    """The one thing most worth changing, if the evidence is there."""
    if habits.games < _HABIT_GAMES:
        return None
    fault, times = max(habits.faults.items(), key=lambda item: item[1])
    if times >= max(_HABIT_MISTAKES, _HABIT_SHARE * sum(habits.faults.values())):
        return Say(f"habit.{fault.value}", times=times, games=habits.games)
    if habits.bids >= _HABIT_BIDS and habits.bluffs < _TOO_FEW_BLUFFS * habits.bids:
        return Say("habit.no-bluffs", bluffs=habits.bluffs, bids=habits.bids)
    return None


def _skill_fields(series: tuple[Skill, ...]) -> Fields | None:
    skills = [point.skill for point in series[-_SKILL_POINTS:]]
    if not skills:
        return None
    drawn = skills * 2 if len(skills) == 1 else skills
    line = " ".join(f"{100 * n / (len(drawn) - 1):.1f},{100 - s}" for n, s in enumerate(drawn))
    mean = round(sum(skills) / len(skills))
    return {"line": line, "summary": Say("stats.skill", n=len(skills), mean=mean, last=skills[-1])}


def _game_fields(result: Result) -> Fields:
    solo = len(people(result.players)) == 1
    return {
        "address": f"review/{result.id}" if solo else home(result),
        "label": game_title(result),
        "place": place_name(result.place) if solo else None,
        "won": solo and result.place == 1,
        "skill": result.scores and Say("stats.game-skill", skill=result.scores.skill),
    }


class StatsScreen(Screen):
    template = "stats"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listed = _GAMES_A_PAGE
        self._add_up()

    def refresh(self) -> None:
        if self._basis() != self._added_on:
            self._add_up()

    def _basis(self) -> tuple[date, list[Result]]:
        """What changes when the figures do. Adding up years of results takes too long to repeat."""
        return self.context.today(), self.context.store.recent(1)

    def _add_up(self) -> None:
        self._added_on = self._basis()
        stats = self.context.store.statistics(self.context.today())
        dailies, places = stats.dailies, stats.dailies.places[:_DAILY_SEATS]
        figures = {
            "played": dailies.played,
            "won": dailies.won,
            "streak": stats.streak,
            "longest": stats.longest_streak,
        }
        self._fields: Fields = {
            "figures": [{"label": Say(f"stats.{k}"), "figure": v} for k, v in figures.items()],
            "places": [
                {"place": place_name(n), "times": times, "width": f"{times / max(*places, 1):.0%}"}
                for n, times in enumerate(places, start=1)
            ],
            "free": [
                {
                    "label": Say("kind.table", rules=rules_name(rules), level=level_name(level)),
                    "spelling": None if rules in PRESETS.values() else rules,
                    "played": tally.played,
                    "won": tally.won,
                }
                for (rules, level), tally in stats.free.items()
            ],
            "trend": _skill_fields(stats.skill),
            "habit": habit(stats.habits) or Say("habit.none"),
        }
        self._list_games()

    def on_more(self, _: str) -> None:
        self._listed += _GAMES_A_PAGE
        self._list_games()

    def _list_games(self) -> None:
        recent = self.context.store.recent(self._listed + 1)
        self._fields["games"] = [_game_fields(result) for result in recent[: self._listed]]
        self._fields["no_more"] = len(recent) <= self._listed

    def fields(self) -> Fields:
        return self._fields


def open_stats(context: Context, _: str) -> Screen:
    """`#stats`."""
    return StatsScreen(context)
