"""Fit the review to the shipped Master, and check its numbers: `python -m tools.review`."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch

from liarsdice.review.data import FOLDER
from tools.build.workspace import CACHE
from tools.master.compiled import tune_process
from tools.review.calibration import calibration, slow_players
from tools.review.cards import check_cards
from tools.review.fit_critic import fit_critic
from tools.review.fit_equity import fit_equity
from tools.review.fit_holdings import fit_holdings
from tools.review.fit_stand_ins import fit_stand_ins
from tools.review.following import following
from tools.review.in_page import page
from tools.review.mistakes import mistakes
from tools.review.one_die import one_die
from tools.review.pool import PlayerPool
from tools.review.readings import calls, cups
from tools.review.scores import scores
from tools.review.stand_ins import WEIGHTS


def _fitting(path: Path, fit: Callable[[PlayerPool], bytes]) -> Callable[[int], object]:
    def step(seed: int) -> None:
        torch.manual_seed(seed)
        path.write_bytes(fit(PlayerPool(2 * seed)))

    return step


def _fit_critic(pool: PlayerPool) -> bytes:
    CACHE.mkdir(exist_ok=True)
    checkpoint = CACHE / "critic.pt"
    weights = fit_critic(pool, 1880, 16_384, checkpoint)
    checkpoint.unlink()
    return weights


def main() -> None:
    """Run the steps that the command line names, or all of the checks."""
    # Fitting draws from even seeds and the checks from odd ones, so they never share dice.
    fits = {
        "fit-stand-ins": _fitting(WEIGHTS, lambda pool: fit_stand_ins(pool, 320_000, 12)),
        "fit-equity": _fitting(
            Path(FOLDER, "equity.bin"), lambda pool: fit_equity(pool, 480, 40_960, 7)
        ),
        "fit-critic": _fitting(Path(FOLDER, "critic.bin"), _fit_critic),
        "fit-holdings": _fitting(
            Path(FOLDER, "holdings.bin"), lambda pool: fit_holdings(pool, 300_000, 8)
        ),
    }
    checks: dict[str, Callable[[int], object]] = {
        "following": lambda seed: following(200, seed),
        "mistakes": lambda seed: mistakes(PlayerPool(2 * seed + 1, real=True), 100),
        "calibration": lambda seed: calibration(PlayerPool(2 * seed + 1), 4000, 12),
        "slow-players": lambda seed: slow_players(PlayerPool(2 * seed + 1, real=True), 300),
        "calls": lambda seed: calls(PlayerPool(2 * seed + 1), 600),
        "cups": lambda seed: cups(PlayerPool(2 * seed + 1), 300),
        "cards": lambda seed: check_cards(2000, seed),
        "one-die": lambda seed: one_die(60, seed),
        "scores": lambda seed: scores(120, seed),
        "page": lambda _: page(10),
    }
    steps = fits | checks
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
