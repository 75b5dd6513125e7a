"""Who a position is valued against."""

from collections.abc import Sequence
from typing import TypeAlias

from liarsdice.bots import id_of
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


def opponents_of(now: Round, against: str | Sequence[str]) -> Opponents:
    """From one name for the whole table, or a name for each opponent. Raises `ValueError`."""
    others = len(now.counts) - 1
    names = [against] * others if isinstance(against, str) else against
    if len(names) != others:
        raise ValueError(f"a list of opponents needs {others} here, not {len(names)}")
    try:
        return tuple(name if name == SOUND else id_of(name) for name in names)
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
