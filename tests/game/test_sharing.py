"""The one message that a daily is sent as, and its other forms."""

import re
import unicodedata
from dataclasses import replace
from datetime import date

import pytest

from liarsdice.features.game.result.card import SIDE, picture
from liarsdice.features.game.result.message import Scorecard, with_marks
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.games import Kind
from liarsdice.play import Mark
from liarsdice.ui.messages import (
    Box,
    Copy,
    Errand,
    Label,
    Paint,
    Reply,
    SavePicture,
    Share,
    SharePicture,
)
from tests.ui.driver import WORDS, FakeClock, Tab
from tests.ui.results import DAY, earlier, result_of, shown

RESULT = replace(result_of(date(2026, 12, 23)), hints=1)


@pytest.fixture
def tab():
    return shown(RESULT, *earlier(RESULT, [1]), can_share=True)


def test_the_message(tab):
    scores = tab.store.daily(RESULT.day).scores
    title, place, *rows, skill, terms, link = tab.shared.split("\n")
    assert (title, place) == ("Liar's Dice No. 9854", "2nd of 4")
    assert len("".join(rows)) == len(RESULT.record.replay().reveals)
    assert "".join(rows).count("🟥") == 5
    assert skill == f"Skill {scores.skill} · Beat par"
    assert terms == "1 hint · 2-day streak"
    assert link.startswith("https://dice.example/#day/")
    assert not tab.control("Challenge")
    tab.choose("Ann", "Your name")
    tab.click("Share")
    assert Share(tab.shared) in tab.effects


def test_a_plain_game_has_its_number_place_marks_and_skill_and_no_more():
    tab = shown(result_of(date(2026, 12, 24)))
    assert re.fullmatch(
        r"Liar's Dice No. 9855\n4th of 4\n[✅🟥⬜\n]+Skill \d+\nhttps:\S+", tab.shared
    )


def test_its_link_gives_a_friend_the_same_daily(tab):
    assert Tab(tab.link, clock=tab.clock, lacks="players").match.seed == "2026-12-23"


@pytest.mark.parametrize("rounds", range(5, 20))
def test_the_marks_are_of_one_width_in_short_even_rows(rounds):
    card = Scorecard(replace(RESULT, hints=12), (list(Mark) * 7)[:rounds], 3, 365)
    lines = with_marks(card, WORDS).split("\n")
    rows = lines[2:-2]
    width = len(rows[0])
    assert 4 <= width <= 8
    assert sum(map(len, rows)) == rounds >= width * len(rows) - 1
    assert set(map(unicodedata.east_asian_width, "".join(rows))) == {"W"}
    assert max(map(len, lines)) <= 30
    for box in (shape for shape in picture(card, WORDS, "", "") if isinstance(shape, Box)):
        assert 0 <= box.x <= box.x + box.width <= SIDE


@pytest.mark.parametrize(
    "page", ["http://localhost:80/", "http://127.0.0.1:1/", "http://[::1]/", "file:///a.html"]
)
def test_an_address_that_no_friend_could_open_is_left_out(page):
    tab = shown(RESULT, page=page, lacks="players")
    assert tab.shared.split("\n")[-1].startswith("#day/")
    assert "under League" in tab.text()
    tab.choose("picture", "What to send")
    assert "under League" not in tab.text()
    assert not re.search(r"localhost|127|::1|html", str(tab.effects))


def test_the_text_without_its_link(tab):
    whole = tab.shared
    tab.choose("plain", "What to send")
    tab.click("Copy")
    assert Copy(whole.rpartition("\n")[0]) in tab.effects


def test_the_text_in_words_alone(tab):
    tab.choose("words", "What to send")
    assert re.fullmatch(
        r"Liar's Dice No\. 9854: I came 2nd of 4\. I won \d+ calls in 18 rounds\. "
        r"Skill \d+\. Beat par\. 1 hint\. 2-day streak\.",
        tab.shared,
    )


@pytest.mark.parametrize("form", ["plain", "words"])
def test_a_text_with_no_link_still_leads_to_its_dice_when_pasted(tab, form):
    tab.choose(form, "What to send")
    friend = Tab("open")
    friend.click("Open", tab.shared)
    assert friend.address == "daily/2026-12-23"


