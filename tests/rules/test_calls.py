"""Settling a call: who pays, and who opens."""

from itertools import combinations

import pytest

from liarsdice.rules import (
    Bid,
    Call,
    Carried,
    IllegalMoveError,
    Round,
    Rules,
    View,
    call_outcome,
    live_seats,
    settle,
)


def called(rules, cups, moves, opener=0, palifico=False, had=()):
    """Play `moves`, the last a call, on cups such as `12 - 345`, where `-` is a seat that's out."""
    hands = tuple(tuple(map(int, cup.strip("-"))) for cup in cups.split())
    counts = tuple(len(hand) for hand in hands[opener:] + hands[:opener] if hand)
    now = Round(Rules.parse(rules), counts, palifico=palifico)
    *before, call = moves.split()
    for move in before:
        now = now.after(Call.PASS if move == "pass" else Bid.parse(move))
    return settle(now, Call(call), hands, opener, Carried(frozenset(had)))


@pytest.mark.parametrize(
    ("rules", "face", "count"),
    [
        ("wild-ones", 4, 5),
        ("wild-ones", 1, 2),
        ("pub", 4, 5),
        ("pub+ones=wild-high", 4, 5),
        ("pub+ones=wild-high", 1, 2),
        ("spot-on", 4, 3),
        ("spot-on", 1, 2),
    ],
)
def test_wild_ones_count_as_any_face_and_once_as_themselves(rules, face, count):
    assert called(rules, "144 146 23", f"2x{face} liar").count == count


@pytest.mark.parametrize(
    ("rules", "moves", "right", "changes", "opener"),
    [
        ("wild-ones", "2x4 liar", False, (0, -1, 0), 1),
        ("wild-ones", "3x4 liar", False, (0, -1, 0), 1),
        ("wild-ones", "4x4 liar", True, (-1, 0, 0), 0),
        ("spot-on", "2x4 spot-on", True, (-1, 0, -1), 0),
        ("spot-on", "1x4 spot-on", False, (0, -1, 0), 1),
        ("spot-on", "3x4 spot-on", False, (0, -1, 0), 1),
        ("pub+exact=spot-on", "3x4 spot-on", True, (-1, 0, -1), 0),
        ("dudo", "3x4 calza", True, (0, 1, 0), 1),
        ("dudo", "2x4 calza", False, (0, -1, 0), 1),
        ("dudo", "4x4 calza", False, (0, -1, 0), 1),
        ("dudo+dice=3", "3x4 calza", True, (0, 0, 0), 1),
    ],
)
def test_who_pays_and_who_opens(rules, moves, right, changes, opener):
    reveal = called(rules, "124 346 235", moves)
    assert (reveal.bidder, reveal.caller) == (0, 1)
    assert (reveal.caller_right, reveal.changes, reveal.opener) == (right, changes, opener)


@pytest.mark.parametrize(
    ("position", "call", "if_right", "if_wrong"),
    [
        ("pub 5,4,3 1234 2x2", Call.LIAR, ((4, 4, 3), 0), ((5, 3, 3), 1)),
        ("spot-on 1,4,3 1234 2x2", Call.SPOT_ON, ((0, 4, 2), 0), ((1, 3, 3), 1)),
        ("dudo 5,4,3 1234 2x2", Call.CALZA, ((5, 5, 3), 1), ((5, 3, 3), 1)),
        ("dudo+dice=4 4,4,3 1234 2x2", Call.CALZA, ((4, 4, 3), 1), ((4, 3, 3), 1)),
        ("pub+anyone-calls=yes 5,4,3 123 2x2", Call.LIAR, ((4, 4, 3), 0), ((5, 4, 2), 2)),
    ],
)
def test_what_a_call_would_cost_is_known_before_any_cup_is_lifted(
    position, call, if_right, if_wrong
):
    view = View.parse(position)
    assert call_outcome(view, call, -call.doubts) == if_right
    assert call_outcome(view, call, 1) == if_wrong


