"""The ladder, its games and their results, through what is shown and pressed."""

import re

import pytest

from liarsdice.app.features import ROUTES
from liarsdice.features.ladder.public.steps import STEPS
from liarsdice.games import Kind, Player
from liarsdice.rules import PRESETS
from liarsdice.store import MemoryStorage
from liarsdice.ui.addresses import address_in
from liarsdice.ui.messages import Press, Refresh
from tests.play.pupils import seat_pupil
from tests.ui.driver import Tab, backup_of, restored
from tests.ui.ladder import climb, finish


@pytest.fixture(autouse=True)
def pupil(monkeypatch):
    return seat_pupil(monkeypatch)


def at(tab, address):
    tab.go(address)
    return tab


def states(tab):
    return [
        node.attributes["data-state"] for node in at(tab, "ladder").find(css="rungs")[0].children
    ]


def rating(tab):
    return int(at(tab, "ladder").text(id="rating"))


def opponents(tab):
    return [player.level for player in tab.saved.game.players[1:]]


def test_a_duel_is_chosen_from_the_menu_and_waits_there():
    tab = Tab()
    tab.click("Choose an opponent")
    tab.click("Play Finch")
    game = tab.address
    assert (opponents(tab), tab.saved.game.record.rules) == (["finch"], PRESETS["wild-ones"])
    tab.to_a_bid().go("")
    assert "Ladder · Finch" in tab.text(aria_labelledby="games-title")
    tab.click("Choose an opponent")
    tab.click("Pub")
    tab.click("Resume against Finch")
    assert tab.address == game


def test_choosing_needs_no_regular_and_a_duel_waits_for_one():
    tab = Tab("ladder", climb(Tab(), 3).storage, lacks="players")
    tab.click("Play Ines")
    assert ("Could not load" in tab.text(), tab.store.slots()) == (True, [])


@pytest.mark.parametrize(
    ("won", "offer"),
    [(1, "Play Mabel"), (6, "Play at the top table"), (7, "Rematch with Zora")],
)
def test_each_win_opens_the_next_step(won, offer):
    tab = climb(Tab("help"), won)
    assert states(tab) == (["won"] * won + ["open"] + ["shut"] * 7)[: len(STEPS)]
    assert [it.attributes["aria-label"] for it in at(tab, "ladder").find(css="brass")] == [offer]


def test_a_step_that_is_not_open_cannot_be_played_by_its_address():
    tab = Tab("ladder/otto")
    assert ("Beat Finch first" in tab.text(), tab.store.slots()) == (True, [])
    for wrong in ("ladder/nobody", "ladder/finch/wild-ones+dice=1"):
        assert "no such page" in at(tab, wrong).text()
    assert address_in("try https://dice.example/#Ladder!", ROUTES) == "ladder"


def test_the_page_shows_each_record_and_who_remembers():
    tab = climb(Tab(), 1)
    finish(tab, "finch", won=False), finish(tab, "finch")
    at(tab, "ladder")
    assert "Won 2, lost 1" in tab.text(data_step="finch")
    remembering = [step for step in STEPS if "Remembers" in tab.text(data_step=step)]
    assert remembering == ["ines", "bram", "zora"]
    tab.click("Spot On")
    assert "Call the exact count" in tab.text(css="rules")
    assert "Calza" not in tab.text(css="climb")
    tab.click("Dudo")
    assert "Only the top table has Calza" in tab.text()
    tab.click("Play Mabel")
    assert (opponents(tab), tab.saved.game.record.rules) == (["mabel"], PRESETS["dudo"])
    assert "Calza" not in tab.text()


def test_the_rating_at_the_top_stands_apart_from_the_sentence_before_it():
    page = at(climb(Tab(), 1), "ladder").html()
    assert "No hints. Your rating is" in re.sub("<.*?>", "", page)


def test_no_button_key_or_setting_gives_a_hint():
    tab = Tab()
    tab.store.set_setting("coach", "on")
    at(tab, "ladder/finch").to_a_bid()
    assert not tab.control("Hint")
    tab.key("h")
    tab.send(Press("hint"))
    assert "Chance that" not in tab.text() + " ".join(tab.announced)
    game_id = tab.saved.game.id
    for page in ("review", "history", "invite"):
        assert "not in this browser" in Tab(f"{page}/{game_id}", tab.storage).text()
    result = tab.call_everything().store.result(game_id)
    assert (result.hints, result.coached) == (0, False)


