"""The league in storage, and in backups."""

import json
from datetime import date, timedelta
from pathlib import Path

from liarsdice.app.features import collections
from liarsdice.features.league.lines import Entry, Member, OwnSkill
from liarsdice.features.league.own_skills import OWN_SKILLS, OwnSkills
from liarsdice.features.league.public.filing import Filer
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.formats import Problem
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.envelope import write_line
from liarsdice.formats.wrapped import read_daily_link
from liarsdice.play.own_moves import own_moves
from liarsdice.store import MemoryStorage, Store, export_backup, import_backup
from liarsdice.ui.own_ids import own_ids
from tests.league.friends import link, winning
from tests.ui.driver import TODAY
from tests.ui.results import result_of

FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v1-league"


def store_with(*links, storage=None):
    store = Store(storage or MemoryStorage(), collections=collections)
    filer = Filer(store, TODAY)
    for one in links:
        filer.file(one, place=4)
    list(filer.save())
    return store


def test_the_released_league_reads_the_same_and_is_written_the_same():
    stored = json.loads((FIXTURES / "storage.json").read_text())
    store = Store(MemoryStorage(dict(stored)))
    members = store.part(LeagueStore).members()
    assert list(members.all.values()) == [
        Member("k3F9a", "Zoë", TODAY, label="Zo"),
        Member("phone", "Me", TODAY, same_as="00me1"),
        Member("gone0", removed=True),
    ]
    assert (own_ids(store), members.row_of("phone")) == (["00me1"], "00me1")
    assert store.part(LeagueStore).day(TODAY) == (
        Entry("k3F9a", "46rtybcbSsf6Vw", 2, False, place=1, review=2, skill=100),
        Entry("phone", "4x", late=True),
    )
    restored = Store(MemoryStorage(), collections=collections)
    import_backup(restored, export_backup(store))
    assert {f"liarsdice/{key}": text for key, text in restored.snapshot().items()} == stored


def test_a_renamed_friend_and_the_players_own_skill_read_the_same_and_are_written_the_same():
    folder = FIXTURES.with_name("v1-renames")
    text = (folder / "day.txt").read_text().strip()
    renamed = read_daily_link(text)
    assert (renamed.name, renamed.renames, write_daily_link(renamed)) == ("Al", 3, text)
    store, own = store_with(renamed), result_of(TODAY)
    store.shelf(OWN_SKILLS).put("league/own/2026-12", OwnSkill(TODAY, "0badcafe", 3, 71))
    stored = json.loads((folder / "storage.json").read_text())
    assert {f"liarsdice/{key}": text for key, text in store.snapshot().items()} == stored
    store = Store(MemoryStorage(stored))
    assert store.part(LeagueStore).members().rows() == [Member("k3F9a", "Al", TODAY, renames=3)]
    assert (store.part(OwnSkills).of([own]), store.take_problems()) == ({}, [])


def test_a_restore_joins_two_leagues_and_keeps_what_was_decided_here():
    here = store_with(link("Ann"), link("Bo"), link("Cy"))
    there = store_with(
        link("Annie", -1, "Ann00"), link("Ann", whim="x"), link("Bo", 40), link("Di")
    )
    there.part(LeagueStore).members().put(
        there.part(LeagueStore).members()["Di000"]._replace(label="Diana")
    )
    here.part(LeagueStore).remove("Bo000")
    assert import_backup(here, export_backup(there)).others["league"] == 2
    assert [(m.name, m.label) for m in here.part(LeagueStore).members().rows()] == [
        ("Annie", ""),
        ("Cy", ""),
        ("Di", "Diana"),
    ]
    games = link("Ann"), link("Cy"), link("Ann", whim="x"), link("Di")
    assert [e.moves for e in here.part(LeagueStore).day(TODAY)] == [game.moves for game in games]
    assert not import_backup(here, export_backup(there)).changed


def test_rows_merged_opposite_ways_on_two_devices_end_as_one():
    here, there = (store_with(link("Ann"), link("Bo")) for _ in range(2))
    here.part(LeagueStore).members().put(
        here.part(LeagueStore).members()["Ann00"]._replace(same_as="Bo000")
    )
    there.part(LeagueStore).members().put(
        there.part(LeagueStore).members()["Bo000"]._replace(same_as="Ann00")
    )
    import_backup(here, export_backup(there))
    members, entries = here.part(LeagueStore).members(), here.part(LeagueStore).day(TODAY)
    assert (len(members.rows()), len({members.row_of(it.person) for it in entries})) == (1, 1)


def test_two_tabs_that_file_at_once_lose_nothing():
    storage = MemoryStorage()
    slow = Filer(Store(storage), TODAY)
    slow.file(link("Ann"))
    store = store_with(link("Bo"), storage=storage)
    list(slow.save())
    assert (
        len(store.part(LeagueStore).day(TODAY)),
        len(store.part(LeagueStore).members().rows()),
    ) == (2, 2)


def test_a_damaged_day_is_set_aside_and_the_others_stay():
    storage = MemoryStorage()
    store, key = store_with(link("Ann"), storage=storage), "liarsdice/league/2026-12"
    storage.set(key, storage.get(key) + "\n" + write_line("2026-12-24/oops"))
    assert list(store.part(LeagueStore).month("league/2026-12")) == [TODAY]
    assert store.take_problems() == [Problem.DAMAGED]


def test_thirty_members_for_a_year_fit_in_half_a_million_characters_and_in_a_backup():
    storage, moves = MemoryStorage(), own_moves(winning(TODAY))  # A win is a long game.
    store, people = Store(storage), [f"{n:05}" for n in range(30)]
    store.part(LeagueStore).members().put(
        *(Member(person, "Светлана" * 2, TODAY) for person in people)
    )
    entries = [Entry(person, moves, 1, False, 1, 2, 100) for person in people]
    year = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    for month in range(1, 13):
        store.part(LeagueStore).add({day: entries for day in year if day.month == month})
    assert sum(len(key + storage.get(key)) for key in storage.keys()) < 500_000  # noqa: SIM118
    assert (
        import_backup(Store(MemoryStorage(), collections=collections), export_backup(store)).others[
            "league"
        ]
        == 30 * 365
    )
