"""Whole matches against one kind of opponent, for the checks."""

from collections.abc import Callable

import numpy as np

from liarsdice.bots import LEVELS
from liarsdice.review.opponents import SOUND
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Rules
from tools.training.bulk import game
from tools.training.bulk.compiled import Array
from tools.training.review.describing import YOU, movers, seats_of
from tools.training.review.pool import PlayerPool, deal_again, make, roll
from tools.training.review.seating import is_over

TABLES = {level.title(): bot_id for level, bot_id in LEVELS.items()} | {"Sound": SOUND}
"""The opponents that are checked, by name."""


def your_turns(
    pool: PlayerPool,
    rules: Rules,
    opponent: str,
    matches: int,
    player: Callable[[PlayerPool, Array], Array] = PlayerPool.moves,
) -> Array:
    """The table at every turn of `YOU`, whom `player` plays, in matches of every size, shuffled."""
    sizes = np.resize(range(MIN_SEATS, MAX_SEATS + 1), matches)
    new = np.array([game.new_table(rules, seats) for seats in range(MIN_SEATS, MAX_SEATS + 1)])
    tables, found = new[sizes - MIN_SEATS], []
    pool.seat(tables, opponent)
    tables[np.arange(matches), game.WHO + pool.random.integers(sizes)] = YOU
    roll(tables)
    while len(tables := tables[~is_over(tables)]):
        yours, moves = movers(tables) == YOU, np.zeros(len(tables), np.int16)
        found.append(tables[yours])
        moves[yours], moves[~yours] = player(pool, tables[yours]), pool.moves(tables[~yours])
        _play(tables, moves)
    return pool.random.permutation(np.concatenate(found))


def you_win(pool: PlayerPool, tables: Array, first: Array) -> Array:
    """Whether `YOU` win each match, playing like Master after the moves `first`."""
    won, live, moves = np.zeros(len(tables), bool), np.arange(len(tables)), first
    while len(live):
        _play(tables, moves)
        over = is_over(tables)
        won[live[over]] = seats_of(tables[over], YOU) >= 0
        tables, live = tables[~over], live[~over]
        moves = pool.moves(tables)
    return won


def _play(tables: Array, moves: Array) -> None:
    calls = np.zeros(len(tables), np.int16)
    make(tables, calls, np.arange(len(tables)), moves)
    deal_again(tables, calls)
