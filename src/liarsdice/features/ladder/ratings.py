"""The player's rating, from their games on the ladder. The top table is no duel, and has none."""

from collections.abc import Iterable

from liarsdice.features.ladder.rated import Rated
from liarsdice.features.ladder.rating_panel import rating_change
from liarsdice.rating import RATINGS, Rating, history
from liarsdice.ui.scheduler import Job
from liarsdice.ui.words import Say

_AT_ONCE = 100


def rate(games: list[Rated]) -> Job[list[Rating]]:
    """The rating at the start, and after each duel."""
    found = history(())
    for at in range(0, len(games), _AT_ONCE):
        found += history(_duels(games[at : at + _AT_ONCE]), found[-1])[1:]
        yield at / len(games)
    return found


def change_at(games: list[Rated], game_id: str) -> Job[Say | None]:
    """What one of the games did to the rating, if anything."""
    for count, game in enumerate(games, 1):
        if game.id == game_id and _is_duel(game):
            return rating_change((yield from rate(games[:count])))
    return None


def _duels(games: Iterable[Rated]) -> list[tuple[str, bool]]:
    return [(game.opponents[0], game.place == 1) for game in games if _is_duel(game)]


def _is_duel(game: Rated) -> bool:
    return len(game.opponents) == 1 and game.opponents[0] in RATINGS
