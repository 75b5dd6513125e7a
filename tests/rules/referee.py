"""The rules as they are worded, written apart from the package and sharing no code with it.

Bids are `(quantity, face)` pairs, calls are strings, and options are spelled as in notation.
"""

from functools import cache
from hashlib import sha256
from itertools import product

CHOICES = {
    "ones": ("plain", "wild", "wild-high", "wild-double"),
    "exact": ("none", "spot-on", "calza"),
    "open-ones": ("yes", "no"),
    "palifico": ("yes", "no"),
    "anyone-calls": ("yes", "no"),
    "dice": ("1", "2", "3", "4", "5"),
}
COMBINATIONS = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]


def makes_sense(options):
    return options["dice"] != "1" or (options["palifico"] == "no" and options["exact"] != "calza")


def spelled(options):
    return "+".join(["pub", *(f"{option}={value}" for option, value in options.items())])


def is_higher(ones, new, old):
    (quantity, face), (old_quantity, old_face) = new, old
    if ones == "wild-double" and face == 1 and old_face != 1:
        return quantity >= (old_quantity + 1) // 2
    if ones == "wild-double" and face != 1 and old_face == 1:
        return quantity >= 2 * old_quantity + 1
    faces = [2, 3, 4, 5, 6, 1] if ones == "wild-high" else [1, 2, 3, 4, 5, 6]
    if quantity == old_quantity:
        return faces.index(face) > faces.index(old_face)
    return quantity > old_quantity


@cache
def legal_bids(ones, total, standing, may_open_ones, same_face):
    bids = product(range(1, total + 1), range(1, 7))
    if standing is None:
        return frozenset(bid for bid in bids if may_open_ones or bid[1] != 1)
    higher = (bid for bid in bids if is_higher(ones, bid, standing))
    return frozenset(bid for bid in higher if not same_face or bid[1] == standing[1])


def draw(text):
    return int(sha256(f"liarsdice/{text}".encode()).hexdigest(), 16)


class Referee:
    """Runs one match, keeping its state the way that a person at the table would."""

    def __init__(self, options, seats, seed):
        self.options, self.seed = options, seed
        self.dice = [int(options["dice"])] * seats
        self.places = [None] * seats
        self.have_been_at_one = set()
        self.round = 0
        self.begin_round(draw(f"{seed}/opener") % seats, palifico=False)

    def begin_round(self, opener, palifico):
        self.round += 1
        self.palifico, self.bid, self.bidder, self.to_ask = palifico, None, None, []
        self.next_player = opener if self.dice[opener] else self.after(opener)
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
        return legal_bids(self.ones(), sum(self.dice), self.bid, may_open_ones, self.palifico)

    def calls(self):
        if self.bid is None:
            return []
        calls = ["liar"]
        if self.options["exact"] == "spot-on":
            calls.append("spot-on")
        if self.options["exact"] == "calza" and len(self.live()) > 2 and not self.palifico:
            calls.append("calza")
        return [*calls, "pass"] if self.to_ask else calls

    def count_of(self, face):
        dice = [die for cup in self.cups for die in cup]
        wild = dice.count(1) if face != 1 and self.ones() != "plain" else 0
        return dice.count(face) + wild

    def play(self, action):
        if action == "pass":
            self.to_ask.pop(0)
        elif isinstance(action, str):
            self.settle(action)
        else:
            self.bid, self.bidder = action, self.next_player
            self.next_player = seat = self.after(self.bidder)
            while self.options["anyone-calls"] == "yes" and self.after(seat) != self.bidder:
                seat = self.after(seat)
                self.to_ask.append(seat)

    def settle(self, call):
        caller, quantity, count = self.turn(), self.bid[0], self.count_of(self.bid[1])
        if call == "liar":
            opener = caller if count >= quantity else self.bidder
            losers = [opener]
        elif count != quantity:
            opener, losers = caller, [caller]
        elif call == "spot-on":
            opener, losers = self.bidder, [seat for seat in self.live() if seat != caller]
        else:
            opener, losers = caller, []
            self.dice[caller] = min(self.dice[caller] + 1, int(self.options["dice"]))

        for seat in losers:
            self.dice[seat] -= 1
        for seat in losers:
            if not self.dice[seat]:
                self.places[seat] = len(self.live()) + 1
        if len(self.live()) == 1:
            self.places[self.live()[0]] = 1

        first_time = [s for s in losers if self.dice[s] == 1 and s not in self.have_been_at_one]
        self.have_been_at_one.update(first_time)
        palifico = self.options["palifico"] == "yes" and bool(first_time) and len(self.live()) >= 3
        self.begin_round(first_time[0] if palifico and len(first_time) == 1 else opener, palifico)
