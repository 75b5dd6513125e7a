"""What a group keeps, and keeps out, when people dawdle, leave or flood it."""

import pytest

from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.public.members import MAX_MEMBERS
from liarsdice.features.league.public.stored import LeagueStore
from tests.league.phones import Phone
from tests.league.test_groups import forge, office
from tests.ui.driver import TODAY, Tab

pytestmark = pytest.mark.usefixtures("each_game_reviewed_once")


def step(phone):
    phone.click(next(filter(phone.tab.control, ("Liar!", "Next", "Bid"))))


@pytest.mark.parametrize(("hours", "points"), [(26, 1), (27, 0)])
def test_a_daily_left_unfinished_until_its_day_has_ended_everywhere_earns_nothing(hours, points):
    world, _, ann, ben = office("Ben")
    step(ben.go("daily"))
    world.now += hours * 3600  # From 9:00 in UTC.
    while ben.tab.phase != "over":
        step(ben)
    assert ben.tab.store.daily(TODAY).kind.value == "daily"
    (sent,) = Tab(ben.tab.link, lacks="players").store.part(LeagueStore).day(TODAY)
    assert sent.late == (not points)
    assert dict(ann.points()) == dict(ben.points()) == {"Ben": points, "Ann": 0}


def test_a_founder_who_leaves_and_comes_back_is_the_founder():
    _, invitation, ann, ben = office("Ben")
    ann.go(f"{ann.home}/about").click("Rename", "Work").click("Leave").click("Yes")
    assert ann.join(invitation).tab.text(id="heading") == "Work"
    ann.go(f"{ann.home}/about").click("Rename", "Home")
    assert ben.go(ben.home).tab.text(id="heading") == "Home"


def test_one_who_leaves_and_comes_back_to_empty_relays_keeps_their_days():
    world, invitation, ann, ben = office("Ben")
    ben.play("wins")
    ben.go(f"{ben.home}/about").click("Leave").click("Yes")
    ann.close(), world.pass_days(4), world.empty_relays()
    ben.join(invitation)
    assert ann.open().points("month") == ben.points("month") == [("Ben", 4), ("Ann", 0)]


def test_keys_that_send_no_sheet_count_towards_the_limit():
    world, invitation, ann = office()
    for visit in range(2):
        for n in range(MAX_MEMBERS):
            forge(world, invitation, f"{visit}{n:03}" * 16, "portrait", "1/")
        ann.open("settings")
    (group,) = joined_groups(ann.tab.store)
    assert len({it.author for it in group.notes}) == MAX_MEMBERS


def test_the_news_is_asked_for_first_and_then_once_a_day_all_that_relays_have_lost():
    world, invitation, ann, ben = office("Ben")
    ben.play("wins"), ben.close(), world.pass_days(20), ann.open(), world.pass_days(1)
    world.empty_relays()

    def asked_since(phone):
        return [order[5] for order in phone.open().tab.carrier.orders if order[0] == "ask"]

    first, second = asked_since(ann), asked_since(ann)
    assert (world.now - first[0] < 6 * 86_400, first[-1], all(second)) == (True, 0, True)
    ann.close()
    assert Phone(world, "Cy").join(invitation).points("all")[0] == ("Ben", 4)
