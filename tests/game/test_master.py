"""Master reads the table, and plays the same wherever its game is played or shown again."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from liarsdice import bot
from liarsdice.engine import choose
from liarsdice.formats import FormatError, read_link
from liarsdice.games import Player
from liarsdice.play import check_link, memories, policy_of
from liarsdice.store import MemoryStorage
from tests.ui.driver import Tab, text_of, walk
from tests.ui.party import Party

FIXTURES = Path(__file__).parents[1] / "saves/fixtures/v1-master-2"
LINK = (FIXTURES / "challenge.txt").read_text("utf-8").strip()
SLOT = "play/wild-ones+dice=3/master"
READS = "Master also learns from this game’s lifted cups, then forgets"


def swayed(result):
    """The sight before each computer move that the position alone would have weighed otherwise."""
    for state in list(result.record.states())[:-1]:
        seat = state.table.turn
        bot_id, sight = result.players[seat].bot, state.sight(seat)
        if bot_id and policy_of(bot_id, sight) != bot(bot_id).policy(sight.view()):
            yield sight


def latest(tab):
    return tab.store.recent(1)[0]


def test_a_stored_game_goes_on_as_it_would_have_with_no_reload():
    tab = Tab(SLOT, MemoryStorage(json.loads((FIXTURES / "storage.json").read_text("utf-8"))))
    while tab.phase != "over":
        if tab.phase == "reveal":
            memories._learnt.cache_clear()
            tab = tab.reload()
        tab.step()
    assert latest(tab).record == read_link(LINK).record
    tab.go("stats")
    assert "Master" in tab.text()


def test_a_friend_who_makes_the_same_moves_meets_the_same_play():
    result = latest(Tab(LINK).play_out())
    assert result.record == read_link(LINK).record
    assert len(list(swayed(result))) > 3


def test_that_link_is_no_game_against_the_first_master():
    link = read_link(LINK)
    assert link.players[1:] == (Player("master-2"),) * 3
    with pytest.raises(FormatError):
        list(check_link(link._replace(players=(Player(), *[Player("master-1")] * 3))))


def test_the_next_game_begins_knowing_nothing():
    tab = Tab(SLOT).play_out()
    tab.click("Play again")
    result = latest(tab.play_out())
    assert (result.record.memory, result.lineage) == (b"", None)
    assert min(sight.table.round_number for sight in swayed(result)) > 1


def test_fair_shows_the_odds_that_were_drawn_from_and_says_where_they_came_from():
    tab = Tab(LINK).play_out()
    result, sight = latest(tab), list(swayed(latest(tab)))[-1]
    at, weights = sight.table.move_count, policy_of("master-2", sight)
    drawn = choose(result.record.seed, sight.table.round_number, sight.view(), weights)
    assert drawn == result.record.actions[at]
    memories._learnt.cache_clear()
    tab.go(f"history/{result.id}/{at}")
    assert "the bids and past rounds" in tab.text()
    tab.click("Fair?")
    (dialog,) = (node for node in walk(tab.page) if node.tag == "dialog")
    shown = [text_of(node) for node in walk(dialog) if node.tag == "b"]
    odds = sorted((Fraction(w, sum(weights.values())) for w in weights.values()), reverse=True)
    assert shown == [f"{round(100 * chance)}%" for chance in odds]
    assert READS in tab.text()
    assert "Without those rounds" in tab.text()


def fair(tab):
    tab.go(f"history/{latest(tab).id}")
    tab.click("Fair?")
    return tab.text()


def test_fair_names_only_those_who_learn():
    tab = Tab().sit("pub+dice=1", Player(), Player("master-1"), Player("otto-1")).play_out()
    assert "sees its own dice" in fair(tab)
    assert "learn" not in tab.text()
    tab.sit("pub+dice=2", Player(), Player("zora-1")).play_out()
    assert "Zora also learns from this game’s lifted cups" in fair(tab)
    tab.sit("pub+dice=1", Player(), Player("zora-1"), Player("bram-1")).play_out()
    assert "Zora and Bram also learn from lifted cups" in fair(tab)
    assert "in earlier games too" in tab.text()
    assert READS not in tab.text()


def test_a_long_game_is_gone_over_a_round_at_a_time_before_a_move_needs_it():
    *_, sight = swayed(read_link(LINK))
    memories._learnt.cache_clear()
    pauses = list(memories.recall("master-2", sight))
    worked = memories._learnt.cache_info().misses
    assert len(pauses) >= worked >= len(sight.past) > 3
    policy_of("master-2", sight)
    assert memories._learnt.cache_info().misses == worked


def test_it_reads_everyone_in_pass_and_play():
    people = Player(name="Ann"), Player(name="Ben")
    tab = Tab().sit("wild-ones+dice=3", *people, Player("master-2")).play_out()
    assert list(swayed(latest(tab)))
    assert READS in fair(tab)


def test_it_reads_a_live_table_and_every_device_agrees():
    party = Party()
    ann, ben = party.host("Ann"), party.guest("Ben")
    ann.choose("dice=3")
    party.press(ann, "Add Master", "Start")
    party.play_out()
    assert latest(ann).record == latest(ben).record
    assert list(swayed(latest(ben)))
    party.press(ben, "Replay", "Fair?")
    assert READS in ben.text()
    party.press(ben, "Close", "Share this replay")
    assert "Step forward" in Tab(ben.link).html()
