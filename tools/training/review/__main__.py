"""Fit the review's networks, in place: `python -m tools.training.review STEP ...`."""

from collections.abc import Callable
from pathlib import Path

import torch

from liarsdice.review.data import FOLDER
from tools.build.workspace import CACHE
from tools.training.review.fit_critic import fit_critic
from tools.training.review.fit_equity import fit_equity
from tools.training.review.fit_holdings import fit_holdings
from tools.training.review.fit_stand_ins import fit_stand_ins
from tools.training.review.pool import PlayerPool
from tools.training.review.stand_ins import WEIGHTS
from tools.training.steps import run_steps


def _fitting(path: Path, fit: Callable[[PlayerPool], bytes]) -> Callable[[int], object]:
    def step(seed: int) -> None:
        torch.manual_seed(seed)
        # Even, as the benchmark's seeds are odd.
        path.write_bytes(fit(PlayerPool(2 * seed)))

    return step


def _fit_critic(pool: PlayerPool) -> bytes:
    CACHE.mkdir(exist_ok=True)
    checkpoint = CACHE / "critic.pt"
    weights = fit_critic(pool, 1880, 16_384, checkpoint)
    checkpoint.unlink()
    return weights


STEPS = {
    "stand-ins": _fitting(WEIGHTS, lambda pool: fit_stand_ins(pool, 320_000, 12)),
    "equity": _fitting(Path(FOLDER, "equity.bin"), lambda pool: fit_equity(pool, 480, 40_960, 7)),
    "critic": _fitting(Path(FOLDER, "critic.bin"), _fit_critic),
    "holdings": _fitting(Path(FOLDER, "holdings.bin"), lambda pool: fit_holdings(pool, 300_000, 8)),
}

if __name__ == "__main__":
    run_steps(__doc__, STEPS, all_by_default=False)
