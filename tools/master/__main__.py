"""Train, solve and measure Master: `python -m tools.master`. Run it again to resume."""

import argparse
from collections.abc import Callable
from pathlib import Path

from tools.build.workspace import CACHE
from tools.master import results
from tools.master.compiled import tune_process
from tools.master.export import duel_bytes, network_bytes
from tools.master.model import Model
from tools.master.tables import write_tables
from tools.master.train import Schedule, train_crowd, train_duel

SCHEDULE = Schedule(
    steady=2200, cooling=1200, tables=8192, split=2200, duels=16_000, second_duels=8000, lines=256
)


def main() -> None:
    """Run the steps that the command line names, or all of them."""

    def network(
        name: str, train: Callable[[Path, int, Schedule], Model], export: Callable[[Model], bytes]
    ) -> None:
        (folder / f"{name}.bin").write_bytes(export(train(folder, options.seed, SCHEDULE)))

    steps: dict[str, Callable[[], None]] = {
        "crowd": lambda: network("crowd", train_crowd, network_bytes),
        "duel": lambda: network("duel", train_duel, duel_bytes),
        "solve": lambda: write_tables(folder),
        "exploitability": results.exploitability,
        "open-spiel": results.second_opinion,
        "exploiters": lambda: results.exploiters(folder, options.seed),
        "hunters": lambda: results.hunters(folder, options.seed),
        "arena": lambda: results.arena(folder, options.jobs),
        "page": results.page,
    }
    parser = argparse.ArgumentParser(prog="python -m tools.master", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"any of {', '.join(steps)}")
    parser.add_argument("--seed", type=int, default=1, help="for training (default: 1)")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the arena (default: 1)")
    parser.add_argument("--work", type=Path, help="for checkpoints (default: .cache/master-SEED)")
    options = parser.parse_args()
    if unknown := [step for step in options.steps if step not in steps]:
        parser.error(f"unknown step {unknown[0]!r}: choose from {', '.join(steps)}")
    if options.seed < 0 or options.jobs < 1:
        parser.error("--seed cannot be negative, and --jobs is at least 1")
    folder = options.work or CACHE / f"master-{options.seed}"
    folder.mkdir(parents=True, exist_ok=True)
    tune_process()
    for step in options.steps or steps:
        print(f"\n{step}", flush=True)
        steps[step]()


if __name__ == "__main__":
    main()
