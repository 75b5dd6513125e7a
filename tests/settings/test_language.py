"""Choosing a language, tried on a made-up one: the English in capitals."""

import json

import pytest

from liarsdice.rules import Rules
from liarsdice.ui.messages import Speak
from liarsdice.ui.words import Words, say
from tests.ui import driver
from tests.ui.driver import Tab


def with_capitals(path, read=driver.read):
    text = read(path.replace("words/xx/", "words/en/"))
    if not path.startswith("words/"):
        return text
    file = json.loads(text)
    if path.startswith("words/xx/"):
        plain = {key for key, it in file.items() if isinstance(it, str) and key.count(".") == 1}
        file |= {key: file[key].upper() for key in plain}
        if "ui" in file:
            file["ui"] |= {"rules": "dudo", "week": 6}
    if "ui" in file:
        file["ui"]["languages"] = {"en": "English", "xx": "Loud"}
    return json.dumps(file)


@pytest.fixture(autouse=True)
def made_up(monkeypatch):
    monkeypatch.setattr(driver, "read", with_capitals)


def test_the_page_changes_in_place_and_owns_up_to_the_translation():
    tab = Tab("settings")
    assert "model" not in tab.text()
    tab.choose("xx", "Language")
    assert "AN AI MODEL MADE THIS TRANSLATION" in tab.text()
    assert (tab.title, tab.effects.count(Speak("xx"))) == ("SETTINGS · Liar’s Dice", 1)
    assert not list(tab.storage.keys())


def test_a_language_that_cannot_be_had_changes_nothing():
    tab = Tab("settings", lacks="words-xx")
    tab.choose("xx", "Language")
    assert "could not be loaded" in tab.text()
    assert tab.find(selected="", lang="en")
    assert Speak("xx") not in tab.effects


def test_of_two_choices_the_later_stands():
    tab = Tab("settings")
    tab.patient = False
    tab.choose("xx", "Language")
    tab.choose("en", "Language")
    tab.wait(1000)
    assert tab.title == "Settings · Liar’s Dice"


def test_a_name_that_was_given_earlier_follows_the_language():
    words = Words(with_capitals)
    you = words.name(say.ui.you())
    words.speak("xx")
    assert (words(you), words("You")) == ("YOU", "You")


def test_a_newcomer_has_the_languages_rules_until_they_choose_and_everyones_daily():
    tab = Tab(language="xx")
    settings = tab._app.context.settings
    assert settings.preset == Rules.parse("dudo")
    settings["preset"] = "wild-ones"
    assert tab.reload()._app.context.settings.preset == Rules()
    records = [Tab("daily", language=tag).saved.game.record for tag in ("en", "xx")]
    assert records[0] == records[1]


def test_a_calendar_starts_on_the_languages_first_day():
    """The first of December 2026 is a Tuesday."""
    blanks = [
        len(Tab("calendar", language=tag)._app.screen.fields()["blanks"]) for tag in ("en", "xx")
    ]
    assert blanks == [1, 2]
