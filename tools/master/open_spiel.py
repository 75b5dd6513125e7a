"""A second opinion: OpenSpiel's own exploitability, on its own `liars_dice`."""

from itertools import combinations, product

import pyspiel

from liarsdice.arena import Policy
from liarsdice.rules import FACES, Action, Call, Rules, View

RULES = Rules.parse("pub+ones=wild-high")


def open_spiel_exploitability(policy: Policy) -> float:
    """Score a policy at one die each, asking it about every position in the game."""
    ranked_bids = View(RULES, (1, 1), hand=(1,)).legal_bids()
    numbers: dict[Action, int] = {action: n for n, action in enumerate([*ranked_bids, Call.LIAR])}
    game, table = pyspiel.load_game("liars_dice"), {}
    for die, made in product(FACES, range(len(ranked_bids) + 1)):
        for bids in combinations(ranked_bids, made):
            view, state = View(RULES, (1, 1), bids, hand=(die,)), game.new_initial_state()
            # OpenSpiel's wild and highest face is the last, so each of ours is one lower there.
            for number in [(die - 2) % 6] * 2 + [numbers[bid] for bid in bids]:
                state.apply_action(number)
            weights = policy(view)
            table[state.information_state_string()] = [
                (numbers[action], weights.get(action, 0) / sum(weights.values()))
                for action in view.legal_actions()
            ]
    return float(pyspiel.exploitability(game, table))


def uniform(view: View) -> dict[Action, int]:
    """Every legal action alike."""
    return dict.fromkeys(view.legal_actions(), 1)
