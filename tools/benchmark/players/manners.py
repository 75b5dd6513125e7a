"""How a level plays, as opposed to how well: its bluffs, calls and openings."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from liarsdice import Bid, Call, Match, Rules
from liarsdice.arena import Turn, load, turns
from liarsdice.rules import is_right

SIGNS = (
    "calls a true bid",
    "bluffs",
    "bids against the odds",
    "jumps",
    "bids on ones",
    "opens near average",
    "goes zhai",
    "goes fei",
    "second call",
    "right in it",
)

Tally = dict[str, list[bool]]
"""For each sign, whether it showed on each occasion that it could have."""


def manners_of(level: str, rules: Rules, matches: int) -> Tally:
    """A level's signs, seated in turn at each place of a table with three Medium."""
    tally: Tally = defaultdict(list)
    for number in range(matches):
        seat = number % 4
        policies = [load(level if other == seat else "medium") for other in range(4)]
        before = Match.start(rules, 4, f"style-{number}")
        for turn in turns(before, policies):
            if turn.seat == seat:
                for sign, shown in _signs(before, turn):
                    tally[sign].append(shown)
            before = turn.after
            if not before.hands[seat]:
                break
    return tally


def _signs(before: Match, turn: Turn) -> Iterator[tuple[str, bool]]:
    view, action = turn.view, turn.action
    if standing := view.standing:
        margin = view.ones.count(chain(*before.hands), standing.suit) - standing.quantity
        if margin >= 0:
            yield "calls a true bid", isinstance(action, Call) and action.doubts
        if second := view.second_call:
            yield "second call", action is second
            if action is second:
                yield "right in it", is_right(second, margin)
    if isinstance(action, Bid):
        yield "bluffs", not view.held(action.suit)
        yield "bids against the odds", view.chance(action) < Fraction(1, 2)
        yield "bids on ones", action.face == 1
        if view.ones.has_zhai:
            wild = view.ones.sides(action.suit) > 1
            if standing and view.ones.sides(standing.suit) == 1:
                yield "goes fei", wild
            else:
                yield "goes zhai", not wild
        if standing:
            yield "jumps", action.at(action.quantity - 1) in view.legal_bids()
        else:
            average = Fraction(view.total * view.ones.sides(action.suit), 6)
            yield "opens near average", abs(action.quantity - average) < 2
