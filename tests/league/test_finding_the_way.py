"""Each screen leads a member to the right group, and says what to do there."""

import pytest

from liarsdice.ui.own_ids import own_ids
from tests.league.friends import link, paste
from tests.league.phones import Phone
from tests.league.test_groups import office

pytestmark = pytest.mark.usefixtures("each_game_reviewed_once")


def test_the_result_leads_to_the_group_even_for_the_first_to_play():
    _, _, ann, ben = office("Ben")
    ben.play("wins")
    assert ben.go("daily").click("Office: see the standings").tab.address == ben.home
    ann.play()
    assert ann.go("daily").click("Office: 1 friend has played").tab.address == ann.home


def test_the_home_leads_to_where_friends_have_played():
    _, _, ann, ben = office("Ben")
    paste(ann.tab, link("Sis", 1), link("Sis", 2))
    ben.play()
    assert ann.go("").click("League").tab.text(id="heading") == "Office"


def test_one_message_pasted_in_a_group_adds_its_sender_for_everybody():
    world, invitation, ann, ben = office("Ben")
    cy = Phone(world, "Cy").join(invitation, relays=False)
    assert "send your result" in cy.tab.text(css="league-carriage")
    ann.go(ann.home).click("Paste a chat")
    assert "joins this group" in ann.tab.text()
    ann.click("Open", f"Look! #{cy.play('wins')}")
    assert (ann.tab.address, ann.tab.find(css="league-tabs")) == (ann.home, [])
    assert ann.points()[0] == ben.points()[0] == ("Cy", 4)


def test_an_invitation_pasted_in_another_group_still_opens():
    world, _, ann = office()
    invitation = Phone(world, "Di").start("Family")
    ann.go(ann.home).click("Paste a chat").click("Open", f"https://example.org/#{invitation}")
    assert "Liar\N{RIGHT SINGLE QUOTATION MARK}s Dice a day" in ann.tab.text()
    assert ann.click("Join").tab.text(id="heading") == "Family"


def test_the_comparison_leads_back_to_that_friends_group_and_asks_for_no_reply():
    world, _, ann = office()
    di = Phone(world, "Di").join(ann.start("Family"))
    di.play("wins")
    ann.play()
    ann.go(f"{ann.home}/week")
    assert "Each day shows the place" in ann.tab.text()
    assert not ann.go(ann.home).click("1 Di").tab.control("Send yours back")
    assert ann.click("See the group").tab.text(id="heading") == "Family"


def test_a_second_device_is_not_urged_to_play_what_the_first_has_played():
    _, _, ann, ben, pad = office("Ben", "Pad")
    ben.play("wins")
    assert pad.go(pad.home).tab.control("Play today")
    ann.member("Pad").click("Merge", own_ids(ben.tab.store)[0])
    assert not pad.go(pad.home).tab.control("Play today")
