"""Master: solutions in the end-game, and trained networks everywhere else."""

from functools import cache

from liarsdice.bots.master import features, heads_up
from liarsdice.bots.master.data import read
from liarsdice.bots.master.endgame import solved_policy
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.position import flatten, offers
from liarsdice.rules import MIN_SEATS, Action, Call, View

_STEPS_PER_LOGIT = 32
# 1000 * exp(-step / 32), down to a fiftieth: rarer choices are what is left of exploration.
FADING = tuple(1000 * 63**step // 65**step for step in range(125))


class Master:
    """The strongest level. It plays any table, under any rules."""

    id = "master-1"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        if view.standing and not view.chance(view.standing):
            return {Call.LIAR: 1}
        return solved_policy(view) or _network_policy(view)


def _network_policy(view: View) -> dict[Action, int]:
    position = flatten(view)
    if len(view.counts) == MIN_SEATS:
        logits = heads_up.logits(_network("duel"), position, _odds())
    else:
        described = [0] * features.FEATURES
        features.describe(position, _odds(), described)
        logits = _network("crowd").logits(described)
    actions = offers(view, position)
    best = max(logits[offer] for offer in actions.values())
    steps = {a: (best - logits[offer]) * _STEPS_PER_LOGIT // ONE for a, offer in actions.items()}
    return {action: FADING[step] for action, step in steps.items() if step < len(FADING)}


_odds = cache(features.packed_odds)


@cache
def _network(name: str) -> Network:
    return Network(read(f"{name}.bin"))
