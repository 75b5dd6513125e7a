"""The menu. It is in the page before Python is, so what Python adds must not move anything."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.games import ListedTable, Save, daily_slot
from liarsdice.play import OPPONENTS
from liarsdice.rules import PRESETS
from liarsdice.ui.context import Context
from liarsdice.ui.frame import framed
from liarsdice.ui.messages import Focus, Key
from liarsdice.ui.naming import game_title
from liarsdice.ui.nodes import Node
from liarsdice.ui.screen import Handlers, Phase, Screen
from liarsdice.ui.table.cast import host
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.templates import Templates
from liarsdice.ui.words import Say


class PresetFields(TypedDict):
    preset: str
    label: Say
    blurb: Say
    checked: bool


class LevelFields(TypedDict):
    level: str
    label: Say
    portrait: str


class UnderWayFields(TypedDict):
    slot: str
    label: Say
    progress: Say
    discard: Say
    fixed: bool


class MenuFields(TypedDict):
    daily_status: Say
    daily_action: Say
    streak: Say | None
    newcomer: bool
    learn_address: str
    learn: Say
    presets: list[PresetFields]
    levels: list[LevelFields]
    games: list[UnderWayFields]
    discarding: Say | None
    forgetting: bool
    offer_restore: bool


def first_page(templates: Templates) -> Node:
    """The menu of a player about whom nothing is known."""
    fields = _plain_fields(next(iter(PRESETS)))
    return framed(
        templates, "menu", Say("menu.title"), fields, {"notices": [], "announcements": []}
    )


def _plain_fields(chosen: str) -> MenuFields:
    return {
        "daily_status": Say("menu.daily.once"),
        "daily_action": Say("menu.daily.play"),
        "streak": None,
        "newcomer": False,
        "learn_address": "help",
        "learn": Say("help.title"),
        "presets": [
            {
                "preset": preset,
                "label": Say(f"rules.{preset}"),
                "blurb": Say(f"blurb.{preset}"),
                "checked": preset == chosen,
            }
            for preset in PRESETS
        ],
        "levels": [
            {"level": level, "label": Say(f"level.{level}"), "portrait": host(level)}
            for level in OPPONENTS
        ],
        "games": [],
        "discarding": None,
        "forgetting": False,
        "offer_restore": False,
    }


class MenuScreen(Screen):
    template = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games: dict[str, Save] = {}
        self._discarding = ""
        self._fields: MenuFields

    def title(self) -> Say:
        return Say("menu.title")

    @property
    def phase(self) -> Phase:
        return "menu"

    def enter(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        context, store, today = self.context, self.context.store, self.context.today()
        context.lobby.tidy()
        store.tables.drop_idle(context.device.clock.now())
        self._games = context.lobby.under_way()
        self._fields = fields = _plain_fields(context.settings["preset"])
        fields["games"] = [
            *(_live_table(table) for table in store.tables.all() if not table.summary.over),
            *(_under_way(slot, save) for slot, save in self._games.items()),
        ]
        fields["daily_status"] = Say("menu.daily.date", day=today)
        fields["offer_restore"] = store.is_empty()
        if streak := store.streak(today):
            fields["streak"] = Say("menu.streak", n=streak)
        if daily_slot(today) in self._games:
            fields["daily_action"] = Say("menu.daily.resume")
        elif result := store.daily(today):
            status = "menu.daily.won" if result.place == 1 else "menu.daily.done"
            fields["daily_status"] = Say(status, place=place_name(result.place))
            fields["daily_action"] = Say("menu.daily.result")
        if not context.settings.on("lesson-offered"):
            fields.update(
                {"newcomer": True, "learn_address": "lesson", "learn": Say("menu.lesson")}
            )

    def handlers(self) -> Handlers:
        return {
            "preset": self._choose_preset,
            "ask-discard": self._ask_discard,
            "discard": lambda _: self._discard(),
            "close": lambda _: self._keep(),
        }

    def _choose_preset(self, preset: str) -> None:
        self.context.settings["preset"] = preset
        self._fields["presets"] = _plain_fields(preset)["presets"]

    def _ask_discard(self, slot: str) -> None:
        self._discarding = slot

    def _discard(self) -> None:
        if save := self._games.get(self._discarding):
            self.context.lobby.give_up(self._discarding, save.game.id)
        else:
            self.context.store.tables.drop(self._discarding)
        self._discarding = ""
        self.refresh()
        self.context.do(Focus("heading"))

    def _keep(self) -> None:
        self.context.do(Focus(f"discard-{self._discarding}"))
        self._discarding = ""

    def key(self, key: Key) -> bool:
        closing = key.key == "Escape" and bool(self._discarding)
        if closing:
            self._keep()
        return closing

    def fields(self) -> MenuFields:
        labels = {game["slot"]: game["label"] for game in self._fields["games"]}
        live = self._discarding not in self._games
        return {**self._fields, "discarding": labels.get(self._discarding), "forgetting": live}


def _live_table(table: ListedTable) -> UnderWayFields:
    """As this device last saw it, since the menu connects to nothing."""
    summary = table.summary
    title = Say("menu.live-with", names=summary.names) if summary.names else Say("live.title")
    progress = Say("log.round", number=summary.round_number)
    if summary.my_turn or not summary.round_number:
        progress = Say("live.your-turn" if summary.my_turn else "menu.not-started")
    discard = Say("menu.discard", game=title)
    return {
        "slot": table.invite,
        "label": title,
        "progress": progress,
        "discard": discard,
        "fixed": False,
    }


def _under_way(slot: str, save: Save) -> UnderWayFields:
    title = game_title(save.game)
    return {
        "slot": slot,
        "label": title,
        "progress": Say("log.round", number=save.shown.reveals + 1),
        "discard": Say("menu.discard", game=title),
        # A daily's first attempt counts, so it cannot be thrown away.
        "fixed": save.game.kind.first_attempt,
    }
