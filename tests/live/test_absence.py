"""Going on without someone at a live table, and leaving one."""

from datetime import timedelta

import pytest

from liarsdice.features.live.protocol.line import Line
from liarsdice.ui.messages import Refresh
from tests.ui.driver import FakeClock, Tab
from tests.ui.party import RELAYS, Party, news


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
    assert "went on without you" in gone.text()
    party.play_out()
    assert "The game went on without" in one.text()
    assert not any(tab.find(css="toast") for tab in tabs)
    assert one.text(css="standings").endswith("Left") and "3rd" not in gone.text()
    for name in ("Replay", "Review"):
        party.press(one, name)
        one.back()
        party.wait()


def test_leaving_gives_the_game_to_the_other():
    party = Party()
    ann, ben = party.started("Ann", "Ben")
    party.press(ben, "Settings, or leave", "Leave the game", "Yes, leave")
    assert (ann.text(id="heading"), ben.text(id="heading")) == ("You win!", "Ann wins!")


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
        assert first.control("End the game") is None
        party.wait(1)
    assert first.phase == "your-turn"


def test_a_nudge_does_not_restart_the_wait_and_the_vote_says_who_goes_with_the_host():
    party = Party()
    ann, ben, _ = party.started("Ann", "Ben", "Cy", dice=5, computers=1)
    party.until(lambda: ann.phase == "your-turn")
    party.close(ann)
    party.until(lambda: ben.phase == "waiting")
    party.wait(61)
    party.press(ben, "Say something", "Hello", "Go on without Ann")
    assert "computer players go too" in ben.text()


def test_both_sides_are_told_of_the_wait_before_it_runs_out_but_not_a_watcher():
    party = Party()
    tabs = party.started("Ann", "Ben")
    watcher, mover = party.guest("Cy"), party.mover
    (other,) = (tab for tab in tabs if tab is not mover)
    assert not any("60" in news(tab) for tab in party.tabs)
    party.wait(11)
    assert news(mover).endswith("After 60 seconds, the game can be ended.")
    assert news(other).endswith("After 60 seconds, you can end the game.")
    assert "60" not in news(watcher)
    party.press(mover, "Bid")
    assert not any("60" in news(tab) for tab in party.tabs)


def test_someone_alone_with_computer_players_is_not_hurried():
    party = Party()
    (ann,) = party.started("Ann", dice=5, computers=1)
    party.until(lambda: ann.phase == "your-turn")
    party.wait(61)
    assert news(ann) == "It is your turn."


def test_a_vote_does_not_wait_for_a_reveal_to_be_dismissed():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    party.until(lambda: tabs[0].phase == "reveal")
    party.wait(61)
    one, other = (tab for tab in tabs if tab.phase == "reveal")
    party.press(one, "Next round", "Go on without", "Yes, go on")
    assert other.control("Next round in")
    assert news(party.mover).endswith("Move to stay in.")
    party.wait(8)
    party.press(other, "Go on without", "Yes, go on")
    assert all(news(tab).startswith("Going on without") for tab in (one, other))
    assert news(party.mover).endswith("It is your turn.")


def test_a_disconnected_table_does_not_say_connected():
    party = Party()
    ann, _ = party.started("Ann", "Ben")
    ann.carrier.cut()
    party.wait(5)
    assert "not connected" in news(ann)
    assert ann.text(css="titles") == "Live table Round 1"


def test_the_mover_is_told_of_the_turn_through_a_remark_and_of_a_wait_that_has_run_out():
    party = Party()
    party.started("Ann", "Ben", "Cy")
    mover = party.mover
    party.press(mover, "Say something", "Hmm…")
    assert news(mover) == "You said “Hmm…” It is your turn."
    party.wait(61)
    assert news(mover) == "It is your turn. The others can now go on without you."


def test_the_log_says_you_to_whoever_left():
    party = Party()
    ann, ben, _ = party.started("Ann", "Ben", "Cy")
    party.press(ben, "Settings, or leave", "Leave the game", "Yes, leave")
    assert "Dealt again without you" in ben.text()
    assert "Dealt again without Ben" in ann.text()


def in_round_two(party, *names):
    tabs = party.started(*names, dice=3)
    party.until(lambda: all("Round 2" in tab.text(css="titles") for tab in tabs))
    return tabs


