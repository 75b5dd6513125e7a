"""Statistics, a habit worth changing, and the latest games."""

from __future__ import annotations

from itertools import islice
from typing import TypedDict

from liarsdice.features.statistics.totals import NOTHING, Habits, Skill, Statistics, Tally, add_up
from liarsdice.games import Result, home
from liarsdice.rules import PRESETS
from liarsdice.ui.assistance import assistance
from liarsdice.ui.context import Context
from liarsdice.ui.naming import game_title, step_name
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import place_name, rules_name
from liarsdice.ui.words import Say, say

_GAMES_A_PAGE = 10
_SKILL_GAMES = 40
_LEAST_COLUMNS = 12
_DAILY_SEATS = 4

# A habit is named only on this much evidence.
_HABIT_GAMES, _HABIT_MISTAKES, _HABIT_SHARE = 5, 6, 1 / 3
_HABIT_BIDS, _TOO_FEW_BLUFFS = 80, 0.03


class FigureFields(TypedDict):
    label: Say
    figure: Say | int


class PlaceBarFields(TypedDict):
    place: Say
    times: int
    width: str


class TallyFields(TypedDict):
    label: Say
    spelling: str | None
    played: int
    won: Say | int


class ColumnFields(TypedDict):
    x: str
    y: str
    width: str
    hinted: bool


class TrendFields(TypedDict):
    columns: list[ColumnFields]
    summary: Say
    hints: Say | None


class GameFields(TypedDict):
    address: str
    label: Say
    place: Say | None
    won: bool
    skill: Say | None
    assisted: Say | None


class TotalsFields(TypedDict):
    figures: list[FigureFields]
    places: list[PlaceBarFields]
    dailies_help: Say | None
    free: list[TallyFields]
    free_help: Say | None
    trend: TrendFields | None
    habit: Say


class StatsFields(TotalsFields):
    ready: bool
    """False until the results are added up, which takes a moment if there are years of them."""
    games: list[GameFields]
    paged: bool
    no_more: bool


def habit(habits: Habits) -> Say | None:
    """The one thing most worth changing, if the evidence is there."""
    if habits.games < _HABIT_GAMES:
        return None
    fault, times = max(habits.faults.items(), key=lambda item: item[1])
    if times >= max(_HABIT_MISTAKES, _HABIT_SHARE * sum(habits.faults.values())):
        return say.statistics.habit_fault(fault=fault.value, times=times, games=habits.games)
    if habits.bids >= _HABIT_BIDS and habits.bluffs < _TOO_FEW_BLUFFS * habits.bids:
        return say.statistics.habit_no_bluffs(bluffs=habits.bluffs, bids=habits.bids)
    return None


def _skill_fields(series: tuple[Skill, ...]) -> TrendFields | None:
    games = series[-_SKILL_GAMES:]
    if not games:
        return None
    step, hinted = 1 / max(len(games), _LEAST_COLUMNS), sum(game.hinted for game in games)
    mean = round(sum(game.skill for game in games) / len(games))
    return {
        "columns": [
            {
                "x": f"{(n + 0.2) * step:.2%}",
                # A score of 0 still leaves a sliver to see.
                "y": f"{100 - max(game.skill, 2)}%",
                "width": f"{0.6 * step:.2%}",
                "hinted": game.hinted,
            }
            for n, game in enumerate(games)
        ],
        "summary": say.statistics.skill(n=len(games), mean=mean, last=games[-1].skill),
        "hints": say.statistics.hinted(n=hinted) if hinted else None,
    }


def _game_fields(result: Result) -> GameFields:
    solo = result.own_seat is not None
    return {
        "address": f"review/{result.id}" if solo and not result.gave_up else home(result),
        "label": game_title(result),
        "place": (place_name(result.place) if result.place else say.statistics.result_no_place())
        if solo
        else None,
        "won": solo and result.place == 1,
        "skill": say.statistics.game_skill(skill=result.scores.skill) if result.scores else None,
        "assisted": say.statistics.gave_up() if result.gave_up else assistance(result),
    }


def _wins(tally: Tally) -> Say | int:
    return say.statistics.starred(figure=tally.won) if tally.won_with_help else tally.won


def _footnote(*tallies: Tally) -> Say | None:
    helped = sum(tally.won_with_help for tally in tallies)
    return say.statistics.won_with_help(n=helped) if helped else None


class StatsScreen(Screen):
    template = "statistics/statistics"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listed = _GAMES_A_PAGE
        self._shown: Statistics | None = None
        self._recent: list[Result] = []

    def title(self) -> Say:
        return say.ui.stats_title()

    def enter(self) -> None:
        self.refresh()

    def handlers(self) -> Handlers:
        return {"more": lambda _: self._list_games(self._listed + _GAMES_A_PAGE)}

    def refresh(self) -> None:
        self.later.cancel()
        self.later.hurry(add_up(self.context.store, self.context.today()), self._show)

    def _show(self, stats: Statistics) -> None:
        self._shown = stats
        self._list_games(self._listed)

    def _totals(self) -> TotalsFields:
        stats = self._shown or NOTHING
        dailies, places = stats.dailies, stats.dailies.places[:_DAILY_SEATS]
        figures: dict[str, Say | int] = {
            "played": dailies.played,
            "won": _wins(dailies),
            "streak": stats.streak,
            "longest": stats.longest_streak,
        }
        return {
            "figures": [
                {"label": say.statistics.figure(figure=k), "figure": v} for k, v in figures.items()
            ],
            "places": [
                {"place": place_name(n), "times": times, "width": f"{times / max(*places, 1):.0%}"}
                for n, times in enumerate(places, start=1)
            ],
            "dailies_help": _footnote(dailies),
            "free_help": _footnote(*stats.free.values()),
            "free": [
                {
                    "label": say.ui.table_name(rules=rules_name(rules), level=step_name(level)),
                    "spelling": None if rules in PRESETS.values() else str(rules),
                    "played": tally.played,
                    "won": _wins(tally),
                }
                for (rules, level), tally in stats.free.items()
            ],
            "trend": _skill_fields(stats.skill),
            "habit": habit(stats.habits) or say.statistics.habit_none(),
        }

    def _list_games(self, most: int) -> None:
        games = map(self.context.store.history.summarised, (self._shown or NOTHING).games)
        self._listed, self._recent = most, list(islice(filter(None, games), most + 1))

    def fields(self) -> StatsFields:
        games = list(map(_game_fields, self._recent[: self._listed]))
        count = len(self._recent)
        paged, no_more = count > _GAMES_A_PAGE, count <= self._listed
        return {
            **self._totals(),
            "ready": self._shown is not None,
            "games": games,
            "paged": paged,
            "no_more": no_more,
        }


def open_stats(context: Context, text: str) -> Screen:
    """`#stats`."""
    return StatsScreen(context)
