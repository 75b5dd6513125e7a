"""The rules as they are worded, written apart from the package and sharing no code with it.

Bids are `(quantity, face, zhai)`, calls are strings, and options are spelled as in notation.
"""

from functools import cache
from hashlib import sha256
from itertools import product
from math import ceil

CHOICES = {
    "ones": ("plain", "wild", "wild-high", "wild-double"),
    "exact": ("none", "spot-on", "calza"),
    "open-ones": ("yes", "no"),
    "palifico": ("yes", "no"),
    "anyone-calls": ("yes", "no"),
    "dice": ("1", "2", "3", "4", "5"),
}
"""The choices of the first release, which frozen digests run through."""
ALL_CHOICES = CHOICES | {
    "ones": (*CHOICES["ones"], "stars", "zhai"),
    "palifico": ("yes", "no", "open"),
    "anyone-calls": ("yes", "no", "exact"),
    "lives": ("none", "1", "2", "3", "4", "5"),
    "loss": ("one", "difference"),
    "double": ("yes", "no"),
}
USUAL = {"lives": "none", "loss": "one", "double": "no"}


def combinations(choices):
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


COMBINATIONS = combinations(CHOICES)


def makes_sense(options):
    options = USUAL | options
    palifico, calza = options["palifico"] != "no", options["exact"] == "calza"
    lives, difference = options["lives"] != "none", options["loss"] == "difference"
    more_calls = (options["exact"] != "none") + (options["double"] == "yes")
    return not (
        ((options["dice"] == "1" or lives) and (palifico or calza))
        or (difference and (lives or more_calls))
        or more_calls == 2
        or (palifico and options["ones"] == "zhai")
    )


def spelled(options):
    return "+".join(["pub", *(f"{option}={value}" for option, value in options.items())])


def is_higher(ones, new, old):
    (quantity, face, zhai), (old_quantity, old_face, old_zhai) = new, old
    if ones == "zhai":
        zhai, old_zhai = zhai or face == 1, old_zhai or old_face == 1
        if zhai != old_zhai:
            return quantity >= (old_quantity if zhai else 2 * old_quantity)
    if ones == "stars" and face == 1 and old_face != 1:
        return quantity >= old_quantity // 2 + 1
    if ones == "stars" and face != 1 and old_face == 1:
        return quantity >= 2 * old_quantity
    if ones == "wild-double" and face == 1 and old_face != 1:
        return quantity >= (old_quantity + 1) // 2
    if ones == "wild-double" and face != 1 and old_face == 1:
        return quantity >= 2 * old_quantity + 1
    faces = [2, 3, 4, 5, 6, 1] if ones in ("wild-high", "zhai") else [1, 2, 3, 4, 5, 6]
    if quantity == old_quantity:
        return faces.index(face) > faces.index(old_face)
    return quantity > old_quantity


def every_bid(ones, total):
    bids = [(quantity, face, False) for quantity in range(1, total + 1) for face in range(1, 7)]
    return bids + [(q, face, True) for q, face, _ in bids if ones == "zhai" and face != 1]


@cache
def legal_bids(ones, total, standing, may_open_ones, same_face, seats=0):
    bids = every_bid(ones, total)
    if standing is None:
        if ones == "zhai":
            bids = [b for b in bids if b[0] >= (seats if b[2] or b[1] == 1 else ceil(1.5 * seats))]
        return frozenset(bid for bid in bids if may_open_ones or bid[1] != 1)
    higher = (bid for bid in bids if is_higher(ones, bid, standing))
    return frozenset(bid for bid in higher if not same_face or bid[1] == standing[1])


def draw(text):
    return int(sha256(f"liarsdice/{text}".encode()).hexdigest(), 16)