def test_waiting_ends_a_game_of_two_unfinished_with_its_rounds_reviewed():
    party = Party()
    in_round_two(party, "Ann", "Ben")
    party.close(gone := party.mover)
    (stayer,) = party.tabs
    party.wait(61)
    assert stayer.control("Go on without") is None
    party.press(stayer, "End the game", "Yes, end it")
    for tab in (stayer, party.tab(party.link, gone.storage)):
        assert tab.text(id="heading") == "Unfinished"
        assert "1 win" not in tab.text() and "1st" not in tab.text()
        assert tab.text(css="standings").count("Did not finish") == 2
    party.press(stayer, "Review")
    assert "Skill" in stayer.text(css="verdicts")
    stayer.back()
    party.wait()
    party.press(stayer, "Replay", "Share this replay")
    assert Tab(stayer.link).control("Fair?")
    stayer.go(f"game/{stayer.store.recent(1)[0].id}")
    assert stayer.text(id="heading") == "Unfinished" and "Still in" not in stayer.text()
    stayer.go("stats")
    assert "No place" in stayer.text()


def test_the_one_of_three_who_stayed_can_end_the_game_and_is_not_last():
    party = Party()
    tabs = in_round_two(party, "Ann", "Ben", "Cy")
    stayer = next(tab for tab in tabs if tab is not party.mover)
    party.tabs = [stayer]
    party.wait(61)
    party.press(stayer, "Go on without", "Yes, go on", "End the game", "Yes, end it")
    assert stayer.text(id="heading") == "Unfinished"
    assert [result.place for result in stayer.store.recent(9)] == [0]


def test_two_phones_on_different_relays_do_not_both_win():
    party = Party()
    tabs = in_round_two(party, "Ann", "Ben")
    for tab, relay in zip(tabs, RELAYS, strict=False):
        tab.carrier.blocked = set(RELAYS) - {relay}
        tab.carrier.lose(list(tab.carrier.sockets))
    party.wait(2)
    party.press(party.mover, "Bid")
    party.wait(61)
    for tab in tabs:
        party.press(tab, "End the game", "Yes, end it")
        tab.carrier.blocked.clear()
    party.wait(31)
    assert [tab.text(id="heading") for tab in tabs] == ["Unfinished"] * 2
    assert not any(tab.find(css="toast") for tab in tabs)


def test_an_ending_that_a_late_cup_overtakes_is_not_withdrawn_in_silence():
    party = Party()
    party.started("Ann", "Ben", dice=1)
    party.press(late := party.mover, "Bid")
    caller = party.mover
    caller.click("Liar!")
    caller.carrier.cut(silently=True)
    party.wait()
    cups = [party.relays[name].events.pop() for name in RELAYS]
    party.close(late)
    caller.carrier.mend()
    party.wait(130)
    party.press(caller, "End the game", "Yes, end it")
    assert (caller.text(id="heading"), caller.find(css="toast")) == ("Unfinished", [])
    party.close(caller)
    for name, cup in zip(RELAYS, cups, strict=True):
        party.relays[name].events.append(cup)
    caller = party.tab(party.link, caller.storage)
    party.play_out()
    assert "win" in caller.text(id="heading")
    assert "result has been put right" in caller.text(css="toast")


def test_over_days_the_wait_is_two_days_and_goes_on_between_visits():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    party.press(ann, "Over days")
    assert "Played over days" in ben.text() and "After 2 days without" in ben.text()
    party.press(ann, "Start")
    party.close(party.mover)
    (tab,) = party.tabs
    party.wait(70)
    party.close(tab)
    assert [offered_the_end(party, tab.storage, day) for day in (0, 1, 3)] == [False, False, True]


def over_days(party):
    """The tabs of whoever is to move, and of the other."""
    tabs = party.host("Ann"), party.guest("Ben")
    party.press(tabs[0], "Over days", "Start")
    return sorted(tabs, key=lambda tab: tab is not party.mover)


