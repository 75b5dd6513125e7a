"""Master: solutions in the end-game, and trained networks everywhere else."""

from functools import cache

from liarsdice.bots.master import features, heads_up, world
from liarsdice.bots.master.data import read
from liarsdice.bots.master.endgame import solved_policy
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten, offers
from liarsdice.bots.support import check_support
from liarsdice.rules import MIN_SEATS, Action, Call, View
from liarsdice.rules.families import CLASSIC

_STEPS_PER_LOGIT = 32
# 1000 * exp(-step / 32), down to a fiftieth: rarer choices are what is left of exploration.
FADING = tuple(1000 * 63**step // 65**step for step in range(125))


class Master:
    """Balanced play, at any table."""

    id = "master-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        check_support(view.rules)
        if view.standing and not view.chance(view.standing):
            return {_on_a_false_bid(view): 1}
        return solved_policy(view) or _network_policy(view)


def _on_a_false_bid(view: View) -> Call:
    legal = view.legal_calls()
    return next(call for call in (Call.DOUBLE, Call.LIAR, Call.PASS) if call in legal)


def _network_policy(view: View) -> dict[Action, int]:
    position, classic = flatten(view), CLASSIC.has(view.rules)
    if len(view.counts) == MIN_SEATS:
        logits = heads_up.logits(_network("duel" if classic else "world-duel"), position, _odds())
    else:
        described = [0] * (features.ROWS * (features.WIDTH if classic else world.WIDTH))
        features.describe(position, _odds(), described)
        if not classic:
            world.describe_world(position, _odds(), described)
        logits = _network("crowd" if classic else "world").logits(described)
    actions = offers(view, position)
    if view.out_of_turn and Call.LIAR not in actions:
        # A player who would have said Liar! has no wish to call the bid exact.
        logits[features.PASS] = max(logits[features.PASS], logits[features.LIAR])
    best = max(logits[offer] for offer in actions.values())
    steps = {a: (best - logits[offer]) * _STEPS_PER_LOGIT // ONE for a, offer in actions.items()}
    return {action: FADING[step] for action, step in steps.items() if step < len(FADING)}


_odds = cache(features.packed_odds)


@cache
def _network(name: str) -> Network:
    return Network(read(f"{name}.bin"))
