"""A command whose steps are named on its command line, and each take a seed."""

import argparse
from collections.abc import Callable, Mapping

from tools.training.bulk.compiled import tune_process


def run_steps(
    about: str, steps: Mapping[str, Callable[[int], object]], *, all_by_default: bool = True
) -> None:
    """Run the steps that the command line names."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument(
        "steps", nargs="*" if all_by_default else "+", metavar="STEP", help=", ".join(steps)
    )
    parser.add_argument("--seed", type=int, default=1, help="0 to 999,999 (default: 1)")
    options = parser.parse_args()
    if unknown := set(options.steps) - set(steps):
        parser.error(f"there is no step {min(unknown)!r}: choose from {', '.join(steps)}")
    if not 0 <= options.seed < 10**6:
        parser.error("--seed runs from 0 to 999,999")
    tune_process()
    for step in options.steps or steps:
        print(f"\n{step}", flush=True)
        steps[step](options.seed)
