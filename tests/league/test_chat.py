"""Reading chats as people paste and export them."""

import io
import zipfile
from collections import Counter
from datetime import date
from itertools import pairwise

import pytest

from liarsdice.formats import Cause, FormatError, Link, Purpose, write_link
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.wrapped import Found
from liarsdice.league.chat import Unread, read_chat
from liarsdice.league.exports import MAX_CHAT, chat_text
from liarsdice.play import daily_game
from liarsdice.store import MemoryStorage, Store
from liarsdice.store.filing import MAX_MEMBERS, Filed
from liarsdice.ui.scheduler import Task
from tests.league.friends import link, rash
from tests.ui.driver import TODAY
from tools.league.chats import PAGE, STYLES, chat, message

LINKS = [link("Ann", 1), link("Zoë 🎲", person="zoe00"), link("Ann", hints=2)]


def read(data, store=None):
    store, found = store or Store(MemoryStorage()), []
    Task(read_chat(store, chat_text(data), TODAY), found.append).finish()
    return found[0], store


def filed(store):
    members = store.league.members()
    days = (day for key in store.league.months() for day in store.league.month(key).items())
    return [
        (day, e.person, members[e.person].name, e.moves, e.hints) for day, es in days for e in es
    ]


def zipped(name, data, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr("photo.jpg", b"\xff" * 99)
        archive.writestr(name, data)
    return file.getvalue()


def old_link(whim, purpose=Purpose.CHALLENGE):
    return f"{PAGE}#" + write_link(Link(purpose, daily_game(TODAY).players, rash(TODAY, whim)))


@pytest.mark.parametrize("style", STYLES)
def test_every_apps_chat_gives_the_same_results_and_no_complaint(style):
    report, store = read(chat(LINKS * 2, style))
    assert filed(store) == [one[:5] for one in LINKS]
    assert (report.filed, report.unread) == ({Filed.ADDED: 3}, {})


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("cp1252", "replace"),
        lambda text: text.replace("\n", "\r"),
        lambda text: zipped("_chat.txt", text),
        lambda text: zipped("WhatsApp Chat with Dice.TXT", text, zipfile.ZIP_STORED),
    ],
)
def test_so_does_every_way_of_saving_it(saved):
    assert filed(read(saved(chat(LINKS)))[1]) == [one[:5] for one in LINKS]


@pytest.mark.parametrize("wrap", ["\r\n", "\n> > ", "=\n", "\u200b", " ", "<wbr>"])
def test_a_link_may_be_wrapped_anywhere(wrap):
    text = "#" + write_daily_link(LINKS[0])
    for at in range(1, len(text)):
        assert filed(read(text[:at] + wrap + text[at:])[1]) == [LINKS[0][:5]], at


def test_what_cannot_be_read_is_counted_once_with_its_cause_and_line():
    good, cut, changed = (f"{PAGE}#{write_daily_link(one)}" for one in LINKS)
    lines = [
        good,
        cut[:-9] + " and then some more talk",
        changed[:-1] + "xy"[changed[-1] == "x"],
        good.replace("/v1/", "/v2/"),
        old_link("a", Purpose.REPLAY),
        good[:-9] + "…",
        cut[:-9],
        "Liar's Dice, Five a day 2026-12-25: 4/5",
        "#" + write_daily_link(LINKS[0]._replace(day=date.min)),
        f"Liar's Dice 2026-12-20: I won!\n{PAGE}#daily/2026-12-20",
    ]
    report, _ = read("\n".join(lines))
    assert report.filed == {Filed.ADDED: 1}
    assert report.lines == {
        Unread.CUT_SHORT: [(2, "")],
        Unread.DAMAGED: [(3, "")],
        Unread.NEWER: [(4, "")],
        Unread.NOT_A_DAILY: [(5, "")],
        Unread.ILLEGAL: [(9, "")],
        Unread.NO_LINK: [(10, "")],
    }
    assert set(report.unread.values()) == {1}


def test_reading_a_chat_again_changes_nothing():
    _, store = read(chat(LINKS))
    before = store.lines.snapshot()
    assert read(chat(LINKS), store)[0].filed == {Filed.KNOWN: 3}
    assert store.lines.snapshot() == before


def test_the_latest_days_name_is_kept_whatever_the_order():
    links = [link("Sammy", person="sam00"), link("Sam", 1, "sam00"), link("", -1, "sam00")]
    report, store = read("\n".join(map(message, links)))
    assert [member.name for member in store.league.members().rows()] == ["Sammy"]
    assert report.early == 1


@pytest.mark.parametrize(
    "style", ["whatsapp-iphone", "whatsapp-android", "telegram", "email-base64"]
)
def test_links_with_no_name_take_their_senders(style):
    write = STYLES[style]
    texts = [write("Bo", old_link("a")), write("Cy Young", message(link("", person="cy000")))]
    report, store = read("\n".join([*texts, write("Di", old_link("a")), old_link("b")]))
    assert [member.name for member in store.league.members().rows()] == ["Bo", "Cy Young", ""]
    assert report.filed == {Filed.ADDED: 3}


def test_a_day_that_has_begun_nowhere_is_not_stored_and_fixes_no_name():
    report, store = read(message(LINKS[0]._replace(day=date(2100, 1, 1))))
    assert (report.filed, store.lines.snapshot()) == ({Filed.AHEAD: 1}, {})


def test_rows_with_no_name_leave_room_for_friends():
    nameless = [LINKS[0]._replace(person=f"{n:05}", name="") for n in range(MAX_MEMBERS + 1)]
    report, _ = read("\n".join(map(message, [*nameless, LINKS[0]])))
    assert report.filed == {Filed.ADDED: MAX_MEMBERS + 1, Filed.NO_ROOM: 1}


def test_a_league_takes_no_more_than_its_limit():
    links = [LINKS[0]._replace(person=f"{n:05}") for n in range(MAX_MEMBERS + 2)]
    assert read(chat(links))[0].filed == Counter({Filed.ADDED: MAX_MEMBERS, Filed.NO_ROOM: 2})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"\xef\xbb\xbf \n", Cause.EMPTY),
        (lambda: "x" * (MAX_CHAT + 1), Cause.TOO_LARGE),
        (lambda: zipped("chat.txt", b"x" * (MAX_CHAT + 1)), Cause.TOO_LARGE),
        (lambda: zipped("chat.txt", chat(LINKS))[:200], Cause.DAMAGED),
        (lambda: zipped("chat.pdf", b"x"), Cause.NOT_OURS),
    ],
)
def test_a_file_that_is_no_chat_is_refused(data, cause):
    with pytest.raises(FormatError) as error:
        chat_text(data())
    assert error.value.cause is cause


def test_a_long_link_is_played_through_once_and_never_two_without_a_pause(monkeypatch):
    steps, read_game = [], Found.read_game
    monkeypatch.setattr(Found, "read_game", lambda found: steps.append("read") or read_game(found))
    whole = old_link("a")
    text = "\n".join([whole] * 5 + [whole[:-9] + "\n> " + whole[-9:]] * 2 + [whole[:-9]] * 2)
    steps.extend("pause" for _ in read_chat(Store(MemoryStorage()), text, TODAY))
    assert steps.count("read") == 5
    assert ("read", "read") not in pairwise(steps)
