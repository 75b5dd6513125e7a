"""Measuring the Master that is shipped. Each measurement prints its rows for docs/master.md."""

import json
import statistics
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from liarsdice.arena import Contest, Score
from liarsdice.bots import LEVELS, bot
from liarsdice.bots.master.data import read
from liarsdice.rules import PRESETS, Rules
from tools.build.workspace import ROOT
from tools.master.chart import chart
from tools.master.duel import Duel
from tools.master.exploiter import policy_rival, rounds_won, train_exploiter
from tools.master.export import model_of, shipped_rival
from tools.master.heads_up.hunter import train_hunter
from tools.master.heads_up.network import DUEL
from tools.master.tables import RECIPES, solved_presets

# The opponent, the seats, and the matches under each preset.
_CONTESTS = (
    ("hard-1", 4, 4000),
    ("medium", 4, 4000),
    ("hard-1", 2, 4000),
    ("hard-1", 3, 600),
    ("hard-1", 5, 600),
    ("hard-1", 6, 600),
)
# The rounds and tables to train an exploiter with. `hard-1` is not compiled, so it gets fewer.
_EXPLOITERS = (
    *product(["hard-1", "master-1"], [150], [1024], ["wild-ones", "spot-on"]),
    *product(["master-1"], [600], [8192], ["wild-ones", "spot-on"]),
)
_HUNTS, _HUNT_ROUNDS = ("wild-ones", "wild-ones+dice=3"), 800
_EXPLOITER_TRIAL = 20_000


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _named(player: str) -> str:
    return player.title() if player in LEVELS else player


def _score(folder: Path, name: str, measure: Callable[[], Score]) -> Score:
    """A score, measured unless `folder` already holds it."""
    path = folder / f"{name}.json"
    if not path.exists():
        score = measure()
        path.write_text(json.dumps([score.seats, score.wins_by_deal]))
    seats, wins = json.loads(path.read_text())
    return Score(seats, tuple(wins))


def arena(folder: Path, jobs: int) -> None:
    """Matches won against the other levels, and their chart."""
    rows: dict[str, Any] = {}
    _row("Opponents", "Even", "Matches", *PRESETS)
    for level, seats, matches in _CONTESTS:
        scores = {}
        for preset, rules in PRESETS.items():
            run = partial(Contest("master-1", (level,) * (seats - 1), rules).run, matches, jobs)
            scores[preset] = _score(folder, f"{level}-{seats}-{preset}", run)
        label = f"{seats - 1} {_named(level)}"
        _row(label, f"{1 / seats:.0%}", f"{matches:,}", *scores.values())
        rows[f"against {label}"] = seats, {p: (s.share, *s.interval) for p, s in scores.items()}
    (ROOT / "docs" / "master.svg").write_text(chart(rows), "utf-8")


def exploitability() -> None:
    """A perfect opponent's gain in each end-game, from the policies that Master itself gives."""
    _row("Dice, opener first", *PRESETS)
    for counts, recipe in RECIPES.items():
        gains = dict.fromkeys(PRESETS, "no table")
        for name in solved_presets(counts):
            duel = Duel(PRESETS[name], counts, recipe.memory)
            gains[name] = f"{duel.exploitability(duel.policy_of(bot('master-1').policy)):z.4f}"
        _row(" against ".join(map(str, counts)), *gains.values())


def exploiters(folder: Path, seed: int) -> None:
    """Rounds won by fresh networks, each trained against one level and tried on the real one."""

    def measure(level: str, rounds: int, tables: int, rules: Rules) -> Score:
        victim = real = policy_rival(bot(level).policy, rules, np.random.default_rng(seed))
        if level == "master-1":
            victim = shipped_rival("duel")
        exploiter = train_exploiter(victim, rules, rounds, tables, seed)
        return rounds_won(exploiter, real, rules, _EXPLOITER_TRIAL)

    _row("Trained against", "For rounds", "Rules", "Rounds won")
    for level, rounds, tables, preset in _EXPLOITERS:
        run = partial(measure, level, rounds, tables, PRESETS[preset])
        score = _score(folder, f"exploiter-{level}-{rounds}-{preset}", run)
        _row(_named(level), f"{rounds * tables:,}", preset, score)


def hunters(folder: Path, seed: int) -> None:
    """Rounds won by copies of the duel network that are shown its policy, and learn to beat it."""

    def measure(rules: Rules) -> Score:
        hunter = train_hunter(model_of(read("duel.bin"), DUEL), rules, _HUNT_ROUNDS, seed)
        real = policy_rival(bot("master-1").policy, rules, np.random.default_rng(seed))
        return rounds_won(hunter, real, rules, _EXPLOITER_TRIAL)

    _row("Rules", "Rounds won")
    for rules in _HUNTS:
        _row(rules, _score(folder, f"hunter-{rules}", partial(measure, Rules.parse(rules))))


def second_opinion() -> None:
    """OpenSpiel's scores for Master and for random play."""
    if not find_spec("pyspiel"):
        print("Skipped: OpenSpiel is not installed. It is the dependency group second-opinion.")
        return
    from tools.master.open_spiel import open_spiel_exploitability, uniform

    _row("Master", f"{open_spiel_exploitability(bot('master-1').policy):.6f}")
    _row("Uniformly random", f"{open_spiel_exploitability(uniform):.6f}")


def page() -> None:
    """Decision times in Chromium, and how many decisions differ from CPython's."""
    from tools.master.in_page import ask_page, loaded_page, sample

    expected = sample(2)
    with loaded_page() as tab:
        times, policies = zip(*ask_page(tab, list(expected)), strict=True)
    unlike = sum(a != b for a, b in zip(policies, expected.values(), strict=True))
    percentiles = statistics.quantiles(times, n=100)
    _row("Decisions", "Unlike CPython's", "Median", "99th percentile", "First, with loading")
    _row(len(times), unlike, *(f"{t:.1f} ms" for t in (percentiles[49], percentiles[98], times[0])))
