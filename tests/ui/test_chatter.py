"""The characters' lines."""

import random
import re
from functools import cache
from itertools import groupby

import pytest

from liarsdice.bots import REGULARS
from liarsdice.games import Player
from liarsdice.rules import Call
from liarsdice.ui.table.chatter import Chatter
from tests.ui.driver import SITE, WORDS, Tab
from tests.ui.rough_games import cast_of, rerolled, sights

TABLES = [
    *([bot_id] for bot_id in REGULARS.values()),
    ["medium-1"] * 3,
    ["zora-1", "zora-1", "master-1"],
    ["finch-1", "mabel-1", "otto-1", "ines-1", "bram-1"],
]


@cache
def heard():
    """For each game: its cast, and each sight with the line on show."""
    games = []
    for number in range(10 * len(TABLES)):
        cast = cast_of(*TABLES[number % len(TABLES)])
        chatter = Chatter(cast)
        games.append((cast, [(s, chatter.at(s)) for s in sights(number, len(cast.players))]))
    return games


def spoken(moments):
    """Each line once, however long it stays on show, with the sight at which it came."""
    for said, run in groupby(moments, key=lambda moment: moment[1]):
        sight, _ = next(run)
        yield from ((sight, seat, line) for seat, line in said.items())


def test_no_line_is_said_twice_in_a_game():
    for _, moments in heard():
        lines = [WORDS(line) for *_, line in spoken(moments)]
        assert len(set(lines)) == len(lines) > 3


def test_a_regular_has_something_to_say_at_every_reveal_of_a_duel_that_they_win_or_lose():
    duels = [moments for cast, moments in heard() if len(cast.players) == 2]
    reveals = [said for moments in duels for sight, said in moments if sight.table.reveal]
    assert len(reveals) > 300
    assert all(reveals)


def test_games_against_one_regular_go_with_different_lines():
    scripts = [[WORDS(line) for *_, line in spoken(game)] for _, game in heard()[:: len(TABLES)]]
    assert len({script[0] for script in scripts}) > 2
    assert len(set(map(tuple, scripts))) == len(scripts)


def test_a_line_is_the_same_when_taken_up_afresh_whatever_the_hidden_dice():
    chance = random.Random(1)
    for cast, moments in heard()[: 2 * len(TABLES)]:
        for sight, said in moments[::3]:
            assert Chatter(cast).at(rerolled(sight, chance)) == said


def test_a_levels_figure_never_says_a_regulars_own_lines():
    decks = {
        line.key
        for cast, moments in heard()
        for _, seat, line in spoken(moments)
        if seat not in cast.regulars
    }
    assert decks == {"talk.line"}


def test_a_line_about_what_happened_is_said_only_when_it_did():
    checked = set()
    for sight, seat, line in (said for _, moments in heard() for said in spoken(moments)):
        who, occasion = line.values["character"], line.values["occasion"]
        table, bids, reveal = sight.table, sight.table.now.bids, sight.table.reveal
        match who, occasion:
            case _, "caught":
                assert (reveal.call, reveal.caller) == (Call.LIAR, seat)
                assert reveal.count < reveal.bid.quantity
            case _, "held":
                assert reveal.bidder == seat
                assert reveal.count >= reveal.bid.quantity
            case _, "lost" | "out":
                assert reveal.changes[seat] < 0
                assert (occasion == "out") == (table.counts[seat] == 1)
            case _, "champion":
                assert table.winner == seat
            case "bram", "style":
                assert table.moves[0].seat == seat
                assert not reveal.ones.count(reveal.hands[seat], bids[0].face)
            case "finch", "style":
                assert reveal.ones.count(reveal.hands[seat], bids[-1].face)
            case "ines", "style":
                assert bids[-1] == (bids[-2].quantity + 1, bids[-2].face)
            case _:
                continue
        checked.add(who if occasion == "style" else occasion)
    assert len(checked) == 8


@pytest.mark.parametrize("topic", ["talk", "regulars"])
def test_a_line_is_short_enough_for_a_phone(topic):
    lines = re.findall(r"\[\d\] (.*)", (SITE / f"words/en/{topic}.ftl").read_text("utf-8"))
    assert len(set(lines)) == len(lines) > 50
    assert max(map(len, lines)) <= 38


def test_a_reload_shows_the_same_line():
    tab = Tab().sit("wild-ones", Player(), Player("otto-1"))
    for _ in range(3):
        tab.play_until("reveal")
        assert tab.reload().text(css="remark") == tab.text(css="remark") != ""
        tab.step()


def test_a_replay_says_what_the_game_did():
    tab, lines = Tab().sit("pub+dice=2", Player(), Player("mabel-1")), []
    game_id = tab.saved.game.id
    while tab.phase != "over":
        lines.append(tab.play_until("reveal").text(css="remark"))
        tab.step()
    tab.go(f"history/{game_id}")
    for line in lines:
        tab.key("ArrowDown")
        assert tab.text(css="remark") == line != ""
