"""How the table answers a raise: whether it is called, and whether the bidding comes back."""

from liarsdice.review.arithmetic import exp, shares
from liarsdice.review.forecast import VERDICTS, Replies
from liarsdice.review.readers import about_table, chance_with, flags, run
from liarsdice.rules import MAX_DICE, MIN_SEATS, PRESETS, Bid, Call, View

_RAISES_SEEN = 12
"""The least raise on nearly every face is among so many."""

LEANING_RULES = PRESETS["wild-ones"]
LEANINGS = {
    "easy-1": (1.0, 2.51, 2.8, 2.35),
    "medium-1": (1.4, -0.04, 0.02, 0.54),
    "hard-1": (0.72, -0.14, -0.62, -1.62),
    "hard-2": (0.73, -0.25, -0.35, -1.36),
    "master-1": (0.84, -0.2, -0.22, -0.6),
    "master-2": (0.84, -0.2, -0.22, -0.6),
}
"""How each computer player's Liar! differs from the network's, under those rules.

A factor for its logit, and then a shift for each verdict: `python -m tools.review fit-leanings`.
"""


def replies(view: View, bid: Bid, next_bot: str | None = None) -> Replies:
    """What follows a legal raise, among the opponents that the review assumes.

    `next_bot` is the id of the computer player who moves next, if there is known to be one.
    """
    found = logits(view, bid)
    if next_bot in LEANINGS and view.rules == LEANING_RULES:
        factor, *shifts = LEANINGS[next_bot]
        for how in VERDICTS:
            found[how] = factor * found[how] + shifts[how]
    odds = list(map(exp, found))
    may_raise, duel = bool(view.raises(bid)), len(view.counts) == MIN_SEATS
    by_verdict = []
    for how in VERDICTS:
        # The odds of each call against a raise, and then of the bidding coming back.
        liar, exact, back = odds[how :: len(VERDICTS)]
        liar, exact, raised = shares([liar, exact if view.exact_call else 0.0, float(may_raise)])
        by_verdict.append((liar, exact, raised if duel else raised * back / (1 + back)))
    return Replies(*zip(*by_verdict, strict=True))


def logits(view: View, bid: Bid) -> list[float]:
    """For each verdict, the logit of Liar!; then those of the exact call, and of coming back."""
    return [min(max(logit, -12), 12) for logit in run("replies", describe(view, bid))]


def describe(view: View, bid: Bid) -> list[float]:
    """The network's inputs: how the bid looks to the bidder, the table and the next player."""
    players, held, mine = len(view.counts), view.held(bid.face), len(view.hand)
    following = (view.mover + 1) % players
    theirs, above = view.counts[following], Bid(bid.quantity + 1, bid.face)
    faces = [[made.face for made in view.bids[player::players]] for player in range(players)]
    others = [named for player, named in enumerate(faces) if player != view.mover and named]
    least = {b.face: b for b in view.raises(bid)[:_RAISES_SEEN][::-1]}
    escapes = [b for face, b in least.items() if face not in (1, bid.face)]
    favourite = least.get(faces[following][-1]) if faces[following] else None
    lowest = next(b for b in view.legal_bids() if b.face == bid.face)

    def to_next(raised: Bid | None, holding: int) -> float:
        return chance_with(view, raised, min(holding, theirs), theirs) if raised else 0.0

    return [
        *about_table(view, bid.face),
        view.exact_call is Call.SPOT_ON,
        view.exact_call is Call.CALZA,
        *flags(theirs - 1, MAX_DICE),
        *flags(mine - 1, MAX_DICE),
        *flags(len(view.bids), 4),
        *flags(held, 4),
        *flags(max(bid.quantity - held, 0), 4),
        chance_with(view, bid),
        chance_with(view, above),
        *(chance_with(view, bid, held + more, mine) for more in (-1, 0, 1, 2)),
        *(to_next(bid, holding) for holding in range(5)),
        *(to_next(escapes[-1] if escapes else None, holding) for holding in (1, 3)),
        to_next(least.get(1), 1),
        to_next(favourite, 2),
        max(bid.quantity - view.total * view.ones.sides(bid.face) / 6, 0) / 4,
        min(bid.quantity - lowest.quantity, 4) / 2,
        bool(view.bids) and view.bids[-1].face == bid.face,
        sum(bid.face in named for named in others) / 2,
        sum(named[-1] != bid.face for named in others) / 2,
        min(sum(named.count(bid.face) for named in others), 6) / 3,
        *(bid.face in faces[player] for player in (view.mover, following)),
        *(bool(faces[p]) and faces[p][-1] != bid.face for p in (view.mover, following)),
    ]
