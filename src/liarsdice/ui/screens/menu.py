"""The menu. It is in the page before Python is, so what Python adds must not move anything."""

from __future__ import annotations

from liarsdice.play import OPPONENTS, daily_slot
from liarsdice.rules import PRESETS
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus, Key
from liarsdice.ui.naming import game_title
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.cast import host
from liarsdice.ui.table.telling import place_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def first_menu_fields(chosen: str = next(iter(PRESETS))) -> Fields:
    """The menu of a player about whom nothing is known."""
    presets = [
        {
            "preset": preset,
            "label": Say(f"rules.{preset}"),
            "blurb": Say(f"blurb.{preset}"),
            "checked": preset == chosen,
        }
        for preset in PRESETS
    ]
    levels = [
        {"level": level, "label": Say(f"level.{level}"), "portrait": host(level)}
        for level in OPPONENTS
    ]
    return {
        "daily_status": Say("menu.daily.once"),
        "daily_action": Say("menu.daily.play"),
        "streak": None,
        "newcomer": False,
        "learn_address": "help",
        "learn": Say("help.title"),
        "presets": presets,
        "levels": levels,
        "games": [],
        "discarding": None,
    }


class MenuScreen(Screen):
    template = "menu"
    phase = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._newcomer = not context.settings.on("lesson-offered")
        self._discarding = ""
        self.refresh()

    def refresh(self) -> None:
        store, today = self.context.store, self.context.today()
        self.context.lobby.tidy(today)
        self._games = self.context.lobby.under_way(today)
        self._daily: Fields = {"daily_status": Say("menu.daily.date", day=today)}
        if streak := store.streak(today):
            self._daily["streak"] = Say("menu.streak", n=streak)
        if daily_slot(today) in self._games:
            self._daily["daily_action"] = Say("menu.daily.resume")
        elif result := store.daily(today):
            status = "menu.daily.won" if result.place == 1 else "menu.daily.done"
            self._daily["daily_status"] = Say(status, place=place_name(result.place))
            self._daily["daily_action"] = Say("menu.daily.result")

    def on_preset(self, preset: str) -> None:
        self.context.settings["preset"] = preset

    def on_ask_discard(self, slot: str) -> None:
        self._discarding = slot

    def on_discard(self, _: str) -> None:
        if game := self._games.get(self._discarding):
            self.context.lobby.release(self._discarding, game.id)
        self._discarding = ""
        self.refresh()
        self.context.do(Focus("heading"))

    def on_close(self, _: str) -> None:
        self.context.do(Focus(f"discard-{self._discarding}"))
        self._discarding = ""

    def key(self, key: Key) -> bool:
        closing = key.key == "Escape" and bool(self._discarding)
        if closing:
            self.on_close("")
        return closing

    def fields(self) -> Fields:
        fields = {**first_menu_fields(self.context.settings["preset"]), **self._daily}
        if self._newcomer:
            fields |= {"newcomer": True, "learn_address": "lesson", "learn": Say("menu.lesson")}
        fields["games"] = [
            {
                "slot": slot,
                "label": game_title(game),
                "progress": Say("log.round", number=game.seen + 1),
                "discard": Say("menu.discard", game=game_title(game)),
                # A daily's first attempt counts, so it cannot be thrown away.
                "fixed": game.kind.first_attempt,
            }
            for slot, game in self._games.items()
        ]
        if game := self._games.get(self._discarding):
            fields["discarding"] = {"label": game_title(game)}
        return fields
