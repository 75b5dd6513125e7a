"""Train and solve Master: `python -m tools.training.master [STEP ...]`. Run it again to resume."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.build.workspace import CACHE
from tools.training.bulk.export import network_bytes
from tools.training.bulk.model import Model
from tools.training.master.shipped import WORLD_DUEL_BITS, duel_bytes
from tools.training.master.solutions import write_solutions
from tools.training.master.train import (
    DuelSchedule,
    Schedule,
    train_crowd,
    train_duel,
    train_world,
    train_world_duel,
)
from tools.training.steps import run_steps

CROWD = Schedule(steady=2200, cooling=1200, tables=8192, split=2200, steadied=2200)
WORLD = Schedule(steady=1200, cooling=1200, tables=8192, split=None, steadied=500, head_start=900)
DUEL = DuelSchedule(first=16_000, second=8000, lines=256)
WORLD_DUEL = DuelSchedule(first=6000, second=1500, lines=256)


def _folder(seed: int) -> Path:
    folder = CACHE / f"master-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _training(
    name: str, train: Callable[[Path, int], Model], export: Callable[[Model], bytes]
) -> Callable[[int], object]:
    def step(seed: int) -> None:
        folder = _folder(seed)
        (folder / f"{name}.bin").write_bytes(export(train(folder, seed)))

    return step


STEPS = {
    "crowd": _training("crowd", partial(train_crowd, schedule=CROWD), network_bytes),
    "world": _training("world", partial(train_world, schedule=WORLD), network_bytes),
    "duel": _training("duel", partial(train_duel, schedule=DUEL), duel_bytes),
    "world-duel": _training(
        "world-duel",
        partial(train_world_duel, schedule=WORLD_DUEL),
        partial(duel_bytes, bits=WORLD_DUEL_BITS),
    ),
    "solve": lambda seed: write_solutions(_folder(seed)),
}

if __name__ == "__main__":
    run_steps(__doc__, STEPS)
