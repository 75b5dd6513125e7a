"""The games that a rating is worked out from."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from liarsdice.games import Kind, Player
from liarsdice.store import Store
from liarsdice.ui.scheduler import Job, Task


class Rated(NamedTuple):
    """A finished game on the ladder."""

    id: str
    day: date
    players: tuple[Player, ...]
    place: int
    """The person's. A game that was given up has the last."""

    @property
    def opponents(self) -> tuple[str, ...]:
        """The computer players' ids."""
        return tuple(player.bot for player in self.players if player.bot)


def read_rated(store: Store) -> Job[list[Rated]]:
    """In the order of play, which is the same on any device that has the same games."""
    games: list[tuple[str, Rated]] = []
    for month in store.history.summaries(Kind.LADDER):
        games += (
            (it.when, Rated(it.id, it.day, it.outcome.players, it.outcome.place)) for it in month
        )
        yield 0.0
    # A merge may give a game a new id on one side alone, so ids cannot break a tie.
    return [game for _, game in sorted(games, key=lambda timed: (timed[0], timed[1][1:]))]


def rated_games(store: Store) -> list[Rated]:
    """As `read_rated`, at once."""
    games: list[Rated] = []
    Task(read_rated(store), games.extend).finish()
    return games
