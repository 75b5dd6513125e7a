"""The lobby's chairs and invitation, what a watcher is shown, and whose screen stays on."""

import pytest

from liarsdice.ui.messages import Copy, Errand, Reply, Share
from tests.ui.driver import Tab
from tests.ui.party import Party


def television(party):
    tab = party.tab(party.link)
    party.press(tab, "Just watch")
    return tab


def handed(tab):
    *_, last = (effect for effect in tab.effects if isinstance(effect, Share | Copy))
    return type(last), last.text


def test_chairs_fill_and_the_code_stays_while_a_person_could_take_a_seat():
    party = Party()
    ann = party.host("Ann")
    assert len(ann.find(css="vacant")) == 5
    party.press(ann, "Add Easy")
    for name in "BCDE":
        party.guest(name)
    assert (len(ann.find(css="vacant")), len(ann.find(css="qr"))) == (0, 1)
    party.guest("F")
    assert not ann.find(css="qr")
    assert "Every seat is taken" in ann.text()
    assert ann.control("Invite")


@pytest.mark.parametrize("can_share", [True, False])
def test_invite_shares_the_link_or_else_copies_it(can_share):
    party = Party()
    ann = Tab("live", relays=party.relays, patient=False, can_share=can_share)
    party.tabs.append(ann)
    party.wait()
    party.press(ann, "Open a table")
    assert "unseen" in ann.find(id="table-link")[0].attributes["class"]
    ann.click("Invite")
    assert handed(ann) == (Share if can_share else Copy, ann.shared)
    assert "unseen" not in ann.find(id="table-link")[0].attributes["class"]
    if can_share:
        ann.send(Reply(Errand.SHARE, ok=False))
    assert handed(ann) == (Copy, ann.shared)
    assert "Link copied" not in ann.text()
    ann.send(Reply(Errand.COPY, ok=True))
    assert "Link copied" in ann.text()
    party.wait(4)
    assert "Link copied" not in ann.text()


def test_only_a_watcher_has_the_televisions_view_and_its_code_lasts_through_a_reload():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    screen = television(party)
    assert "You will watch when Ann starts" in screen.text()
    ann.choose("dice=2")
    for go_on in (party.wait, lambda: party.press(ann, "Start"), party.play_out):
        go_on()
        screen = party.reload(screen)
        assert [len(tab.find(data_television="")) for tab in (ann, ben, screen)] == [0, 0, 1]
        assert screen.find(css="qr")


def test_a_television_goes_to_the_result_and_the_next_game_with_nobody_pressing_it():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    screen = television(party)
    while players := [tab for tab in (ann, ben) if tab.phase in ("reveal", "your-turn")]:
        players[0].step()
        party.wait(8 if ann.phase == "reveal" and "last round" not in ann.text() else 0)
    assert screen.control("Next: the result in")
    party.wait(8)
    assert "wins!" in screen.text()
    party.press(ann, "Rematch")
    assert "You will watch when Ann starts" in screen.text()
    assert "The others are not ready" in ann.text()
    party.press(ben, "Rematch")
    party.press(ann, "Start")
    assert screen.find(css="felt")


def test_a_television_has_no_code_at_a_full_table():
    party = Party()
    party.started(*"ABCDEF")
    screen = television(party)
    assert screen.find(css="felt")
    assert not screen.find(css="qr")


def test_screens_stay_on_at_a_table_played_now_until_its_game_is_over():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    screen = television(party)

    def awake():
        return [tab.stays_awake for tab in (ann, ben, screen)]

    assert not party.tab(party.link).stays_awake
    party.tabs.pop()
    party.press(ann, "Over days")
    assert awake() == [False, False, False]
    party.press(ann, "Now")
    assert awake() == [True, True, True]
    ann.choose("dice=2")
    party.press(ann, "Start")
    party.press(ben, "How to play")
    assert awake() == [True, True, True]
    ben.back()
    party.play_out()
    assert awake() == [False, False, True]
    party.press(ann, "Rematch")
    assert ann.stays_awake
    ann.go("")
    assert not ann.stays_awake


def test_no_screen_stays_on_for_a_game_over_days_or_a_table_that_has_closed():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.press(ann, "Over days", "Start")
    assert not (ann.stays_awake or ben.stays_awake)
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.press(ann, "Close the table", "Yes, close it")
    assert not (ann.stays_awake or ben.stays_awake)
