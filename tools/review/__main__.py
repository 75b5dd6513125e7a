"""Fit the review to the shipped Master, and check its numbers: `python -m tools.review`."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch

from liarsdice.bots import LEVELS
from liarsdice.review.data import FOLDER
from tools.master.compiled import tune_process
from tools.review.calibration import calibration
from tools.review.cards import check_cards
from tools.review.fit_critic import fit_critic
from tools.review.fit_equity import fit_equity
from tools.review.fit_readers import fit_readers
from tools.review.in_page import page
from tools.review.leanings import fit_leaning, levels
from tools.review.pool import PlayerPool
from tools.review.readings import calls, cups
from tools.review.rollouts import one_die, rollouts
from tools.review.scores import scores


def fit(seed: int) -> None:
    """Replace the weights that the review ships."""
    torch.manual_seed(seed)
    pool = PlayerPool(2 * seed)
    Path(FOLDER, "equity.bin").write_bytes(fit_equity(pool, rounds=600, count=2048))
    Path(FOLDER, "critic.bin").write_bytes(fit_critic(pool, moves=1500, count=4096))


def fit_small(seed: int) -> None:
    """Replace the weights that only explain. No score depends on them."""
    torch.manual_seed(seed)
    for name, weights in fit_readers(PlayerPool(2 * seed), matches=2400, passes=8).items():
        Path(FOLDER, f"{name}.bin").write_bytes(weights)


def fit_leanings(seed: int) -> None:
    """Print the entries for `LEANINGS`."""
    for bot_id in LEVELS.values():
        print(f'"{bot_id}": {fit_leaning(bot_id, 200, 2 * seed)},', flush=True)


def main() -> None:
    """Run the steps that the command line names, or all of the checks."""
    # Fitting draws from even seeds and the checks from odd ones, so they never share dice.
    checks: dict[str, Callable[[int], None]] = {
        "calibration": lambda seed: calibration(PlayerPool(2 * seed + 1), 30_000),
        "calls": lambda seed: calls(PlayerPool(2 * seed + 1), 4500),
        "levels": lambda seed: levels(500, 2 * seed + 1),
        "cards": lambda seed: check_cards(5000, seed),
        "cups": lambda seed: cups(PlayerPool(2 * seed + 1), 300),
        "rollouts": lambda seed: rollouts(PlayerPool(2 * seed + 1), 300, seed),
        "one-die": lambda seed: one_die(60, seed),
        "scores": lambda seed: scores(500, seed),
        "page": lambda _: page(10),
    }
    steps = {"fit": fit, "fit-readers": fit_small, "fit-leanings": fit_leanings, **checks}
    parser = argparse.ArgumentParser(prog="python -m tools.review", description=__doc__)
    parser.add_argument(
        "steps", nargs="*", metavar="STEP", help=f"any of {', '.join(steps)} (default: every check)"
    )
    parser.add_argument("--seed", type=int, default=1, help="0 to 999,999 (default: 1)")
    options = parser.parse_args()
    for step in options.steps:
        if step not in steps:
            parser.error(f"there is no step {step!r}: choose from {', '.join(steps)}")
    if not 0 <= options.seed < 10**6:
        parser.error("--seed runs from 0 to 999,999")
    tune_process()
    for step in options.steps or checks:
        print(f"\n{step}", flush=True)
        steps[step](options.seed)


if __name__ == "__main__":
    main()
