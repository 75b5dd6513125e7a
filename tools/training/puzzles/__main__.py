"""Find new puzzles: `python -m tools.training.puzzles`."""

import argparse
import sys
from itertools import islice
from pathlib import Path
from random import Random

from liarsdice.review.corrections import PATH
from liarsdice.review.puzzles import Puzzle
from tools.training.bulk.compiled import tune_process
from tools.training.puzzles.choosing import choose
from tools.training.puzzles.correcting import correct
from tools.training.puzzles.finding import find
from tools.training.puzzles.sifting import holds_up
from tools.training.review.pool import PlayerPool

_FIND_SEED, _SIFT_SEED = 2, 6


def deal(folder: Path) -> None:
    """Write a file for each source, from the found puzzles on standard input."""
    folder.mkdir(parents=True, exist_ok=True)
    for source, chosen in choose(map(Puzzle.parse, sys.stdin), Random(0)).items():
        (folder / f"{source}.txt").write_bytes("".join(f"{each}\n" for each in chosen).encode())


def main() -> None:
    """Run the step that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m tools.training.puzzles", description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    search = steps.add_parser("find", help="print that many new puzzles")
    search.add_argument("count", type=int)
    search.add_argument("--seed", type=int, default=_FIND_SEED)
    steps.add_parser("sift", help="print the puzzles on standard input that rollouts confirm")
    dealing = steps.add_parser("deal", help="deal the puzzles on standard input into sets")
    dealing.add_argument("folder", type=Path)
    steps.add_parser("correct", help="play out the puzzles that the critic misjudges")
    options = parser.parse_args()
    tune_process()
    match options.step:
        case "find":
            for puzzle in islice(find(PlayerPool(options.seed)), options.count):
                print(puzzle, flush=True)
        case "sift":
            pool = PlayerPool(_SIFT_SEED)
            for puzzle in map(Puzzle.parse, sys.stdin):
                if holds_up(pool, puzzle):
                    print(puzzle, flush=True)
        case "correct":
            lines = [f"{line}\n" for line in correct(PlayerPool(_SIFT_SEED))]
            Path(PATH).write_bytes("".join(lines).encode())
        case "deal":
            deal(options.folder)


if __name__ == "__main__":
    main()
