"""The choice of language. It takes effect in place, so a live table or an unsaved game goes on."""

from __future__ import annotations

from functools import partial
from typing import TypedDict

from liarsdice.ui.bundles import language_bundle
from liarsdice.ui.messages import Speak
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import ENGLISH, say


class OwnNameFields(TypedDict):
    tag: str
    own_name: str
    selected: bool


class LanguageFields(TypedDict):
    languages: list[OwnNameFields]
    by_model: bool
    language_failed: bool


class LanguageChoice:
    """Nothing changes until all of the chosen language has arrived."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._words = screen, screen.context.words
        self._wanted, self._failed = self._words.language, False

    def handlers(self) -> Handlers:
        """For the screen to add to its own."""
        return {"language": self._choose}

    def _choose(self, language: str) -> None:
        self._wanted, self._failed = language, False
        if language != self._words.language:
            self._screen.with_bundle(language_bundle(language), partial(self._fetched, language))

    def _fetched(self, language: str, ok: bool) -> None:
        if language != self._wanted:
            return
        if ok:
            self._words.speak(language)
            self._screen.context.do(Speak(language))
        else:
            self._wanted, self._failed = self._words.language, True
            self._screen.context.announce(say.settings.language_failed())

    def fields(self) -> LanguageFields:
        """Each language goes by its own name."""
        return {
            "languages": [
                {"tag": tag, "own_name": name, "selected": tag == self._wanted}
                for tag, name in self._words.languages.items()
            ],
            "by_model": self._words.language != ENGLISH,
            "language_failed": self._failed,
        }