def painted(tab):
    *_, paint = (effect for effect in tab.effects if isinstance(effect, Paint))
    return {shape.text for shape in paint.shapes if isinstance(shape, Label)}


def test_the_picture(tab):
    tab.choose("picture", "What to send")
    tab.choose("Zoë", "Your name")
    skill = f"Skill {tab.store.daily(RESULT.day).scores.skill} · Beat par"
    wanted = {
        "Zoë · 23 Dec 2026",
        "2nd of 4",
        "Liar’s Dice No. 9854",
        skill,
        "1 hint · 2-day streak",
    }
    assert {*wanted, "dice.example"} <= painted(tab)
    tab.click("Share")
    assert SharePicture("card", "liars-dice-2026-12-23.png") in tab.effects
    tab.send(Reply(Errand.SHARE_PICTURE, ok=False))
    assert "Use Save" in tab.text()
    tab.click("Save")
    assert SavePicture("card", "liars-dice-2026-12-23.png") in tab.effects


@pytest.mark.parametrize(("day", "place"), [(16, "I won!"), (15, "4th of 4")])
def test_the_picture_leads_with_the_place_and_explains_its_marks(day, place):
    tab = shown(result_of(date(2026, 12, day)))
    tab.choose("picture", "What to send")
    assert {place, "won the call", "lost a die", "looked on"} <= painted(tab)


@pytest.mark.parametrize("late", [{"kind": Kind.LATE}, {"overdue": True}])
def test_a_late_game_says_so_in_every_form(late):
    tab = shown(replace(RESULT, **late))
    assert "1 hint · Played late" in tab.shared
    tab.choose("words", "What to send")
    assert tab.shared.endswith("1 hint. Played late.")
    tab.choose("picture", "What to send")
    assert "1 hint · Played late" in painted(tab)


def test_the_name_is_asked_for_until_it_is_given(tab):
    unnamed = tab.link
    tab.click("Keep", "  ")
    assert tab.reload().find(aria_label="Your name")
    tab.choose("Ann ", "Your name")
    assert tab.find(aria_label="Your name", value="Ann ")
    assert tab.link != unnamed
    tab.click("Keep", "Ann <b>")
    assert "Friends see you as Ann <b>." in tab.text()
    assert not tab.find(aria_label="Your name")
    assert not tab.reload().find(aria_label="Your name")


def test_settings_change_the_name_or_take_it_away(tab):
    tab.click("Keep", "Ann")
    named = tab.link
    tab.go("settings")
    assert tab.find(id="your-name", value="Ann")
    tab.choose("", "Your name")
    tab.click("Back")
    assert tab.find(aria_label="Your name")
    assert tab.link != named


@pytest.mark.parametrize(("button", "effect"), [("Share", Share), ("Copy", Copy)])
@pytest.mark.parametrize("address", ["daily", f"invite/{RESULT.id}"])
def test_no_link_is_sent_until_there_is_a_name_and_then_it_is(tab, address, button, effect):
    tab.go(address)
    for press in (button, button, "Keep"):
        tab.click(press)
        assert tab.text(id="send-status").startswith("First give your name")
    assert not [sent for sent in tab.effects if isinstance(sent, effect)]
    tab.click("Keep", "Ann")
    (sent,) = (sent for sent in tab.effects if isinstance(sent, effect))
    assert read_daily_link(sent.text).name == "Ann"


def test_copied_is_said_only_when_it_was(tab):
    tab.click("Keep", "Ann")
    tab.patient = False
    tab.click("Copy")
    assert Copy(tab.shared) in tab.effects
    assert "Copied" not in tab.text()
    tab.tick()
    assert "Could not copy" in tab.text()
    tab.send(Reply(Errand.COPY, ok=True))
    assert "Copied." in tab.text()


def test_the_message_has_the_homes_streak_while_yesterdays_daily_is_under_way():
    day = RESULT.day
    tab = Tab("daily", clock=FakeClock(day - DAY), lacks="players").play_until("reveal")
    for result in (*earlier(RESULT, [2]), RESULT):
        tab.store.finish(result)
    tab = Tab("daily", tab.storage, FakeClock(day), lacks="players")
    assert "2-day streak" in tab.shared
    tab.go("")
    assert "2-day streak" in tab.text()
