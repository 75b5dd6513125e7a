"""Fit the review's networks, in place: `python -m tools.training.review STEP ...`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from liarsdice.review.data import FOLDER
from tools.build.workspace import CACHE
from tools.training.bulk.line_ups import CLASSIC_MIX, WORLD_MIX, Mix
from tools.training.review import stand_ins
from tools.training.review.fit_critic import fit_critic
from tools.training.review.fit_equity import fit_equity
from tools.training.review.fit_holdings import fit_holdings
from tools.training.review.fit_stand_ins import fit_stand_ins
from tools.training.review.pool import PlayerPool
from tools.training.review.shared_out import shared_out
from tools.training.steps import run_steps


def _fit_critic(pool: PlayerPool, mix: Mix, turns: int, start: bytes = b"") -> bytes:
    CACHE.mkdir(exist_ok=True)
    checkpoint = CACHE / f"critic-{turns}.pt"
    weights = fit_critic(pool, mix, turns, 16_384, start, checkpoint)
    checkpoint.unlink()
    return weights


def _path(name: str) -> Path:
    return Path(stand_ins.FOLDER if name.endswith("stand-ins") else FOLDER, f"{name}.bin")


def _classic(name: str) -> bytes:
    return _path(name).read_bytes()


_FITS: dict[str, Callable[[PlayerPool], bytes]] = {
    "stand-ins": lambda pool: fit_stand_ins(pool, CLASSIC_MIX, 320_000, 12),
    "equity": lambda pool: fit_equity(pool, CLASSIC_MIX, 480, 40_960, 7),
    "critic": lambda pool: _fit_critic(pool, CLASSIC_MIX, 1880),
    "holdings": lambda pool: fit_holdings(pool, CLASSIC_MIX, 300_000, 8),
    # These begin from the classic weights.
    "world-stand-ins": lambda pool: fit_stand_ins(
        pool, WORLD_MIX, 600_000, 8, _classic("stand-ins")
    ),
    "world-equity": lambda pool: shared_out(
        fit_equity(pool, WORLD_MIX, 280, 40_960, 7, _classic("equity")), WORLD_MIX
    ),
    "world-critic": lambda pool: _fit_critic(pool, WORLD_MIX, 600, _classic("critic")),
    "world-holdings": lambda pool: fit_holdings(pool, WORLD_MIX, 150_000, 8),
}


def _fit(name: str, seed: int) -> None:
    torch.manual_seed(seed)
    # Even, as the benchmark's seeds are odd.
    _path(name).write_bytes(_FITS[name](PlayerPool(2 * seed)))


if __name__ == "__main__":
    run_steps(__doc__, {name: partial(_fit, name) for name in _FITS}, all_by_default=False)
