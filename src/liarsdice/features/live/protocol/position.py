"""One moment of a game between devices, named by a hash of all that led to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from liarsdice.engine import Chain, Left, Opened, Record, State
from liarsdice.engine.chains import digest
from liarsdice.features.live.protocol.messages import Start
from liarsdice.rules import Action


def id_after(position_id: str, what: object) -> str:
    return digest(f"liarsdice-position/{position_id}/{what}")


class Position(NamedTuple):
    """A game goes by steps, and each ends when everyone with dice has opened link `number`.

    A step is a round, or a shake: the opening that comes before a first or a repeated deal.
    """

    id: str
    step: str
    """The id of the position that this step began with."""
    keys: tuple[str, ...]
    """Who holds each seat."""
    seats: tuple[int, ...]
    """The seats that still have dice."""
    company: tuple[str, ...]
    """Who had dice when everyone last opened together, in seat order."""
    record: Record
    """The game up to the start of this step."""
    state: State
    number: int = 1
    shaking: bool = True

    @classmethod
    def first(cls, game_id: str, start: Start) -> Position:
        chains = tuple(Chain(0, entrant.commitment) for entrant in start.entrants)
        record = Record(start.settings.rules, len(chains), "", chains=chains)
        id_, keys = id_after(game_id, "start"), tuple(entrant.key for entrant in start.entrants)
        seats = tuple(range(len(keys)))
        return cls(id_, id_, keys, seats, tuple(dict.fromkeys(keys)), record, record.start())

    @property
    def holders(self) -> frozenset[str]:
        """The keys that hold the seats with dice."""
        return frozenset(self.keys[seat] for seat in self.seats)

    @property
    def over(self) -> bool:
        return self.state.table.winner is not None

    @property
    def played_out(self) -> bool:
        """Whether a call has ended the game, and not a departure."""
        return self.state.table.reveal is not None

    @property
    def opening(self) -> bool:
        """Whether links are wanted now, and not a move."""
        return not self.over and (self.shaking or self.state.table.call is not None)

    @property
    def quorum(self) -> int:
        """The votes that it takes to go on without someone: half of the people, rounded up."""
        return (len(self.holders) + 1) // 2

    @property
    def rank(self) -> tuple[int, bool, int, str]:
        """Of two moves for one turn, the one that another device has answered is the higher."""
        table = self.state.table
        signers = [self.keys[move.seat] for move in table.moves]
        answers = sum(one != other for one, other in pairwise(signers))
        return answers, bool(table.call), len(signers), self.id

    def holder(self, seat: int) -> int:
        """The seat of the person whose device plays that seat."""
        return self.keys.index(self.keys[seat])

    def seats_of(self, key: str) -> tuple[int, ...]:
        """The seats with dice that a key holds."""
        return tuple(seat for seat in self.seats if self.keys[seat] == key)

    def after(self, action: Action) -> Position:
        """Raises `IllegalMoveError` unless the seat to move may take `action`."""
        table = self.state.table
        state = self.state._replace(table=table.play(action))
        return self._replace(id=id_after(self.id, action), state=state)

    def opened(self, links: Mapping[int, str]) -> Position:
        """The next step, given a checked link from every seat with dice."""
        table, old = self.state.table, self.record
        chains = tuple(
            Chain(self.number, links[seat]) if seat in links else chain
            for seat, chain in enumerate(old.chains)
        )
        actions = (*old.actions, *(move.action for move in table.moves))
        record = replace(old, actions=actions, chains=chains)
        state = self.state._replace(dice=record.dice)
        if table.call:
            seat = table.order[0]
            hand = state.dice.hand(table.round_number, seat, table.counts[seat]) or ()
            state = state.after(Opened(table.round_number, seat, hand))
        cause = ",".join(chain.last for chain in chains)
        step = self._step(cause, record, state, self.number + 1)
        return step._replace(company=tuple(key for key in self.company if key in step.holders))

    def without(self, keys: frozenset[str]) -> Position:
        """The shake that follows if those keys go. This position must be the first of its step."""
        seats = tuple(seat for seat in self.seats if self.keys[seat] in keys)
        left = Left(self.state.table.round_number, seats)
        record = replace(self.record, departures=(*self.record.departures, left))
        state = self.state._replace(dice=record.dice).after(left)
        number, cause = self.number + 1 + self.shaking, f"without/{','.join(map(str, seats))}"
        return self._step(cause, record, state, number)._replace(shaking=True)

    def _step(self, cause: str, record: Record, state: State, number: int) -> Position:
        # Until a round is settled, each shake draws the opener afresh.
        state, id_ = state if record.actions else record.start(), id_after(self.id, cause)
        seats = tuple(seat for seat, dice in enumerate(state.table.next_counts) if dice)
        return Position(id_, id_, self.keys, seats, self.company, record, state, number, False)
