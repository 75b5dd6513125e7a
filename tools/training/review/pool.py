"""The players that the review knows, at thousands of compiled tables at once."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from liarsdice.bots.master import features as f
from liarsdice.bots.master.endgame import solved_policy
from liarsdice.bots.v2.hard import weights
from liarsdice.review.opponents import SOUND
from liarsdice.rules import MAX_SEATS
from tools.training.bulk import game, line_ups
from tools.training.bulk import rule_tables as rt
from tools.training.bulk.compiled import Array, compiled, seed_compiled
from tools.training.bulk.counters import counter_move, draw_counters
from tools.training.bulk.export import model_of
from tools.training.bulk.rollout import FIRST_COUNTER, Rival
from tools.training.hard.bulk import SHAPES, hard_rival
from tools.training.master.shipped import shipped_rival
from tools.training.review.copies import copied_move
from tools.training.review.describing import MASTER, NAMED, are_classic, label_of, movers
from tools.training.review.stand_ins import COPIED, IMITATED, drawn, imitated_moves, real_policy

_EASY, _MEDIUM, _FIRST_HARD, _HARD = map(label_of, ("easy-1", "medium-1", "hard-1", "hard-2"))
_IMITATED = [label_of(bot_id) for bot_id in (*COPIED, *IMITATED)]
_LONGEST_DUEL = 24


class PlayerPool:
    """Every computer player, and odds counters of many kinds.

    Unless it is `real`, a stand-in moves for the players who are slow. The rest are themselves.
    """

    def __init__(self, seed: int, *, real: bool = False) -> None:
        seed_compiled(seed)
        self.random, self.real = np.random.default_rng(seed), real
        self._master = {n: shipped_rival(n) for n in ("crowd", "duel", "world", "world-duel")}
        self._hard = {name: hard_rival(model_of(weights(name), s)) for name, s in SHAPES.items()}
        self._counters = draw_counters(self.random, line_ups.COUNTERS)

    def labels(self, opponent: str, shape: tuple[int, ...]) -> Array:
        """Labels for seats that an opponent holds. Each sound player is drawn afresh."""
        if opponent != SOUND:
            return np.full(shape, label_of(opponent))
        counters = FIRST_COUNTER + self.random.integers(line_ups.COUNTERS, size=shape)
        return np.where(self.random.random(shape) < 0.5, MASTER, counters)

    def seat(self, tables: Array, opponent: str = SOUND) -> None:
        """Fill every seat with one kind of player."""
        tables[:, game.WHO : game.WHO + MAX_SEATS] = self.labels(opponent, (len(tables), MAX_SEATS))

    def moves(self, tables: Array) -> Array:
        """The move of the player to move at each table."""
        moves, classic = _plain_moves(tables, self._counters), are_classic(tables)
        duel = classic & (tables[:, f.SEATS] == 2)
        labels, spot_on = movers(tables), tables[:, f.EXACT] == f.SPOT_ON
        players: list[tuple[Rival, Array]] = [
            (self._hard["spot-on"], (labels == _HARD) & duel & spot_on),
            (self._hard["duel"], (labels == _HARD) & duel),
            (self._slow_moves, np.isin(labels, [_HARD, *_IMITATED])),
            (self._solved_moves, duel & (tables[:, f.COUNTS : f.COUNTS + 2].max(1) <= 2)),
            (self._master["duel"], duel),
            (self._master["crowd"], classic),
            (self._master["world-duel"], tables[:, f.SEATS] == 2),
            (self._master["world"], ~classic),
        ]
        for player, serves in players:
            if len(rest := np.flatnonzero((moves == 0) & serves)):
                moves[rest] = player(tables[rest])
        return moves

    def finish_round(self, tables: Array, first: Array | None = None) -> Array:
        """Play on to a call at every table, beginning with the moves `first`. Returns the calls."""
        calls, live = np.zeros(len(tables), np.int16), np.arange(len(tables))
        while len(live):
            make(tables, calls, live, self.moves(tables[live]) if first is None else first)
            live, first = live[calls[live] == 0], None
        return calls

    def _slow_moves(self, tables: Array) -> Array:
        kinds = slow_kinds(tables)
        if not self.real:
            return imitated_moves(tables, kinds)
        policies = map(real_policy, tables, kinds)
        return np.array(list(map(drawn, policies, self.random.random(len(tables)))))

    def _solved_moves(self, tables: Array) -> Array:
        """0 where there is no solved play."""
        policies = (_solved(key.tobytes()) for key in _duel_keys(tables))
        tickets = self.random.random(len(tables)).tolist()
        return np.array([drawn(p, t) if p else 0 for p, t in zip(policies, tickets, strict=True)])


def slow_kinds(tables: Array) -> Array:
    """Each mover's index in `KINDS`. Outside classic duels, Hard is its first version."""
    labels = movers(tables)
    return np.where(labels == _HARD, _FIRST_HARD, labels).astype(np.int64) - NAMED


