"""This device's stay at one live table: its room, joined to storage and to the relays."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.engine.chains import digest
from liarsdice.games import Kind, Result, SavedTable, Shown, TableSummary
from liarsdice.live import Invite, LiveGame, Room, Settings, Stage
from liarsdice.play import count_result
from liarsdice.ui.context import Context
from liarsdice.ui.live.connection import Connection, Status
from liarsdice.ui.live.identity import identity
from liarsdice.ui.table import timing
from liarsdice.ui.wire import WireMessage

Command = Callable[[Room], list[bytes]]

PATIENCE_SECONDS = 60
"""How long someone is waited for before the others may go on without them."""
_SLOW_SECONDS = 10
_READING_MS = 4500
"""What a computer player adds before opening a round, so that people can take in the reveal."""


class Visit:
    """A message is stored before it is published, so no reload or second tab can contradict it."""

    def __init__(self, context: Context, saved: SavedTable, invite: Invite) -> None:
        self._context, self._saved, self.invite = context, saved, invite
        self.address = saved.invite
        self.connection = Connection(context.do, context.later, context.device.relays)
        self.room: Room | None = None
        self.storing = True
        """False once storage has refused a message, which is then not sent."""
        self._sent: set[bytes] = set()
        self._caught_up = False
        self._moment: tuple[str, bool] | None = None
        self._waited = False
        self.slow = False
        """Whether the game has stood still long enough for the stated wait to be worth telling."""
        self._counted: dict[str, object] = {}
        self._authors = 0
        self._connect()

    def _connect(self) -> None:
        self.connection.open(
            self.invite.topic, self.invite.key, bytes.fromhex(self._saved.key_secret)
        )
        for data in self._sent:
            self.connection.send(data)

    @property
    def stage(self) -> Stage | None:
        """None until a relay has told all that it knows of the table."""
        stage = self.room.stage if self.room and self._caught_up else None
        return None if stage is Stage.LOOKING and not self.connection.heard_all else stage

    @property
    def game(self) -> LiveGame | None:
        return self.room.game if self.room else None

    @property
    def my_turn(self) -> bool:
        return bool(self.stage and self.game and self.game.my_turn)

    @property
    def overdue(self) -> bool:
        """Whether the game has stood still for the stated wait, through no fault at this end."""
        return self._waited and self.connection.answering and not self.connection.unsent

    def has_seen(self, game: LiveGame) -> bool:
        """Whether this device has shown that game's felt before."""
        return self._saved.summary.game_number == game.number

    def hear(self, message: WireMessage) -> None:
        """The carrier has something to tell."""
        arrivals = self.connection.handle(message)
        if self.room is None and (key := self.connection.public_key):
            self.room = Room(self.invite, key, self._saved.dice_secret)
        if room := self.room:
            self._take_own(room)
            for author, data in arrivals:
                room.receive(author, data)
            self._caught_up |= self.connection.caught_up
            if room.turned_away and len(room.known) > self._authors:
                # Strangers may have crowded out someone whom the host has named since.
                self._authors = len(room.known)
                self._connect()
            self._carry_on(room)

    def wake(self, returned: bool) -> None:
        """Another tab may have stored something, or the tab or the network has `returned`."""
        if returned:
            self.connection.wake()
        if not self.storing:
            self._moment = None  # Room may have been made for a computer player's move.
        if self.room and (self._take_own(self.room) or not self.storing):
            self._carry_on(self.room)

    def close(self) -> None:
        """Stop listening. The seat stays this device's."""
        self.connection.close()
        self._context.later.cancel()

    def do(self, command: Command) -> None:
        """Carry out a command, unless another tab has just acted for this seat."""
        if room := self.room:
            if not self._take_own(room):
                self._post(room, command(room))
            self._carry_on(room)

    def shown(self, game: LiveGame) -> Shown:
        """What has been seen of a game on this device."""
        summary = self._saved.summary
        if not self.has_seen(game):
            return Shown(watching=True)
        return Shown(summary.seen, summary.hints, summary.hinted_at, watching=True)

    def note_shown(self, game: LiveGame, shown: Shown) -> None:
        """Remember it for a reload."""
        summary = self._saved.summary._replace(game_number=game.number, seen=shown.reveals)
        self._summarise(summary._replace(hints=shown.hints, hinted_at=shown.hinted_at))

    def result_id(self, game: LiveGame) -> str:
        """The id under which this device's result of a game is stored."""
        return digest(f"{game.id}/{game.seat}")[:8]

    def _take_own(self, room: Room) -> bool:
        """Take in what this or another tab has stored; returns whether any of it was new here."""
        stored = self._context.store.tables.load(self.address)
        new = [data for data in (stored.sent if stored else ()) if data not in self._sent]
        self._publish(room, new)
        return bool(new)

    def _post(self, room: Room, messages: list[bytes]) -> bool:
        if messages:
            self.storing = self._context.store.tables.add_sent(self.address, messages)
            if self.storing:
                self._publish(room, messages)
        return bool(messages) and self.storing

    def _publish(self, room: Room, messages: list[bytes]) -> None:
        for data in messages:
            self._sent.add(data)
            self.connection.send(data)
            room.receive(room.key, data)

    def _carry_on(self, room: Room) -> None:
        """Do all that needs nobody's choice."""
        if not (self._caught_up or (room.hosting and not self._sent)):
            return
        if not self._sent:
            self._post(room, self._first_words(room))
        while self._caught_up and self._post(room, room.due()):
            pass
        for game in dict.fromkeys(filter(None, (*room.finished, room.game))):
            self._count(game)
        self._time_turn(room.game)
        self._tell_the_menu(room)

    def _first_words(self, room: Room) -> list[bytes]:
        name, portrait = identity(self._context)
        if room.hosting:
            return room.open(Settings(self._context.settings.preset), name, portrait)
        return room.join(name, portrait) if room.stage is Stage.LOBBY else []

    def _time_turn(self, game: LiveGame | None) -> None:
        """Begin a turn's wait, and a computer player's pause. A lost connection restarts them."""
        context, connected = self._context, self.connection.status is Status.CONNECTED
        moment = (game.progress, connected) if game and game.running else None
        if moment == self._moment:
            return
        self._moment, self._waited, self.slow = moment, False, False

        def if_unchanged(action: Callable[[], None]) -> Callable[[], None]:
            return lambda: action() if self._moment is moment else None

        if game and game.running and connected:
            context.later.after(_SLOW_SECONDS * 1000, if_unchanged(self._grow_slow))
            context.later.after(PATIENCE_SECONDS * 1000, if_unchanged(self._lose_patience))
        if game and game.computer_turn and (state := game.state):
            reading = _READING_MS if state.finished and not state.table.moves else 0
            pause = (timing.thinking(state.table.now) + reading) * context.settings.slowness
            context.later.after(pause, if_unchanged(lambda: self.do(Room.play_computer)))

    def _grow_slow(self) -> None:
        self.slow = True

    def _lose_patience(self) -> None:
        self._waited = True
        self.connection.wake()  # The silence may be our own socket's.

    def _count(self, game: LiveGame) -> None:
        """Store this seat's result once its place is settled, and then each further round."""
        state, record = game.state, game.record
        place = state.table.places[game.seat] if state and game.seat is not None else None
        if place and record.actions and self._counted.get(game.id) != record:
            self._counted[game.id] = record
            context = self._context
            head = self.result_id(game), Kind.LIVE, context.today(), record.rules
            hints = self.shown(game).hints
            result = Result(*head, game.players, place, hints, record=record, seat=game.seat)
            count_result(context.store, result)

    def _tell_the_menu(self, room: Room) -> None:
        game, stage = room.game, room.stage
        if stage is Stage.LOOKING:
            return  # Relays may lack what they will have again.
        state = game.state if game and stage is Stage.PLAYING else None
        others = (member.player for member in room.members if not member.me)
        summary = self._saved.summary._replace(
            names=tuple(player.name for player in others if player.name),
            round_number=state.table.round_number if state else 0,
            # A move that no relay has taken is sent only when the table is opened again.
            my_turn=bool(game and (game.my_turn or (state and self.connection.unsent))),
            over=not ((game and game.in_play) or (stage is Stage.LOBBY and room.joined)),
        )
        self._summarise(summary)

    def _summarise(self, summary: TableSummary) -> None:
        if summary != self._saved.summary:
            summary = summary._replace(changed_at=int(self._context.device.clock.now()))
            self._saved = self._saved._replace(summary=summary)
            self._context.store.tables.summarise(self.address, summary)
