"""Exact odds from one's own dice."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import Match
from liarsdice.rules import Bid, NotationError, View
from tests.rules import referee


def test_known_values():
    wild, plain = View.parse("wild-ones 5,5,5 12446"), View.parse("spot-on 5,5,5 12446")
    assert wild.chance(Bid(6, 4)) == Fraction(13795, 19683)
    assert wild.chance(Bid(3, 1)) == Fraction(10389767, 20155392)
    assert plain.chance(Bid(4, 4)) == Fraction(10389767, 20155392)
    assert plain.chance_exact(Bid(4, 4)) == Fraction(1953125, 6718464)


@given(
    ones=st.sampled_from(referee.CHOICES["ones"]),
    hand=st.text("123456", min_size=1, max_size=5),
    hidden=st.integers(1, 4),
    quantity=st.integers(1, 10),
    face=st.integers(1, 6),
)
def test_odds_agree_with_enumeration(ones, hand, hidden, quantity, face):
    view = View.parse(f"pub+ones={ones} {len(hand)},{hidden} {hand}")
    counting = {str(face)} if ones == "plain" else {str(face), "1"}
    counts = [
        sum(die in counting for die in (*hand, *roll)) for roll in product("123456", repeat=hidden)
    ]
    bid = Bid(quantity, face)
    assert view.chance(bid) == Fraction(sum(count >= quantity for count in counts), len(counts))
    assert view.chance_exact(bid) == Fraction(counts.count(quantity), len(counts))


def test_ones_are_plain_in_a_palifico_round():
    assert View.parse("dudo 1,1,1 1").chance(Bid(1, 4)) == 1
    assert View.parse("dudo 1,1,1 1 palifico").chance(Bid(1, 4)) == Fraction(11, 36)


@pytest.mark.parametrize("face", [0, 7, -1, 2.5, "4", None])
def test_a_face_that_no_die_has_is_refused(face):
    view = View.parse("pub 5,5 12446")
    for ask in view.held, lambda face: view.chance(Bid(2, face)):
        with pytest.raises(NotationError, match="faces run from 1 to 6"):
            ask(face)


@pytest.mark.parametrize("bid", [Bid(-1, 2), Bid(0, 2), Bid(2.5, 2), Bid("2", 2), "2x2", None])
def test_what_is_no_bid_has_no_chance(bid):
    view = View.parse("pub 5,5 12446")
    for ask in view.chance, view.chance_exact:
        with pytest.raises(NotationError, match=r"not a bid|of a Bid"):
            ask(bid)


def test_a_bid_for_more_dice_than_there_are_cannot_hold():
    assert View.parse("pub 5,5 12446").chance(Bid(11, 2)) == 0


@pytest.mark.parametrize("seat", [-1, 3, "0"])
def test_a_seat_that_is_not_there_has_no_place(seat):
    with pytest.raises(NotationError, match="from 0 to 2"):
        Match.start("pub", 3, "seed").place(seat)
