"""Seeded positions that depend on no computer player, and what any answer to one must be."""

from random import Random

from liarsdice import Bid, Call, Match
from liarsdice.engine import draw
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES

LEVELS = ("easy", "medium", "hard")


def every_rules():
    """Every game of Bluff and Chinese dice, and a sample that has each option of the others."""
    random = Random(1)
    sampled = random.sample(CLASSIC.games(), 300) + random.sample(LIVES.games(), 50)
    return sampled + BLUFF.games() + DAHUA.games()


def wander(rules, seats, seed):
    """The moments of a match in which everyone raises a little, or calls, at random."""
    match = Match.start(rules, seats, seed)
    while match.winner is None:
        yield match
        view = match.view()
        ticket = draw(f"{seed}/{len(match.moves)}")
        bids, calls = view.legal_bids(), view.legal_calls()
        if view.out_of_turn:
            choices = (*calls, *[Call.PASS] * 12)
        else:
            choices = bids[: 4 + view.total // 2] + calls * 2
        match = match.play(choices[ticket % len(choices)])


def check_weights(view, weights):
    """Legal, and with nothing that the viewer's own dice rule out."""
    assert weights, view
    assert set(weights) <= set(view.legal_actions()), view
    assert all(type(weight) is int and weight > 0 for weight in weights.values()), view
    assert all(view.chance(bid) for bid in weights if isinstance(bid, Bid)), view
    if standing := view.standing:
        doubts = {Call.LIAR, Call.DOUBLE}
        assert view.chance(standing) < 1 or not doubts & set(weights), view
        if not view.chance(standing):
            may_doubt = Call.LIAR in view.legal_calls()
            assert len(weights) == 1 and set(weights) <= (doubts if may_doubt else {Call.PASS}), (
                view
            )
        assert view.chance_exact(standing) or view.exact_call not in weights, view
