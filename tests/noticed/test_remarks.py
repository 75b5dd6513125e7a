"""What the learners say that they have noticed. Each claim is read as words, and counted afresh."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from liarsdice.features.noticed.public.remarks import Remarks
from liarsdice.features.noticed.tally import Habit, Tally
from liarsdice.games import Player
from liarsdice.play.seats import ComputerSeat
from liarsdice.rules import Bid, Call, Ones
from tests.ui.driver import WORDS, Tab, seeds
from tests.ui.rough_games import RULES, cast_of, rerolled, sights

TABLES = [
    ["ines-1"],
    ["bram-1"],
    ["zora-1"],
    ["zora-1", "otto-1"],
    ["master-1", "ines-1", "bram-1"],
]
WORLD = ("bluff", "dahua", "pub+ones=plain+lives=2", "bluff+dice=3", "dahua+lives=5")
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
CLAIMS = {
    "opened on a face you lack": Habit.BLUFFED_OPENING,
    "opened on your best face": Habit.HONEST_OPENING,
    "raised on a face you lack": Habit.BLUFFED_RAISE,
    "raised by more than needed": Habit.JUMP,
    "called a true bid a lie": Habit.CALLED_TRUE,
    "raised over a false bid": Habit.LET_BY,
}


def deeds(table):
    """What seat 0 did in a round, from its moves and cups alone: claims, and faces bid."""
    hand, wild = table.cups[0], table.now.ones is not Ones.PLAIN
    everyone = [die for cup in table.cups for die in cup]

    def count(dice, bid):
        return sum(die == bid.face or (wild and die == 1 and not bid.zhai) for die in dice)

    before = None
    for _, seat, action in table.moves:
        true = before and count(everyone, before) >= before.quantity
        if seat == 0 and action in (Call.LIAR, Call.DOUBLE) and true:
            yield "called a true bid a lie"
        if not isinstance(action, Bid):
            continue
        if seat == 0:
            yield action.face
            if not count(hand, action):
                yield f"{'raised' if before else 'opened'} on a face you lack"
            elif not before and all(
                hand.count(action.face) >= hand.count(face)
                for face in range(1 + (wild and not action.zhai), 7)
            ):
                yield "opened on your best face"
            if before and not true:
                yield "raised over a false bid"
            if before and action != min(
                b for b in table.now.raises(before) if b.suit == action.suit
            ):
                yield "raised by more than needed"
        before = action


@cache
def games():
    """For each: its cast, and each sight with the remark made."""
    played = []
    for number in range(350):
        cast = cast_of(*TABLES[number // 5 % len(TABLES)])
        remarks = Remarks(cast, 0)
        seen = sights(number, len(cast.players), RULES if number < 300 else WORLD)
        played.append((cast, [(sight, remarks.at(sight)) for sight in seen]))
    return played


def made():
    return [(cast, sight, *said) for cast, moments in games() for sight, said in moments if said]


def test_every_remark_is_true_of_this_game_and_of_this_round():
    topics = Counter()
    for _, sight, _, remark in made():
        text, table = WORDS(remark), sight.table
        so_far = Counter(deed for each in (*sight.past, table) for deed in deeds(each))
        assert "this game" in text
        if claim := next((claim for claim in CLAIMS if claim in text), None):
            assert ORDINALS.split().index(re.search(r"(\w+) time", text)[1]) + 1 == so_far[claim]
        else:
            claim = int(re.search(r"(\d)s", text)[1])
            counts = sorted(map(int, re.findall(r"\d+\b", text)))
            assert counts == [so_far[claim], sum(so_far[face] for face in range(1, 7))]
        assert claim in deeds(table)
        wild = table.now.ones is not Ones.PLAIN and table.reveal.bid.suit in range(2, 7)
        assert ("wild 1" in text) == (wild and "lack" in text)
        topics[CLAIMS.get(claim)] += 1
    assert all(topics[habit] >= 5 for habit in (*Habit, None)), topics


def test_the_tally_agrees_with_a_recount():
    for _, moments in games():
        last, tally = moments[-1][0], Tally()
        for table in (*last.past, last.table):
            tally.add(table, 0)
        counted = Counter(deed for table in (*last.past, last.table) for deed in deeds(table))
        assert tally.times == Counter({habit: counted[claim] for claim, habit in CLAIMS.items()})
        assert tally.faces == Counter({face: counted[face] for face in range(1, 7)})


def test_only_a_learner_who_has_just_won_a_round_from_the_player_remarks():
    for cast, sight, seat, _ in made():
        reveal = sight.table.reveal
        assert cast.players[seat].bot in ("ines-1", "bram-1", "zora-1")
        assert {reveal.caller, reveal.bidder} == {0, seat}
        assert reveal.losses[0] > 0
    assert {str(sight.table.rules) for _, sight, *_ in made()} >= set(WORLD)


def test_no_remark_is_made_twice_in_a_game():
    for _, moments in games():
        remarks = [said[1][0].values for _, said in moments if said]
        assert len({(it.get("habit"), it["times"]) for it in remarks}) == len(remarks)


def test_a_remark_is_the_same_when_taken_up_afresh_whatever_the_hidden_dice():
    chance = random.Random(1)
    for cast, moments in games()[:30]:
        for sight, said in moments:
            assert Remarks(cast, 0).at(rerolled(sight, chance)) == said


def call_or_open(_, sight):
    view = sight.view()
    return Call.LIAR if view.bids else view.legal_bids()[0]


@pytest.fixture
def tab(monkeypatch):
    """A duel with a Zora who calls every bid."""
    monkeypatch.setattr(ComputerSeat, "answer", call_or_open)
    return Tab(token=seeds(1)).sit("spot-on", Player(), Player("zora-1"))


def bluff(tab):
    """Lose a round, bidding high on a face that is not in hand."""
    tab.play_until("your-turn").bid(Bid(6, min({*range(1, 7)} - {*tab.hand})))
    return tab


def test_a_remark_is_shown_and_read_out_until_the_reveal_is_dismissed(tab):
    while "opened" not in bluff(tab).text(css="noted"):
        tab.step()
    remark = "You opened on a face you lack: the second time this game."
    assert tab.text(css="noted") == tab.reload().text(css="noted") == remark
    assert tab.announced[-1].endswith(f"You lose a die. Zora: “{remark}”")
    assert not tab.find(css="remark")
    tab.click("Read out")
    assert tab.announced[-1].endswith(f"Zora: “{remark}”")
    tab.setting("chatter=off")
    assert not tab.find(css="noted")
    tab.setting("chatter=on")
    tab.step()
    assert not tab.find(css="noted")
    assert "third time" in bluff(tab).text(css="noted")
