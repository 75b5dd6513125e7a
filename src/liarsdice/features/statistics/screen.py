"""Statistics, what to practise, and the latest games."""

from __future__ import annotations

from itertools import islice
from typing import TypedDict

from liarsdice.features.statistics.catching_up import find_themes, without_themes
from liarsdice.features.statistics.coaching import CoachingFields, coaching_fields
from liarsdice.features.statistics.totals import NOTHING, Statistics, Tally, add_up
from liarsdice.games import Result, Scores, home
from liarsdice.ui.assistance import assistance
from liarsdice.ui.bundles import COACH
from liarsdice.ui.context import Context
from liarsdice.ui.named_rules import HOUSE, name_of
from liarsdice.ui.naming import game_title, step_name
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import place_name, rules_name
from liarsdice.ui.words import Say, say

_GAMES_A_PAGE = 10
_DAILY_SEATS = 4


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


class StatsFields(TotalsFields):
    ready: bool
    """False until the results are added up, which takes a moment if there are years of them."""
    coaching: CoachingFields | None
    catching_up: bool
    games: list[GameFields]
    paged: bool
    no_more: bool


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
        self._games: list[GameFields] = []
        self._coaching: CoachingFields | None = None
        self._catching_up = False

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
        self._coach({})
        if older := without_themes(stats.latest):
            self.with_bundle(COACH, lambda ok: self._catch_up(older) if ok else None)

    def _catch_up(self, older: list[Result]) -> None:
        self._catching_up = True
        self.later.run(find_themes(self.context, older), self._coach)

    def _coach(self, found: dict[str, Scores]) -> None:
        stats, self._catching_up = self._shown or NOTHING, False
        scores = (found.get(result.id, result.scores) for result in stats.latest)
        self._coaching = coaching_fields(stats, filter(None, scores), self.context.today())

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
                    "spelling": str(rules) if name_of(rules) == HOUSE else None,
                    "played": tally.played,
                    "won": _wins(tally),
                }
                for (rules, level), tally in stats.free.items()
            ],
        }

    def _list_games(self, most: int) -> None:
        games = map(self.context.store.history.summarised, (self._shown or NOTHING).games)
        self._listed, self._recent = most, list(islice(filter(None, games), most + 1))
        self._games = list(map(_game_fields, self._recent[:most]))

    def fields(self) -> StatsFields:
        count = len(self._recent)
        paged, no_more = count > _GAMES_A_PAGE, count <= self._listed
        return {
            **self._totals(),
            "ready": self._shown is not None,
            "coaching": self._coaching,
            "catching_up": self._catching_up,
            "games": self._games,
            "paged": paged,
            "no_more": no_more,
        }


def open_stats(context: Context, text: str) -> Screen:
    """`#stats`."""
    return StatsScreen(context)
