"""The games that a rating is worked out from."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from liarsdice.games import Kind, Player
from liarsdice.store import Store
from liarsdice.store.history import REGULARS_FOLDER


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


def rated_games(store: Store) -> list[Rated]:
    """In the order of play, which is the same on any device that has the same games."""
    games = {
        name: Rated(name.partition("/")[0], day, outcome.players, outcome.place)
        for name, day, outcome, _ in store.history.summaries((REGULARS_FOLDER,))
        if outcome.kind is Kind.LADDER
    }
    times = store.history.times(games)
    # A merge may give a game a new id on one side alone, so ids cannot break a tie.
    return [games[name] for name in sorted(games, key=lambda name: (times[name], games[name][1:]))]
