"""`assess` against playing each action out many times, and against exact values at one die each."""

from itertools import count, islice

import numpy as np

from liarsdice.arena import progress, turns
from liarsdice.bots import bot
from liarsdice.bots.master import features as f
from liarsdice.engine import Match
from liarsdice.review import assess, recommend
from liarsdice.review.equity import stake
from liarsdice.rules import FACES, MAX_SEATS, PRESETS, Action, Bid, Call, Round, View, settle
from tools.master import game
from tools.master.compiled import Array, compiled
from tools.review.figures import row
from tools.review.fit_critic import shipped_chances
from tools.review.pool import MASTER, PlayerPool, deal_again, make, results, winners

_CANDIDATES, _FEWEST_FITTING, _ROLLOUTS = 4000, 40, 1000
_TO_THE_END = 5
"""One position in this many is played to the end of the match, and all to the end of the round."""
_LEVELS = ("master-1", "medium")


def rollouts(pool: PlayerPool, positions: int, seed: int) -> None:
    """Print the root-mean-square errors of values, and of their gaps to Master's pick.

    Each action is played out in two separate runs. The product of the two errors averages the
    squared error of `assess`, without the noise of the runs.
    """
    chances, random = shipped_chances(), pool.random
    errors: dict[str, list[Array]] = {"round": [], "match": [], "gap": []}
    views = (_some_view(random, f"rollouts-{seed}-{number}") for number in count())
    dealt = ((view, [fitting_tables(pool, view) for _ in range(2)]) for view in views)
    usable = islice(((v, runs) for v, runs in dealt if all(map(len, runs))), positions)
    for number, (view, runs) in enumerate(progress(usable, positions)):
        values, actions = assess(view), _some_actions(random, view)
        estimates = np.array([values[action] for action in actions])
        moves = np.repeat([game.move_of(action) for action in actions], _ROLLOUTS).astype(np.int16)
        by_round, by_match = [], []
        for run in runs:
            tables = np.tile(run, (len(actions), 1))
            calls = pool.finish_round(tables, moves)
            ended = results(tables, calls, np.full(len(moves), view.mover, np.int16), chances)
            by_round.append(estimates - ended.reshape(len(actions), -1).mean(1))
            if number % _TO_THE_END == 0:
                labels = tables[:, game.WHO : game.WHO + MAX_SEATS]
                labels[:] = range(MAX_SEATS)
                deal_again(tables, calls)
                won = winners(tables, pool.moves) == view.mover
                by_match.append(estimates - won.reshape(len(actions), -1).mean(1))
        errors["round"].append(np.prod(by_round, 0))
        errors["gap"].append(np.prod([(e[1:] - e[0]) / stake(view) for e in by_round], 0))
        errors["match"] += [np.prod(by_match, 0)] if by_match else []

    row("Compared with", "Positions", "Actions", "Error")
    for name, label, scale, unit in (
        ("match", "Rollouts to the end of the match", 100, ".1f"),
        ("round", "Rollouts to the end of the round", 100, ".1f"),
        ("gap", "The same, for the gap to Master's pick, in stakes", 1, ".3f"),
    ):
        products = np.hstack(errors[name])
        error = scale * max(products.mean(), 0) ** 0.5
        row(label, len(errors[name]), len(products), f"{error:{unit}}")


def _some_view(random: np.random.Generator, seed: str) -> View:
    rules, seats = random.choice(list(PRESETS)), int(random.integers(2, MAX_SEATS + 1))
    policies = [bot(level).policy for level in random.choice(_LEVELS, seats)]
    views = [turn.view for turn in turns(Match.start(rules, seats, seed), policies)]
    views = [view for view in views if view.total > 2 and view.legal_bids()]
    return views[int(random.integers(len(views)))]


def _some_actions(random: np.random.Generator, view: View) -> list[Action]:
    """Master's pick, the calls, two bids that could well hold, and any one bid at all."""
    bids = view.legal_bids()
    likely = [bid for bid in bids if view.chance(bid) > 0.1] or bids
    drawn = [some[int(random.integers(len(some)))] for some in (likely, likely, bids)]
    return list(dict.fromkeys([recommend(view)[0], *view.legal_calls(), *drawn]))


def fitting_tables(pool: PlayerPool, view: View, candidates: int = _CANDIDATES) -> Array:
    """Tables whose other players, on their own dice, made this round's bids; or none, if rare."""
    table = game.new_table(view.rules, len(view.counts))
    table[f.COUNTS : f.COUNTS + len(view.counts)], table[f.PALIFICO] = view.counts, view.palifico
    tables = np.tile(table, (candidates, 1))
    pool.seat(tables, 0.5)
    tables[:, game.WHO + view.mover] = MASTER
    _roll_others(tables, view.mover, np.array([view.hand.count(face) for face in FACES]))
    everywhere, calls = np.arange(candidates), np.zeros(candidates, np.int16)
    for turn, move in enumerate(map(game.move_of, view.bids)):
        if (player := turn % len(view.counts)) != view.mover:
            fitting = np.flatnonzero(pool.moves(tables) == move)
            if len(fitting) < _FEWEST_FITTING:
                return tables[:0]
            own = [game.WHO + player, *range(game.DICE + 6 * player, game.DICE + 6 * player + 6)]
            tables[:, own] = tables[:, own][pool.random.choice(fitting, candidates)]
        make(tables, calls, everywhere, np.full(candidates, move, np.int16))
    return tables[:_ROLLOUTS]


@compiled
def _roll_others(tables: Array, me: int, hand: Array) -> None:
    for table in tables:
        game.roll(table)
        for face in range(6):
            table[game.DICE + 6 * me + face] = hand[face]
        game.open_round(table)


def one_die(matches: int, seed: int) -> None:
    """Print the errors at one die each, against a search of every line of play against Master."""
    errors = []
    for name in PRESETS:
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
                for action, value in assess(view).items()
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
