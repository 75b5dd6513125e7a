"""How soon a rating settles, and whether its margin is honest."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from math import exp, sqrt
from random import Random
from statistics import fmean, quantiles

from liarsdice.bots import REGULARS
from liarsdice.rating import RATINGS, SCALE, START, Rating, history, margin

LADDER = list(REGULARS.values())
CHECKS = (1, 5, 10, 20, 50, 100, 200, 400)
STYLE = 40
"""The standard deviation of how much better or worse one regular suits a player."""
IMPROVEMENT, IMPROVING_GAMES = 200, 200
_BEYOND, _REPLAYS = 150, 0.3


def duels(
    strength: Callable[[int], float], games: int, random: Random
) -> Iterator[tuple[str, bool]]:
    """A climb: mostly the highest regular who is open, and sometimes any who is."""
    suits = [random.gauss(0, STYLE) for _ in LADDER]
    beaten, average = 0, fmean(suits)
    for game in range(games):
        top = min(beaten, len(LADDER) - 1)
        step = random.randint(0, top) if beaten > top or random.random() < _REPLAYS else top
        lead = strength(game) + suits[step] - average - RATINGS[LADDER[step]]
        won = random.random() < 1 / (1 + exp(-lead / SCALE))
        beaten += won and step == beaten
        yield LADDER[step], won


def errors(strength: float, gain: float, start: Rating, random: Random) -> list[tuple[float, int]]:
    """One player's error and margin at each of `CHECKS`."""

    def at(game: int) -> float:
        return strength + gain * min(game / IMPROVING_GAMES, 1)

    ratings = history(duels(at, CHECKS[-1], random), start)
    return [(ratings[games].value - at(games), margin(ratings[games])) for games in CHECKS]


def honesty(checked: list[tuple[float, int]]) -> float:
    """The share of players whose strength is within the margin shown."""
    return fmean(abs(error) <= shown for error, shown in checked)


def main() -> None:
    """Print the report."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2000, help="of each kind")
    parser.add_argument("--start", type=float, default=START.value)
    parser.add_argument("--deviation", type=float, default=START.deviation)
    parser.add_argument("--volatility", type=float, default=START.volatility)
    args = parser.parse_args()
    start, random = Rating(args.start, args.deviation, args.volatility), Random("rating")
    low, high = RATINGS[LADDER[0]] - _BEYOND, RATINGS[LADDER[-1]] + _BEYOND
    strengths = [low + (high - low) * n / args.players for n in range(args.players)]
    fixed = [errors(strength, 0, start, random) for strength in strengths]
    improving = [errors(s - IMPROVEMENT / 2, IMPROVEMENT, start, random) for s in strengths]
    fifth = args.players // 5
    print(f"Strengths from {low} to {high}\n")
    print(
        "| Games | Margin shown | Typical error | 19 in 20 are within | Within the margin "
        "| The weakest fifth | The strongest fifth | Improving players |"
    )
    print("|---" * 8 + "|")
    for n, games in enumerate(CHECKS):
        checked = [player[n] for player in fixed]
        groups = checked, checked[:fifth], checked[-fifth:], [player[n] for player in improving]
        points = (
            fmean(shown for _, shown in checked),
            sqrt(fmean(error**2 for error, _ in checked)),
            quantiles([abs(error) for error, _ in checked], n=20)[-1],
        )
        cells = [games, *map(round, points), *(f"{honesty(group):.0%}" for group in groups)]
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
