"""Which end-games are solved, and how finely."""

from pathlib import Path
from typing import NamedTuple

from liarsdice.bots.master.endgame import table_name
from liarsdice.rules import PRESETS, Round, Rules
from tools.master.duel import Duel
from tools.master.export import table_bytes
from tools.master.league import every_rules
from tools.master.solve import normalised, quantised, solve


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
    """The presets that get a table. One for two dice each is too large for all to have."""
    return ("wild-ones", "spot-on") if counts == (2, 2) else tuple(PRESETS)


def endgames() -> list[Round]:
    """One opening for each table: any rules at one die each, and the presets with more."""
    openings = [Round(rules, (1, 1)) for rules in every_rules()]
    openings += [
        Round(PRESETS[name], counts) for counts in RECIPES for name in solved_presets(counts)
    ]
    return list({table_name(opening): opening for opening in openings}.values())


def solve_table(rules: Rules, counts: tuple[int, ...], recipe: Recipe) -> tuple[bytes, float]:
    """A table, and its exploitability."""
    duel = Duel(rules, counts, recipe.memory)
    policy = solve(duel, recipe.iterations, recipe.tremble)
    exploitability, grain = min(
        (duel.exploitability(normalised(duel, quantised(duel, policy, grain))), grain)
        for grain in recipe.grains
    )
    return table_bytes(duel, quantised(duel, policy, grain)), exploitability


def write_tables(folder: Path) -> None:
    """Solve every end-game that `folder` does not hold yet."""
    for opening in endgames():
        path = folder / table_name(opening)
        if not path.exists():
            table, gain = solve_table(opening.rules, opening.counts, RECIPES[opening.counts])
            path.write_bytes(table)
            print(f"{path.name}: {len(table):,} bytes, exploitability {gain:.4f}", flush=True)
