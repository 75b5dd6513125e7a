"""Reading chats as people paste and export them."""

import zipfile
from collections import Counter
from datetime import date
from random import Random

import pytest

from liarsdice.features.league.chat import Unread, read_chat
from liarsdice.features.league.public.filing import MAX_MEMBERS, Filed
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.search import stretches
from liarsdice.features.league.texts import MAX_TEXT, Refusal
from liarsdice.formats import Link, Purpose, write_link
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.files import CHUNK, HeldFile
from liarsdice.play import daily_game
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.scheduler import Task
from tests.league.friends import link, rash
from tests.ui.driver import TODAY
from tools.league.chats import PAGE, STYLES, chat, emailed, message, zipped

LINKS = [link("Ann", 1), link("Zoë 🎲", person="zoe00"), link("Ann", hints=2)]
ALL = [one[:5] for one in LINKS]


def read(*files, store=None):
    """Each file is text, bytes or a `File`."""
    store, found = store or Store(MemoryStorage()), []
    files = [file.encode() if isinstance(file, str) else file for file in files]
    files = [HeldFile(file) if isinstance(file, bytes) else file for file in files]
    Task(read_chat(store, files, TODAY), found.append).finish()
    return found[0], store


def filed(store):
    members = store.part(LeagueStore).members()
    days = (
        day
        for key in store.part(LeagueStore).months()
        for day in store.part(LeagueStore).month(key).items()
    )
    return [
        (day, e.person, members[e.person].name, e.moves, e.hints) for day, es in days for e in es
    ]


class Watched:
    """A file that counts what is read of it, and cannot be read from `fails_at` on."""

    name, media_type = "chat.zip", ""

    def __init__(self, data, fails_at=None):
        self._data, self.size, self.read = data[:fails_at], len(data), 0

    def fetch(self, start, stop, done):
        self.read += stop - start
        done(self._data[start:stop] if stop <= len(self._data) else b"")


def old_link(whim, purpose=Purpose.CHALLENGE):
    return f"{PAGE}#" + write_link(Link(purpose, daily_game(TODAY).players, rash(TODAY, whim)))


@pytest.mark.parametrize("style", STYLES)
def test_every_apps_chat_gives_the_same_results_and_no_complaint(style):
    report, store = read(chat(LINKS * 2, style))
    assert filed(store) == ALL
    assert (report.filed, report.unread) == ({Filed.ADDED: 3}, {})


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252", "replace"),
        lambda text: text.replace("\n", "\r"),
        lambda text: zipped({"_chat.txt": text}),
        lambda text: zipped({"notes.txt": "Milk", "Export/messages2.html": text}),
        lambda text: emailed(text, "base64"),
        lambda text: "\ufeff\n".encode() + emailed(text, "base64"),
        lambda text: emailed(text, "quoted-printable"),
        lambda text: zipped({"mail.eml": emailed(text, "base64")}),
        lambda text: zipped({"WhatsApp Chat with Zoë.TXT": text}, zipfile.ZIP_STORED),
    ],
)
def test_so_does_every_way_of_saving_it(saved):
    assert filed(read(saved(chat(LINKS)))[1]) == ALL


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
    assert report.places == {
        Unread.CUT_SHORT: [("", 2)],
        Unread.DAMAGED: [("", 3)],
        Unread.NEWER: [("", 4)],
        Unread.NOT_A_DAILY: [("", 5)],
        Unread.ILLEGAL: [("", 9)],
        Unread.NO_LINK: [("", 10)],
    }
    assert set(report.unread.values()) == {1}


@pytest.mark.parametrize("heading", [f"Liar's Dice {TODAY}", "Liar's Dice No. 9856"])
def test_a_result_sent_without_its_link_is_reported(heading):
    report, _ = read(f"{message(LINKS[0])}\n{heading}\n3rd of 4")
    assert (report.filed, report.unread) == ({Filed.ADDED: 1}, {Unread.NO_LINK: 1})


def test_reading_a_chat_again_changes_nothing():
    _, store = read(chat(LINKS))
    before = store.snapshot()
    assert read(chat(LINKS), store=store)[0].filed == {Filed.KNOWN: 3}
    assert store.snapshot() == before


def test_the_latest_days_name_is_kept_whatever_the_order():
    links = [link("Sammy", person="sam00"), link("Sam", 1, "sam00"), link("", -1, "sam00")]
    report, store = read("\n".join(map(message, links)))
    assert [member.name for member in store.part(LeagueStore).members().rows()] == ["Sammy"]
    assert report.early == 1


def test_a_link_is_known_by_nothing_but_itself():
    write = STYLES["whatsapp-iphone"]
    texts = [write("Bo", old_link("a")), write("Cy Young", message(link("", person="cy000")))]
    report, store = read("\n".join([*texts, write("Di", old_link("a")), old_link("b")]))
    assert [member.name for member in store.part(LeagueStore).members().rows()] == [""]
    assert (report.filed, report.unread) == ({Filed.ADDED: 1}, {Unread.NOT_A_DAILY: 2})


@pytest.mark.parametrize(
    "reaction", ["Loved “{}…”", '😂 to "{}..."', "Gefällt mir: „{}…“", "A adoré « {}… »", "> {}"]
)
def test_a_reaction_that_quotes_a_result_is_no_error(reaction):
    quoted = message(link("Bo"))
    for length in (21, 40, *[len(quoted) - 9] * (reaction != "> {}")):
        report, _ = read(reaction.format(quoted[:length]), message(LINKS[0]))
        assert (report.filed, report.unread) == ({Filed.ADDED: 1}, {})


