"""Challenge and replay links."""

import re
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

from liarsdice.formats import (
    Cause,
    FormatError,
    Link,
    Purpose,
    is_link,
    percent_decoded,
    read_link,
    write_link,
)
from liarsdice.formats.envelope import wrap
from liarsdice.games import Player, clean_name, initial
from liarsdice.rules import Bid, Call
from tests.store.samples import SOLO, played

LINK = Link(Purpose.CHALLENGE, SOLO, played())
FRAGMENT = write_link(LINK)
ADDRESS = f"https://example.org/dice/#{FRAGMENT}"


def test_a_link_is_short_and_made_of_characters_that_chat_apps_leave_alone():
    people = (Player(name="*_Zoë_* ~)"), Player(name="李"), Player("hard-1"))
    odd = write_link(Link(Purpose.REPLAY, people, played("dudo+dice=2", 3, "a/b c?")))
    for fragment in (FRAGMENT, odd):
        assert re.fullmatch(r"(challenge|replay)/v1(/[A-Za-z0-9.-]+)+/[0-9a-f]{8}", fragment)
    assert len(FRAGMENT) < len(played().actions) + 80 < 200


MESSAGES = {
    "fragment": FRAGMENT,
    "capitalised": FRAGMENT.replace("challenge/v1", "Challenge/V1"),
    "with its sign": f"#{FRAGMENT}",
    "full stop": f"Try {ADDRESS}.",
    "brackets": f"(see [this]({ADDRESS})).",
    "angle brackets": f"<{ADDRESS}>",
    "words after": f"100% fair: {ADDRESS}\nbeat that, 2nd place",
    "percent-encoded": quote(ADDRESS, safe=""),
    "every byte encoded": "".join(f"%{byte:02x}" for byte in ADDRESS.encode()),
    "redirected twice": f"https://example.com/?u={quote(quote(ADDRESS, ''), '')}&h=AT0",
    "tracked before": ADDRESS.replace("#", "?fbclid=IwAR0-x_y#"),
    "tracked after": f"{ADDRESS}?utm_source=chat&utm_medium=replay/v3",
    "tracked with &": f"{ADDRESS}&si=abc",
    "slash after": f"{ADDRESS}/",
    "line breaks": "\r\n".join(textwrap.wrap(ADDRESS, 13)),
    "encoded line breaks": quote(" \n\u200b".join(textwrap.wrap(ADDRESS, 29))),
    "quoted in an email": textwrap.indent("\n".join(textwrap.wrap(ADDRESS, 50)), "> "),
    "break hints": "\u200b\xad".join(ADDRESS),
    "Markdown escapes": ADDRESS.replace("-", "\\-"),
    "right to left": f"שלום \u2066{ADDRESS}\u2069",
    "preview first": f"{ADDRESS[:60]}… {ADDRESS}",
    "a site in a like-named folder": f"https://example.org/replay/v2/#{FRAGMENT}",
}


@pytest.mark.parametrize("message", MESSAGES.values(), ids=MESSAGES)
def test_chat_apps_change_nothing(message):
    assert is_link(message)
    assert read_link(message) == LINK


@pytest.mark.parametrize("after", ["", "...", "?utm_source=" + "x" * 200, " so 2 more" * 30])
def test_a_link_cut_anywhere_is_named_as_cut(after):
    shortest = "challenge/" if not after.strip(".") else "challenge/v1"
    for length in range(len(shortest), len(FRAGMENT)):
        text = FRAGMENT[:length] + after
        assert is_link(text)
        with pytest.raises(FormatError, match="cut-short"):
            read_link(text)


def test_no_changed_character_goes_unnoticed():
    for at, old in enumerate(FRAGMENT):
        with pytest.raises(FormatError):
            read_link(FRAGMENT[:at] + ("1" if old != "1" else "0") + FRAGMENT[at + 1 :])


def with_actions(*actions):
    return write_link(LINK._replace(record=replace(played(), actions=actions)))


