"""What a release has written must read the same for good. Add fixtures; never change one."""

import json
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from liarsdice.app.features import collections
from liarsdice.engine import Chain, Left, Record
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.formats import Link, Purpose, read_link, write_link
from liarsdice.formats.entries import read_save
from liarsdice.formats.envelope import read_line
from liarsdice.formats.results import read_result
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.games import Fault, Game, Kind, Mistake, Player, Result, Save, Scores, Shown
from liarsdice.play import check_link
from liarsdice.play.own_moves import replay_daily
from liarsdice.rules import Rules, parse_action
from liarsdice.store import MemoryStorage, Store, import_backup
from tests.store.live_samples import INVITE, TABLE
from tests.store.samples import SCORES, SOLO, TODAY, played, statistics_of, upto

V1 = Path(__file__).parents[1] / "saves/fixtures/v1"
ORDER = Path(__file__).parents[1] / "saves/fixtures/v1-order"
LIVE = Path(__file__).parents[1] / "saves/fixtures/v1-live"


def record(rules, seats, seed, moves):
    return Record(Rules.parse(rules), seats, seed, tuple(map(parse_action, moves.split())))


def result(id_, kind, day, players, moves, **rest):
    place = moves.replay().place(0)
    return Result(id_, kind, day, moves.rules, players, place, record=moves, **rest)


FRIENDS = (Player(name="Zoë"), Player(name="李"), Player("hard-1"), Player(), Player(), Player())
PARTY = record("dudo+anyone-calls=yes", 6, "7c1e", "9x6 pass calza 10x2 liar 28x5")
DUEL = played("spot-on+dice=2", 2, "b04d")
PAIR = (Player(), Player("master-1"))
EVE, AUTUMN = date(2026, 12, 24), date(2026, 10, 3)
MISTAKES = tuple(Mistake(7 * at, fault) for at, fault in enumerate(list(Fault)[:7]))  # 1.0.0's

GAMES = {
    "daily/2026-12-25": Save(
        Game("2026-12-25", Kind.DAILY, TODAY, SOLO, upto(played(), 9)), Shown(1, 2, 8, True, False)
    ),
    "table/1a2b3c4d": Save(Game("1a2b3c4d", Kind.FRIENDS, EVE, FRIENDS, PARTY), Shown(reveals=2)),
    "challenge/5e6f7a8b": Save(
        Game("5e6f7a8b", Kind.CHALLENGE, EVE, PAIR, upto(DUEL, 1), DUEL.actions),
        Shown(watching=True),
    ),
}
RESULTS = [
    result(str(AUTUMN), Kind.LATE, AUTUMN, SOLO, played(seed=str(AUTUMN)), hints=3, coached=True),
    result(
        str(EVE),
        Kind.DAILY,
        EVE,
        SOLO,
        played(seed=str(EVE)),
        scores=Scores(81, -35, 24, 19, 4, MISTAKES[:5]),
    ),
    result("00c0ffee", Kind.PRACTICE, EVE, SOLO, played(seed=str(EVE), way=1)),
    result("0badcafe", Kind.FREE, TODAY, PAIR, DUEL, scores=Scores(100, 9, 3, 2, 0, MISTAKES[5:])),
    replace(result("0ddba110", Kind.FREE, AUTUMN, PAIR, DUEL), record=None),
]
LINKS = [
    Link(Purpose.CHALLENGE, SOLO, played()),
    Link(Purpose.REPLAY, FRIENDS, PARTY),
]
LIVE_PLAYERS = (Player(name="Zoë"), Player(name="李"), Player("easy-1"), Player(name="Sam"))
LIVE_RECORD = replace(
    record("wild-ones+dice=2", 4, "", "3x3 3x4 liar 2x4 liar 2x5 1x1 3x5 liar 1x3 1x4 liar"),
    chains=(
        Chain(7, "61dec7653b1fdc48d0bc0aa299a47a6f"),
        Chain(5, "c00aa6c0942cb66c26a7ad909450925a"),
        Chain(7, "cc438a16147b5fe3927c6ab158e72f8e"),
        Chain(2, "eccd9f656029e0ca5d7eb680b17bec2f"),
    ),
    departures=(Left(2, (3,)),),
)


def stored():
    return Store(MemoryStorage(json.loads((V1 / "storage.json").read_text("utf-8"))))


