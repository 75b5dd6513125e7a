"""Who holds each seat."""

from collections.abc import Container
from typing import NamedTuple

FINAL = "final"
"""The ladder's last step, the only one with several opponents."""
ANIMALS = ("fox", "owl", "bear", "frog", "cat", "pig", "rabbit")
"""The portraits that people can choose. Links number them in this order, so add only at the end."""


class Player(NamedTuple):
    """Who holds a seat: a computer player by its versioned id, or else a person."""

    bot: str = ""
    name: str = ""

    @property
    def level(self) -> str:
        """A computer player's id without its version; empty for a person."""
        name, _, version = self.bot.rpartition("-")
        return name if name and version.isdigit() else self.bot


def opposition(players: tuple[Player, ...]) -> str:
    """The level of all the computer players, or `mixed`."""
    levels = {player.level for player in players if player.bot}
    return levels.pop() if len(levels) == 1 else "mixed"


def step_of(players: tuple[Player, ...]) -> str:
    """The step that a game on the ladder is at. A later release may have steps that we lack."""
    return opposition(players) if len(players) == 2 else FINAL


def stand_in(who: str, taken: Container[str] = ()) -> str:
    """An animal for a person whose choice cannot be known. It is the same on every device."""
    first = sum(who.encode()) % len(ANIMALS)
    return next(it for it in ANIMALS[first:] + ANIMALS[:first] if it not in taken)


def people(players: tuple[Player, ...]) -> tuple[int, ...]:
    """The seats that people hold."""
    return tuple(seat for seat, player in enumerate(players) if not player.bot)