class Referee:
    """Runs one match, keeping its state the way that a person at the table would."""

    def __init__(self, options, seats, seed):
        self.options, self.seed = USUAL | options, seed
        self.dice = [int(options["dice"])] * seats
        self.lives = [] if self.options["lives"] == "none" else [int(options["lives"])] * seats
        self.places = [None] * seats
        self.have_been_at_one = set()
        self.round = 0
        self.begin_round(draw(f"{seed}/opener") % seats, palifico=False)

    def begin_round(self, opener, palifico):
        self.round += 1
        self.palifico, self.bid, self.bidder, self.to_ask = palifico, None, None, []
        self.next_player = self.opener = opener if self.dice[opener] else self.after(opener)
        self.cups = [
            [draw(f"{self.seed}/{self.round}/{seat}/{slot}") % 6 + 1 for slot in range(dice)]
            for seat, dice in enumerate(self.dice)
        ]

    def live(self):
        return [seat for seat, dice in enumerate(self.dice) if dice]

    def after(self, seat):
        return next((later for later in self.live() if later > seat), self.live()[0])

    def turn(self):
        return self.to_ask[0] if self.to_ask else self.next_player

    def ones(self):
        return "plain" if self.palifico else self.options["ones"]

    def bids(self):
        if self.to_ask:
            return frozenset()
        may_open_ones = self.palifico or self.options["open-ones"] == "yes"
        free = self.options["palifico"] == "open" and self.dice[self.turn()] == 1
        same_face = self.palifico and not (free and self.turn() != self.opener)
        total, seats = sum(self.dice), len(self.live())
        return legal_bids(self.ones(), total, self.bid, may_open_ones, same_face, seats)

    def exact_calls(self):
        exact = self.options["exact"]
        barred = exact == "calza" and (len(self.live()) == 2 or self.palifico)
        return [] if exact == "none" or barred else [exact]

    def calls(self):
        if self.bid is None:
            return []
        if self.to_ask and self.options["anyone-calls"] == "exact":
            return [*self.exact_calls(), "pass"]
        calls = ["liar", *self.exact_calls(), *["double"] * (self.options["double"] == "yes")]
        return [*calls, "pass"] if self.to_ask else calls

    def count_of(self, face, zhai=False):
        dice = [die for cup in self.cups for die in cup]
        wild = dice.count(1) if face != 1 and self.ones() != "plain" and not zhai else 0
        return dice.count(face) + wild

    def play(self, action):
        if action == "pass":
            self.to_ask.pop(0)
        elif isinstance(action, str):
            self.settle(action)
        else:
            self.bid, self.bidder = action, self.next_player
            self.next_player = seat = self.after(self.bidder)
            asking = self.options["anyone-calls"]
            asks = asking == "yes" or (asking == "exact" and self.exact_calls())
            while asks and self.after(seat) != self.bidder:
                seat = self.after(seat)
                self.to_ask.append(seat)

    def settle(self, call):
        caller, quantity, count = self.turn(), self.bid[0], self.count_of(*self.bid[1:])
        if self.options["loss"] == "difference":
            opener = caller if count < quantity else self.bidder
            losers = [self.bidder] * (quantity - count) + [caller] * (count - quantity)
            losers = losers or [seat for seat in self.live() if seat != self.bidder]
        elif call in ("liar", "double"):
            opener = caller if count >= quantity else self.bidder
            losers = [opener] * (2 if call == "double" else 1)
        elif count != quantity:
            opener, losers = caller, [caller]
        elif call == "spot-on":
            opener, losers = self.bidder, [seat for seat in self.live() if seat != caller]
        else:
            opener, losers = caller, []
            self.dice[caller] = min(self.dice[caller] + 1, int(self.options["dice"]))

        for seat in losers:
            if self.lives:
                self.lives[seat] = max(self.lives[seat] - 1, 0)
                self.dice[seat] *= self.lives[seat] > 0
            else:
                self.dice[seat] = max(self.dice[seat] - 1, 0)
        losers = sorted(set(losers))
        for seat in losers:
            if not self.dice[seat]:
                self.places[seat] = len(self.live()) + 1
        if len(self.live()) == 1:
            self.places[self.live()[0]] = 1

        first_time = [s for s in losers if self.dice[s] == 1 and s not in self.have_been_at_one]
        self.have_been_at_one.update(first_time)
        palifico = self.options["palifico"] != "no" and bool(first_time) and len(self.live()) >= 3
        self.begin_round(first_time[0] if palifico and len(first_time) == 1 else opener, palifico)