def imported():
    store = Store(MemoryStorage(), collections=collections)
    assert import_backup(store, (V1 / "backup.txt").read_bytes())[:2] == (5, 3)
    return store


@pytest.mark.parametrize("load", [stored, imported])
def test_version_1_saves(load):
    store = load()
    assert {slot: store.load(slot) for slot in store.slots()} == GAMES
    assert store.recent(9) == RESULTS[3::-1]
    assert statistics_of(store, TODAY).free[DUEL.rules, "master"].played == 2
    assert (store.setting("rules"), store.streak(TODAY)) == ("pub+dice=3", 1)
    assert store.take_problems() == []


def test_games_are_still_written_as_version_1_wrote_them():
    storage = MemoryStorage()
    store = Store(storage)
    for slot, save in GAMES.items():
        store.save(slot, save)
    released = json.loads((V1 / "storage.json").read_text("utf-8"))
    keys = [key for key in released if key.startswith("liarsdice/game/")]
    assert len(keys) == 3
    assert [storage.items[key] for key in keys] == [released[key] for key in keys]


def test_the_order_of_play():
    storage = MemoryStorage(json.loads((ORDER / "storage.json").read_text("utf-8")))
    del storage.items["liarsdice/recent"]  # Which would tell the same story.
    kept, restored = Store(storage), Store(MemoryStorage(), collections=collections)
    import_backup(restored, (ORDER / "backup.txt").read_bytes())
    for store in (kept, restored):
        assert store.recent(9) == [RESULTS[n] for n in (2, 0, 3, 1)]
        assert store.result("0badcafe").time == 1_798_200_000
        assert store.take_problems() == []


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link.purpose.value)
def test_version_1_links(link):
    text = (V1 / f"{link.purpose.value}.txt").read_text("utf-8").strip()
    assert (read_link(text), write_link(link)) == (link, text)


def test_live_results_and_tables():
    kept = Store(MemoryStorage(json.loads((LIVE / "storage.json").read_text("utf-8"))))
    restored = Store(MemoryStorage(), collections=collections)
    assert import_backup(restored, (LIVE / "backup.txt").read_bytes())[:2] == (2, 1)
    trimmed = Result("0ddba110", Kind.LIVE, TODAY, LIVE_RECORD.rules, LIVE_PLAYERS, 4, seat=3)
    whole = replace(trimmed, id="000000ab", hints=2, record=LIVE_RECORD, scores=SCORES)
    for store in (kept, restored):
        assert store.result(whole.id) == whole
        assert store.history.live("0ddba110") == trimmed
        assert store.part(Rooms).load(INVITE) == TABLE
        assert store.take_problems() == []


def test_an_unfinished_live_game_and_a_table_with_others_messages():
    text = (LIVE.with_name("v1-unfinished") / "storage.json").read_text("utf-8")
    kept = Store(MemoryStorage(json.loads(text)))
    assert [(result.place, result.seat) for result in kept.recent(9)] == [(0, 0)]
    named = "Zoë", True, True, True, "0f1", 1_798_100_000
    assert kept.part(Rooms).load(INVITE).summary == (*TABLE.summary[:9], *named)
    assert kept.part(Rooms).heard(INVITE) == (b"key 1,2,bm9uY2U=,c2ln 1/topic/leave/2",)


def test_the_link_to_a_live_game():
    text = (LIVE / "replay.txt").read_text("utf-8").strip()
    link = Link(Purpose.REPLAY, LIVE_PLAYERS, LIVE_RECORD)
    assert (read_link(text), write_link(link)) == (link, text)
    end = link.record.end()
    assert end.finished[0].cups == ((3, 3), (3, 4), (3, 5), (4, 5))
    assert end.table.places == (2, 3, 1, 4)


def test_the_manuals_examples_are_sound():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
    lines = re.findall(r"(?m)^v1/\S+/[0-9a-f]{8}$", manual)
    save, result = map(read_line, lines)
    assert (read_save(save), read_result(result)) == (GAMES["daily/2026-12-25"], RESULTS[3])
    challenge = read_link(re.search(r"(?m)^#challenge/v1/\d\S+", manual)[0])
    list(check_link(challenge))
    day = read_daily_link(re.search(r"(?m)^#day/v1/\d\S+", manual)[0])
    list(replay_daily(day.day, day.moves))
    assert day.name == "Zoë"
