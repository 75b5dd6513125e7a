"""Between a `View` and the flat position that the features are drawn from."""

from liarsdice.bots.master import features as f
from liarsdice.rules import FACES, MAX_SEATS, Action, Bid, Call, Ones, View

ONES_CODES = {
    Ones.PLAIN: f.PLAIN,
    Ones.WILD: f.WILD,
    Ones.WILD_HIGH: f.WILD_HIGH,
    Ones.WILD_DOUBLE: f.WILD_DOUBLE,
}
EXACT_CODES = {None: f.NO_EXACT, Call.SPOT_ON: f.SPOT_ON, Call.CALZA: f.CALZA}
CALL_OFFERS = {
    Call.LIAR: f.LIAR,
    Call.SPOT_ON: f.EXACT_CALL,
    Call.CALZA: f.EXACT_CALL,
    Call.PASS: f.PASS,
}


def flatten(view: View) -> list[int]:
    """A view in the layout that `features` describes."""
    least = {face: quantity for quantity, face in reversed(view.legal_bids())}
    return [
        ONES_CODES[view.ones],
        EXACT_CODES[view.exact_call],
        view.rules.may_open_ones,
        view.palifico,
        view.anyone_calls,
        view.full_hand,
        len(view.counts),
        view.mover,
        view.out_of_turn,
        len(view.bids),
        *view.counts,
        *[0] * (MAX_SEATS - len(view.counts)),
        *map(view.hand.count, FACES),
        *[least.get(face, 0) for face in FACES],
        *[8 * quantity + face for quantity, face in view.bids],
    ]


def offers(view: View, position: list[int]) -> dict[Action, int]:
    """The legal actions that the network chooses from, each with its index among the offers."""
    actions: dict[Action, int] = {}
    total = view.total
    for row in range(6):
        face = f.face_of(position, row)
        for step in range(f.STEPS):
            if quantity := f.offered(position, total, face, step):
                actions[Bid(quantity, face)] = row * f.STEPS + step
    for call in view.legal_calls():
        actions[call] = CALL_OFFERS[call]
    return actions
