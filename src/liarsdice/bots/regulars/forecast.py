"""What a profile expects of its player in one round, for every cup that they might hold."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import mul
from typing import NamedTuple

from liarsdice.bots.regulars import calling
from liarsdice.bots.regulars.bidding import MIX, Spot, aims, any_share, blind_shares, spot_after
from liarsdice.bots.regulars.calling import Caller, doubts
from liarsdice.bots.regulars.cups import WHOLE, cups_of, likeliest
from liarsdice.bots.regulars.profile import Mixes, Profile
from liarsdice.bots.v1.odds import SURE
from liarsdice.rules import Bid, Suit, View

_BIDS_READ = 3
"""Only a player's latest bids of the round bear on their cup. It bounds the time of a decision."""
_BELIEF_TOTAL = 1 << 20
_LONGEST_RISE = 3
_SLIGHT = MIX // 25
"""Below this weight the way `likeliest`, which is slow to work out, is left out."""


class Answers(NamedTuple):
    """The chance of each answer to a bid, by how many of the player's dice count for it."""

    liar: list[int]
    exact: list[int]
    bid: list[int]


class Forecast:
    """Chances are in `SURE`ths."""

    def __init__(self, profile: Profile, view: View, player: int) -> None:
        self.profile, self.view, self.player = profile, view, player
        self.cups = cups_of(view.counts[player], view.ones)
        self.dice, self.hidden = self.cups.dice, view.total - self.cups.dice
        self._liar = Caller(calling.LIAR, profile.liar)
        self._exact = Caller(calling.EXACT, profile.exact) if view.exact_call else None
        self._answers: dict[tuple[int, int], Answers] = {}
        self._quantities: dict[tuple[bool, int, int], dict[int, list[int]]] = {}

    def spot(self, bids: Sequence[Bid]) -> Spot:
        return spot_after(self.view, self.cups, bids)

    def mixes(self, spot: Spot) -> Mixes:
        return self.profile.raises if spot.standing else self.profile.openings

    def answers(self, bid: Bid) -> Answers:
        key = quantity, sides = bid.quantity, self.view.ones.sides(bid.suit)
        if key not in self._answers:
            self._answers[key] = answers = Answers([], [], [])
            for held in range(self.dice + 1):
                seen = doubts(quantity, held, self.dice, self.hidden, sides)
                exact = self._exact.chance(seen) if self._exact else 0
                liar = (SURE - exact) * self._liar.chance(seen) // SURE
                answers.exact.append(exact)
                answers.liar.append(liar)
                answers.bid.append(SURE - exact - liar)
        return self._answers[key]

    def blind_weights(self, spot: Spot) -> dict[Suit, int]:
        """Each suit's weight from the ways that ignore the cup. None is ever ruled out."""
        mix, weights = self.mixes(spot).faces, {bid.suit: 8 for bid in spot.least}
        for way, shares in blind_shares(spot).items():
            for suit, share in shares.items():
                weights[suit] += mix[way] * share // WHOLE
        return weights

    def cup_weights(self, spot: Spot, bid: Bid) -> list[int]:
        """The weight of a bid's suit from the ways that look at the cup, for each cup."""
        if len(spot.least) < 2:
            return [MIX] * len(self.cups.rolls)
        mix, suit = self.mixes(spot).faces, bid.suit
        ways = [mix[way] * spot.parts.get(suit, WHOLE) // WHOLE for way in self.cups.by_cup]
        kinds, kind_of = self.cups.kinds[bid.face]
        by_kind = [sum(map(mul, ways, kind)) // WHOLE for kind in kinds]
        weights = [by_kind[kind] for kind in kind_of]
        if (more := mix["likeliest"]) < _SLIGHT:
            return weights
        picks = likeliest(self.cups, self.hidden, spot.least)
        return [w + more if pick == suit else w for w, pick in zip(weights, picks, strict=True)]

    def quantities(self, spot: Spot, least: Bid) -> dict[int, list[int]]:
        """The chance of each likely quantity in a suit, by how many of it the player holds."""
        sides = self.view.ones.sides(least.suit)
        key = bool(spot.standing), least.quantity, sides
        if key not in self._quantities:
            mix, helds = self.mixes(spot).quantities, range(self.dice + 1)
            top = min(least.quantity + _LONGEST_RISE, self.view.total)
            weights = {
                q: [mix["any"] * any_share(q - least.quantity) // WHOLE for _ in helds]
                for q in range(least.quantity, top + 1)
            }
            for held in helds:
                for way, q in aims(least.quantity, held, self.dice, self.hidden, sides).items():
                    weights.setdefault(q, [0] * len(helds))[held] += mix[way]
            wholes = [sum(column) + 1 for column in zip(*weights.values(), strict=True)]
            self._quantities[key] = {
                q: [1 + w * SURE // whole for w, whole in zip(row, wholes, strict=True)]
                for q, row in weights.items()
            }
        return self._quantities[key]

    @cached_property
    def counts(self) -> dict[Suit, list[int]]:
        """For each suit, a weight for each number of the player's dice that might count."""
        return {suit: self._by_count(suit, self._belief) for suit in self.cups.held}

    def favoured(self, spot: Spot) -> dict[Suit, list[int]]:
        """The same, times each suit's `cup_weights`."""
        weights = {suit: self.cup_weights(spot, Bid.of(1, suit)) for suit in self.cups.held}
        return {
            suit: self._by_count(suit, map(mul, self._belief, w)) for suit, w in weights.items()
        }

    def _by_count(self, suit: Suit, weights: Iterable[int]) -> list[int]:
        sums = [0] * (self.dice + 1)
        for held, weight in zip(self.cups.held[suit], weights, strict=True):
            sums[held] += weight
        return sums

    @cached_property
    def _belief(self) -> list[int]:
        """A weight for each cup, given this round's bids, by Bayes' rule."""
        bids, cups, weights = self.view.bids, self.cups, self.cups.rolls
        for turn in range(self.player, len(bids), len(self.view.counts))[-_BIDS_READ:]:
            spot, quantity, suit = self.spot(bids[:turn]), bids[turn].quantity, bids[turn].suit
            least = next(bid for bid in spot.least if bid.suit == suit)
            named = self.quantities(spot, least).get(quantity) or [1] * (self.dice + 1)
            blind = self.blind_weights(spot)[suit]
            rows = zip(weights, self.cup_weights(spot, least), cups.held[suit], strict=True)
            weights = [w * (chosen + blind) * named[held] for w, chosen, held in rows]
            if standing := spot.standing:
                stays = self.answers(standing).bid
                weights = [
                    w * stays[k] for w, k in zip(weights, cups.held[standing.suit], strict=True)
                ]
        whole = sum(weights) or 1
        return [1 + weight * _BELIEF_TOTAL // whole for weight in weights]
