"""Computer players: a `View` in, weighted actions out.

A released id plays the same way for good, since the daily and challenge links replay against it.
A better level gets a new id and modules of its own, and `LEVELS` then points at that.
"""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from liarsdice.bots.v1.easy import Easy
from liarsdice.bots.v1.hard import Hard
from liarsdice.bots.v1.medium import Medium
from liarsdice.rules import Action, View
from liarsdice.rules.errors import quoted

__all__ = ["LEVELS", "Bot", "bot", "level_of"]


class Bot(Protocol):
    """A computer player. It keeps nothing between turns and draws no random numbers."""

    @property
    def id(self) -> str:
        """The level and its version, such as `medium-1`."""

    def policy(self, view: View) -> dict[Action, int]:
        """A new dict of one or more legal actions, each with a positive weight."""


def _master() -> Bot:
    # The page fetches this package only once the table is playable.
    from liarsdice.bots.master import Master

    return Master()


LEVELS = {"easy": "easy-1", "medium": "medium-1", "hard": "hard-1", "master": "master-1"}
"""Each level's current id, weakest first."""

_RELEASED: dict[str, Callable[[], Bot]] = {
    "easy-1": Easy,
    "medium-1": Medium,
    "hard-1": Hard,
    "master-1": _master,
}


def bot(name: str) -> Bot:
    """The player with an id such as `medium-1`, or the current one of a level such as `medium`."""
    return _load(_id_of(name))


def level_of(name: str) -> str:
    """The level that an id belongs to: `medium` for `medium-1`. It loads no player."""
    return _id_of(name).rpartition("-")[0]


def _id_of(name: str) -> str:
    bot_id = LEVELS.get(name, name)
    if bot_id not in _RELEASED:
        choices = ", ".join([*LEVELS, *_RELEASED])
        raise ValueError(f"unknown computer player {quoted(name)}: choose {choices}")
    return bot_id


@cache
def _load(bot_id: str) -> Bot:
    return _RELEASED[bot_id]()
