"""What a player bids: a mix of ways to choose the face, and a mix of ways to choose how many."""

from collections.abc import Sequence
from typing import NamedTuple

from liarsdice.bots.regulars.cups import WHOLE, Cups, likeliest
from liarsdice.bots.v1.choices import least_raises
from liarsdice.bots.v1.odds import at_least
from liarsdice.rules import FACES, Bid, Suit, View, ranks

MIX = 1 << 14
"""What the weights of a mix add up to."""

# Each way's weight in an opening and in a raise, in hundredths, before anything is known.
FACE_WAYS = {
    "most": (30, 18),
    "highest of most": (12, 8),
    "fewest": (4, 3),
    "missing": (4, 2),
    "any die": (12, 8),
    "likeliest": (10, 22),
    "any": (12, 8),
    "standing": (0, 12),
    "lowest": (4, 6),
    "own": (0, 5),
    **{str(face): (2, 3 if face == 1 else 1) for face in FACES},
}
QUANTITY_WAYS = {
    "least": (18, 60),
    "one more": (10, 7),
    "two more": (6, 3),
    "held": (10, 5),
    "held and one": (8, 3),
    "under expected": (8, 4),
    "expected": (10, 4),
    "nearest expected": (5, 3),
    "over expected": (3, 2),
    "under average": (8, 2),
    "average": (8, 2),
    "any": (6, 5),
}
_ANY_RISE = (18, 14, 10, 7, 4, 3, 2, 1, 1)
_FEWEST_SEEN, _MOST_SEEN = 3, 20
_FLOOR = MIX // 500


class Spot(NamedTuple):
    """What is public about a turn to bid."""

    cups: Cups
    hidden: int
    standing: Bid | None
    least: tuple[Bid, ...]
    """The least legal bid in each suit, lowest first."""
    own_suit: Suit
    """The suit of this player's last bid in the round, or 0."""
    parts: dict[Suit, int]
    """How much of a choice of its face goes to a suit, where a face can be bid in two."""


def spot_after(view: View, cups: Cups, bids: Sequence[Bid]) -> Spot:
    """The turn that follows `bids`, in the round of `view`, for a player with one of `cups`."""
    standing, seats, total = bids[-1] if bids else None, len(view.counts), view.total
    raises = [Bid.of(quantity, suit) for suit, quantity in least_raises(view, standing).items()]
    least = tuple(sorted(raises, key=ranks(view.ones, total).__getitem__))
    own_suit = bids[-seats].suit if len(bids) >= seats else 0
    return Spot(cups, total - cups.dice, standing, least, own_suit, _parts(view, least))


def _parts(view: View, least: Sequence[Bid]) -> dict[Suit, int]:
    """Zhai or not is taken to go by the odds, for someone who has one more than the average."""
    if not view.ones.has_zhai:
        return {}
    total, sides, wholes = view.total, view.ones.sides, dict.fromkeys(FACES, 0)
    appeals = [(bid, 1 + at_least(bid.quantity - 1, total, sides(bid.suit)) ** 2) for bid in least]
    for bid, appeal in appeals:
        wholes[bid.face] += appeal
    return {bid.suit: WHOLE * appeal // wholes[bid.face] for bid, appeal in appeals}


def blind_shares(spot: Spot) -> dict[str, dict[Suit, int]]:
    """How each way that ignores the cup shares out its choice. Some have no choice to make here."""
    suits = [bid.suit for bid in spot.least]
    if not suits:
        return {}
    picks = {
        "standing": spot.standing.suit if spot.standing else 0,
        "lowest": suits[0],
        "own": spot.own_suit,
    }
    shares = {way: {suit: WHOLE} for way, suit in picks.items() if suit in suits}
    for bid in spot.least:
        shares.setdefault(str(bid.face), {})[bid.suit] = spot.parts.get(bid.suit, WHOLE)
    return shares | {"any": dict.fromkeys(suits, WHOLE // len(suits))}


def suit_shares(spot: Spot, cup: int, bid: Bid) -> dict[str, int]:
    """How much of each way's choice goes to the suit of `bid`, with one cup."""
    face, suit, part = bid.face, bid.suit, spot.parts.get(bid.suit, WHOLE)
    return {
        **{way: shares[face][cup] * part // WHOLE for way, shares in spot.cups.by_cup.items()},
        "likeliest": WHOLE * (likeliest(spot.cups, spot.hidden, spot.least)[cup] == suit),
        **{way: shares.get(suit, 0) for way, shares in blind_shares(spot).items()},
    }


def aims(least: int, held: int, dice: int, hidden: int, sides: int) -> dict[str, int]:
    """The quantity that each way but `any` names, with `held` dice that count."""
    sixths, average = 6 * held + hidden * sides, (dice + hidden) * sides // 6
    wanted = {
        "least": least,
        "one more": least + 1,
        "two more": least + 2,
        "held": held,
        "held and one": held + 1,
        "under expected": sixths // 6 - 1,
        "expected": sixths // 6,
        "nearest expected": (sixths + 3) // 6,
        "over expected": sixths // 6 + 1,
        "under average": average - 1,
        "average": average,
    }
    return {way: min(max(quantity, least), dice + hidden) for way, quantity in wanted.items()}


def any_share(rise: int) -> int:
    """How much of the way `any` goes to a quantity this far above the least."""
    return _ANY_RISE[min(rise, len(_ANY_RISE) - 1)]


def unknown(ways: dict[str, tuple[int, int]], raising: bool) -> list[int]:
    """A mix, before anything is known."""
    return [weights[raising] * MIX // 100 for weights in ways.values()]


def updated(mix: dict[str, int], shares: dict[str, int], seen: int) -> list[int]:
    """A mix, moved towards the ways that explain one more bid. Early bids move it further."""
    credit = {way: (mix[way] + _FLOOR) * share for way, share in shares.items()}
    whole = sum(credit.values())
    # Not the sum of these ways' own weights, which rounding would wear away to nothing.
    room = max(MIX - sum(weight for way, weight in mix.items() if way not in shares), 0)
    pace = min(seen + _FEWEST_SEEN, _MOST_SEEN)
    return [
        min(weight + (credit[way] * room // whole - weight) // pace, MIX)
        if way in shares
        else weight
        for way, weight in mix.items()
    ]
