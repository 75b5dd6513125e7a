"""What must hold of every parser for any text. The fuzzer and the property tests both run these.

Each probe returns if the text gives a value or our own error, and raises otherwise. Some add the
right checksum first, since chance would never get past it.
"""

import json
import zlib
from binascii import b2a_base64, crc32
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from liarsdice.app.features import collections
from liarsdice.features.ladder.public.steps import steps_won
from liarsdice.features.ladder.rated import rated_games
from liarsdice.features.league.chat import read_chat
from liarsdice.features.league.group import Group
from liarsdice.features.league.incoming import Intake, read_event
from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.results import League
from liarsdice.features.league.week_link import read_week_link, write_week_link
from liarsdice.features.live.public.rooms import Rooms, room_key
from liarsdice.features.live.room_lines import MAX_MESSAGE_BYTES, read_message, write_message
from liarsdice.features.statistics.totals import add_up
from liarsdice.formats import FormatError, Purpose, is_link, read_link, write_link
from liarsdice.formats.envelope import read_line, unwrap, wrap, write_line
from liarsdice.formats.fields import write_text
from liarsdice.formats.files import HeldFile
from liarsdice.formats.links import VERSIONS
from liarsdice.formats.packing import write_digits
from liarsdice.play.lessons import memory_today
from liarsdice.relay.channel import Event
from liarsdice.rules import IllegalMoveError, NotationError, Rules, View, parse_action
from liarsdice.store import MemoryStorage, Store, export_backup, import_backup

FIXTURES = Path(__file__).parents[2] / "tests/saves/fixtures/v1"
LIVE = FIXTURES.with_name("v1-live")
LEAGUE = FIXTURES.with_name("v1-league")
REGULARS = FIXTURES.with_name("v1-regulars")
GROUPS = FIXTURES.with_name("v1-groups")
MORE_GAMES = FIXTURES.with_name("v2-more-games")
INVITE = "live/1/" + "0123456789abcdef" * 3 + "01234567"
TODAY = date(2026, 12, 25)
SLOT = f"daily/{TODAY}"
KEYS = (
    f"game/{SLOT}",
    "played/daily/2026-12",
    "played/free/2026-12",
    "played/friends/2026-12",
    "played/ladder/2026-12",
    "played/live/2026-12",
    "settings",
    "regulars-erased",
    "league/members",
    "league/2026-12",
    "league/own/2026-12",
    "groups",
    "group/0123456789ab/2026-12",
    room_key(INVITE),
)
OLD_KEYS = (
    "dailies/2026-12",
    "results/2026-12",
    "live/000000ab",
    "regulars/2026-12",
    "regulars-game/0badcafe",
    "recent",
    "order/2026-12/0",
    "reviews/2026-12/0",
)


def notation(text: str) -> None:
    """Rules, an action or a position reads back the same from its own spelling."""
    parsers: tuple[Callable[[str], object], ...] = (Rules.parse, parse_action, View.parse)
    for parse in parsers:
        try:
            value = parse(text)
        except (NotationError, IllegalMoveError):
            continue
        assert parse(str(value)) == value


def link(text: str) -> None:
    """A link that is accepted is recognised, replays, and can be passed on."""
    for message in (text, *(wrap("replay", text, version) for version in VERSIONS["replay"])):
        try:
            found = read_link(message)
        except FormatError:
            continue
        assert is_link(message)
        found.record.end()
        assert read_link(write_link(found)) == found


def chat(text: str) -> None:
    """Any text gives a report, reading it again adds nothing, and what it files is readable."""
    store = Store(MemoryStorage(), collections=collections)
    body = write_digits(len(text[:999]), 2) + text[:999]
    signed = f"#day/v1/{body}{write_digits(crc32(_bytes(body)) % 62**4, 4)}"
    for data in (
        _bytes(text),
        _bytes(signed),
        b"PK\3\4" + _bytes(text),
        b"MIME-Version:" + _bytes(text),
    ):
        list(read_chat(store, [HeldFile(data)], TODAY))
        before = store.snapshot()
        list(read_chat(store, [HeldFile(data)], TODAY))
        _use(store)
        assert (store.snapshot(), store.take_problems()) == (before, [])


def message(text: str) -> None:
    """A table's stored message has one spelling, and any bytes that fit have one."""
    data = _bytes(text)[:MAX_MESSAGE_BYTES]
    assert read_message(write_message(data)) == data
    try:
        found = read_message(text)
    except ValueError:
        return
    assert write_message(found) == text


def group(text: str) -> None:
    """A group's links read back the same, and whatever a member signs leaves it readable."""
    with suppress(FormatError):
        invitation = Invitation.read(text)
        assert text.startswith(str(invitation))
    with suppress(FormatError):
        week = read_week_link(wrap("standings", text))
        assert read_week_link(write_week_link(week))[:2] == week[:2]
        list(week.links())
    store = Store(MemoryStorage(_stored(GROUPS)), collections=collections)
    (joined,) = joined_groups(store)
    for slot in ("2026-12", "2026-12-1", "charter", "table"):
        if signed := read_event(
            Event(joined.membership.public_key, _bytes(text), f"{10**10},,,,{slot}")
        ):
            Intake(joined, TODAY).take(signed.page, [signed])
    list(League(joined_groups(store)[0], TODAY, 0).load())
    assert store.take_problems() == []


