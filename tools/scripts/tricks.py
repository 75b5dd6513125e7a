"""The held-out scripts: cheap tricks that a person might try. Only Hard has trained on any."""

from dataclasses import dataclass

from liarsdice.bots.master.features import packed_odds
from liarsdice.bots.master.position import flatten
from liarsdice.rules import FACES, Action, Bid, Call, View
from tools.scripts.trick_moves import (
    CHOICES,
    LIAR,
    PASS,
    Doubt,
    Face,
    Size,
    quantity_of,
    suit_for,
    weigh,
)

_ODDS = packed_odds()
_WHOLE = 10_000


@dataclass(frozen=True)
class Trick:
    """A fixed way to play, which is legal under any rules and at any table."""

    opens: Face = Face.HELD
    also_opens: Face = Face.ANY
    open_mix: float = 0
    """The share of its openings that go by `also_opens`."""
    open_size: Size = Size.EXPECTED
    open_extra: float = 0
    """Dice added to what `open_size` reckons, before rounding down."""
    raises: Face = Face.LIKELIEST
    also_raises: Face = Face.ANY
    raise_mix: float = 0
    raise_size: Size = Size.LEAST
    raise_extra: float = 0
    favourite: int = 6
    nerve: float = 0
    """It gives up a bid that is less likely than this for a likelier one."""
    noise: float = 0
    """The share of its bids that are on any face."""
    calls: Doubt = Doubt.EXCESS
    line: float = 0.9
    slope: float = 0
    """How the line moves with the dice in play: by this much for every four over six."""
    blur: float = 0
    """Within so many dice of the line, it calls only some of the time."""
    trust: float = 0
    """The dice that it credits to each other player who has bid a face."""
    exact_above: float = 1
    """It makes the exact call when that is likelier than this."""
    careful: bool = True
    """Whether it keeps from bids and calls that its own dice show to be wrong."""

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        position, shares = flatten(view), [0.0] * CHOICES
        weigh(position, _ODDS, self, shares)
        if Call.LIAR not in view.legal_calls():
            shares[LIAR], shares[PASS] = 0, shares[LIAR] + shares[PASS]
        suits = [suit_for(position, _ODDS, self, face) for face in FACES]
        bids = [Bid.of(quantity_of(position, self, suit), suit) for suit in suits]
        actions = zip([*bids, Call.LIAR, view.second_call, Call.PASS], shares, strict=True)
        return {action: max(round(_WHOLE * share), 1) for action, share in actions if share}


ones = Trick(opens=Face.ONES, open_size=Size.LEAST, raises=Face.ONES, line=1.1, careful=False)
"""Always makes the least bid on 1s."""
blind_ones = Trick(
    opens=Face.ONES,
    open_size=Size.LEAST,
    raises=Face.ONES,
    calls=Doubt.BLIND,
    line=1.1,
    careful=False,
)
"""The same, without a look at its dice."""

NAMED = {
    "honest": Trick(raises=Face.HELD, exact_above=0.4),
    "bluffer": Trick(
        opens=Face.LACKED,
        open_size=Size.AVERAGE,
        raises=Face.LACKED,
        also_raises=Face.LIKELIEST,
        raise_mix=0.35,
        exact_above=0.4,
    ),
    "trusting": Trick(calls=Doubt.ODDS, line=0.2, trust=0.8, blur=0.2, noise=0.1),
    "suspicious": Trick(calls=Doubt.ODDS, line=0.6, blur=0.2, noise=0.1),
    "creeper": Trick(open_size=Size.LEAST, raises=Face.LOWEST, nerve=0.3, blur=0.3),
    "jumper": Trick(
        open_extra=0.7, raises=Face.HELD, raise_size=Size.EXPECTED, raise_extra=0.7, blur=0.3
    ),
    "follower": Trick(raises=Face.FOLLOW, trust=0.5, line=0.6, exact_above=0.35),
    "switcher": Trick(raises=Face.SWITCH, line=0.7, blur=0.4, exact_above=0.35),
    "sixes": Trick(
        opens=Face.FAVOURITE,
        also_opens=Face.HELD,
        open_mix=0.25,
        open_size=Size.AVERAGE,
        raises=Face.FAVOURITE,
        nerve=0.25,
    ),
    "twos": Trick(
        opens=Face.FAVOURITE,
        also_opens=Face.HELD,
        open_mix=0.25,
        open_size=Size.AVERAGE,
        raises=Face.FAVOURITE,
        favourite=2,
        nerve=0.25,
    ),
    "ones": ones,
    "blind": Trick(
        opens=Face.ANY,
        open_size=Size.AVERAGE,
        raises=Face.FOLLOW,
        also_raises=Face.LOWEST,
        raise_mix=0.5,
        calls=Doubt.BLIND,
        blur=0.5,
        careful=False,
    ),
    "trapper": Trick(
        opens=Face.LACKED,
        open_size=Size.AVERAGE,
        open_extra=-1,
        raises=Face.HELD,
        calls=Doubt.WEIGHED,
        line=0.05,
    ),
    "stubborn": Trick(open_size=Size.HELD, raises=Face.OWN, line=1.2, blur=0.3),
    "counter": Trick(open_mix=0.15, calls=Doubt.WEIGHED, line=0, trust=0.5, exact_above=0.4),
    "erratic": Trick(raises=Face.HELD, noise=0.45, line=0.8, blur=1.2, exact_above=0.3),
}
"""Ways that a person might plausibly play."""

OPPOSITES = (
    ("honest", "bluffer"),
    ("trusting", "suspicious"),
    ("creeper", "jumper"),
    ("follower", "switcher"),
    ("sixes", "twos"),
)
"""Pairs of names in `NAMED`."""
