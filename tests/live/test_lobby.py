"""Opening and joining a live table."""

import pytest

from liarsdice.features.live.protocol import Invite
from liarsdice.relay.wire import WireEffect
from liarsdice.ui.messages import Fetch, Refresh
from tests.ui.driver import Tab
from tests.ui.party import RELAYS, Party, members, news
from tests.ui.relays import Relays


def test_nothing_connects_until_a_person_presses_on_a_screen_that_names_the_relays():
    party = Party()
    party.host("Ann")
    for address in ("live", party.link):
        tab = party.tab(address)
        assert "a.example b.example c.example" in tab.text()
        assert "sees your internet address" in tab.text()
        assert not any(isinstance(effect, WireEffect) for effect in tab.effects)


def test_friends_join_while_the_host_is_away_and_see_the_rules():
    party = Party()
    ann = party.host("Ann")
    assert ann.control("Start") is None
    party.press(ann, "Dudo", "Add Hard")
    party.close(ann)
    ben, cy = party.guest("<b>Ben"), party.guest("ann")
    assert members(ben) == members(cy) == ["Ann", "<b>Ben", "ann (2)", "Flint"]
    assert "<b>Ben" not in cy.html()
    assert "Dudo. No hints." in ben.text()
    assert ben.control("Start") is ben.control("Remove") is None
    ann = party.tab(party.link, ann.storage)
    assert ann.find(css="qr")
    party.press(ann, "Remove <b>Ben", "Not now")
    assert "<b>Ben" in members(ben)
    party.press(ann, "Remove <b>Ben", "Yes, remove", "Start")
    assert "removed you" in ben.text()
    assert {ann.phase, cy.phase} <= {"your-turn", "waiting", "reveal"}


def test_a_latecomer_watches_without_a_hidden_die_and_joins_the_next_game():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    cy = party.guest("Cy")
    while cy.phase != "over":
        assert bool(cy.find(css="dice")) == (cy.phase == "reveal")
        assert cy.phase != "your-turn"
        assert "You are watching" in cy.text() or news(cy) == "That was the last round."
        party.step()
    party.play_out()
    assert [len(tab.find(data_mine="")) for tab in (ann, cy)] == [1, 0]
    party.press(cy, "Join the next game")
    party.press(ann, "Rematch")
    assert "Whoever is not ready will only watch" in ann.text()
    party.press(ann, "Start")
    assert (len(cy.hand), "You are watching" in ben.text()) == (2, True)


def test_a_full_closed_expired_or_newer_table_gets_a_plain_message():
    party = Party()
    ann = party.host("Ann")
    for name in "VWXYZ":
        party.close(party.guest(name))
    ben = party.guest("Ben")
    assert "Table full" in ben.text()
    party.press(ann, "Close the table", "Yes, close it")
    assert "closed this table" in ben.text()
    assert "newer version" in party.tab(party.link.replace("/1/", "/2/")).text()
    assert "cut short" in party.tab(party.link[:-9]).text()
    party.link = str(Invite.new("a" * 64, "never opened"))
    assert "last 30 days" in party.guest("Cy").text()


def test_a_tables_link_can_be_pasted_as_a_chat_app_left_it():
    party = Party()
    party.host("Ann")
    tab = party.tab("open")
    tab.click("Open", f"come on (https://dice.example/#{party.link.upper()}&fbclid=1).")
    party.wait()
    party.press(tab, "Join")
    assert "Waiting for Ann to start" in tab.text()


def test_a_guest_is_told_each_house_rule():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    for choice in ("dice=3", "anyone-calls=yes", "hints=on"):
        ann.choose(choice)
    party.wait()
    assert ben.text(css="terms") == (
        "Wild 1s, with house rules. Anyone may call: Yes. Dice each: 3. Hints are allowed."
        " Played now."
    )


@pytest.mark.parametrize(("names", "said"), [(RELAYS[:1], "to a relay,"), (RELAYS, "to relays:")])
def test_the_way_in_counts_its_relays(names, said):
    tab = Tab("live", relays=Relays(names, lambda: 0))
    assert said in tab.text()
    (folded,) = tab.find(css="fairness")
    assert "open" not in folded.attributes
    assert tab.text(css="fairness").startswith("Is it fair?")
    assert "internet address" in tab.text(css="fairness")
    assert said not in tab.text(css="fairness")


def test_the_first_portrait_is_a_letter_before_there_is_a_name():
    tab = Party().tab("live")
    assert tab.text(css="initial") == "Aa"
    tab.choose("ben", "Your name")
    assert tab.text(css="initial") == "B"


def test_a_latecomer_is_told_before_and_after_joining_that_they_would_watch():
    party = Party()
    party.started("Ann", "Ben")
    assert "Latecomers watch, and join the next" in party.tab(party.link).text()
    assert "This game began without you" in party.guest("Cy").text(css="aside")


def test_a_name_that_was_skipped_or_mistyped_can_be_mended_in_the_lobby():
    party = Party()
    ann, ben = party.host(""), party.guest("Bne")
    for tab, link, name in [(ann, "Change name", "Ann"), (ben, "Change name", "Ben")]:
        party.press(tab, link)
        tab.choose(name, "Your name")
        tab.back()
        party.wait()
    assert members(ann) == members(ben) == ["Ann", "Ben"]
    events = party.events
    party.reload(ben)
    assert party.events == events


