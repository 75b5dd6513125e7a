"""How a level plays, as opposed to how well: its bluffs, calls and openings."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from liarsdice import Bid, Call, Match, Rules
from liarsdice.arena import Turn, load, turns

SIGNS = (
    "calls a true bid",
    "bluffs",
    "bids against the odds",
    "jumps",
    "bids on ones",
    "opens near average",
    "exact call",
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
        count = sum(view.ones.counts_as(d, standing.face) for hand in before.hands for d in hand)
        if count >= standing.quantity:
            yield "calls a true bid", action is Call.LIAR
        if view.exact_call:
            yield "exact call", action is view.exact_call
        if action is view.exact_call:
            yield "right in it", count == standing.quantity
    if isinstance(action, Bid):
        yield "bluffs", not view.held(action.face)
        yield "bids against the odds", view.chance(action) < Fraction(1, 2)
        yield "bids on ones", action.face == 1
        if standing:
            yield "jumps", Bid(action.quantity - 1, action.face) in view.legal_bids()
        else:
            average = Fraction(view.total * view.ones.sides(action.face), 6)
            yield "opens near average", abs(action.quantity - average) < 2
