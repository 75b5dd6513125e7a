"""Live tables, on each person's own screen."""

import re
from datetime import timedelta

import pytest

from liarsdice.live import Invite
from liarsdice.store import MemoryStorage, StorageError
from liarsdice.ui.messages import Refresh
from liarsdice.ui.wire import WireEffect
from tests.ui.driver import Tab, backup_of, restored, text_of, walk
from tests.ui.party import RELAYS, Party
from tests.ui.relays import Event


def members(tab):
    return [text_of(node) for node in walk(tab.find(css="members")[0]) if node.tag == "bdi"]


def news(tab):
    return tab.text(css="news")


def events(party):
    return len(party.relays[RELAYS[0]].events)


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
    assert members(ben) == members(cy) == ["Ann", "<b>Ben", "ann (2)", "Ines"]
    assert "<b>Ben" not in cy.html()
    assert "Dudo. No hints." in ben.text()
    assert ben.control("Start") is ben.control("Remove") is None
    ann = party.tab(party.link, ann.storage)
    assert ann.find(css="qr")
    party.press(ann, "Remove <b>Ben", "Start")
    assert "has removed you" in ben.text()
    assert {ann.phase, cy.phase} <= {"your-turn", "waiting", "reveal"}


def test_a_game_a_rematch_and_each_persons_own_review_and_replay():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", computers=1)
    for tab in tabs:
        assert " You " in tab.text(css="own")
        assert len(tab.find(css="dice")) in (1, 4)
    party.play_out()
    winners = {re.sub(r" wins?!", "", tab.text(id="heading")) for tab in tabs}
    assert len(winners - {"You"}) == 1
    for tab in tabs:
        assert tab.text(css="members").count("1 win") == 1
        party.press(tab, "Review")
        assert "Skill" in tab.text(css="verdicts")
        tab.back()
        party.wait()
        party.press(tab, "Replay", "Fair?")
        assert "Before the game, you gave this value" in tab.text()
        assert "this die is a " in tab.text()
        tab.back()
        party.wait()
        party.press(tab, "Rematch")
    party.press(tabs[0], "Start")
    party.play_out()
    assert sum(map(int, re.findall(r"(\d) win", tabs[1].text(css="members")))) == 2
    other_device = restored(Tab(), backup_of(tabs[1]))
    other_device.go("stats")
    assert other_device.text().count("Live table") == 2


def test_a_live_game_is_shared_as_a_replay():
    party = Party()
    ann, _ = party.started("Ann", "Ben")
    party.play_out()
    party.press(ann, "Replay", "Share this replay")
    stranger = Tab(ann.link)
    assert {"Ann", "Ben"} == set(stranger.text(css="name").split())
    stranger.click("Fair?")
    assert "Before the game, Ann gave this value" in stranger.text()


def test_the_mover_is_named_on_every_screen_and_in_their_own_tab():
    party = Party()
    tabs = dict(zip(("Ann", "Ben"), party.started("Ann", "Ben"), strict=True))
    for name, tab in tabs.items():
        mine = tab is party.mover
        assert tab.title.startswith("Your turn") == mine
        assert ("Waiting for" in news(tab) and name not in news(tab)) != mine


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_the_hosts_choice(allowed):
    party = Party()
    party.started("Ann", "Ben", choices=["hints=on"] * allowed)
    party.mover.key("h")
    assert bool(party.mover.find(css="hint")) == allowed


def test_a_reload_and_a_second_tab_keep_the_seat_and_the_dice():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    party.step()
    hand = party.mover.hand
    first = party.reload(party.mover)
    assert (first.phase, first.hand) == ("your-turn", hand)
    second = party.tab(first.address, first.storage)
    before = events(party)
    first.click("Bid")
    second.click("Liar!")
    party.wait()
    assert events(party) <= before + 2
    assert first.text(css="stage") == second.text(css="stage")
    assert first.phase == "waiting"
    party.close(second)
    party.play_out()
    assert "stopped" not in first.text()


def test_turns_can_be_hours_apart_and_the_game_is_on_the_menu():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=1)
    party.close(ann)
    party.close(ben)
    for storage in [ann.storage, ben.storage] * 12:
        party.seconds += 3 * 3600
        tab = party.tab("", storage)
        if tab.control("Live with"):
            party.press(tab, "Live with")
            while tab.phase in ("your-turn", "reveal"):
                party.step()
        party.close(tab)
    assert [len(tab.store.recent(9)) for tab in (ann, ben)] == [1, 1]
    assert Tab("", ann.storage).control("Live with") is None


