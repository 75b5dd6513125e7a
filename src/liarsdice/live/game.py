"""One game at a table, as this device sees it and takes part in it."""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.engine import ChainDice, Record, State
from liarsdice.engine.chains import MAX_LINKS
from liarsdice.games import Player
from liarsdice.live.device import Device
from liarsdice.live.messages import Act, Open, Play, Start, Vote
from liarsdice.live.position import Position
from liarsdice.live.tree import Cause, Tree
from liarsdice.play import ComputerSeat
from liarsdice.rules import Action


class Stop(NamedTuple):
    cause: Cause
    seat: int | None
    """The person at fault, who is the host for a computer seat; None if nobody is."""


class LiveGame:
    """The screens read it. Its methods only word messages: `Room` offers them as commands."""

    def __init__(self, game_id: str, start: Start, device: Device) -> None:
        self.id, self.number, self.settings = game_id, start.game_number, start.settings
        self.players = tuple(Player(entrant.bot, entrant.name) for entrant in start.entrants)
        self.portraits = tuple(entrant.portrait for entrant in start.entrants)
        self.keys = tuple(entrant.key for entrant in start.entrants)
        self.tree, self._device = Tree(game_id, start), device
        chains = {
            seat: device.chain(self.number, seat if entrant.bot else 0)
            for seat, entrant in enumerate(start.entrants)
            if entrant.key == device.key
        }
        # Under a commitment that the host made up, an honest cup would look like a false one.
        genuine = all(c.link(0) == start.entrants[seat].commitment for seat, c in chains.items())
        self._chains = chains if genuine else {}
        self.seat = min(self._chains, default=None)
        """The seat of the person at this device; None if they only watch."""

    @property
    def state(self) -> State | None:
        """None until the first deal. Until a repeated deal, the void round is its table."""
        now = self.tree.now
        state, record = now.state, now.record
        if now.shaking and not state.finished:
            return None
        table = state.finished[-1] if now.shaking else state.table
        return State(
            table, ChainDice(record.chains, record.departures, self._chains), state.finished
        )

    @property
    def record(self) -> Record:
        """Every round that has ended. It is the same on all devices, and holds no hidden die."""
        return self.tree.now.record

    @property
    def stop(self) -> Stop | None:
        """An offence stops the game while the offender has dice, unless it has been played out."""
        now = self.tree.now
        for seat in now.seats if self.tree.offences and not now.played_out else ():
            offences = self.tree.offences.get(self.keys[seat], ())
            if cause := next((cause for cause in Cause if cause in offences), None):
                return Stop(cause, self.keys.index(self.keys[seat]))
        return Stop(Cause.TOO_LONG, None) if now.number > MAX_LINKS and not now.over else None

    @property
    def running(self) -> bool:
        return not (self.tree.now.over or self.stop)

    @property
    def winner(self) -> int | None:
        return None if self.stop else self.tree.now.state.table.winner

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seat to move, or the seats whose links have not come."""
        now = self.tree.now
        if not self.running:
            return ()
        if now.opening:
            return tuple(seat for seat in now.seats if seat not in self.tree.links.get(now.id, ()))
        return tuple(seat for seat in now.seats if seat == now.state.table.turn)

    @property
    def progress(self) -> str:
        """It changes whenever the game moves on, so a wait is timed from its last change."""
        return f"{self.tree.now.id}/{len(self.waiting)}"

    @property
    def votes(self) -> dict[tuple[int, ...], tuple[int, ...]]:
        """At this turn: the people to go on without, and the people who voted for that, by seat."""
        tallies = self._tallies() if self.running else {}
        votes = {self._people(against): self._people(by) for against, by in tallies.items()}
        return dict(sorted(votes.items()))

    @property
    def votes_needed(self) -> int:
        return self.tree.now.quorum

    @property
    def people_in(self) -> int:
        """How many devices hold a seat that has dice."""
        return len(self.tree.now.holders)

    @property
    def in_play(self) -> bool:
        """Whether the game is running, and this device holds a seat that has dice."""
        return self.running and any(seat in self._chains for seat in self.tree.now.seats)

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self._own_turn() == self.seat

    @property
    def computer_turn(self) -> bool:
        """Whether a computer seat that this device holds is to move."""
        return self._own_turn() not in (None, self.seat)

    def move(self, action: Action) -> list[Play]:
        """The move of whichever of this device's seats is to move."""
        now = self.tree.now
        after = now.after(action)
        links = self._links(after) if after.opening else ()
        return [Act(self.id, now.id, action, now.number, links)]

    def computer_move(self) -> list[Play]:
        seat, state = self._own_turn(), self.state
        if seat is None or seat == self.seat or state is None:
            return []
        computer = ComputerSeat(self.players[seat].bot, self._device.choice_seed(self.number, seat))
        return self.move(computer.answer(state.sight(seat)))

    def vote(self) -> list[Play]:
        """To go on without whoever is being waited for, if enough people would be left to agree."""
        now = self.tree.now
        against = frozenset(self.keys[seat] for seat in self.waiting) - {self._device.key}
        return self._vote(against) if against and len(now.holders - against) >= now.quorum else []

    def resignation(self) -> list[Play]:
        return self._vote(frozenset([self._device.key]))

    def due(self) -> list[Play]:
        """What is owed without anyone choosing: to let a resigned player go, or to open a link."""
        now = self.tree.now
        if not self.in_play:
            return []
        # A resignation that lost a race with another departure has to be carried over.
        for key in self.keys:
            if key in now.holders and self.tree.agreed(key, now) and len(now.holders) > 1:
                return self._vote(frozenset([key]))
        owed = now.opening and any(seat in self._chains for seat in self.waiting)
        links = self._links(now) if owed else ()
        return [Open(self.id, now.id, now.number, links)] if links else []

    def _own_turn(self) -> int | None:
        turns = () if self.tree.now.opening else self.waiting
        return next((seat for seat in turns if seat in self._chains), None)

    def _links(self, position: Position) -> tuple[str, ...]:
        seats = position.seats_of(self._device.key)
        safe = self._device.may_open(self.id, position)
        return tuple(self._chains[seat].link(position.number) for seat in seats) if safe else ()

    def _vote(self, against: frozenset[str]) -> list[Play]:
        now, cast = self.tree.now, self._device.key in self._tallies().get(against, ())
        if cast or not (self.in_play and against < now.holders):
            return []
        moves = len(now.state.table.moves)
        return [Vote(self.id, now.step, now.number, moves, self._people(against))]

    def _tallies(self) -> dict[frozenset[str], set[str]]:
        now = self.tree.now
        return self.tree.votes.get((now.step, len(now.state.table.moves)), {})

    def _people(self, keys: frozenset[str] | set[str]) -> tuple[int, ...]:
        return tuple(sorted(map(self.keys.index, keys)))
