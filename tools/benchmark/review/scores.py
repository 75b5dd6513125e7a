"""Whether skill orders the players, and luck ignores them."""

from collections.abc import Generator
from statistics import correlation, fmean, pstdev, quantiles
from typing import TypeVar

from liarsdice.arena import Policy, progress, turns
from liarsdice.bots import LEVELS, bot
from liarsdice.engine import Match, Record
from liarsdice.games import Player
from liarsdice.review import Review, review
from tools.benchmark.reports import mean, row
from tools.scripts.mindless import always_calls, at_random, least_raise

_Result = TypeVar("_Result")


def finish(slices: Generator[object, None, _Result]) -> _Result:
    """Run sliced work to its end."""
    while True:
        try:
            next(slices)
        except StopIteration as end:
            result: _Result = end.value
            return result


def seated(*bots: str) -> tuple[Player, ...]:
    """A person in seat 0, and then these computer players."""
    return (Player(), *map(Player, bots))


def played(seed: str, policies: list[Policy], rules: str = "wild-ones") -> Record:
    """A game, up to the last die of seat 0."""
    match = Match.start(rules, len(policies), seed)
    for turn in turns(match, policies):
        match = turn.after
        if not match.hands[0]:
            break
    return Record.of(match)


def scores(games: int, seed: int) -> None:
    """Print each player's scores at the daily's table, and then some at other tables."""
    ids = LEVELS | {"master": "master-1"}
    levels = {level.title(): bot(bot_id).policy for level, bot_id in ids.items()}
    foolish = {"Random": at_random, "Always calls": always_calls, "Least raise": least_raise}

    def measure(name: str, policy: Policy, against: str, count: int) -> list[Review]:
        policies, players = [policy, *[bot(against).policy] * 3], seated(*[against] * 3)
        records = (played(f"scores-{seed}-{name}-{n}", policies) for n in range(count))
        slices = (review(record, players, 0) for record in records)
        reviews = [finish(some) for some in progress(slices, count)]
        skills, lucks = [r.skill for r in reviews], [r.luck for r in reviews]
        low, *_, high = quantiles(skills, n=10)
        mistakes = fmean(bool(d.fault) for r in reviews for d in r.decisions)
        spread = f"{pstdev(lucks):.0f}"
        row(
            name,
            count,
            mean(skills),
            f"{low:.0f}–{high:.0f}",
            f"{mistakes:.1%}",
            mean(lucks),
            spread,
        )
        return reviews

    row("Player", "Games", "Skill", "Middle 80%", "Mistakes", "Luck", "Its deviation")
    for name, policy in foolish.items():
        measure(name, policy, "medium-1", games // 3)
    found = {n: measure(n, p, "medium-1", games) for n, p in levels.items()}
    for level in ("Easy", "Hard", "Master"):
        for name in ("Medium", "Master"):
            measure(f"{name}, against {level}", levels[name], ids[level.lower()], games // 4)

    above = fmean(hard.skill > easy.skill for hard in found["Hard"] for easy in found["Easy"])
    print(f"One game of Hard's scores above one of Easy's: {above:.1%}")
    reviews = [r for some in found.values() for r in some]
    lucks = [r.luck for r in reviews]
    print(f"Over the four levels, luck is {mean(lucks)}. Its correlation")
    print(f"  with skill: {correlation(lucks, [r.skill for r in reviews]):+.2f}")
    print(f"  with winning: {correlation(lucks, [r.curve[-1][1] for r in reviews]):+.2f}")