def test_a_link_is_found_once_and_on_its_line_wherever_a_chunk_ends():
    text = f"{message(LINKS[0])}\n#{write_daily_link(LINKS[1])[:-5]}\nLiar's Dice {TODAY}"
    text = text.replace("#day/v1/", "%23day%2Fv1%2F", 1)
    for edge in (CHUNK, CHUNK - 8_000):
        for before in range(edge - len(text.encode()), edge + 1, 5):
            report, _ = read("\n" * before + text + " " * 9_000)
            assert report.filed == {Filed.ADDED: 1}
            assert report.places == {
                Unread.CUT_SHORT: [("", before + 7)],
                Unread.NO_LINK: [("", before + 8)],
            }


def test_a_mailbox_is_split_wherever_a_chunk_ends():
    first, second = (STYLES["email-base64"]("Ann", message(one)) for one in LINKS[:2])
    for short in range(8):
        assert filed(read(first.ljust(CHUNK - short, "\n") + second)[1]) == ALL[:2]


def test_only_the_text_of_a_zip_is_read_and_all_of_it():
    noise = Random(1).randbytes
    members = {f"{n}.jpg": b"" for n in range(3_000)}  # Its list is longer than the first read.
    members |= {
        "a.txt": noise(2_500_000) + message(LINKS[0]).encode(),
        "film.mp4": bytes(30_000_000),
    }
    members |= {"b.json": chat(LINKS[1:]), "c.pdf": message(link("Cy"))}
    file = Watched(zipped(members, zipfile.ZIP_STORED))
    report, store = read(file)
    assert (filed(store), report.refused) == (ALL, {})
    assert file.read < 5_000_000


def test_several_files_are_one_chat_and_a_bad_one_spoils_no_other():
    film = HeldFile(message(link("Cy")).encode(), "a.mp4", "video/mp4")
    bad = HeldFile(b"PK\3\4", "bad.zip")
    report, store = read(chat(LINKS[:2]), bad, film, zipped({"b.txt": chat(LINKS[1:])}))
    assert (filed(store), report.filed) == (ALL, {Filed.ADDED: 3})
    assert report.refused == {Refusal.DAMAGED: ["bad.zip"]}


def test_a_zip_that_is_damaged_anywhere_is_read_or_refused():
    data, random = zipped({"chat.txt": chat(LINKS)}), Random(1)
    for at in range(4, len(data)):
        report, store = read(data[:at] + random.randbytes(1) + data[at + 1 :])
        assert filed(store) == ALL or report.refused, at


def test_a_day_that_has_begun_nowhere_is_not_stored_and_fixes_no_name():
    report, store = read(message(LINKS[0]._replace(day=date(2100, 1, 1))))
    assert (report.filed, store.snapshot()) == ({Filed.AHEAD: 1}, {})


def test_rows_with_no_name_leave_room_for_friends():
    nameless = [LINKS[0]._replace(person=f"{n:05}", name="") for n in range(MAX_MEMBERS + 1)]
    report, _ = read("\n".join(map(message, [*nameless, LINKS[0]])))
    assert report.filed == {Filed.ADDED: MAX_MEMBERS + 1, Filed.NO_ROOM: 1}


def test_a_league_takes_no_more_than_its_limit():
    links = [LINKS[0]._replace(person=f"{n:05}") for n in range(MAX_MEMBERS + 2)]
    assert read(chat(links))[0].filed == Counter({Filed.ADDED: MAX_MEMBERS, Filed.NO_ROOM: 2})


def with_field(data, at, value):
    """A ZIP with other bytes at that place in its last file's listing."""
    at += data.rindex(b"PK\1\2")
    return data[:at] + value + data[at + len(value) :]


ZIP = zipped({"chat.txt": chat(LINKS)})


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", Refusal.EMPTY),
        (with_field(ZIP, 24, (MAX_TEXT + 1).to_bytes(4, "little")), Refusal.TOO_LARGE),
        (with_field(ZIP, 8, b"\1"), Refusal.LOCKED),
        (zipped({"chat.txt": "x"}, zipfile.ZIP_BZIP2), Refusal.LOCKED),
        (ZIP[:200], Refusal.DAMAGED),
        (Watched(chat(LINKS).encode(), fails_at=100), Refusal.DAMAGED),
        (zipped({"chat.pdf": b"x"}), Refusal.NO_TEXT),
    ],
    ids=lambda value: getattr(value, "value", ""),
)
def test_a_file_that_is_no_chat_is_refused(file, why):
    report, store = read(file)
    assert (list(report.refused), store.snapshot()) == ([why], {})


def test_a_zip_of_too_many_files_is_refused_before_they_are_listed(monkeypatch):
    monkeypatch.setattr("liarsdice.features.league.unpacking.zips.MAX_INDEX", CHUNK)
    data = zipped({f"{n}.txt": "" for n in range(3_000)})
    assert list(read(data)[0].refused) == [Refusal.TOO_MANY]


def test_text_is_read_as_utf_8_and_nothing_is_taken_out():
    text = "Zoë: 你好\0!"
    *_, last = stretches(bytes([byte]) for byte in text.encode())
    assert last.text == text