REFUSALS = {
    "blank": (" \n", Cause.EMPTY),
    "newer": ("replay/v4/anything", Cause.NEWER),
    "a newer challenge": ("challenge/v2/anything", Cause.NEWER),
    "lower case": (FRAGMENT.lower(), Cause.DAMAGED),
    "other purpose": (FRAGMENT.replace("challenge", "replay"), Cause.DAMAGED),
    "lower bid": (with_actions(Bid(3, 3), Bid(2, 3)), Cause.ILLEGAL),
    "too many dice": (with_actions(Bid(21, 3)), Cause.ILLEGAL),
    "after the end": (with_actions(*played().actions, Call.LIAR), Cause.ILLEGAL),
    "no person": (wrap("replay", "pub/a/B/easy-1/D"), Cause.DAMAGED),
    "one seat": (wrap("replay", "pub/a/B/N"), Cause.DAMAGED),
    "seven seats": (wrap("replay", "pub/a/B/N/D/D/D/D/D/D"), Cause.DAMAGED),
    "markup for a bot": (wrap("replay", "pub/a/B/N/<b"), Cause.DAMAGED),
    "no seed": (wrap("replay", "pub//B/N/D"), Cause.DAMAGED),
    "upper case": (FRAGMENT.upper(), Cause.DAMAGED),
    "new preset": (wrap("replay", "poker/a/9/N/D"), Cause.NEWER),
    "new option": (wrap("replay", "pub.jokers.yes/a/B/N/D"), Cause.NEWER),
    "new value": (wrap("replay", "pub.dice.6/a/B/N/D"), Cause.NEWER),
    "a new mixture": (wrap("replay", "bluff.lives.2/a/B/N/D"), Cause.NEWER),
    "zhai where there is none": (wrap("replay", "pub/a/9B/N/D"), Cause.ILLEGAL),
    "a double where there is none": (wrap("replay", "bluff/a/B92/N/D"), Cause.ILLEGAL),
    "a second spelling of 1s": (wrap("replay", "dahua/a/9M/N/D"), Cause.DAMAGED),
    "half a move": (wrap("replay", "dahua/a/M9/N/D"), Cause.DAMAGED),
    "half an option": (wrap("replay", "pub.dice/a/B/N/D"), Cause.DAMAGED),
    "no rules": (wrap("replay", "/a/B/N/D"), Cause.DAMAGED),
    "long link": (wrap("replay", f"pub/a/{'B' * 4000}/N/D"), Cause.TOO_LARGE),
    "long message": (FRAGMENT + "!" * 20_000, Cause.TOO_LARGE),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_names_its_cause(case):
    text, cause = REFUSALS[case]
    with pytest.raises(FormatError) as error:
        read_link(text)
    assert error.value.cause is cause


@pytest.mark.parametrize(
    "text",
    [
        "daily",
        "#play/pub/easy",
        "challenge/12345678",
        "replay/2026-12-25",
        "a challenge",
        "/replay/",
    ],
)
def test_the_pages_other_addresses_are_not_links(text):
    assert not is_link(text)
    with pytest.raises(FormatError, match="not-ours"):
        read_link(text)


def test_a_link_that_could_not_be_read_is_not_written():
    with pytest.raises(FormatError, match="too-large"):
        with_actions(*[Call.PASS] * 4000)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada\n", "Ada"),
        ("<img src=x>", "<img src=x>"),
        ("\u202eevil\u2066\x00\x9b", "evil"),
        ("a\ud83db", "ab"),
        ("می\u200cروم 👩\u200d🚀", "می\u200cروم 👩\u200d🚀"),
        ("x" * 19 + " yz", "x" * 19),
        ("x" * 19 + "🇳🇴", "x" * 19),
        ("x" + "🇳🇴" * 10, "x" + "🇳🇴" * 9),
        ("🇳🇴" * 11, "🇳🇴" * 10),
        ("x" * 18 + "👩\u200d🚀", "x" * 18),
        ("x" * 19 + "👩\u200d🚀", "x" * 19),
        ("x" * 17 + "👩\u200d🚀!", "x" * 17 + "👩\u200d🚀"),
        ("x" * 19 + "👍🏽", "x" * 19),
        ("x" * 16 + "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "x" * 16),
        ("x" * 19 + "e\u0301", "x" * 19),
    ],
    ids=ascii,
)
def test_names_stay_text_and_are_cleaned_whoever_wrote_the_link(typed, name):
    assert clean_name(typed) == name
    spelled = "." + typed.encode("utf-8", "surrogatepass").hex(".")
    assert read_link(wrap("replay", f"pub/a/B/N{spelled}/easy-1")).players[0].name == name


def test_percent_encoding_is_undone_however_often_it_was_repeated():
    text = "play/pub+dice=3 李"
    for encoded in (text, quote(text), quote(quote(quote(text)))):
        assert percent_decoded(encoded) == text
    assert percent_decoded("100% fair %zz %ff") == "100% fair %zz \ufffd"


@pytest.mark.parametrize("first", ["z", "李", "🇪🇸", "👍🏽", "👩\u200d👩\u200d👧", "e\u0301"])
def test_an_initial_is_one_whole_character(first):
    assert (initial(f"{first}🇫🇷 x"), initial("")) == (first.upper(), "")
