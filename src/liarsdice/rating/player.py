"""A person's rating, from their duels with the regulars."""

from collections.abc import Iterable

from liarsdice.rating.glicko import Rating
from liarsdice.rating.regulars import RATINGS

START = Rating(1100, 300, 0.04)
"""About Mabel's, where a beginner belongs, with a deviation wide enough for the whole ladder.

The usual volatility, 0.06, lets luck move a settled rating; 0.03 lags behind a player who improves.
"""
FLOOR = 400


def history(duels: Iterable[tuple[str, bool]], start: Rating = START) -> list[Rating]:
    """The rating at the start, and after each duel: an opponent's id, and whether it was won.

    An opponent with no rating, as in a backup from a later release, is left out.
    """
    ratings = [start]
    for opponent, won in duels:
        if opponent in RATINGS:
            rating = ratings[-1].after([(Rating(RATINGS[opponent]), won)])
            ratings.append(rating if rating.value > FLOOR else rating._replace(value=FLOOR))
    return ratings


def margin(rating: Rating) -> int:
    """How far from the truth a rating may be, 19 times in 20, to the nearest ten."""
    return round(2 * rating.deviation / 10) * 10
