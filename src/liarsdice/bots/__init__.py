"""Computer players: a `View` in, weighted actions out.

A released id plays the same way for good, since the daily and challenge links replay against it.
A better level gets a new id and modules of its own, and `LEVELS` then points at that.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Protocol, TypeAlias, cast

from liarsdice.bots.support import supports
from liarsdice.bots.v1.easy import Easy
from liarsdice.bots.v1.medium import Medium
from liarsdice.rules import Action, View
from liarsdice.rules.errors import quoted

__all__ = [
    "LEVELS",
    "REGULARS",
    "Bot",
    "Learner",
    "Memory",
    "bot",
    "id_of",
    "learner",
    "learns",
    "level_of",
    "reads_table",
    "supports",
]

Memory: TypeAlias = bytes
"""What a learner knows of one player. Any bytes can be read, and none means nothing known."""


class Bot(Protocol):
    """A computer player. It keeps nothing between turns and draws no random numbers."""

    @property
    def id(self) -> str:
        """The level and its version, such as `medium-1`."""

    def policy(self, view: View) -> dict[Action, int]:
        """A new dict of one or more legal actions, each with a positive weight.

        Raises `ValueError` under rules that `supports` refuses.
        """


class Learner(Bot, Protocol):
    """A computer player that can be given memories. It keeps none itself."""

    def policy(self, view: View, memories: Sequence[Memory] = ()) -> dict[Action, int]:
        """Weigh the actions. `memories` is empty, or has one for each of `view.counts`."""

    def learn(self, memory: Memory, decisions: Iterable[tuple[View, Action]]) -> Memory:
        """The memory of a player, after what they did in a round whose cups have been lifted."""


# The page fetches these only once the table is playable.
def _regular(bot_id: str) -> Bot:
    from liarsdice.bots.regulars import PLAYERS

    return PLAYERS[bot_id]


def _first_hard() -> Bot:
    from liarsdice.bots.v1.hard import Hard

    return Hard()


def _hard() -> Bot:
    from liarsdice.bots.v2.hard import Hard

    return Hard()


def _first_master() -> Bot:
    from liarsdice.bots.master import Master

    return Master()


def _master() -> Bot:
    from liarsdice.bots.v2.master import Master

    return Master()


LEVELS = {"easy": "easy-1", "medium": "medium-1", "hard": "hard-2", "master": "master-2"}
"""Each level's current id, weakest first."""

REGULARS = {name: f"{name}-1" for name in ("finch", "mabel", "otto", "ines", "bram", "zora")}
"""Each regular's current id, weakest first."""

_LEARNERS = ("ines-1", "bram-1", "zora-1")

_RELEASED: dict[str, Callable[[], Bot]] = {
    "easy-1": Easy,
    "medium-1": Medium,
    "hard-1": _first_hard,
    "hard-2": _hard,
    "master-1": _first_master,
    "master-2": _master,
    **{bot_id: partial(_regular, bot_id) for bot_id in ("finch-1", "mabel-1", "otto-1")},
    **{bot_id: partial(_regular, bot_id) for bot_id in _LEARNERS},
}


def bot(name: str) -> Bot:
    """The player with an id such as `medium-1`, or the current one of a level or a regular."""
    return _load(id_of(name))


def learns(name: str) -> bool:
    """Whether a player remembers people from game to game. It loads no player."""
    return REGULARS.get(name, name) in _LEARNERS


def reads_table(name: str) -> bool:
    """Whether a player learns every other seat, for one game only. It loads no player."""
    return LEVELS.get(name, name) == "master-2"


def learner(name: str) -> Learner:
    """A player who `learns` or `reads_table`. Those who learn all share their memories."""
    if not (learns(name) or reads_table(name)):
        raise ValueError(f"{quoted(name)} remembers nothing")
    return cast("Learner", bot(name))


def level_of(name: str) -> str:
    """The level that an id belongs to: `medium` for `medium-1`. It loads no player."""
    return id_of(name).rpartition("-")[0]


def id_of(name: str) -> str:
    """The id that a name stands for. It loads no player."""
    bot_id = LEVELS.get(name) or REGULARS.get(name, name)
    if bot_id not in _RELEASED:
        choices = ", ".join([*LEVELS, *REGULARS, *_RELEASED])
        raise ValueError(f"unknown computer player {quoted(name)}: choose {choices}")
    return bot_id


@cache
def _load(bot_id: str) -> Bot:
    return _RELEASED[bot_id]()
