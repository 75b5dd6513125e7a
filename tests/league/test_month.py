"""A month of eight members in four time zones, in which much goes wrong."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from random import Random

import pytest

from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.results import League
from liarsdice.features.league.sheets import Sheet, run_of, write_game, write_sheet
from liarsdice.play.own_moves import own_moves
from liarsdice.ui.own_ids import own_ids
from tests.league.friends import rash, rows, winning
from tests.league.phones import Phone, World
from tests.league.test_groups import forge
from tests.ui.driver import Tab, backup_of, restored

pytestmark = pytest.mark.usefixtures("each_game_reviewed_once")
FIRST = date(2027, 2, 1)
ZONES = {"Ann": 0, "Bo": 0, "Cy": -8, "Di": -8, "Ed": 5.5, "Flo": 5.5, "Gus": 13, "Eve": 13}


def cheat(world, invitation, eve, victim, random):
    """Eve swaps her results, drops some, claims the victim's id, and makes up results for them."""
    key = eve.tab.store.part(Groups).all()[Invitation.read(invitation).id].public_key
    days = [FIRST + timedelta(n) for n in range(min(eve.clock.today().day, 28))]
    person, last = own_ids(victim.tab.store)[0], days[-1]
    wins = [write_game(FIRST, day, Entry("", own_moves(winning(day)))) for day in days[-2:]]
    framed = write_game(FIRST, last, Entry("", own_moves(rash(last, ""))))
    own = run_of(random.choice([person, own_ids(eve.tab.store)[0]]), "Eve", [*wins, "00illegal"])
    world.now += 1
    for slot, runs in (("2027-02", [own]), ("2027-02-1", [own, run_of(person, "Fool", [framed])])):
        forge(world, invitation, key, slot, "1/" + write_sheet(Sheet(FIRST, tuple(runs))))


def seen(phone):
    """Every table and champion, but for what marks the owner's row."""
    weeks = (f"week/{FIRST + timedelta(7 * n)}" for n in range(4))
    pages = []
    for period in ("all", *weeks, f"day/{FIRST + timedelta(9)}", f"month/{FIRST}"):
        points = phone.points(period)
        text = "\n".join([*rows(phone.tab), phone.tab.text(css="league-champion")])
        pages.append((points, re.sub(r" \(you\)|Says: ", "", text).lower()))
    return pages


def test_every_phone_ends_with_the_same_tables_and_champions():
    random, world = Random(1), World(FIRST)
    ann, *others = phones = [Phone(world, name, hours) for name, hours in ZONES.items()]
    invitation, eve = ann.start(), others[-1]
    for phone in others:
        phone.join(invitation).close()
    ann.open().close()
    backups, links, mishaps, played = {}, [], Counter(), defaultdict(set)
    for number in range(28):
        for phone in random.sample(phones, 4):
            world.now += 3600
            luck = random.random()
            if luck < 0.08 and phone in backups:
                phone.storage = restored(Tab(), backups[phone]).storage
                mishaps["restored"] += 1
            mishaps.update(offline=int(luck > 0.8), late=int(luck < 0.2 < number))
            phone.open("settings", offline=luck > 0.8)
            links.append(phone.play(random.choice(["wins", "", ""]), ago=luck < 0.2 < number))
            for day, it in phone.tab.store.month(FIRST.year, FIRST.month).items():
                played[phone, day].add((it.place, it.late, True))
            if random.random() < 0.2:
                phone.go(random.choice(links[-8:]))
                mishaps["linked"] += 1
            if random.random() < 0.2:
                backups[phone] = backup_of(phone.tab)
            phone.close()
        events = world.relays[random.choice(world.relays.names)].events
        events[:] = [event for event in events if random.random() < 0.7]
        if number % 9 == 8:
            world.empty_relays()
        if number % 6 == 5:
            cheat(world, invitation, eve, others[0], random)
        world.now += 20 * 3600
    for _ in range(2):
        world.pass_days(1)
        for phone in phones:
            phone.open("settings").close()
    assert min(mishaps[it] for it in ("restored", "offline", "late", "linked")) > 2
    first, *rest = (seen(phone.open()) for phone in phones)
    assert rest == [first] * 7
    month, text = first[-1]
    assert {name for name, points in month if points} == set(ZONES)
    assert f"champion, february 2027 {month[0][0].lower()}" in text
    assert "…" not in str(first)
    # Phones could also agree by all losing a result, or all believing Eve.
    everybody = League(joined_groups(eve.tab.store)[0], eve.clock.today(), world.now)
    list(everybody.load())
    for phone in phones[:-1]:
        row, own = own_ids(phone.tab.store)[0], phone.tab.store.month(FIRST.year, FIRST.month)
        assert len(own) > 5
        for day, result in own.items():
            shown = everybody.standings.day(day)[row]
            assert (shown.place, shown.late, shown.signed) in played[phone, day]
            assert shown.late <= result.late