def test_nobody_waits_for_another_to_dismiss_a_reveal():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    party.until(lambda: tabs[0].phase == "reveal")
    party.wait(8)
    assert sorted(tab.phase for tab in tabs) == ["reveal", "reveal", "your-turn"]
    party.press(party.mover, "Bid")
    party.wait(8)
    assert party.mover.standing


def test_a_latecomer_watches_without_a_hidden_die_and_joins_the_next_game():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    cy = party.guest("Cy")
    while cy.phase != "over":
        assert bool(cy.find(css="dice")) == (cy.phase == "reveal")
        assert cy.phase != "your-turn"
        party.step()
    party.play_out()
    party.press(cy, "Join the next game")
    party.press(ann, "Rematch")
    assert "whoever is not ready will only watch" in ann.text()
    party.press(ann, "Start")
    assert (len(cy.hand), "You are watching" in news(ben)) == (2, True)


def test_after_the_stated_wait_the_others_go_on_without_someone():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=3)
    gone = party.mover
    gone.carrier.cut()
    party.wait(50)
    one, other = (tab for tab in tabs if tab is not gone)
    assert "not connected" in news(gone)
    assert one.control("Go on without") is None
    party.wait(12)
    party.press(one, "Go on without")
    party.press(one, "Yes, go on")
    assert "1 of 2" in news(other)
    gone.click("Bid")
    party.press(other, "Go on without", "Yes, go on")
    assert "Going on without" in news(one)
    gone.carrier.mend()
    gone.send(Refresh(returned=True))
    party.wait(2)
    assert "gone on without you" in news(gone)
    party.play_out()
    assert "The game went on without" in one.text()
    for name in ("Replay", "Review"):
        party.press(one, name)
        one.back()
        party.wait()


def test_leaving_gives_the_game_to_the_other():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    party.press(ben, "Remarks", "Leave the game", "Yes, leave")
    assert (ann.text(id="heading"), ben.text(id="heading")) == ("You win!", "Ann wins!")


def test_a_remark_is_shown_for_a_while_and_can_be_muted():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy")
    party.press(cy, "Remarks", "Mute table talk", "Close")
    party.press(ann, "Remarks", "Really?")
    assert (ben.text(css="remark"), cy.text(css="remark")) == ("Really?", "")
    assert "You said" in news(ann)
    party.press(ann, "Remarks")
    assert ann.control("Hello") is None
    party.wait(6)
    assert not ben.find(css="remark")


def test_the_host_moves_for_computer_players_while_reading_the_help():
    party = Party(pace="brisk")
    ann, ben = party.started("Ann", "Ben", dice=5, computers=2)
    party.wait(2)
    while ben.phase != "your-turn":
        party.step() if ann.phase in (
            "your-turn",
            "reveal",
        ) or ben.phase == "reveal" else party.wait(1)
    party.press(ann, "How to play")
    party.press(ben, "Bid")
    before = events(party)
    party.wait(3)
    assert events(party) > before


def test_play_goes_on_while_any_one_relay_will_have_it():
    party = Party()
    party.relays.limit(RELAYS[0], 8)
    ann, _ = party.started("Ann", "Ben")
    party.relays.kill(RELAYS[1])
    party.step()
    party.relays.refuse_all()
    mover = party.mover
    party.step()
    assert "Every relay is refusing" in news(mover)
    party.relays.refuse_all(None)
    party.wait(200)
    party.play_out()
    assert ann.control("Rematch")


def test_two_moves_for_one_turn_stop_the_game_and_name_the_seat():
    party = Party()
    tabs = dict(zip(("Ann", "Ben"), party.started("Ann", "Ben"), strict=True))
    cheat = party.mover
    twin = party.tab(cheat.address, MemoryStorage(cheat.storage.items))
    twin.click("One more")
    for tab in (cheat, twin):
        tab.click("Bid")
    party.wait()
    name = next(name for name, tab in tabs.items() if tab is cheat)
    for tab in tabs.values():
        assert tab.phase == "over"
        assert f"{name}’s device sent two different moves" in tab.text()


def test_a_full_closed_expired_or_newer_table_gets_a_plain_message():
    party = Party()
    ann = party.host("Ann")
    party.press(ann, *["Add Easy"] * 5)
    ben = party.guest("Ben")
    assert "This table is full" in ben.text()
    party.press(ann, "Close the table")
    assert "has closed this table" in ben.text()
    assert "newer version" in party.tab(party.link.replace("/1/", "/2/")).text()
    assert "cut short" in party.tab(party.link[:-9]).text()
    party.link = str(Invite.new("a" * 64, "never opened"))
    assert "expires after 30 days" in party.guest("Cy").text()