@pytest.mark.parametrize("page", ["", "ladder"])
def test_giving_up_says_that_it_is_a_loss_and_is_one(page):
    tab = climb(Tab(), 1)
    before = rating(tab)
    other = Tab("ladder/mabel", tab.storage).to_a_bid()
    game = other.address
    at(tab, page).click("Give up")
    assert "a rated loss" in tab.text(aria_labelledby="discard-title")
    tab.click("Keep it")
    assert tab.store.load(game)
    tab.click("Give up")
    tab.click("Give it up")
    assert ("Your rating fell" in tab.text()) == (page == "ladder")
    assert rating(tab) < before
    assert "Won 0, lost 1" in tab.text(data_step="mabel")
    other.click("Liar!")
    assert f"is a loss. Your rating fell by {before - rating(tab)}" in other.text()
    assert "given up" in at(tab, game.replace("game", "review")).text()
    at(tab, "stats").click("2nd Ladder · Mabel Given up")
    tab.click("Rematch with Mabel")
    assert (opponents(tab), tab.address == game) == (["mabel"], False)


def test_a_game_given_up_in_another_tab_settles_on_the_true_change_of_rating():
    tab = climb(Tab(), 2)
    before = rating(tab)
    at(tab, "ladder/otto")
    other = Tab(tab.address, MemoryStorage(tab.storage.items))
    at(tab, "ladder").click("Give up")
    tab.click("Give it up")
    # A browser tells other tabs of one key at a time.
    for key in sorted(tab.storage.items, reverse=True):
        other.storage.set(key, tab.storage.items[key])
        other.send(Refresh())
    assert f"Your rating fell by {before - rating(tab)}" in other.text()


def test_a_duel_that_is_decided_offers_no_giving_up():
    tab = Tab("ladder/finch")
    while not tab.store.recent(1):
        tab.step()
    for page in ("", "ladder"):
        assert not at(tab, page).control("Give up")
    tab.click("Resume")
    assert tab.play_out().control("Rematch with Finch")


def test_a_win_offers_the_next_opponent_and_a_rematch_under_its_rules():
    tab = Tab()
    game = finish(tab, "finch", rules="spot-on")
    assert "opens the next step" in at(tab, game).text()
    assert f"Your first rating is {rating(Tab('', tab.storage))}" in tab.text()
    assert tab.control("Rematch with Finch")
    tab.click("Next: duel Mabel")
    assert (opponents(tab), tab.saved.game.record.rules) == (["mabel"], PRESETS["spot-on"])
    assert at(tab, game).control("Resume against Mabel")
    assert "opens the next step" not in at(tab, finish(tab, "finch")).text()


def test_a_loss_offers_a_rematch_and_keeps_its_own_change_of_rating():
    tab = climb(Tab(), 1)
    before, game = rating(tab), finish(tab, "mabel", won=False)
    after = rating(at(tab, ""))
    finish(tab, "mabel")
    assert f"Your rating fell by {before - after}, to {after}" in at(tab, game).text()
    assert tab.text(id="heading") == "Mabel wins!"
    assert (bool(tab.control("Rematch with Mabel")), tab.control("Next")) == (True, None)


def test_the_top_table_ends_the_ladder_and_leaves_the_rating():
    tab = climb(Tab(), 5)
    at(tab, finish(tab, "zora")).click("Next: the top table")
    assert opponents(tab) == ["ines", "bram", "zora"]
    assert tab.call_everything().control("Rematch at the top table")
    before = rating(tab)
    assert "every step" in at(tab, finish(tab, "final")).text()
    assert rating(tab) == before


def test_the_ladder_and_the_rating_survive_a_backup():
    tab = climb(Tab(), 3)
    at(tab, "ladder/ines").call_everything()
    at(tab, "ladder/ines").to_a_bid()
    other = Tab()
    restored(other, backup_of(tab))
    assert at(other, "ladder").text() == at(tab, "ladder").text()


