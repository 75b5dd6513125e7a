"""A portrait is chosen once, with the name, and goes wherever the player does."""

from pathlib import Path

import pytest

from liarsdice.features.league.memberships import Groups
from liarsdice.formats import read_link, write_link
from liarsdice.games import ANIMALS, Player
from tests.league.phones import Phone, World
from tests.ui.driver import Tab, walk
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


@pytest.mark.parametrize(("name", "seen"), [("ann", ["owl"]), ("Cy", []), ("", [])])
def test_on_a_shared_device_it_goes_with_the_name(name, seen):
    tab = owl().sit("pub", Player(name="Ben"), Player(name=name))
    assert animals(tab, "who") == seen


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
