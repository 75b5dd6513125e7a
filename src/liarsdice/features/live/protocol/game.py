"""One game at a table, as this device sees it and takes part in it."""

from __future__ import annotations

from itertools import pairwise

from liarsdice.engine import ChainDice, Record, State
from liarsdice.features.live.protocol.computers import computer_action, played_fairly
from liarsdice.features.live.protocol.device import Device
from liarsdice.features.live.protocol.line import Line, Stop
from liarsdice.features.live.protocol.messages import Act, Answer, Open, Play, Start, Vote
from liarsdice.features.live.protocol.motion import Motion
from liarsdice.features.live.protocol.position import Position
from liarsdice.features.live.protocol.tree import Cause, Tree
from liarsdice.games import Player
from liarsdice.rules import Action


class LiveGame:
    """The screens read it. Its methods only word messages: `Room` offers them as commands."""

    def __init__(self, game_id: str, start: Start, device: Device) -> None:
        self.id, self.number, self.settings = game_id, start.game_number, start.settings
        self.players = tuple(Player(entrant.bot, entrant.name) for entrant in start.entrants)
        self.portraits = tuple(entrant.portrait for entrant in start.entrants)
        self.keys = tuple(entrant.key for entrant in start.entrants)
        self.tree, self._device = Tree(game_id, start), device
        self.contested = False
        """Whether another start of this number has one of the same players."""
        self._line = Line(self.tree)
        self._fair: dict[str, bool] = {}
        self._forced = False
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
    def line(self) -> Line:
        if self._line.size != self.tree.size:
            self._line = Line(self.tree)
            self._forced = self._computers_forced(self._line)
        return self._line

    @property
    def now(self) -> Position:
        return self.line.now

    @property
    def state(self) -> State | None:
        """None until the first deal. Until a repeated deal, the void round is its table."""
        now = self.now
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
        return self.now.record

    @property
    def stop(self) -> Stop | None:
        """Why the game is over with no winner, if it is."""
        line = self.line
        if self._forced:
            return Stop(Cause.COMPUTER_MOVE, 0)
        if self.contested and not self.dealt:
            return Stop(Cause.TWO_STARTS)
        return line.stop

    @property
    def dealt(self) -> bool:
        return any(chain.length for chain in self.record.chains)

    @property
    def running(self) -> bool:
        return not (self.now.over or self.stop)

    @property
    def winner(self) -> int | None:
        return None if self.stop else self.now.state.table.winner

    @property
    def incomplete(self) -> bool:
        """Whether a player has spoken of a later moment, so that some message must be missing."""
        return bool(self._ahead())

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats whose move, link or answer has not come."""
        if not self.running:
            return ()
        seats, holders = set(self._owing()), self.now.holders
        for motion in self.line.motions:
            if motion.undecided(holders):
                seats = {seat for seat in seats if self.keys[seat] not in motion.confirmed}
                seats.update(self._people(motion.unanswered))
        return tuple(sorted(seats))

    @property
    def missed(self) -> frozenset[str]:
        """The keys of those who were being waited for when someone ended the game."""
        ended = self.stop and self.stop.cause is Cause.ENDED
        return self._keys(self._owing()) if ended else frozenset()

    @property
    def progress(self) -> str:
        """It changes whenever the game moves on, so a wait is timed from its last change."""
        return f"{self.now.id}{''.join(map(str, self.waiting))}"

    @property
    def votes(self) -> dict[tuple[int, ...], tuple[int, ...]]:
        """At this turn: the people to go on without, and the people who voted for that, by seat."""
        motions = filter(self._current, self.line.motions) if self.running else ()
        return dict(
            sorted((self._people(m.against), self._people(m.voters)) for m in motions if m.voters)
        )

    @property
    def votes_needed(self) -> int:
        return self.now.quorum

    @property
    def people_in(self) -> int:
        """How many devices hold a seat that has dice."""
        return len(self.now.holders)

    @property
    def may_go_on(self) -> bool:
        """Whether enough people would be left without those who are being waited for."""
        now, against = self.now, self._keys(self.waiting)
        voters = now.holders.difference(against, self.tree.resigned)
        return bool(against) and len(voters) >= now.quorum and self.line.may_stay(now, against)

    @property
    def in_play(self) -> bool:
        """Whether the game is running, and this device plays a seat that has dice."""
        seated = any(seat in self._chains for seat in self.now.seats)
        return seated and self._device.key not in self.tree.resigned and self.running

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self._own_turn() == self.seat

    @property
    def computer_turn(self) -> bool:
        """Whether a computer seat that this device holds is to move."""
        return self._own_turn() not in (None, self.seat)

    def holder(self, seat: int) -> int:
        """The seat of the person whose device plays that seat."""
        return self.tree.first.holder(seat)

    def move(self, action: Action) -> list[Play]:
        """The move of whichever of this device's seats is to move."""
        now = self.now
        after = now.after(action)
        links = self._links(after) if after.opening else ()
        return [Act(self.id, now.id, action, now.number, links)]

    def computer_move(self) -> list[Play]:
        state = self.state if self.computer_turn else None
        return self.move(computer_action(state, self.players)) if state else []

    def vote(self) -> list[Play]:
        """To go on without whoever is being waited for."""
        against = self._keys(self.waiting)
        proper = self.may_go_on and self._device.key not in against and not self.incomplete
        return self._vote(against) if proper else []

    def ending(self) -> list[Play]:
        """To end the game as unfinished, while it waits for someone else or for lost moves."""
        others = self.now.holders - {self._device.key}
        left_waiting = self.incomplete or others & self._keys(self.waiting)
        return self._vote(others or self.now.holders) if left_waiting else []

    def resignation(self) -> list[Play]:
        """If this device's cup is out, the round needs nothing more of it, and is not made void."""
        now, key = self.now, self._device.key
        return self._vote(frozenset([key]), now.number + (key in self.tree.openers[now.step]))

    def due(self) -> list[Play]:
        """What is owed without anyone choosing."""
        now, key = self.now, self._device.key
        if not self.in_play:
            return []
        if key in self._ahead():  # This seat went on elsewhere. A cup is the same on any device.
            return self._cup() if self._may_open(now) else []
        if resigned := self.tree.resigning(now) & now.holders:
            # It was sent at another step, so it has to be carried over.
            return self._vote(frozenset([min(resigned)]))
        if answers := [a for motion in self.line.motions for a in self._answer(motion)]:
            return answers
        if not self._may_open(now):
            # Its cup was shown on another line, so unless that comes to count, no round can.
            hope = any(self._shaken(m) and m.supported and not m.carried for m in self.line.motions)
            return [] if hope else self._vote(now.holders)
        return self._cup()

    def _cup(self) -> list[Play]:
        now = self.now
        owed = now.opening and any(seat in self._chains for seat in self._called_on())
        return [Open(self.id, now.id, now.number, self._links(now))] if owed else []

    def _answer(self, motion: Motion) -> list[Play]:
        key, step = self._device.key, motion.step
        if key not in motion.voters or not self.line.may_stay(step, motion.against):
            return []
        if motion.carried or any(motion.shake.id == taken.id for taken in self.line.steps):
            return []
        stands = self._current(motion) or self._shaken(motion)
        if key in motion.confirmed:
            silent = stands or motion.undecided(self.now.holders)
        else:
            silent = stands and not motion.supported
        head = self.id, step.id, step.number, motion.moves, self._people(motion.against)
        return [] if silent else [Answer(*head, stands)]

    def _shaken(self, motion: Motion) -> bool:
        return self._device.key in self.tree.openers[motion.shake.id]

    def _current(self, motion: Motion) -> bool:
        """Whether the game stands where it was put, and still waits for all whom it is against."""
        if not motion.is_at(self.now):
            return False
        return motion.against <= self._keys(self._owing()) | self._keys(self.waiting)

    def _owing(self) -> tuple[int, ...]:
        """The seat to move, or the seats whose links have not come."""
        now = self.now
        if now.opening:
            return tuple(seat for seat in now.seats if seat not in self.tree.links.get(now.id, ()))
        return tuple(seat for seat in now.seats if seat == now.state.table.turn)

    def _called_on(self) -> list[int]:
        waiting = self.waiting
        return [seat for seat in self._owing() if seat in waiting]

    def _ahead(self) -> set[str]:
        now = self.now
        early = (entry for entries in self.tree.early.values() for entry in entries)
        return {key for key, message in early if message.number >= now.number} & now.holders

    def _own_turn(self) -> int | None:
        if self.now.opening or not self.in_play or self._device.key in self._ahead():
            return None
        return next((seat for seat in self._called_on() if seat in self._chains), None)

    def _may_open(self, position: Position) -> bool:
        return self._device.may_open(self.id, position, self.tree.trusting)

    def _links(self, position: Position) -> tuple[str, ...]:
        seats = position.seats_of(self._device.key) if self._may_open(position) else ()
        return tuple(self._chains[seat].link(position.number) for seat in seats)

    def _vote(self, against: frozenset[str], number: int = 0) -> list[Play]:
        now = self.now
        moves = len(now.state.table.moves)
        motion = self.tree.motions[now.step].get((moves, against))
        if not self.in_play or (motion and self._device.key in motion.cast):
            return []
        return [Vote(self.id, now.step, number or now.number, moves, self._people(against))]

    def _computers_forced(self, line: Line) -> bool:
        """Rounds that this device played past are sound."""
        if self.tree.trusting or not any(player.bot for player in self.players):
            return False
        checked = self._device.last_opened(self.id)
        for step, following in pairwise(line.steps):
            if following.id not in self._fair and step.number >= checked:
                self._fair[following.id] = played_fairly(step, following, self.players)
            if not self._fair.get(following.id, True):
                return True
        return False

    def _keys(self, seats: tuple[int, ...]) -> frozenset[str]:
        return frozenset(self.keys[seat] for seat in seats)

    def _people(self, keys: frozenset[str] | set[str]) -> tuple[int, ...]:
        return tuple(sorted(map(self.keys.index, keys)))
