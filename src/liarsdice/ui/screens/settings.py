"""The settings screen."""

from __future__ import annotations

from liarsdice.ui.choices import choices
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Screen
from liarsdice.ui.settings import CHOICES
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

_SHOWN = ("pace", "sound", "chatter", "coach", "shortcuts")


class SettingsScreen(Screen):
    template = "settings"

    def on_choose(self, setting: str) -> None:
        name, _, value = setting.partition("=")
        self.context.settings[name] = value
        if name == "sound":
            self.context.sound("rattle")

    def fields(self) -> Fields:
        settings = self.context.settings
        return {
            "groups": [
                choices(name, CHOICES[name], settings[name], Say(f"about.{name}"))
                for name in _SHOWN
            ]
        }


def open_settings(context: Context, _: str) -> Screen:
    """`#settings`."""
    return SettingsScreen(context)
