"""Printing what is measured, as the Markdown of docs/strength.md."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from statistics import fmean, pstdev
from typing import NamedTuple

from liarsdice import Rules
from liarsdice.arena import Contest
from liarsdice.arena.command import add_jobs_argument

Rows = Iterator[list[str]]
"""A report's headings, and then its rows."""

MAIN_RULES = ("wild-ones", "spot-on")
WORLD_RULES = ("bluff", "dahua", "pub+ones=plain+lives=2")
"""The best-known game of each family but the classic one."""
GAMES = (*MAIN_RULES, "dudo", "pub", *WORLD_RULES)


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


def print_reports(
    about: str, reports: Sequence[Callable[[Effort], Rows]], arguments: list[str] | None = None
) -> None:
    """Print the reports that the command line names, or all of them."""
    named = {report.__name__.replace("_", "-"): report for report in reports}
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("reports", nargs="*", metavar="REPORT", help=", ".join(named))
    parser.add_argument("--scale", type=float, default=1, help="times the usual matches")
    add_jobs_argument(parser)
    args = parser.parse_args(arguments)
    if unknown := set(args.reports) - set(named):
        parser.error(f"no report {min(unknown)}: choose {', '.join(named)}")
    if not 0 < args.scale <= 100:
        parser.error("the scale is above 0, and at most 100")
    for name in args.reports or named:
        for number, cells in enumerate(named[name](Effort(args.scale, args.jobs))):
            row(*cells)
            if number == 0:
                print("|---" * len(cells) + "|")
        print()


def row(*cells: object) -> None:
    """Print one row of Markdown."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def mean(values: Sequence[float]) -> str:
    """The mean, with its 95% margin."""
    return f"{fmean(values):.1f} ± {1.96 * pstdev(values) / len(values) ** 0.5:.1f}"


def share(flags: Sequence[bool]) -> str:
    """The percentage that are set, with its 95% margin."""
    return mean([100 * flag for flag in flags]).replace(" ±", "% ±")