def offered_the_end(party, storage, day, wrong=0):
    """On that day, with a clock that many days wrong."""
    clock = FakeClock()
    clock.day += timedelta(day + wrong)
    party.seconds = max(party.seconds, day * 86_400)
    party.tabs.clear()
    tab = party.tab(party.link, storage, clock)
    party.wait(11)
    offered = bool(tab.control("End the game"))
    party.close(tab)
    return offered


def test_a_wait_of_days_begins_when_the_move_is_delivered():
    party = Party()
    mover, other = over_days(party)
    party.close(other)
    mover.carrier.cut()
    party.press(mover, "Bid")
    party.close(mover)
    assert [offered_the_end(party, mover.storage, day) for day in (3, 4, 6)] == [False, False, True]


@pytest.mark.parametrize("wrong", [-366, -5, 3, 20, 366])
@pytest.mark.parametrize("seen_before", [False, True])
def test_a_wrong_clock_neither_uses_up_a_wait_of_days_nor_makes_it_endless(wrong, seen_before):
    party = Party()
    mover, other = over_days(party)
    party.close(other)
    if not seen_before:
        mover.clock.day += timedelta(wrong)
        party.press(mover, "Bid")
    party.close(mover)
    storage = (other if seen_before else mover).storage
    visits = (0, wrong), (0, 0), (1, wrong), (1, 0), (3, wrong)
    assert [offered_the_end(party, storage, *visit) for visit in visits] == [False] * 4 + [True]


def test_no_vote_is_offered_that_cannot_pass():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=5)
    party.press(gone := party.mover, "Bid")
    party.close(gone)
    party.press(
        caller := party.mover, "Liar!", "Settings, or leave", "Leave the game", "Yes, leave"
    )
    (last,) = (tab for tab in tabs if tab not in (gone, caller))
    party.wait(61)
    assert last.control("Go on without") is None
    party.press(last, "End the game", "Yes, end it")
    assert last.text(id="heading") == "Unfinished"


def vote_as_release_1_1_did(patch):
    """Half of the people could go on, whoever they were."""
    patch.setattr(Line, "may_stay", lambda *_: True)
    patch.setattr(Line, "_stop", lambda _: None)


def test_a_departure_stands_once_those_who_remain_have_played_on(monkeypatch):
    party = Party()
    with monkeypatch.context() as patch:
        vote_as_release_1_1_did(patch)
        ann, ben, *stayers = party.started("Ann", "Ben", "Cy", "Di", dice=5)
        party.until(lambda: ann.phase == "your-turn")
        for gone in (ann, ben):
            party.close(gone)
        for _ in range(2):
            party.wait(61)
            for tab in stayers:
                party.press(tab, "Go on without", "Yes, go on")
        party.step()
        before = [(tab.hand, tab.text(css="stage")) for tab in stayers]
    assert [(tab.hand, tab.text(css="stage")) for tab in map(party.reload, stayers)] == before
    party.play_out()


def test_resigning_gives_no_win_once_someone_has_been_left_behind():
    party = Party()
    tabs = in_round_two(party, "Ann", "Ben", "Cy")
    party.close(gone := party.mover)
    one, other = (tab for tab in tabs if tab is not gone)
    party.wait(61)
    for tab in (one, other):
        party.press(tab, "Go on without", "Yes, go on")
    party.press(one, "Settings, or leave", "Leave the game", "Yes, leave")
    assert one.text(id="heading") == other.text(id="heading") == "Unfinished"


def test_a_watcher_is_offered_the_next_game_and_not_told_to_wait():
    party = Party()
    party.started("Ann", "Ben")
    watcher = party.guest("Cy")
    party.wait(61)
    assert "go to the next game" in watcher.text() and "keep waiting" not in watcher.text()


@pytest.mark.parametrize("how", ["resigns", "vanishes"])
def test_the_menu_offers_no_rematch_with_someone_who_has_gone(how):
    party = Party()
    tabs = in_round_two(party, "Ann", "Ben")
    gone, stayer = sorted(tabs, key=lambda tab: tab is not party.mover)
    if how == "resigns":
        party.press(gone, "Settings, or leave", "Leave the game", "Yes, leave")
    else:
        party.close(gone)
        party.wait(61)
        party.press(stayer, "End the game", "Yes, end it")
    assert stayer.control("Rematch")
    stayer.go("")
    assert "rematch" not in stayer.text()
