"""The rules as arrays, for the compiled game. Every entry is found by asking `rules`.

Rules that differ only in their dice and lives share a *form*.
"""

from functools import cache
from itertools import product

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.position import rule_fields
from liarsdice.rules import (
    MAX_DICE,
    MAX_LIVES,
    MAX_SEATS,
    MIN_SEATS,
    Bid,
    Call,
    Ones,
    Round,
    Rules,
    brings_palifico,
    price,
    ranked_bids,
)
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES
from liarsdice.rules.ranking import higher_bids

MOST_DICE, SUITS = MAX_SEATS * MAX_DICE, f.BIDS - f.LEAST
# A round's entry: the fields that a position begins with, and then these.
RANKING, OPENING = f.PALIFICO, f.PALIFICO + 1
CALLER, BIDDER, OTHERS, CALLER_OPENS = range(4)
_SEATS = range(MIN_SEATS, MAX_SEATS + 1)


def _form(rules: Rules) -> Rules:
    lives = str(MAX_LIVES) if rules.lives else "none"
    return rules.changed({"dice": str(MAX_DICE), "lives": lives})


FORMS = list({_form(r): None for family in (CLASSIC, LIVES, BLUFF, DAHUA) for r in family.games()})


@cache
def form_of(rules: Rules) -> int:
    """The index of some rules in `FORMS`, and in every array but `RAISES`."""
    return FORMS.index(_form(rules))


@cache
def rules_of(form: int, dice: int, lives: int) -> Rules:
    """The inverse of `form_of`."""
    return FORMS[form].changed({"dice": str(dice), "lives": str(lives or "none")})


def _least(bids: tuple[Bid, ...]) -> list[int]:
    least = {bid.suit: bid.quantity for bid in reversed(bids)}
    return [least.get(suit + 1, 0) for suit in range(SUITS)]


IS_CLASSIC = np.array(list(map(CLASSIC.has, FORMS)))
ROUNDS = np.zeros((len(FORMS), MAX_SEATS + 1, 2, OPENING + SUITS), np.int8)
"""By form, seats and whether it is a palifico round. From `OPENING` on, each suit's least bid."""
RAISES = np.zeros((len(Ones), SUITS, MOST_DICE + 1, SUITS), np.int8)
"""By ranking, and a bid's suit less one and quantity: each suit's least raise, or 0."""
CHANGES_FACE = np.zeros((len(FORMS), MAX_SEATS, MAX_DICE + 1), np.bool_)
"""By form, player and their dice: whether they may change the face in a palifico round."""
PRICES = np.zeros((len(FORMS), 2, 2 * MAX_DICE + 1, 4), np.int8)
"""By form, whether it is the second call, and the margin plus `MAX_DICE`: a `Price`."""
BRINGS_PALIFICO = np.zeros((len(FORMS), MAX_DICE + 1, MAX_DICE + 1, MAX_SEATS + 1), np.bool_)
"""By form, what a seat had and has, and the seats left."""


def _fill(form: int, rules: Rules) -> None:
    for seats, palifico in product(_SEATS, {False, rules.has_palifico}):
        now = Round(rules, rules.starting_counts(seats), palifico=palifico)
        entry = *rule_fields(now), list(Ones).index(now.ones), *_least(now.legal_bids())
        ROUNDS[form, seats, int(palifico)] = entry
    for player, dice in np.ndindex(CHANGES_FACE.shape[1:]):
        now = Round(rules, (dice,) * MAX_SEATS, palifico=True)
        CHANGES_FACE[form, player, dice] = now.may_change_face(player)
    second = Round(rules, rules.starting_counts(MAX_SEATS)).second_call
    for at, call in enumerate((Call.LIAR, second or Call.LIAR)):
        PRICES[form, at] = [price(rules, call, m) for m in range(-MAX_DICE, MAX_DICE + 1)]
    for fall in np.ndindex(BRINGS_PALIFICO.shape[1:]):
        BRINGS_PALIFICO[form][fall] = brings_palifico(rules, *fall)


for _index, _rules in enumerate(FORMS):
    _fill(_index, _rules)
for _index, _ones in enumerate(Ones):
    for _bid in ranked_bids(_ones, MOST_DICE):
        RAISES[_index, _bid.suit - 1, _bid.quantity] = _least(higher_bids(_ones, MOST_DICE, _bid))