def winners(
    tables: Array, player: Rival, watch: Callable[[Array, Array, Array], None] | None = None
) -> Array:
    """Play every match out, and give each winner's label.

    Before each move, `watch` is shown the numbers of the live tables, those tables, and the moves.
    """
    while len(live := np.flatnonzero(tables[:, f.SEATS] > 1)):
        calls, now = np.zeros(len(tables), np.int16), tables[live]
        moves = player(now).astype(np.int16)
        if watch:
            watch(live, now, moves)
        make(tables, calls, live, moves)
        deal_again(tables, calls)
    return tables[:, game.WHO]


@compiled
def deal_again(tables: Array, calls: Array) -> None:
    """Settle the calls that have been made, and roll the next round at those tables."""
    for at in range(len(tables)):
        if calls[at]:
            game.next_round(tables[at], game.settle(tables[at], calls[at]))
            game.roll(tables[at])


@compiled
def make(tables: Array, calls: Array, which: Array, moves: Array) -> None:
    """Make a move at some tables. One that ends the round is only noted in `calls`."""
    for index, at in enumerate(which):
        if moves[index] == game.LIAR or moves[index] == game.SECOND:
            calls[at] = moves[index]
        else:
            game.play(tables[at], np.int64(moves[index]))


@compiled
def roll(tables: Array) -> None:
    """Roll at every table."""
    for table in tables:
        game.roll(table)


@compiled
def _plain_moves(tables: Array, counters: Array) -> Array:
    """0 where a network must decide."""
    moves = np.zeros(len(tables), np.int16)
    for at, table in enumerate(tables):
        label, standing = table[game.WHO + table[f.MOVER]], f.standing_bid(table)
        hidden = f.total_dice(table) - table[f.COUNTS + table[f.MOVER]]
        needed = f.quantity_of(standing) - f.held_of(table, f.suit_of(standing)) if standing else 0
        if needed > hidden and not table[f.DOUBLE]:
            moves[at] = game.LIAR if game.may_call(table, game.LIAR) else game.PASS
        elif label in (_EASY, _MEDIUM) and rt.IS_CLASSIC[table[game.FORM]]:
            moves[at] = copied_move(table, label == _MEDIUM)
        elif FIRST_COUNTER <= label < NAMED:
            moves[at] = counter_move(table, counters[label - FIRST_COUNTER])
    return moves


def _duel_keys(tables: Array) -> Array:
    """All that the mover of each small duel can see, with nothing left from earlier rounds."""
    keys = tables[:, : f.BIDS + _LONGEST_DUEL].copy()
    keys[:, f.BIDS :] *= np.arange(_LONGEST_DUEL) < tables[:, f.MADE, None]
    return np.hstack([keys, tables[:, game.FORM, None]])


@lru_cache(1 << 20)
def _solved(key: bytes) -> dict[int, int]:
    table = np.zeros(game.ROW, np.int16)
    *seen, table[game.FORM] = np.frombuffer(key, np.int16)
    table[: len(seen)] = seen
    policy = solved_policy(game.view_of(table))
    return {game.move_of(action): weight for action, weight in policy.items()}
