"""`assess` against exact values, at one die each."""

import numpy as np

from liarsdice import assess
from liarsdice.arena import turns
from liarsdice.bots import bot
from liarsdice.engine import Match
from liarsdice.rules import FACES, PRESETS, Action, Bid, Call, Round, View, settle
from tools.benchmark.reports import row

_SOLVED = "wild-ones", "spot-on", "dudo", "pub"
"""The presets whose last round `master-1` has solved."""


def one_die(matches: int, seed: int) -> None:
    """Print the errors at one die each, against a search of every line of play against Master."""
    errors = []
    for name in _SOLVED:
        rules = PRESETS[name].changed({"palifico": "no"})
        rules = rules.changed({"dice": "1", **({"exact": "none"} if name == "dudo" else {})})
        views = {
            turn.view: None
            for number in range(matches)
            for turn in turns(
                Match.start(rules, 2, f"one-die-{seed}-{number}"), [bot("master-1").policy] * 2
            )
        }
        for view in views:
            reach = dict.fromkeys(FACES, 1.0)
            for at in range(1 - view.mover, len(view.bids), 2):
                before = Round(rules, view.counts, view.bids[:at])
                reach = _answers(before, reach)[view.bids[at]]
            errors += [
                abs(value - _exact(view, view, action, reach) / sum(reach.values()))
                for action, value in assess(view, "master-1").items()
            ]
    points = 100 * np.array(errors)
    row("Actions", "Mean error", "Root mean square", "99th percentile", "Largest")
    figures = points.mean(), (points**2).mean() ** 0.5, np.quantile(points, 0.99), points.max()
    row(f"{len(points):,}", *(f"{figure:.1f}" for figure in figures))


def _answers(now: Round, reach: dict[int, float]) -> dict[Action, dict[int, float]]:
    answers: dict[Action, dict[int, float]] = {}
    for die, weight in reach.items():
        policy = bot("master-1").policy(View(now.rules, now.counts, now.bids, hand=(die,)))
        for action, share in policy.items():
            answers.setdefault(action, {})[die] = weight * share / sum(policy.values())
    return answers


def _exact(view: View, now: Round, action: Action, reach: dict[int, float]) -> float:
    """The weight of the other's dice against which the viewer wins, after `action` in `now`."""
    if isinstance(action, Call):
        hands = {die: (view.hand, (die,))[:: -1 if view.mover else 1] for die in reach}
        return sum(
            w * settle(now, action, hands[d], 0).counts[view.mover] for d, w in reach.items()
        )
    assert isinstance(action, Bid)
    now = now.after(action)
    if now.mover == view.mover:
        return max(_exact(view, now, answer, reach) for answer in now.legal_actions())
    return sum(_exact(view, now, answer, part) for answer, part in _answers(now, reach).items())
