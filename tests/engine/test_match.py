"""A match, and its record."""

import tracemalloc
from dataclasses import FrozenInstanceError, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice.engine import Match, Move, Record, Timeline
from liarsdice.rules import PRESETS, Bid, Call, IllegalMoveError, NotationError, View


def start(rules="wild-ones", seats=4):
    return Match.start(rules, seats, "2026-12-25")


def test_a_move_leaves_the_earlier_moment_as_it_was():
    match = start()
    later = match.play("3x5").play(Bid(4, 5))
    assert match == start()
    assert later.moves == (Move(1, 2, Bid(3, 5)), Move(1, 3, Bid(4, 5)))
    assert str(later.view()) == "wild-ones 5,5,5,5 23356 3x5 4x5"
    with pytest.raises(FrozenInstanceError):
        match.seed = "other"


def test_malformed_and_illegal_moves_are_different_errors():
    with pytest.raises(NotationError, match="not an action"):
        start().play("four fives")
    with pytest.raises(IllegalMoveError, match="the opener must bid"):
        start().play("liar")


@pytest.mark.parametrize(
    ("seats", "seed", "cause"),
    [
        (1, "a", "2 to 6 seats"),
        (7, "a", "2 to 6 seats"),
        (2, "", "a seed is"),
        (2, "a" * 65, "a seed is"),
        (2, "a\nb", "a seed is"),
        (2, "\ud800", "a seed is"),
    ],
    ids=ascii,
)
def test_a_table_that_cannot_be_is_refused(seats, seed, cause):
    with pytest.raises(NotationError, match=cause):
        Match.start("pub", seats, seed)


def test_seats_that_go_out_together_share_the_better_place():
    match = start("spot-on+dice=1")  # The cups hold 2, 6, 5 and 3, and seat 2 opens.
    match = match.play("4x6").play("liar")
    assert [match.place(seat) for seat in range(4)] == [None, None, 4, None]
    match = match.play("1x2").play("spot-on")  # Now they hold 2, 1, nothing and 3.
    assert [match.place(seat) for seat in range(4)] == [1, 2, 4, 2]
    assert match.winner == 0


def test_nothing_follows_the_end():
    over = start("pub+dice=1", 2).play("2x4").play("liar")
    for attempt in (over.view, lambda: over.play("1x2")):
        with pytest.raises(IllegalMoveError, match=f"over: seat {over.winner} has won"):
            attempt()


def test_a_seat_that_wins_a_die_back_gets_no_second_palifico():
    def exact_bid(match):
        dice = [die for hand in match.hands for die in hand]
        face = max(range(2, 7), key=dice.count)
        return Bid(dice.count(face) + dice.count(1), face)

    match = start("dudo+dice=2", 4)
    first = match.turn
    match = match.play("8x6").play("liar")
    assert (match.turn, match.view().palifico) == (first, True)
    match = match.play("1x4").play("2x4").play("3x4").play("7x4").play("liar")
    assert match.view().palifico  # The seat before has now dropped too.
    match = match.play("6x4").play("liar")
    assert (match.turn, match.view().palifico) == (first, False)
    match = match.play("1x2").play("1x3").play(exact_bid(match)).play("calza")
    assert (match.turn, match.counts[first]) == (first, 2)
    match = match.play("6x4").play("liar")
    assert (match.counts[first], len(match.order), match.view().palifico) == (1, 3, False)


def test_a_view_holds_only_what_a_seat_may_know():
    public = {"rules", "counts", "bids", "passes", "palifico", "lives"}
    assert {field.name for field in fields(View)} == public | {"hand", "_spelling"}
    assert not hasattr(start().view(), "__dict__")
    assert "hands" not in repr(start())


@given(
    rules=st.sampled_from(list(PRESETS)),
    seats=st.integers(2, 6),
    rng=st.randoms(use_true_random=True),
)
def test_every_match_ends_and_its_record_replays(rules, seats, rng):
    moments = [Match.start(rules, seats, str(rng.random()))]
    while moments[-1].winner is None:
        assert len(moments) < 2000
        moments.append(moments[-1].play(rng.choice(moments[-1].view().legal_actions())))
    record = Record.of(moments[-1])
    assert record.replay() == moments[-1]
    assert [state.table for state in record.states()] == [moment.table for moment in moments]
    timeline = Timeline(record)
    assert [timeline.before(at) for at in range(len(moments) - 1)] == [
        moment.table for moment in moments[:-1]
    ]


def test_an_illegal_record_does_not_replay():
    with pytest.raises(IllegalMoveError, match="not higher"):
        Record(PRESETS["pub"], 2, "a", (Bid(2, 2), Bid(1, 2), Call.LIAR)).replay()


def test_replaying_a_long_game_keeps_no_earlier_moments():
    match = start("pub+anyone-calls=yes", 6)
    while len(match.moves) < 2000:
        actions = match.view().legal_actions()
        match = match.play(Call.PASS if Call.PASS in actions else actions[0])
    record = Record.of(match)
    tracemalloc.start()
    try:
        record.replay()
        Timeline(record)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