def test_the_host_is_asked_before_the_table_closes_for_good():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.press(ann, "Close the table")
    assert "cannot be reopened" in ann.text()
    party.press(ann, "Not now")
    assert "cannot be reopened" not in ann.text()
    assert members(ann) == members(ben) == ["Ann", "Ben"]


def test_escape_answers_a_question_with_no_and_stays_at_the_table():
    party = Party()
    ann = party.host("Ann")
    party.close(party.guest("Ben"))
    for presses in (["Close the table"], ["Start", "Leave the game"]):
        party.press(ann, *presses)
        assert ann.control("Not now")
        ann.key("Escape")
        assert ann.control("Not now") is None
        assert ann.control(presses[-1])


def test_a_person_takes_a_computer_players_seat():
    party = Party()
    ann = party.host("Ann")
    party.press(ann, *["Add Easy"] * 5)
    assert members(party.guest("Ben"))[:2] == ["Ann", "Ben"]
    assert len(members(ann)) == 6


def test_anyone_can_choose_to_watch_even_the_host():
    party = Party()
    ann, ben, cy = party.host("Ann"), party.guest("Ben"), party.guest("Cy")
    screen = party.tab(party.link)
    party.press(screen, "Just watch")
    party.press(ann, "Just watch", "Dudo")
    screen = party.reload(screen)
    assert members(screen) == ["Ben", "Cy"]
    assert "Waiting for Ben to start" in cy.text()
    party.press(ben, "Start")
    assert all("You are watching" in tab.text() for tab in (ann, screen))
    party.play_out()
    party.press(ben, "Rematch")
    party.press(screen, "Join")
    assert len(members(ann)) == 3


@pytest.mark.parametrize("typing", [True, False])
def test_whoever_has_filled_in_their_name_can_open_a_table_at_once(typing):
    relays = Relays(RELAYS)
    tab = Tab("live", relays=relays, pace="brisk")
    tab.patient = False
    if typing:
        tab.choose("Ann", "Your name")
    tab.click("Open a table", after=50)
    relays.flush()
    assert bool(tab.control("Invite")) == typing


def test_removing_a_computer_player_renames_no_other():
    party = Party()
    ann = party.host("Ann")
    party.press(ann, "Add Easy", "Add Master", "Add Easy")
    while (seated := members(ann))[1:]:
        party.press(ann, "Remove")
        assert members(ann) == seated[:-1]


def test_someone_with_no_name_is_asked_for_one_and_keeps_their_number_whoever_starts():
    party = Party()
    tabs = first, second, third = party.started("", "", "")
    party.play_out()
    for tab in tabs:
        party.press(tab, "Rematch")
    assert members(first) == ["Player 1", "Player 2", "Player 3"]
    party.press(second, "Keep name")
    second.choose("Ben", "Your name")
    party.press(second, "Keep name")
    assert second.control("Keep name") is None
    party.press(first, "Leave the table")
    party.press(third, "Start")
    assert "Player 3" in second.text(css="felt") and "Ben" in third.text(css="felt")


def test_without_the_host_the_others_change_the_rules_and_free_its_chair():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy")
    party.play_out()
    party.close(ann)
    party.press(ben, "Rematch")
    party.press(cy, "Rematch", "Spot On")
    assert cy.control("Remove Ben") is None
    party.press(ben, "Remove Ann", "Add Easy")
    assert members(cy) == ["Ben", "Cy", "Tick"]
    ann = party.tab(party.link, ann.storage)
    assert members(ben) == ["Ben", "Cy", "Tick"]
    party.press(ann, "Rematch")
    assert members(ann) == members(cy) == ["Ann", "Ben", "Cy", "Tick"]
    assert ann.text(css="terms").startswith("Spot On") and ben.control("Add Easy") is None
    party.press(ann, "Dudo")
    assert ben.text(css="terms").startswith("Dudo")


def test_someone_who_was_removed_can_watch_but_not_sit_down():
    party = Party()
    ann, ben, _ = party.host("Ann"), party.guest("Ben"), party.guest("Cy")
    ann.choose("dice=1")
    party.press(ann, "Remove Ben", "Yes, remove")
    assert "You can watch" in ben.text() and ben.control("Join") is None
    assert ben.control("Leave") is None
    party.press(ann, "Start")
    assert "You are watching" in ben.text() and not ben.find(css="dice")
    party.play_out()
    assert "wins!" in ben.text(id="heading") and ben.control("Join") is None


@pytest.mark.parametrize(("level", "needed"), [("Medium", False), ("Hard", True)])
def test_the_strong_players_are_fetched_only_for_a_table_that_seats_one(level, needed):
    party = Party()
    ann, _ = party.host("Ann"), party.guest("Ben")
    ann.choose("dice=1")
    party.press(ann, f"Add {level}", "Start")
    late = party.guest("Cy")
    party.play_out()
    assert "wins!" in late.text(id="heading")
    assert [Fetch("players") in tab.effects for tab in party.tabs] == [needed] * 3


def test_a_game_waits_for_a_strong_player_that_did_not_come_and_says_so():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    ben.lacks = "players"
    party.press(ann, "Add Hard", "Start")
    assert "Could not load" in ben.text()
    ben.lacks = ""
    ben.send(Refresh(returned=True))
    party.wait(1)
    assert len(ben.hand) == 5
