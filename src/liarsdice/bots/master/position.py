"""Between a `View` and the flat position that the features are drawn from."""

from liarsdice.bots.master import features as f
from liarsdice.rules import FACES, MAX_SEATS, ZHAI, Action, Bid, Call, Ones, Round, View

ONES_CODES = {
    Ones.PLAIN: f.PLAIN,
    Ones.WILD: f.WILD,
    Ones.WILD_HIGH: f.WILD_HIGH,
    Ones.WILD_DOUBLE: f.WILD_DOUBLE,
    Ones.STARS: f.WILD_DOUBLE,
    Ones.ZHAI: f.WILD_HIGH,
}
"""Each ranking, or the nearest of the four that the networks tell apart."""
EXACT_CODES = {None: f.NO_EXACT, Call.SPOT_ON: f.SPOT_ON, Call.CALZA: f.CALZA}
_CALL_OFFERS = {Call.LIAR: f.LIAR, Call.PASS: f.PASS}


def flatten(view: View) -> list[int]:
    """A view in the layout that `features` describes."""
    least = {} if view.out_of_turn else view.least_raises(view.standing)
    empty = [0] * MAX_SEATS
    return [
        *rule_fields(view),
        view.palifico,
        view.full_hand,
        len(view.counts),
        view.mover,
        view.out_of_turn,
        len(view.bids),
        *[*view.counts, *empty][:MAX_SEATS],
        *[*view.lives, *empty][:MAX_SEATS],
        *map(view.hand.count, FACES),
        *[least.get(suit, 0) for suit in range(1, 7 + ZHAI)],
        *[f.bid_of(bid.quantity, bid.suit) for bid in view.bids],
    ]


def rule_fields(now: Round) -> list[int]:
    """How a position begins: what the rules make of its round."""
    return [
        ONES_CODES[now.ones],
        EXACT_CODES[now.exact_call],
        now.rules.may_open_ones,
        f.ANY_CALL if now.anyone_doubts else f.EXACT_ONLY * now.anyone_calls,
        now.ones.has_zhai,
        now.second_call is Call.DOUBLE,
        now.rules.loses_difference,
    ]


def offers(view: View, position: list[int]) -> dict[Action, int]:
    """The legal actions that the network chooses from, each with its index among the offers."""
    actions: dict[Action, int] = {}
    total = view.total
    for row in range(6):
        face = f.face_of(position, row)
        for step in range(f.STEPS):
            if bid := f.offered_bid(position, total, face, step):
                actions[Bid.of(f.quantity_of(bid), f.suit_of(bid))] = row * f.STEPS + step
    for call in view.legal_calls():
        actions[call] = _CALL_OFFERS.get(call, f.SECOND_CALL)
    return actions
