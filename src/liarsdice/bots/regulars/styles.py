"""How each regular leans. A style gives an action a liking, in doublings of its weight."""

from collections.abc import Callable
from typing import TypeAlias

from liarsdice.bots.v1.choices import least_raises
from liarsdice.rules import Action, Bid, Call, View

Style: TypeAlias = Callable[[View, Action], int]
_NEVER = -1000


def never_lies(view: View, action: Action) -> int:
    """Bids only a face that is in the cup, and expects as much of others."""
    if isinstance(action, Bid):
        return 0 if view.held(action.suit) else _NEVER
    return {Call.LIAR: -5, Call.DOUBLE: -8}.get(action, 0)


def trusts_nobody(view: View, action: Action) -> int:
    """Calls on bids that others would raise, and is as quick to double."""
    if isinstance(action, Call) and action.doubts:
        # Where a wrong call can cost more than one, the search argues harder against it.
        return 14 + 2 * view.rules.prices_vary
    return 6 if action is view.exact_call else 0


def jumps(view: View, action: Action) -> int:
    """Raises by more than is needed."""
    return 15 if view.bids and isinstance(action, Bid) and _rise(view, action) else 0


def creeps(view: View, action: Action) -> int:
    """Raises by as little as will do, in the suit that stands."""
    if not (view.standing and isinstance(action, Bid)):
        return 0
    return -4 if _rise(view, action) else 6 * (action.suit == view.standing.suit)


def sets_traps(view: View, action: Action) -> int:
    """Begins on a face that is not in the cup, and calls whoever follows it."""
    own = view.bids[view.mover :: len(view.counts)]
    if isinstance(action, Bid):
        return 10 if not own and _is_bait(view, action) else 0
    followed = own and own[0].face == view.bids[-1].face and _is_bait(view, own[0])
    return 2 if action.doubts and followed else 0


def balanced(view: View, action: Action) -> int:
    """Has no leaning."""
    return 0


def _rise(view: View, bid: Bid) -> int:
    return bid.quantity - least_raises(view, view.standing)[bid.suit]


def _is_bait(view: View, bid: Bid) -> bool:
    return bid.face != 1 and bid.face not in view.hand
