"""Hard: for two players, small networks trained against the scripts that did best against them."""

from functools import cache

from liarsdice.bots.master import features
from liarsdice.bots.master.network import ONE, Network
from liarsdice.bots.master.player import FADING
from liarsdice.bots.master.position import flatten, offers
from liarsdice.bots.v1.hard import Hard as FirstHard
from liarsdice.bots.v2.sense import is_sensible
from liarsdice.rules import MIN_SEATS, Action, Call, Rules, View
from liarsdice.rules.families import CLASSIC

_STEPS_PER_LOGIT = 32


class Hard:
    """Reads this round's bids, and mixes its play enough that no simple trick pays."""

    id = "hard-2"

    def policy(self, view: View) -> dict[Action, int]:
        """Weigh the legal actions."""
        # The networks know only the classic rules, and only duels: one for larger tables learns to
        # ignore the earlier bids, which Hard must read.
        if len(view.counts) > MIN_SEATS or not CLASSIC.has(view.rules):
            return FirstHard().policy(view)
        position, described, total = flatten(view), [0] * features.FEATURES, view.total
        features.describe(position, _odds(), described)
        logits = _network(network_for(view.rules)).logits(described)
        scores = {
            action: logits[offer]
            for action, offer in offers(view, position).items()
            if is_sensible(position, total, offer)
        }
        best = max(scores.values())
        steps = {action: (best - n) * _STEPS_PER_LOGIT // ONE for action, n in scores.items()}
        return {action: FADING[step] for action, step in steps.items() if step < len(FADING)}


def network_for(rules: Rules) -> str:
    """The name of the network that plays a round between two."""
    return "spot-on" if rules.exact_call is Call.SPOT_ON else "duel"


def weights(name: str) -> bytes:
    """A network, as `python -m tools.training.hard.train` writes it."""
    # pathlib would be one more module for the page to download.
    with open(f"{__file__.rpartition('hard')[0]}{name}.bin", "rb") as file:  # noqa: PTH123
        return file.read()


_odds = cache(features.packed_odds)


@cache
def _network(name: str) -> Network:
    return Network(weights(name))
