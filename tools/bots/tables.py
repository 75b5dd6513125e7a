"""A command that measures computer players, and prints the results as Markdown tables."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from liarsdice import Rules
from liarsdice.arena import Contest
from liarsdice.arena.command import add_jobs_argument

Rows = Iterator[list[str]]
"""A table's headings, and then its rows."""

MAIN_RULES = ("wild-ones", "spot-on")


class Effort(NamedTuple):
    """The share of the usual matches to play, and the processes to play them in."""

    scale: float
    jobs: int

    def matches(self, usual: int) -> int:
        """How many matches to play, in place of the usual number."""
        return ceil(usual * self.scale)

    def score(self, player: str, opponent: str, rules: str, seats: int, matches: int) -> str:
        """One cell, for players named as the arena takes them."""
        contest = Contest(player, (opponent,) * (seats - 1), Rules.parse(rules))
        return str(contest.run(self.matches(matches), self.jobs))


def print_tables(
    about: str, tables: Sequence[Callable[[Effort], Rows]], arguments: list[str] | None = None
) -> None:
    """Print the tables that the command line names, or all of them."""
    named = {table.__name__: table for table in tables}
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("tables", nargs="*", metavar="table", help=", ".join(named))
    parser.add_argument("--scale", type=float, default=1, help="times the usual matches")
    add_jobs_argument(parser)
    args = parser.parse_args(arguments)
    if unknown := set(args.tables) - set(named):
        parser.error(f"no table {min(unknown)}: choose {', '.join(named)}")
    if not 0 < args.scale <= 100:
        parser.error("the scale is above 0, and at most 100")
    for name in args.tables or named:
        for number, row in enumerate(named[name](Effort(args.scale, args.jobs))):
            print(f"| {' | '.join(row)} |", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()