def test_the_page_follows_another_tab():
    tab = Tab("ladder")
    finish(tab, "finch")
    tab.send(Refresh())
    assert tab.control("Play Mabel")


def test_a_friend_can_replay_or_take_up_a_game_that_began_with_a_memory():
    tab = climb(Tab(), 3)
    at(tab, "ladder/ines").call_everything().click("Rematch")
    game = tab.saved.game
    tab.call_everything().click("Challenge a friend")
    assert game.record.memory
    assert "had learnt of you" in tab.text()
    friend = Tab(tab.link).call_everything()
    assert friend.store.recent(1)[0].record == tab.store.result(game.id).record
    friend.click("Play again")
    assert (opponents(friend), friend.saved.game.record.memory) == (["ines"], b"")

    watcher, chances = Tab(at(tab, f"invite/{game.id}/replay").link), []
    for _ in range(20):
        chances += re.findall(r"\d+%", watcher.text(data_made=""))
        watcher.key("ArrowRight")
    assert set(chances) == {"100%"}


def test_your_table_seats_each_regular_once_with_hints_and_no_rating():
    tab = Tab("table", lacks="players")
    for seat, holder in ((2, "zora"), (3, "zora")):
        tab.choose(holder, f"Seat {seat}")
    tab.click("Add a seat")
    tab.choose("otto", "Seat 4")
    tab.click("Add a seat")
    tab.click("Start")
    assert tab.store.slots() == []
    tab.lacks = ""
    tab.click("Try again")
    assert opponents(tab) == ["zora", "medium", "otto", "finch"]
    tab.to_a_bid().click("Hint")
    assert tab.call_everything().control("Play again")
    assert not at(tab, "ladder").find(id="rating")


def test_the_coach_and_the_review_work_against_a_regular():
    tab = Tab()
    tab.store.set_setting("coach", "on")
    tab.sit("wild-ones+dice=2", Player(), Player("zora-1")).to_a_bid().click("Hint")
    assert tab.saved.shown.coached
    tab.call_everything().click("Skill")
    assert tab.address.startswith("review/")
    assert "Zora" in at(tab, "stats").text(css="tallies")


def test_the_statistics_lead_to_the_rating():
    tab = Tab("stats")
    tab.click("Your rating")
    assert "Finish a duel to get a rating" in tab.text()


def test_the_statistics_count_the_top_table_by_its_name():
    tallies = at(climb(Tab(), len(STEPS)), "stats").text(css="tallies")
    assert ("top table" in tallies.lower(), "Mixed" in tallies) == (True, False)


@pytest.mark.parametrize("steps", [0, 1])
def test_a_duel_warns_that_giving_up_is_a_loss_even_as_the_first_game_ever(steps):
    tab = at(climb(Tab(), steps), "ladder/finch")
    assert "iving up is a loss" in tab.text(css="banner")


@pytest.mark.parametrize(("steps", "regular"), [(0, "finch"), (3, "ines"), (len(STEPS), "zora")])
def test_an_unrated_game_seats_the_next_regular_with_hints(steps, regular):
    tab = at(climb(Tab(), steps), "ladder")
    tab.click("Play an unrated game")
    tab.click("Start")
    assert (opponents(tab), tab.saved.game.kind) == ([regular], Kind.FREE)
    assert tab.to_a_bid().control("Hint")


def test_an_unrated_game_has_the_ladders_rules_and_leaves_pass_and_play_as_it_was():
    tab = Tab("table")
    tab.choose("master", "Seat 3")
    tab.click("Pub")
    tab.choose("dice=3")
    before = tab.reload().html()
    at(tab, "ladder").click("Dudo")
    tab.click("Play an unrated game")
    assert tab.text(id="heading") == "An unrated game"
    tab.choose("otto", "Seat 2")
    tab.click("Start")
    assert (opponents(tab), tab.saved.game.record.rules) == (["otto"], PRESETS["dudo"])
    assert at(tab, "table").html() == before


def test_an_unrated_game_waits_for_its_regular():
    tab = Tab("table/zora", lacks="players")
    tab.lacks = ""
    tab.click("Try again")
    tab.click("Start")
    assert opponents(tab) == ["zora"]
