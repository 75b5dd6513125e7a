"""The settings screen."""

from __future__ import annotations

from liarsdice.features.settings.language import LanguageChoice, LanguageFields
from liarsdice.features.settings.public.returning import Returning, ReturningFields
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.context import Context
from liarsdice.ui.name_box import NameBox, NameFields
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.settings import CHOICES, Setting
from liarsdice.ui.words import Say, say

_SHOWN: tuple[Setting, ...] = ("pace", "sound", "chatter", "tips", "coach", "shortcuts")


class SettingsFields(LanguageFields, NameFields, ReturningFields):
    groups: list[ChoiceFields]


class SettingsScreen(Screen):
    template = "settings/settings"
    stays_at_table = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name, self._returning = NameBox(context), Returning(self)
        self._language = LanguageChoice(self)

    def title(self) -> Say:
        return say.ui.settings_title()

    def handlers(self) -> Handlers:
        return {
            "choose": self._choose,
            **self._language.handlers(),
            **self._name.handlers(),
            **self._returning.handlers(),
        }

    def _choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self.context.settings[_SHOWN[_SHOWN.index(name)]] = value
        if name == "sound":
            self.context.sound("rattle")

    def fields(self) -> SettingsFields:
        settings = self.context.settings
        return {
            **self._language.fields(),
            **self._name.fields(),
            **self._returning.fields(),
            "groups": [
                choices(name, CHOICES[name], settings[name], say.settings.about(setting=name))
                for name in _SHOWN
            ],
        }


def open_settings(context: Context, text: str) -> Screen:
    """`#settings`."""
    return SettingsScreen(context)
