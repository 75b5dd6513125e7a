"""Any value survives being written and read; any text gives a value or our own error."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from liarsdice.formats import Link, Purpose, fields, read_link, write_link
from liarsdice.formats.lineage import MAX_MEMORY_BYTES
from liarsdice.games import (
    Fault,
    Game,
    Kind,
    Lineage,
    Mistake,
    Player,
    Result,
    Save,
    Scores,
    Shown,
    clean_name,
)
from liarsdice.rules import Bid, Call, Ones
from liarsdice.store import MemoryStorage, Store, export_backup, import_backup
from tests.store.samples import TODAY, daily, free, played, upto
from tools.saves.probes import PROBES, examples

TEXT = st.text(st.characters() | st.characters(categories=["Cs", "Cc", "Cf", "Zs"]), max_size=30)
NAMES = TEXT.map(clean_name)
KINDS = st.sampled_from([kind for kind in Kind if kind not in (Kind.LIVE, Kind.LADDER)])
COUNTS = st.integers(0, 9999)
TABLES = [
    ("wild-ones", 4, "2026-12-25"),
    ("dudo+anyone-calls=yes+dice=2", 6, "9f"),
    ("pub+ones=wild-high+dice=1", 2, "骰子 /.%"),
    ("dahua", 6, "9f"),
    ("bluff", 3, "9f"),
]
SCORES = st.builds(
    Scores,
    st.integers(0, 100),
    st.integers(-100, 100),
    COUNTS,
    COUNTS,
    COUNTS,
    st.lists(st.builds(Mistake, COUNTS, st.sampled_from(Fault)), max_size=5).map(tuple),
)


@st.composite
def tables(draw):
    record = upto(played(*draw(st.sampled_from(TABLES))), draw(st.integers(0, 200)))
    seat = st.builds(Player, st.sampled_from(["", "easy-1", "later_2.5"]), st.just("") | NAMES)
    players = [draw(seat) for _ in range(record.seats - 1)]
    players.insert(draw(st.integers(0, len(players))), Player(name=draw(NAMES)))
    return tuple(players), record


@given(tables(), st.sampled_from(Purpose))
def test_links_round_trip(table, purpose):
    link = Link(purpose, *table)
    assert read_link(write_link(link)) == link


@given(tables(), KINDS, st.dates(), COUNTS, st.booleans(), st.none() | SCORES, TEXT)
def test_saves_round_trip(table, kind, day, hints, flag, scores, text):
    players, record = table
    id_ = str(day) if kind in (Kind.DAILY, Kind.LATE) else f"{hints:08x}"
    rival = record.actions[:hints]
    game = Save(
        Game(id_, kind, day, players, record, rival), Shown(0, hints, hints - 1, flag, not flag)
    )
    result = Result(id_, kind, day, record.rules, players, 2, hints, flag, record, rival, scores)
    storage = MemoryStorage()
    store = Store(storage)
    store.save("slot", game)
    store.finish(result)
    store.set_setting(text, text)
    store = Store(storage)
    assert (store.load("slot"), store.result(id_), store.setting(text)) == (game, result, text)


@given(st.binary(max_size=MAX_MEMORY_BYTES), st.builds(Lineage, st.booleans(), *[COUNTS] * 3))
@example(b"\xff" * MAX_MEMORY_BYTES, Lineage(True, *[10**12 - 1] * 3))
@example(bytes(MAX_MEMORY_BYTES), Lineage())
def test_any_memory_survives_a_save_a_result_and_a_link(memory, lineage):
    record, players = replace(played(seats=2), memory=memory), (Player(), Player("zora-1"))
    head = "0badcafe", Kind.LADDER, TODAY
    game = Save(Game(*head, players, record, lineage=lineage))
    result = Result(*head, record.rules, players, 2, record=record, lineage=lineage, gave_up=True)
    storage = MemoryStorage()
    Store(storage).save("slot", game)
    Store(storage).finish(result)
    assert (Store(storage).load("slot"), Store(storage).result("0badcafe")) == (game, result)
    for link in (Link(purpose, players, record) for purpose in Purpose):
        assert read_link(write_link(link)) == link


def test_every_action_has_its_own_symbols():
    actions = (*(Bid.of(q, suit) for q in range(1, 31) for suit in Ones.ZHAI.suits), *Call)
    assert fields.read_actions(fields.write_actions(actions)) == actions


@given(TEXT)
def test_a_clean_name_is_short_encodable_and_stays_as_it_is(text):
    name = clean_name(text)
    assert clean_name(name) == name == name.encode().decode().strip()[:20]


ATTEMPTS = st.builds(
    lambda result, place, way: replace(
        result, place=place, record=played(str(result.rules), len(result.players), way=way)
    ),
    st.sampled_from([daily(), daily(kind=Kind.LATE), free(1), free(1, day=TODAY.replace(day=3))]),
    st.integers(1, 2),
    st.integers(0, 2),
)


@settings(max_examples=60)
@given(
    st.lists(st.lists(ATTEMPTS, max_size=3), min_size=3, max_size=3),
    st.lists(st.permutations(range(3)), max_size=6),
)
def test_however_backups_travel_no_result_is_dropped_or_doubled(finished, journeys):
    def held(store):
        return [(result.day, result.place, result.record) for result in store.recent(99)]

    stores = [Store(MemoryStorage()) for _ in finished]
    counted = {
        (result.id, result.day, result.place, result.record)
        for store, results in zip(stores, finished, strict=True)
        for result in map(store.finish, results)
    }
    for source, target, _ in journeys:
        source, target = stores[source], stores[target]
        before, streak = held(target), max(source.streak(TODAY), target.streak(TODAY))
        imported = import_backup(target, export_backup(source))
        assert set(held(target)) == {*before, *held(source)}
        assert len(before) + imported.results == len(held(target)) <= len(counted)
        assert target.streak(TODAY) == streak


@st.composite
def mutations(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        junk = draw(st.text("/.-0129ADNaz \n%", max_size=3) | TEXT)
        text = text[:at] + junk + text[at + draw(st.integers(0, 9)) :]
    return text


EXAMPLES = examples()


@pytest.mark.parametrize("probe", PROBES)
@settings(max_examples=200)
@given(data=st.data())
def test_any_text_gives_a_value_or_our_own_error(probe, data):
    PROBES[probe](data.draw(mutations(EXAMPLES[probe]) | TEXT))
