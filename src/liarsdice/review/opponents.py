"""Who a position is valued against."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from liarsdice.bots import Bot, id_of
from liarsdice.engine import Table
from liarsdice.games import Player
from liarsdice.rules import Round

SOUND = "sound"
"""A person, or anyone unknown: as likely to play like Master as by the plain odds."""

MASTER = "master-1"
"""How the mover is taken to play after the move that is valued."""

KINDS = (
    *(SOUND, MASTER, "easy-1", "medium-1", "hard-1", "hard-2"),
    *("finch-1", "mabel-1", "otto-1", "ines-1", "bram-1"),
)
"""The ways to play that the networks were fitted to. The weights depend on this order."""

# Until they have learnt something of the table, these play as it does.
_ALIKE = {"zora-1": MASTER, "master-2": MASTER}

Opponents: TypeAlias = tuple[str, ...]
"""`SOUND` or a computer player's id for each other player, in turn order from the next one."""

Against: TypeAlias = str | Bot | Iterable[str | Bot | None] | None
"""One opponent for the whole table, or one for each other player. `None` is a sound player."""


def opponents_of(now: Round, against: Against) -> Opponents:
    """Raises `ValueError` for an unknown name or a wrong number, and `TypeError` for the rest."""
    others = len(now.counts) - 1
    if isinstance(against, str) or not isinstance(against, Iterable):
        return (_opponent(against),) * others
    opponents = tuple(map(_opponent, against))
    if len(opponents) != others:
        raise ValueError(f"a list of opponents needs {others} here, not {len(opponents)}")
    return opponents


def _opponent(player: object) -> str:
    name = SOUND if player is None else getattr(player, "id", player)
    if not isinstance(name, str):
        raise TypeError(
            f"an opponent is a name such as 'medium' or '{SOUND}', or a player from bot(), "
            f"not {type(player).__name__}"
        )
    try:
        return name if name == SOUND else id_of(name)
    except ValueError as error:
        raise ValueError(f"{error}, or {SOUND}") from None


def opponents_at(table: Table, players: Sequence[Player], seat: int | None = None) -> Opponents:
    """Those of a seat, by default the mover's. A later release's computer player is unknown."""
    at = table.now.mover if seat is None else table.order.index(seat)
    bots = (players[other].bot for other in table.order[at + 1 :] + table.order[:at])
    return tuple(bot if bot in KINDS or bot in _ALIKE else SOUND for bot in bots)


def kind_of(opponent: str) -> int:
    """An opponent's index in `KINDS`."""
    return KINDS.index(_ALIKE.get(opponent, opponent))
