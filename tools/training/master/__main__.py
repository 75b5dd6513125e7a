"""Train and solve Master: `python -m tools.training.master [STEP ...]`. Run it again to resume."""

from collections.abc import Callable
from pathlib import Path

from tools.build.workspace import CACHE
from tools.training.bulk.export import network_bytes
from tools.training.bulk.model import Model
from tools.training.master.shipped import duel_bytes
from tools.training.master.solutions import write_solutions
from tools.training.master.train import Schedule, train_crowd, train_duel
from tools.training.steps import run_steps

SCHEDULE = Schedule(
    steady=2200, cooling=1200, tables=8192, split=2200, duels=16_000, second_duels=8000, lines=256
)


def _folder(seed: int) -> Path:
    folder = CACHE / f"master-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _training(
    name: str, train: Callable[[Path, int, Schedule], Model], export: Callable[[Model], bytes]
) -> Callable[[int], object]:
    def step(seed: int) -> None:
        folder = _folder(seed)
        (folder / f"{name}.bin").write_bytes(export(train(folder, seed, SCHEDULE)))

    return step


STEPS = {
    "crowd": _training("crowd", train_crowd, network_bytes),
    "duel": _training("duel", train_duel, duel_bytes),
    "solve": lambda seed: write_solutions(_folder(seed)),
}

if __name__ == "__main__":
    run_steps(__doc__, STEPS)
