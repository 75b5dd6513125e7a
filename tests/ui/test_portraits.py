"""A portrait is chosen once, with the name, and goes wherever the player does."""

from pathlib import Path

import pytest

from liarsdice.features.league.memberships import Groups
from liarsdice.formats import read_link, write_link
from liarsdice.formats.envelope import read_line
from liarsdice.formats.results import read_result, write_result
from liarsdice.games import ANIMALS, Player
from tests.league.phones import Phone, World
from tests.ui.driver import Tab, backup_of, restored, walk
from tests.ui.party import Party

FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v2-portraits"
LINK = (FIXTURES / "replay.txt").read_text("utf-8").strip()


def animals(tab, css):
    uses = (n.attributes.get("href", "") for it in tab.find(css=css) for n in walk(it))
    return [use[1:] for use in uses if use[1:] in ANIMALS]


def owl(name="Ann"):
    tab = Tab("settings")
    tab.choose(name, "Your name")
    tab.choose("owl")
    return tab


def test_it_is_at_the_table_in_the_result_and_in_a_replay_on_any_phone():
    tab = owl()
    tab.go("play/pub/easy")
    assert animals(tab, "who") == animals(tab.call_everything(), "standings") == ["owl"]
    tab.go(f"history/{tab.store.recent(1)[0].id}")
    assert animals(tab, "who") == ["owl"]
    tab.click("Share this replay")
    friend = Tab("settings")
    friend.choose("pig")
    friend.go(tab.link)
    assert animals(friend, "who") == ["owl"]


@pytest.mark.parametrize(
    ("name", "seen"), [("ann", ["bear", "owl"]), ("Cy", ["frog", "owl"]), ("", ["fox", "owl"])]
)
def test_on_a_shared_device_it_goes_with_the_name_and_others_have_steady_ones(name, seen):
    tab = owl().sit("pub", Player(name="Ben"), Player(name=name))
    assert sorted(animals(tab, "who")) == sorted(animals(tab.reload(), "who")) == seen


def test_no_two_who_share_a_device_look_alike():
    faces = animals(Tab().sit("pub", *[Player()] * 6), "who")
    assert len(set(faces)) == 6


def test_a_live_game_keeps_everyones_in_the_history_and_in_its_link():
    party = Party()
    ann, ben = party.host("Ann", "owl"), party.guest("Ben", "pig")
    ann.choose("dice=2")
    party.press(ann, "Start")
    party.play_out()
    for tab, other in (ann, "pig"), (restored(Tab(), backup_of(ben)), "owl"):
        tab.go(f"history/{tab.store.recent(1)[0].id}")
        party.wait()
        assert other in animals(tab, "who")
    party.press(ann, "Share this replay")
    assert sorted(animals(Tab(ann.link), "who")) == ["owl", "pig"]


def test_a_stored_live_games_portraits_are_read():
    line = read_line((FIXTURES / "result.txt").read_text("utf-8").strip())
    result = read_result(line)
    assert (result.portraits, write_result(result)) == (("owl", "pig"), line)


def test_a_friend_known_only_by_a_link_has_the_same_face_on_every_phone():
    ann = owl()
    ann.go("daily")
    link, seen = ann.call_everything().link, []
    for _ in range(2):
        friend = Tab(link)
        friend.go("league")
        seen.append(animals(friend, "league-table"))
    assert seen[0] == seen[1]
    assert len(seen[0]) == 1


def test_it_is_offered_with_the_first_name_and_a_live_table_has_it_ready():
    tab = Tab("daily").call_everything()
    assert not tab.find(css="portraits")
    tab.choose("Ann", "Your name")
    tab.choose("frog")
    assert animals(tab, "standings") == ["frog"]
    door = Tab("live", tab.storage, relays=Party().relays)
    assert "checked" in door.find(value="frog")[0].attributes


def test_a_group_sees_it_and_sees_it_change_or_go():
    world = World()
    ann = Phone(world, "Ann")
    ben = Phone(world, "Ben").join(ann.start())
    for choice, seen in ("pig", ["pig"]), ("", []), ("owl", ["owl"]):
        ben.go("settings").tab.choose(choice)
        ben.go(ben.home)
        ann.open(ben.home)
        assert animals(ann.tab, "league-table") == animals(ben.tab, "league-table") == seen
    groups = ann.tab.store.part(Groups)
    (sent,) = (
        it for id_ in groups.all() for it in groups.page(id_, "notes") if it.slot == "portrait"
    )
    assert sent.text == (FIXTURES / "group.txt").read_text("utf-8").strip()


def test_a_links_portraits_are_read_and_damaged_ones_cost_nothing_else():
    link = read_link(f"{LINK} 12 o'clock?")
    assert (link.portraits, link.at) == (("owl", "rabbit", "", "", "", "fox"), 3)
    assert write_link(link) == LINK
    for damaged in LINK[:-1], LINK[:-1] + "9":
        assert read_link(damaged) == link._replace(portraits=())
