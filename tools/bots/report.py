"""Print the tables of docs/bots.md: `python -m tools.bots.report [TABLE ...]`."""

import argparse
import time
from collections.abc import Callable, Iterator
from math import ceil
from statistics import fmean
from typing import NamedTuple

from liarsdice import Match, Rules, bot
from liarsdice.arena import Contest, turns
from liarsdice.arena.command import add_jobs_argument
from tools.bots.style import HABITS, style

Rows = Iterator[list[str]]

LEVELS = ("easy", "medium", "hard")
MAIN_RULES = ("wild-ones", "spot-on")
MATCHES = {
    "wild-ones": 4000,
    "spot-on": 4000,
    "dudo": 1000,
    "pub": 1000,
    "dudo+anyone-calls=yes": 400,
    "pub+ones=wild-high+exact=spot-on+dice=3": 400,
}
SPARRING = (
    "honest_counter",
    "bold_counter",
    "threshold_caller",
    "bid_reader",
    "bluffer",
    "follower",
)
NAIVE = ("always_calls", "never_calls", "least_raise")


class Effort(NamedTuple):
    """The share of the usual matches to play, and the processes to play them in."""

    scale: float
    jobs: int

    def matches(self, usual: int) -> int:
        """How many matches to play, in place of the usual number."""
        return ceil(usual * self.scale)

    def score(self, player: str, opponent: str, rules: str, seats: int, matches: int) -> str:
        """One table cell. A name that is no level is a sparring style."""
        player, opponent = (
            name if name in LEVELS else f"tools.bots.sparring:{name}" for name in (player, opponent)
        )
        contest = Contest(player, (opponent,) * (seats - 1), Rules.parse(rules))
        return str(contest.run(self.matches(matches), self.jobs))


def strength(effort: Effort) -> Rows:
    """Each level against the one below."""
    yield [
        "Rules",
        "Matches",
        "Medium, 3 Easy",
        "Medium, 1 Easy",
        "Hard, 3 Medium",
        "Hard, 1 Medium",
    ]
    pairs = [("medium", "easy"), ("hard", "medium")]
    for rules, matches in MATCHES.items():
        scores = [effort.score(*pair, rules, seats, matches) for pair in pairs for seats in (4, 2)]
        yield [f"`{rules}`", f"{effort.matches(matches):,}", *scores]


def sparring(effort: Effort) -> Rows:
    """Medium and Hard against the plain styles."""
    tables = [(rules, seats) for rules in MAIN_RULES for seats in (4, 2)]
    yield ["Level", "Against", *(f"{seats - 1}, `{rules}`" for rules, seats in tables)]
    for level in LEVELS[1:]:
        for name in SPARRING:
            scores = [effort.score(level, name, *table, 300) for table in tables]
            yield [level.title(), f"`{name}`", *scores]


def naive(effort: Effort) -> Rows:
    """Strategies that take no thought, against three Medium."""
    yield ["Strategy", *(f"`{rules}`" for rules in MAIN_RULES)]
    for name in NAIVE:
        yield [f"`{name}`", *(effort.score(name, "medium", rules, 4, 600) for rules in MAIN_RULES)]


def habits(effort: Effort) -> Rows:
    """How each level plays."""
    yield ["Rules", "Level", *(habit.capitalize() for habit in HABITS)]
    for rules in (*MAIN_RULES, "dudo"):
        for level in LEVELS:
            tally = style(level, Rules.parse(rules), effort.matches(300))
            shares = [f"{fmean(tally[habit]):.0%}" if tally[habit] else "–" for habit in HABITS]
            yield [f"`{rules}`", level.title(), *shares]


def speed(effort: Effort) -> Rows:
    """Processor time for a decision, over the positions of four-seat matches."""
    yield ["Level", "Mean", "99th percentile"]
    views = [
        turn.view
        for rules in MAIN_RULES
        for number in range(effort.matches(15))
        for turn in turns(Match.start(rules, 4, f"speed-{number}"), [bot("medium").policy] * 4)
    ]
    for level in LEVELS:
        policy, times = bot(level).policy, []
        for view in views:
            start = time.process_time()
            policy(view)
            times.append((time.process_time() - start) * 1000)
        slow = sorted(times)[len(times) * 99 // 100]
        yield [level.title(), f"{fmean(times):.2f} ms", f"{slow:.2f} ms"]


TABLES: dict[str, Callable[[Effort], Rows]] = {
    table.__name__: table for table in (strength, sparring, naive, habits, speed)
}


def main(arguments: list[str] | None = None) -> None:
    """Print the tables named, or all of them, in Markdown."""
    parser = argparse.ArgumentParser(description="Measure Easy, Medium and Hard.")
    parser.add_argument("tables", nargs="*", metavar="table", help=", ".join(TABLES))
    parser.add_argument("--scale", type=float, default=1, help="times the usual matches")
    add_jobs_argument(parser)
    args = parser.parse_args(arguments)
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"no table {min(unknown)}: choose {', '.join(TABLES)}")
    if not 0 < args.scale <= 100:
        parser.error("the scale is above 0, and at most 100")
    for name in args.tables or TABLES:
        for number, row in enumerate(TABLES[name](Effort(args.scale, args.jobs))):
            print(f"| {' | '.join(row)} |", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
