"""The menu. It is in the page before Python is, so what Python adds must not move anything."""

from __future__ import annotations

from itertools import islice
from typing import TypedDict

from liarsdice.features.home.today import (
    TodayFields,
    any_day,
    five_status,
    today_fields,
    who_has_played,
)
from liarsdice.features.home.waiting import waiting_fields
from liarsdice.features.league.public.friends import busiest
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.games import Save, daily_slot
from liarsdice.rules import Rules
from liarsdice.ui.context import Context
from liarsdice.ui.frame import framed
from liarsdice.ui.messages import Focus
from liarsdice.ui.nodes import Node
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.templates import Templates
from liarsdice.ui.waiting import Discarding, WaitingFields
from liarsdice.ui.words import Say, say

_GAMES_LISTED = 4
_GAMES_TO_LEARN = 3
"""After that many, the lesson is no longer offered."""


class MenuFields(TypedDict):
    unsure: bool
    """Whether nothing is known of the player. The CSS then chooses what to show."""
    newcomer: bool
    regular: bool
    offer_lesson: bool
    offer_restore: bool
    today: TodayFields
    five: Say
    league: Say
    league_address: str
    games: list[WaitingFields]
    more_games: bool
    discarding: WaitingFields | None


def first_page(templates: Templates) -> Node:
    """The menu of a player about whom nothing is known."""
    fields: MenuFields = {
        "unsure": True,
        "newcomer": True,
        "regular": False,
        "offer_lesson": True,
        "offer_restore": True,
        "today": any_day(),
        "five": say.home.five_about(),
        "league": say.home.league_about(),
        "league_address": "league",
        "games": [],
        "more_games": False,
        "discarding": None,
    }
    return framed(
        templates, "home/menu", say.home.title(), fields, {"notices": [], "announcements": []}
    )


class MenuScreen(Screen):
    template = "home/menu"
    phase: Phase = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games: dict[str, Save] = {}
        self._discarding = Discarding(context, self._give_up)
        self._most: int | None = _GAMES_LISTED
        self._fields: MenuFields

    def title(self) -> Say:
        return say.home.title()

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        context, store, today = self.context, self.context.store, self.context.today()
        context.lobby.tidy()
        self._games = context.lobby.under_way()
        daily = self._games.pop(daily_slot(today), None)
        empty = store.is_empty() and not store.part(Rooms).all()
        # The lesson and pictures show the daily's game. A language's first rules are no choice.
        chose_another = context.settings.has("preset") and context.settings.preset != Rules()
        untaught = (
            not context.settings.on("lesson-offered")
            and not chose_another
            and len(store.recent(_GAMES_TO_LEARN)) < _GAMES_TO_LEARN
        )
        friends, played = who_has_played(context), busiest(context, today)
        waiting = waiting_fields(context, self._games)
        games = list(islice(waiting, self._most))
        # The pictures would push a waiting game out of view.
        newcomer = empty and untaught and not games
        self._fields = {
            "unsure": False,
            "newcomer": newcomer,
            "regular": not newcomer,
            "offer_lesson": untaught,
            "offer_restore": empty,
            "today": today_fields(store, today, daily, friends),
            "five": five_status(store, today),
            "league": friends or say.home.league_about(),
            "league_address": played.address if played else "league",
            "games": games,
            "more_games": next(waiting, None) is not None,
            "discarding": None,
        }

    def handlers(self) -> Handlers:
        return {
            "decline-lesson": lambda _: self._decline_lesson(),
            "list-all": lambda _: self._list_all(),
            **self._discarding.handlers(),
        }

    def _decline_lesson(self) -> None:
        self.context.settings["lesson-offered"] = "on"
        self.context.announce(say.home.lesson_declined())
        self.refresh()
        self.context.do(Focus("heading"))

    def _list_all(self) -> None:
        self._most = None
        self.refresh()
        self.context.do(Focus("games-title"))

    def _give_up(self, slot: str) -> None:
        if save := self._games.get(slot):
            self.context.lobby.give_up(slot, save.game.id)
        else:
            self.context.store.part(Rooms).drop(slot)
        self.refresh()

    def fields(self) -> MenuFields:
        return {**self._fields, "discarding": self._discarding.fields(self._fields["games"])}


def open_menu(context: Context, text: str) -> Screen:
    """The bare address."""
    return MenuScreen(context)