@pytest.mark.parametrize(
    ("rules", "moves", "losses", "changes", "opener"),
    [
        ("bluff+dice=3", "5x4 liar", (2, 0, 0), (-2, 0, 0), 1),
        ("bluff+dice=3", "9x4 liar", (3, 0, 0), (-3, 0, 0), 1),
        ("bluff+dice=3", "1x4 liar", (0, 2, 0), (0, -2, 0), 0),
        ("bluff+dice=3", "3x4 liar", (0, 1, 1), (0, -1, -1), 0),
        ("dahua+dice=3", "3x4z liar", (1, 0, 0), (0, 0, 0), 0),
        ("dahua+dice=3", "3x4z double", (2, 0, 0), (0, 0, 0), 0),
        ("dahua+dice=3+lives=1", "3x4z double", (1, 0, 0), (-3, 0, 0), 1),
        ("pub+dice=3+lives=2", "3x4 liar", (0, 1, 0), (0, 0, 0), 1),
        ("spot-on+dice=3+lives=2", "2x4 spot-on", (1, 0, 1), (0, 0, 0), 0),
    ],
)
def test_the_difference_and_lives(rules, moves, losses, changes, opener):
    reveal = called(rules, "124 346 235", moves)
    assert (reveal.losses, reveal.changes, reveal.opener) == (losses, changes, opener)


def test_spot_on_costs_nothing_to_a_seat_that_is_out():
    reveal = called("spot-on", "4 - 22 3 55", "1x4 spot-on")
    assert (reveal.counts, reveal.opener) == ((0, 0, 2, 0, 1), 2)


@pytest.mark.parametrize("seats", range(2, 7))
def test_turn_order_and_opener_for_every_set_of_seats_that_are_out(seats):
    tables = (live for size in range(2, seats + 1) for live in combinations(range(seats), size))
    for live in tables:
        for at, opener in enumerate(live):
            order = live[at:] + live[:at]
            assert live_seats(tuple(int(s in live) for s in range(seats)), opener) == order
            for cup in ("2", "22"):
                cups = " ".join(cup if seat in live else "-" for seat in range(seats))
                for bid, wrong in (("1x3", 0), ("1x2", 1)):
                    reveal = called("wild-ones", cups, f"{bid} liar", opener)
                    assert (reveal.bidder, reveal.caller) == order[:2]
                    assert reveal.changes == tuple(-(s == order[wrong]) for s in range(seats))
                    assert reveal.opener == order[(wrong + (cup == "2")) % len(order)]


def test_the_first_drop_to_one_die_opens_a_palifico_round():
    reveal = called("dudo", "22 33 44", "2x2 liar")
    assert (reveal.palifico, reveal.opener) == ({1}, 1)


@pytest.mark.parametrize(
    ("rules", "cups", "moves", "had"),
    [
        ("dudo", "22 33 44", "2x2 liar", {1}),
        ("dudo", "22 33 -", "2x2 liar", ()),
        ("dudo", "22 333 4", "2x2 liar", ()),
        ("dudo", "22 3 4 5", "2x2 liar", ()),
        ("wild-ones", "22 33 44", "2x2 liar", ()),
        ("spot-on+palifico=yes", "22 33 4", "2x2 spot-on", ()),
    ],
    ids=["second time", "two seats", "drops to two", "goes out", "rule is off", "two are left"],
)
def test_no_palifico(rules, cups, moves, had):
    assert not called(rules, cups, moves, had=had).palifico


def test_a_lone_drop_takes_the_opening_from_the_bidder():
    reveal = called("spot-on+palifico=yes", "222 33 44", "3x2 spot-on")
    assert (reveal.palifico, reveal.opener) == ({2}, 2)


def test_several_drops_make_one_palifico_round_under_the_usual_opener():
    reveal = called("spot-on+palifico=yes", "222 33 44 55", "3x2 spot-on")
    assert (reveal.palifico, reveal.opener) == ({2, 3}, 0)


def test_ones_do_not_count_in_a_palifico_round():
    assert called("dudo", "1 12 12", "3x2 liar", palifico=True).count == 2


@pytest.mark.parametrize(("passes", "caller"), [(0, 0), (1, 1), (2, 4)])
def test_the_others_are_asked_in_turn_order_before_the_next_player(passes, caller):
    moves = f"1x2 {'pass ' * passes} liar"
    reveal = called("pub+anyone-calls=yes", "22 22 22 - 22", moves, opener=2)
    assert (reveal.bidder, reveal.caller, reveal.opener) == (2, caller, caller)


def test_a_pass_settles_nothing():
    with pytest.raises(IllegalMoveError, match="does not end the round"):
        called("pub+anyone-calls=yes", "22 22 22", "1x2 pass")