def test_a_move_that_cannot_be_stored_is_not_sent(monkeypatch):
    def refuse(*_):
        raise StorageError("full")

    party = Party()
    party.started("Ann", "Ben")
    mover, before = party.mover, events(party)
    with monkeypatch.context() as patch:
        patch.setattr(mover.storage, "set", refuse)
        party.press(mover, "Bid")
    assert (events(party), mover.phase) == (before, "your-turn")
    assert "storage is blocked or full" in news(mover)
    party.play_out()


def test_a_tables_link_can_be_pasted_as_a_chat_app_left_it():
    party = Party()
    party.host("Ann")
    tab = party.tab("open")
    tab.click("Open", f"come on (https://dice.example/#{party.link.upper()}&fbclid=1).")
    party.wait()
    party.press(tab, "Join")
    assert "Waiting for Ann to start" in tab.text()


def test_the_menu_asks_for_a_move_that_was_never_sent_and_forgets_an_idle_table():
    party = Party()
    party.started("Ann", "Ben")
    mover = party.mover
    mover.carrier.cut()
    party.press(mover, "Bid", "Menu")
    assert "Your turn" in mover.text(css="list")
    for days, listed in [(59, True), (2, False)]:
        mover.clock.day += timedelta(days)
        mover.send(Refresh())
        assert bool(mover.control("Live with")) == bool(mover.store.tables.all()) == listed


def test_strangers_with_the_link_cannot_crowd_out_a_player():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    party.until(lambda: ann.phase == "reveal")
    party.close(ben)
    for name in RELAYS:
        held = party.relays[name].events
        join = next(event for event in held if b"/join/" in bytes.fromhex(event.message))
        held += [Event(join.date + 9, *join[1:3], f"{n:064x}", join.message) for n in range(90)]
    ben = party.tab(party.link, ben.storage)
    watcher = party.guest("Cy")
    assert (ben.phase, watcher.text(css="titles")) == ("reveal", "Live table Round 1")
    party.play_out()


def test_someone_who_joined_and_went_does_not_stop_the_start():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.close(party.guest("Cy"))
    party.press(ann, "Start")
    assert "Waiting for Cy" in ben.text()
    party.wait(61)
    for tab in (ann, ben):
        party.press(tab, "Go on without Cy", "Yes, go on")
    assert len(party.mover.hand) == 5


def test_a_dead_socket_is_not_taken_for_the_others_silence():
    party = Party()
    party.started("Ann", "Ben", dice=5)
    first = party.mover
    party.press(first, "Bid")
    first.carrier.cut(silently=True)
    first.carrier.mend()
    party.press(party.mover, "Bid")
    for _ in range(70):
        assert first.control("Go on without") is None
        party.wait(1)
    assert first.phase == "your-turn"


def test_a_nudge_does_not_restart_the_wait_and_the_vote_says_who_goes_with_the_host():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=5, computers=1)
    party.until(lambda: ann.phase == "your-turn")
    party.close(ann)
    party.until(lambda: ben.phase == "waiting")
    party.wait(61)
    party.press(ben, "Remarks", "Hello", "Go on without Ann")
    assert "so they go too" in ben.text()


def test_a_result_is_kept_by_someone_who_comes_back_games_later():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy", dice=3)
    party.until(lambda: cy.phase == "reveal")
    party.close(cy)
    while any(tab.phase in ("reveal", "your-turn") for tab in party.tabs):
        party.step()
    party.wait(61)
    for tab in (ann, ben):
        party.press(tab, "Go on without Cy", "Yes, go on")
    party.play_out()
    for tab in (ben, ann):
        party.press(tab, "Rematch")
    party.press(ann, "Start")
    party.play_out()
    assert [result.place for result in party.tab(party.link, cy.storage).store.recent(9)] == [3]


def test_a_game_that_relays_have_lost_stays_on_the_menu_and_comes_back():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    for tab in (ann, ben):
        party.close(tab)
    for name in RELAYS:
        party.relays.revive(name, empty=True)
    party.close(party.tab(party.link, ben.storage))
    assert Tab("", ben.storage).control("Live with Ann")
    for name in RELAYS:
        party.relays.revive(name, empty=True)
    assert "may have expired" in party.tab(party.link, ann.storage).text()
    party.tab(party.link, ben.storage)
    party.play_out()


def test_the_tab_says_whose_turn_it_is_while_the_help_is_open():
    party = Party()
    tabs = party.started("Ann", "Ben")
    (other,) = (tab for tab in tabs if tab is not party.mover)
    party.press(other, "How to play")
    party.press(party.mover, "Bid")
    assert other.title.startswith("Your turn")
