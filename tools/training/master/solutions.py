"""Which end-games are solved, and how finely."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from liarsdice.bots.master.endgame import ENTRY, HAND, entry_key, solution_name
from liarsdice.rules import PRESETS, Round, Rules
from liarsdice.rules.families import CLASSIC
from tools.training.bulk.compiled import Array
from tools.training.master.duel import Duel
from tools.training.master.solve import normalised, own_reach, quantised, solve


class Recipe(NamedTuple):
    """How to solve one size of end-game. Of the grains, the least exploitable is kept."""

    memory: int
    iterations: int
    tremble: float
    grains: range


RECIPES: dict[tuple[int, ...], Recipe] = {
    (1, 1): Recipe(5, 1500, 0.0004, range(220, 254)),
    (1, 2): Recipe(4, 600, 0.005, range(96, 104)),
    (2, 1): Recipe(4, 600, 0.005, range(96, 104)),
    (2, 2): Recipe(4, 450, 0.005, range(30, 34)),
}


def solved_presets(counts: tuple[int, ...]) -> tuple[str, ...]:
    """The presets that get a solution. One for two dice each is too large for all to have."""
    return ("wild-ones", "spot-on") if counts == (2, 2) else tuple(PRESETS)


def endgames() -> list[Round]:
    """One opening for each solution: any rules at one die each, and the presets with more."""
    openings = [Round(rules, (1, 1)) for rules in CLASSIC.games()]
    openings += [
        Round(PRESETS[name], counts) for counts in RECIPES for name in solved_presets(counts)
    ]
    return list({solution_name(opening): opening for opening in openings}.values())


def solution_of(rules: Rules, counts: tuple[int, ...], recipe: Recipe) -> tuple[bytes, float]:
    """A solution, and its exploitability."""
    duel = Duel(rules, counts, recipe.memory)
    policy = solve(duel, recipe.iterations, recipe.tremble)
    exploitability, grain = min(
        (duel.exploitability(normalised(duel, quantised(duel, policy, grain))), grain)
        for grain in recipe.grains
    )
    return solution_bytes(duel, quantised(duel, policy, grain)), exploitability


def write_solutions(folder: Path) -> None:
    """Solve every end-game that `folder` does not hold yet."""
    for opening in endgames():
        path = folder / solution_name(opening)
        if not path.exists():
            solution, gain = solution_of(opening.rules, opening.counts, RECIPES[opening.counts])
            path.write_bytes(solution)
            print(f"{path.name}: {len(solution):,} bytes, exploitability {gain:.4f}", flush=True)


def solution_bytes(duel: Duel, weights: Array) -> bytes:
    """A quantised policy, without the entries that its own play never leads to."""
    taken = (weights > 0).astype(np.float32)
    reached = [own_reach(duel.graph, player, taken) > 0 for player in (0, 1)]
    entries = [bytes([duel.memory])]
    for node, (mover, recalled) in enumerate(duel.nodes):
        if not reached[mover][node].any():
            continue
        rows = []
        for lane in range(len(duel.hands[mover])):
            row = weights[duel.edges(node), lane][::-1] * reached[mover][node, lane]
            row //= max(np.gcd.reduce(row), 1)
            rows.append(bytes(int(n) for back in np.flatnonzero(row) for n in (row[back], back)))
        entries.append(entry_key(duel.opening, mover, recalled) + HAND.join(rows))
    return b"".join([*entries, ENTRY])
