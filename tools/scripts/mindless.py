"""Ways to play that take no thought. The arena takes each as `tools.scripts.mindless:NAME`."""

from liarsdice.bots import bot
from liarsdice.rules import Action, Call, View


def at_random(view: View) -> dict[Action, int]:
    """Any legal action."""
    return dict.fromkeys(view.legal_actions(), 1)


def always_calls(view: View) -> dict[Action, int]:
    """A call at every chance, and Medium's openings."""
    return {view.legal_calls()[0]: 1} if view.bids else bot("medium").policy(view)


def least_raise(view: View) -> dict[Action, int]:
    """The lowest legal bid, while there is one."""
    return {view.legal_actions()[0]: 1}


def never_calls(view: View) -> dict[Action, int]:
    """The likeliest raise, and the highest of those that are as likely, while there is one."""
    if bids := view.legal_bids():
        return {max(reversed(bids), key=lambda bid: round(float(view.chance(bid)), 2)): 1}
    return {Call.PASS if view.out_of_turn else Call.LIAR: 1}


def starter(view: View) -> dict[Action, int]:
    """The first bot of docs/library.md."""
    if Call.LIAR in view.legal_calls() and view.chance(view.bids[-1]) < 0.3:
        return {Call.LIAR: 1}
    if bids := view.legal_bids():
        return {max(reversed(bids), key=view.chance): 1}
    return {Call.PASS if view.out_of_turn else Call.LIAR: 1}
