"""Groups, through what is shown and pressed, over fake relays."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.memberships import MAX_GROUPS
from liarsdice.features.league.public.friends import friends_on
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.signed import MONTH_ROOM
from liarsdice.store import MemoryStorage
from liarsdice.ui.messages import Fetch, Refresh
from liarsdice.ui.own_ids import add_own_id, own_ids
from tests.league.friends import link, names
from tests.league.phones import Phone, World
from tests.ui.driver import TODAY, Tab, backup_of, restored
from tests.ui.relays import Event
from tools.league.chats import chat

pytestmark = pytest.mark.usefixtures("each_game_reviewed_once")
FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v1-groups"


def office(*others, relays=True):
    world = World()
    ann = Phone(world, "Ann")
    invitation = ann.start(relays=relays)
    return world, invitation, ann, *(Phone(world, name).join(invitation) for name in others)


def forge(world, invitation, author, slot, text):
    """An event from someone who has the link, and writes what they like."""
    found = Invitation.read(invitation)
    event = Event(
        int(world.now), found.topic, found.key.hex(), author, text.encode().hex(), (), slot
    )
    for name in world.relays.names:
        world.relays[name].store(event)


def test_a_friend_joins_plays_and_leaves_and_the_founder_sees_it_without_a_tap():
    world, invitation, ann = office()
    ann.close()
    ben = Phone(world, "Ben").join(invitation).go("daily")
    while ben.tab.phase != "over":
        ben.click(next(filter(ben.tab.control, ("Liar!", "Next", "Bid"))))
    ben.close()
    (friend,) = friends_on(ann.open().tab._app.context, TODAY)
    assert (friend.name, friend.place) == ("Ben", 4)
    assert ann.points() == [("Ben", 1), ("Ann", 0)]
    assert "stay hidden" in ann.click("1 Ben").tab.text()
    assert ben.open(invitation).tab.text(id="heading") == "Office"


def test_a_member_sends_one_event_a_day():
    world, _, _, ben = office("Ben")
    relay = world.relays["wss://a"]
    for _ in range(3):
        world.pass_days(1)
        before = relay.offered
        ben.open().play()
        ben.open("league")
        assert relay.offered == before + 1


def test_offline_it_waits_and_says_so():
    world, _, ann, ben = office("Ben")
    ben.open(ben.home, offline=True).play("wins")
    assert "Offline" in ben.tab.text(css="league-carriage")
    assert ann.points()[0][1] == 0
    ben.tab.carrier.mend()
    ben.tab.send(Refresh(returned=True))
    world.settle()
    assert (ben.tab.text(css="league-carriage"), ann.points()[0]) == ("Up to date", ("Ben", 4))


def test_with_no_relay_group_nothing_is_asked_of_the_carrier():
    world, _, ann, ben = office("Ben", relays=False)
    cy = Phone(world, "Cy").join(Phone(world, "Di").start(), relays=False)
    loner = Phone(world, "Ed").open("league")
    assert not any(phone.tab.carrier.orders for phone in (ann, ben, cy, loner))
    for phone in (ann, ben, cy, loner):
        phone.open().play()
        assert not phone.go("league").tab.carrier.orders
    assert Fetch("league") not in Tab("daily", lacks="players").effects


def test_with_no_relay_one_person_copies_the_table_for_all():
    _, _, ann, ben, cy = office("Ben", "Cy", relays=False)
    links = ben.play("wins"), cy.play()
    ann.play("a")
    ann.go(ann.home).click("Paste a chat").click("Open", "".join(f"#{it}\n" for it in links))
    ann.go(f"{ann.home}/about").click("Rename", "Work")
    expected, text = ann.points(), ann.copied()
    assert (expected[0], len(expected)) == (("Ben", 4), 3)
    assert ben.go(text.rpartition("#")[2]).points() == expected
    assert cy.go("open").click("Open", text).points() == expected
    assert (cy.tab.text(id="heading"), cy.tab.find(css="league-tabs")) == ("Work", [])
    assert "a group that you are not in" in Tab(text.rpartition("#")[2]).text()


def test_a_stranger_stays_out_of_a_group_and_a_member_out_of_the_league():
    _, _, ann, ben = office("Ben")
    ann.go(ben.open(offline=True).play("wins"))
    assert ann.points() == [("Ben", 4), ("Ann", 0)]
    ann.go("open").click("Open", chat([link("Sis")] * 2))
    assert names(ann.open("league").tab) == ["Sis"]
    assert len(ann.points()) == 2
    assert len(ann.go(f"{ann.home}/about").click("Add Sis").points()) == 3


def test_the_league_becomes_a_group_and_a_friend_who_joins_keeps_their_row():
    world = World()
    ann, ben = Phone(world, "Ann").open("open"), Phone(world, "Ben").open()
    add_own_id(ben.tab.store, "Ben00", 0)
    ann.click("Open", chat([link("Ben", 2, wins=True), link("Cy", 2), link("Cy", 1)]))
    assert not ann.tab.carrier.orders
    invitation = ann.start("Family", button="Invite")
    ben.join(invitation).play("wins")
    assert ben.points() == ann.points() == [("Ben", 8), ("Cy", 2), ("Ann", 0)]
    assert names(ann.go("league/week").tab) == ["Ben", "Cy", "Ann (you)"]

    thief = Phone(world, "Thief").open()
    add_own_id(thief.tab.store, "Ben00", 0)
    ann.close()
    thief.join(invitation).play()
    assert thief.points() == ben.points() == [("Ben", 8), ("Cy", 2), ("Thief", 1), ("Ann", 0)]


def test_the_founder_renames_merges_and_removes_for_everybody():
    world, invitation, ann, ben, pad, cy = office("Ben", "Pad", "Cy")
    ben.play("wins"), pad.play(), cy.play()
    assert not ben.member("Cy").tab.control("Remove")
    ann.member("Pad").click("Merge", own_ids(ben.tab.store)[0])
    ann.member("Cy").click("Remove").click("Yes")
    ann.go(f"{ann.home}/about").click("Rename", "<b>Work")
    ann.close()
    world.empty_relays()
    world.pass_days(1)
    ben.open()
    late = Phone(world, "Di").join(invitation)
    assert late.points() == ben.points()
    assert sorted(late.points()) == [("Ann", 0), ("Ben", 1), ("Di", 0)]
    assert late.tab.text(id="heading") == "<b>Work"
    assert "has removed you" in cy.go(cy.home).tab.text()
    ann.open(f"{ann.home}/about").click("Let back in").click("Separate")
    for phone in (cy, ann, late):
        world.pass_days(1)
        phone.open()
    assert {("Ben", 4), ("Pad", 1), ("Cy", 1)} < set(late.points("all"))


def test_a_backup_makes_two_devices_one_member_and_the_worse_result_counts():
    world, _, ann, ben = office("Ben")
    tablet = Phone(world, "Ben", storage=restored(Tab(), backup_of(ben.tab)).storage)
    tablet.home = ben.home
    tablet.open(offline=True).play()
    ben.play("wins")
    world.now += 60
    tablet.open()
    assert ann.points() == ben.points() == tablet.points() == [("Ben", 1), ("Ann", 0)]


def test_a_phone_that_starts_again_from_an_old_backup_loses_no_day():
    world, _, ann, ben = office("Ben")
    code = backup_of(ben.tab)
    ben.play("wins")
    ben.close(), ann.close(), world.pass_days(1), world.empty_relays()
    ben.storage = restored(Tab(), code).storage
    ben.open().play("wins")
    ann.open()
    assert "2 days" in ben.go(f"{ben.home}/all").tab.text()
    assert ann.points() == ben.points()


def test_a_late_daily_is_shown_and_earns_nothing():
    world, _, ann, ben = office("Ben")
    ann.play()
    world.pass_days(1)
    ben.play("wins", ago=1)
    assert ann.points(f"day/{TODAY}") == [("Ann", 1), ("Ben", 0)]
    assert "played late 1st" in ann.tab.text()
    assert ann.points("month") == [("Ann", 1), ("Ben", 0)]


def test_a_month_is_open_until_its_last_day_has_ended_everywhere():
    world, _, ann, ben = office("Ben")
    ann.play(), ben.play("wins")
    world.now += timedelta(7, hours=2).total_seconds()  # 11:00 on 1 January, in UTC.
    assert "December 2026 Open" in ann.open(f"{ann.home}/month/{TODAY}").tab.text()
    world.now += 3600
    assert (
        ann.open(ann.tab.address).tab.text(css="league-champion") == "Champion, December 2026 Ben"
    )


def test_junk_is_ignored_and_nobody_can_fill_a_phone():
    world, invitation, ann, ben = office("Ben")
    ben.play("wins")
    card = f"1/{TODAY}/evil0/Eve/"
    forge(world, invitation, "e" * 64, "charter", "1/99/Mine")
    forge(world, invitation, "e" * 64, "2031-01", card + "00abc")
    for n, text in enumerate(["", "1/", "2/later", "\x00", card + "O0", card + "z0abc"]):
        forge(world, invitation, f"{n:x}" * 64, "2026-12", text)
    for n in range(20):
        heard = f"/guest/G/{'.'.join('00' + 'a' * 200 for _ in range(62))}"
        forge(world, invitation, "e" * 62 + f"{n:02}", "2026-12-1", card + heard)
    assert ann.open().points()[0] == ("Ben", 4)
    assert ann.tab.text(id="heading") == "Office"
    assert sum(map(len, ann.storage.items.values())) < 1.2 * MONTH_ROOM


def test_leaving_clears_the_phone_and_coming_back_finds_the_same_row():
    _, invitation, ann, ben = office("Ben")
    ben.play("wins")
    ben.go(f"{ben.home}/about").click("Leave").click("Yes")
    assert not [key for key in ben.storage.items if key.startswith("liarsdice/group")]
    assert not ben.tab.carrier.sockets
    assert ben.join(invitation).points() == ann.points() == [("Ben", 4), ("Ann", 0)]


def test_the_door_asks_for_what_is_missing_and_has_a_limit():
    ann = Phone(World(), "Ann").open("group/new").click("Start")
    assert "Give the group a name." in ann.tab.text()
    ann.tab.choose("Office", "Group name")
    assert "Give your name." in ann.click("Start").tab.text()
    links = [ann.start(relays=False) for _ in range(MAX_GROUPS)]
    assert len(set(links)) == len(joined_groups(ann.tab.store)) == MAX_GROUPS
    assert "at most 10 groups" in ann.click("Start a group").tab.text()


def test_a_link_opens_however_it_was_passed_on_or_says_what_is_wrong():
    _, invitation, _ = office()
    for sent in (
        invitation.upper(),
        invitation.replace("/", "%2F"),
        invitation + ").",
        invitation + "add",
    ):
        assert Tab(sent).control("Join")
    tab = Tab("open")
    tab.click("Open", f"Come! https://dice.example/#{invitation} Ann")
    assert tab.control("Join")
    assert "cut short" in Tab(invitation[:-1]).text()
    assert "changed on the way" in Tab(invitation.replace("4f66", "4f67")).text()
    assert "newer version" in Tab(invitation.replace("join/1", "join/2")).text()


def test_a_week_with_no_tie_needs_no_review():
    _, _, ann, ben = office("Ben")
    ann.play(), ben.play("wins")
    tab = Tab(f"{ann.home}/week", ann.storage, lacks="players")
    assert (tab.phase, names(tab), Fetch("coach") in tab.effects) == (
        "page",
        ["Ben", "Ann (you)"],
        False,
    )


def test_the_stored_group_and_its_links_still_open():
    stored = json.loads((FIXTURES / "storage.json").read_text())
    tab = Tab((FIXTURES / "invitation.txt").read_text().strip(), MemoryStorage(stored))
    assert (tab.text(id="heading"), names(tab)[0]) == ("Büro", "Ben")
    assert sorted(names(tab)) == ["Ann (you)", "Ben", "Cyril"]
    tab.go((FIXTURES / "standings.txt").read_text().strip())
    assert "Added 1 result, from Ben. 2 results were already here." in tab.text()
    assert not tab.store.take_problems()


def test_a_groups_live_table_is_on_its_members_home_for_two_hours():
    world, _, ann, ben = office("Ben")
    ben.go(ben.home).click("Live table").click("Back").go("live").click("Open")
    assert not ann.open().tab.control("Office: live table")
    ben.go(ben.home).click("Live table").click("Open")
    assert not ben.open().tab.control("Office: live table")
    assert ann.click("Office: live table Opened by Ben").tab.control("Join")
    world.now += 2 * 3600 + 60
    assert not ann.open().tab.control("Office: live table")


def test_a_groups_live_table_names_the_group_at_its_door_and_in_its_lobby():
    _, _, ann, ben = office("Ben")
    assert "A table for Office. Its members" in ben.go(ben.home).click("Live table").tab.text()
    assert "Office" not in ben.click("Back").go("live").tab.text()
    ben.go(ben.home).click("Live table").click("Open")
    assert ben.tab.text(id="heading") == "Office: live table"
    assert "A table for Office. Latecomers" in ann.open().click("Office: live table").tab.text()
    assert ann.click("Join").tab.text(id="heading") == "Office: live table"


def test_the_page_is_not_called_ready_until_its_standings_are_final():
    world, invitation, ann = office()
    for _ in range(3):
        ann.play()
        world.pass_days(1)
    ben = Phone(world, "Ben").join(invitation).close()
    tab = Tab(f"{ben.home}/week/{TODAY}", ben.storage, ben.clock, patient=False)
    while tab.phase == "waiting":
        tab.tick()
    assert tab.text(css="league-score") == "2 points"