def _stored(fixture: Path) -> dict[str, str]:
    stored: dict[str, str] = json.loads((fixture / "storage.json").read_text("utf-8"))
    return stored


def storage(text: str) -> None:
    """Whatever our keys hold, the store works, and what it cannot read it keeps."""
    signed = "\n".join(map(write_line, text.split("\n")))
    for value, keys in ((text, KEYS + OLD_KEYS), (signed, KEYS)):
        kept = _lines_after_use(dict.fromkeys(keys, value))
        assert all(kept.count(line) >= len(keys) for line in value.split("\n") if line)
    _lines_after_use(dict.fromkeys(OLD_KEYS, signed))  # The migration rewrites what it can read.


def _lines_after_use(values: dict[str, str]) -> list[str]:
    memory = MemoryStorage({f"liarsdice/{key}": value for key, value in values.items()})
    _use(Store(memory, collections=collections))
    return [line for stored in memory.items.values() for line in stored.split("\n")]


def backup(text: str) -> None:
    """A refused backup changes nothing, and a second import of an accepted one adds nothing."""
    entries = (line.partition(" ") for line in text.split("\n"))
    listing = "\n".join(f"{key} {write_line(body)}" for key, _, body in entries)
    packed = b2a_base64(zlib.compress(_bytes(listing))).decode().rstrip("=\n")
    label = "liarsdice-backup"
    for data in (_bytes(text), wrap(label, text), wrap(label, packed)):
        memory = MemoryStorage()
        store = Store(memory, collections=collections)
        try:
            import_backup(store, data)
        except FormatError:
            assert not memory.items
            continue
        assert not import_backup(store, data).changed
        _use(store)
        assert import_backup(store, export_backup(store))[:2] == (0, 0)


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _use(store: Store) -> None:
    store.setting("theme")
    store.is_empty()
    store.streak(TODAY)
    list(add_up(store, TODAY))
    list(League(Group(store), TODAY, 0).load())
    for joined in joined_groups(store):
        list(League(joined, TODAY, 0).load())
    steps_won(store)
    rated_games(store)
    memory_today(store)
    store.month(TODAY.year, TODAY.month)
    listed = [store.result(result.id) for result in store.recent(10)]
    games = [save.game for save in map(store.load, store.slots()) if save]
    for found in (*games, store.daily(TODAY), *listed):
        if found and found.record:
            found.record.end()
    for invite, summary in store.part(Rooms).all():
        table = store.part(Rooms).load(invite)
        assert table
        assert table.summary == summary
        assert store.part(Rooms).add_sent(invite, table.sent)


PROBES = {
    probe.__name__: probe for probe in (notation, link, chat, message, group, storage, backup)
}


def examples() -> dict[str, list[str]]:
    """Sound input for each probe, to be mutated."""
    stored = json.loads((FIXTURES / "storage.json").read_text("utf-8"))
    stored |= json.loads((LIVE / "storage.json").read_text("utf-8"))
    stored |= json.loads((LEAGUE / "storage.json").read_text("utf-8"))
    stored = json.loads((REGULARS / "storage.json").read_text("utf-8")) | stored
    stored |= json.loads((FIXTURES.with_name("v2-whole") / "storage.json").read_text("utf-8"))
    stored = _stored(GROUPS) | _stored(MORE_GAMES) | stored
    week = (GROUPS / "standings.txt").read_text("utf-8").strip()
    day = (LEAGUE / "day.txt").read_text("utf-8").strip()
    bodies = {
        key.removeprefix("liarsdice/"): [
            b for b in map(read_line, value.split("\n")) if isinstance(b, str)
        ]
        for key, value in stored.items()
    }
    links = [(FIXTURES / f"{purpose.value}.txt").read_text("utf-8").strip() for purpose in Purpose]
    links.append((LIVE / "replay.txt").read_text("utf-8").strip())
    links.append((REGULARS / "challenge.txt").read_text("utf-8").strip())
    links += (MORE_GAMES / "replays.txt").read_text("utf-8").split()
    lines = [f"{write_text(key)} {body}" for key in bodies for body in bodies[key]]
    return {
        "notation": [
            "dudo+anyone-calls=yes+dice=3 1,3,2,2 25 palifico 1x1 2x1 pass",
            "wild-ones 5,5,4 14456 3x4 4x4",
            "pub+ones=wild-high+exact=spot-on+open-ones=no",
            "calza",
            "dahua+lives=2 5,5,5 12446 lives=2,1,2 5x4 5x2z 5x1 10x3",
            "bluff 5,2 11356 4x5 3x1",
            "4x5z",
        ],
        "link": [*links, *(unwrap("challenge|replay", text, VERSIONS)[1] for text in links)],
        "chat": [
            f"[10:02] Ann: #{day}\n> #{links[0]} #{week}",
            day[len("day/v1/LL") : -len("CCCC")],
        ],
        "message": [body for key in bodies if key.startswith("sent/") for body in bodies[key]],
        "group": [
            (GROUPS / "invitation.txt").read_text("utf-8").strip(),
            unwrap("standings", week)[1],
            *(
                body.split(" ")[3]
                for key in bodies
                if key.startswith("group/")
                for body in bodies[key]
            ),
        ],
        "storage": ["\n".join(found) for found in bodies.values()],
        "backup": [(FIXTURES / "backup.txt").read_text("utf-8"), "\n".join(lines), *lines],
    }
