"""After a live game."""

import re

from tests.ui.driver import Tab, backup_of, restored
from tests.ui.party import Party, members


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
        assert "Before the game, you gave the end of" in tab.text()
        assert "is the die: " in tab.text()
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
    assert "Before the game, Ann gave the end of" in stranger.text()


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
    assert [result.place for result in party.tab(party.link, cy.storage).store.recent(9)] == [0]


def test_a_name_changed_in_settings_holds_from_the_rematch_on():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=1)
    party.press(ben, "Settings, or leave")
    ben.go("settings")
    ben.choose("Benny", "Your name")
    ben.back()
    party.wait()
    party.play_out()
    party.press(ben, "Rematch")
    assert sorted(members(ann)) == ["Benny", "You"]


def test_the_score_puts_the_leader_first():
    party = Party()
    ann, _ = party.started("Ann", "Ben")
    party.press(ann, "Settings, or leave", "Leave the game", "Yes, leave")
    assert ann.text(css="members") == "Ben 1 win You 0 wins"


def test_good_game_can_be_said_after_the_game_once_and_muted():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy", dice=1)
    party.press(ben, "Say something", "Hello!")
    party.press(cy, "Say something", "Mute table talk", "Close")
    party.play_out()
    party.press(ann, "Say “Good game!”")
    assert ann.control("Say “Good game!”") is None
    assert "You “Good game!”" in ann.text(css="members")
    assert "Ann “Good game!”" in party.reload(ben).text(css="members")
    assert "Hello!" not in ann.text(css="members")
    assert "Good game!" not in cy.text(css="members")


def test_a_rematch_works_when_the_host_has_gone_and_the_score_keeps_them():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy", computers=1)
    party.play_out()
    party.press(ann, "Rematch", "Leave the table")
    party.close(ann)
    for tab in (cy, ben):
        party.press(tab, "Rematch")
    party.press(ben, "Start")
    party.play_out()
    assert "Ann" in members(cy)
    assert sum(map(int, re.findall(r"(\d) win", cy.text(css="members")))) == 2


def test_a_host_who_is_out_is_asked_to_stay_and_others_need_not_wait_if_they_go():
    while True:
        party = Party(pace="")
        ann, ben = party.started("Ann", "Ben", dice=1, computers=4)
        while not (ann.phase == "over" or (ann.find(css="aside") and ben.find(css="aside"))):
            party.wait(1)
            if {ann.phase, ben.phase} & {"reveal", "your-turn"}:
                party.step()
        if ann.phase != "over":
            break
    assert "This device runs the computer players" in ann.text(css="aside")
    party.close(ann)
    party.wait(75)
    party.press(ben, "Join the next game", "Start")
    party.wait(5)
    assert len(ben.hand) == 1


def test_those_who_play_on_see_their_result_though_the_next_game_has_begun():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=1)
    party.until(lambda: any(tab.find(css="aside") for tab in tabs))
    (out,) = (tab for tab in tabs if tab.find(css="aside"))
    watcher = party.guest("Di")
    party.wait(70)
    for tab in (watcher, out):
        party.press(tab, "Join the next game")
    party.press(out, "Start")
    party.play_out()
    assert [tab.text(id="heading") for tab in party.tabs].count("You win!") == 2


def test_the_menu_keeps_a_finished_table_for_a_rematch():
    party = Party()
    ann, ben = party.started("Ann", "Ben", dice=1)
    waiting = ann if party.mover is ben else ben
    name = "Ben" if waiting is ann else "Ann"
    assert f"{name}’s move when last seen" in Tab("", waiting.storage).text(css="list")
    party.play_out()
    party.press(
        ben, "Menu", "Live with Ann Open for a rematch", "Rematch", "Leave the table", "Menu"
    )
    assert ben.control("Live with") is None


def test_a_rematch_starts_though_the_host_asked_for_it_and_went():
    party = Party()
    ann, ben, cy = party.started("Ann", "Ben", "Cy", dice=1)
    party.play_out()
    party.press(ann, "Rematch")
    party.close(ann)
    for tab in (ben, cy):
        party.press(tab, "Rematch")
    party.press(cy, "Start")
    party.wait(61)
    for tab in (ben, cy):
        party.press(tab, "Go on without Ann", "Yes, go on")
    assert len(party.mover.hand) == 1


def test_the_menu_offers_no_rematch_to_someone_who_is_out_of_a_game_that_goes_on():
    party = Party()
    tabs = party.started("Ann", "Ben", "Cy", dice=1)
    party.until(lambda: all(tab.phase == "reveal" for tab in tabs))
    for tab in tabs:
        party.press(tab, "Next")
    (out,) = (tab for tab in tabs if tab.find(css="aside"))
    listed = Tab("", out.storage).text(css="list")
    assert "move when last seen" in listed and "rematch" not in listed
    party.play_out()
    assert "Open for a rematch" in Tab("", out.storage).text(css="list")
