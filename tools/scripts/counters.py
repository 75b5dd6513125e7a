"""The scripts to tune on: odds counters, who bid and call by the odds of their own dice.

Each is a policy, so the arena takes it by name: `tools.scripts.counters:honest_counter`.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from liarsdice.rules import Action, Bid, Call, View, price, rolls_at_least, widest_margin

Chance = Callable[[Bid], float]

_BIDS_IN_SIGHT = 4
"""For each suit."""
_NEARLY_SURE = 0.85
_SURE_ENOUGH_OUT_OF_TURN = 0.9


@cache
def _at_least(hits: int, dice: int, sides: int) -> float:
    return float(rolls_at_least(hits, dice, sides) / 6**dice)


def _chances(view: View, trust: float) -> Chance:
    """The odds, if `trust` of the time a bid shows that its maker holds one of that face."""
    ones, hidden, seats = view.ones, view.hidden, len(view.counts)
    held = {suit: view.held(suit) for suit in ones.suits}
    backers = {(turn % seats, bid.face) for turn, bid in enumerate(view.bids)} if trust else set()
    backed = Counter(face for who, face in backers if who != view.mover)

    @cache
    def chance(bid: Bid) -> float:
        needed, sides, shown = bid.quantity - held[bid.suit], ones.sides(bid.suit), backed[bid.face]
        # A die that is shown leaves the rest of its cup as likely to count as ever.
        trusting = _at_least(needed - shown, hidden - shown, sides)
        return trust * trusting + (1 - trust) * _at_least(needed, hidden, sides)

    return chance


@dataclass(frozen=True)
class OddsCounter:
    """A way to play, from a few traits."""

    pick: Callable[[View, Chance, tuple[Bid, ...]], Bid]
    """How it picks its raise."""
    calls_below: float | None = None
    """It calls a bid less likely than this; if `None`, when calling risks less than its raise."""
    patience: float = 0
    """How much less, in that case."""
    trust: float = 0
    """How far it believes the others' bids."""
    bluffs: int = 0
    """The percentage of its raises that are the least bid on any face."""

    def __call__(self, view: View) -> dict[Action, int]:
        chance = _chances(view, self.trust)
        bids = view.legal_bids()[: _BIDS_IN_SIGHT * len(view.ones.suits) if view.bids else None]
        bid = self.pick(view, chance, bids) if bids else None
        call = self._call(view, chance, bid)
        if call is Call.LIAR or not (call or bid or view.out_of_turn):
            return {_doubt(view, chance): 1}
        if call or bid is None:
            return {call or Call.PASS: 1}
        floor = bid.quantity if not view.bids else 0
        bluffs = _least(chance, [b for b in bids if b.quantity >= floor and b.face != 1])
        weights: dict[Action, int] = dict.fromkeys(bluffs.values(), self.bluffs)
        weights[bid] = weights.get(bid, 0) + (100 - self.bluffs) * max(len(bluffs), 1)
        return {action: weight for action, weight in weights.items() if weight}

    def _call(self, view: View, chance: Chance, bid: Bid | None) -> Call | None:
        if view.standing is None:
            return None
        holds, over = chance(view.standing), chance(view.standing.at(view.standing.quantity + 1))
        raising = chance(bid) if bid else _SURE_ENOUGH_OUT_OF_TURN * view.out_of_turn
        if holds - over > max(1 - holds, raising) and view.exact_call:
            return view.exact_call
        if bid is None:
            return Call.LIAR if 1 - holds > raising else None
        if self.calls_below is None:
            dearer = _further_loss(view, chance, view.standing, 1)
            dearer -= _further_loss(view, chance, bid, -1)
            return Call.LIAR if 1 - holds > raising + self.patience + dearer else None
        return Call.LIAR if holds < self.calls_below or (not raising and holds < 1) else None


def _further_loss(view: View, chance: Chance, bid: Bid, way: int) -> float:
    """The dice past the first that a call should cost its caller (`way` 1) or the bidder (-1)."""
    loss = 0.0
    for off in range(2, widest_margin(view.rules) + 1):
        further, nearer = (max(price(view.rules, Call.LIAR, way * n)[:2]) for n in (off, off - 1))
        holds = chance(bid.at(bid.quantity + (off if way > 0 else 1 - off)))
        loss += (further - nearer) * (holds if way > 0 else 1 - holds)
    return loss


def _doubt(view: View, chance: Chance) -> Call:
    """Liar!, or the double when it is nearly sure. Out of turn, it may have to pass instead."""
    calls = view.legal_calls()
    if Call.DOUBLE in calls and 1 - chance(view.bids[-1]) > _NEARLY_SURE:
        return Call.DOUBLE
    return Call.LIAR if Call.LIAR in calls else Call.PASS


def _least(chance: Chance, bids: Sequence[Bid]) -> dict[int, Bid]:
    """The least bid on each face. Of a zhai one and an ordinary one, it is the likelier."""
    by_suit = {bid.suit: bid for bid in reversed(bids)}
    return {bid.face: bid for bid in sorted(by_suit.values(), key=chance)}


def safest(view: View, chance: Chance, bids: tuple[Bid, ...]) -> Bid:
    """The likeliest bid, and the highest of those that are as likely."""
    return max(reversed(bids), key=lambda bid: round(chance(bid), 2))


def own_best(view: View, chance: Chance, bids: tuple[Bid, ...]) -> Bid:
    """The least bid on the face that it holds most of."""
    return max(_least(chance, bids).values(), key=lambda bid: (view.held(bid.face), bid.face))


def boldest(view: View, chance: Chance, bids: tuple[Bid, ...]) -> Bid:
    """The highest bid with three chances in five, or else the likeliest."""
    likely = [bid for bid in bids if chance(bid) >= 0.6]
    return likely[-1] if likely else safest(view, chance, bids)


def one_more(view: View, chance: Chance, bids: tuple[Bid, ...]) -> Bid:
    """One more of the standing bid's face while that is an even chance, or else the boldest."""
    same = [bid for bid in bids if view.standing and bid.suit == view.standing.suit]
    return same[0] if same and chance(same[0]) >= 0.5 else boldest(view, chance, bids)


honest_counter = OddsCounter(safest)
threshold_caller = OddsCounter(own_best, calls_below=0.35)
bold_counter = OddsCounter(boldest, patience=0.15)
bid_reader = OddsCounter(safest, patience=0.1, trust=0.8, bluffs=10)
bluffer = OddsCounter(boldest, calls_below=0.3, bluffs=40)
follower = OddsCounter(one_more, calls_below=0.4, trust=0.5, bluffs=15)


def random_counter(random: Random, bare_share: float = 0) -> OddsCounter:
    """Any counter. A share go by the bare odds, which punishes a bluffer."""
    pick = random.choice([safest, safest, own_best, boldest])
    if bare_share and random.random() < bare_share:
        return OddsCounter(pick, calls_below=random.choice([None, None, random.uniform(0.35, 0.5)]))
    return OddsCounter(
        pick,
        calls_below=random.choice([None, random.uniform(0.25, 0.5)]),
        patience=random.choice([0, random.uniform(0, 0.25)]),
        trust=random.choice([0, random.uniform(0.4, 1)]),
        bluffs=random.choice([0, 0, 10, 20, 40]),
    )
