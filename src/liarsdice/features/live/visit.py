"""This device's stay at one live table: its room, joined to storage and to the relays."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.features.live.archive import Archive
from liarsdice.features.live.identity import identity_at
from liarsdice.features.live.patience import Patience
from liarsdice.features.live.protocol import Invite, LiveGame, Pace, Room, Settings, Stage
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.live.public.saved import RoomSummary, SavedRoom
from liarsdice.features.live.results import Results
from liarsdice.games import Player, Shown
from liarsdice.relay.channel import Channel, Event
from liarsdice.relay.orders import LIFETIME
from liarsdice.ui.bundles import MissingError
from liarsdice.ui.context import Context
from liarsdice.ui.relaying import relay_client
from liarsdice.ui.table import timing

Command = Callable[[Room], list[bytes]]

_READING_MS = 4500
"""What a computer player adds before opening a round, so that people can take in the reveal."""


class Visit:
    """What is stored is drawn at once. Nothing is signed until a relay has told what it knows."""

    def __init__(self, context: Context, saved: SavedRoom, invite: Invite) -> None:
        self._context, self._saved, self.invite = context, saved, invite
        self.address = saved.invite
        self.client = relay_client(context)
        self.channel = self._open()
        self.patience = Patience(self.client, self.channel, context.later, self._waited)
        self.room: Room | None = None
        self._archive: Archive | None = None
        self._results = Results(context)
        self._remembered = self._caught_up = False
        self._thinking: str | None = None
        self._given_up = ""
        self._finishing: LiveGame | None = None
        """A game that went on here after others had started the next. Its end is still shown."""
        self._pressed: list[Command] = []
        self._authors = 0
        self.behind = False
        """Whether a game cannot be followed until its computer players' code has come."""

    def _open(self) -> Channel:
        secret = bytes.fromhex(self._saved.key_secret)
        return self.client.open(self.invite.topic, self.invite.key, secret, self._hear)

    @property
    def stage(self) -> Stage | None:
        """None until storage or a relay has told all that it knows of the table."""
        room, game = self.room, self.game
        if not room or self.behind or not (self._caught_up or self._remembered):
            return None
        stage = room.stage
        if game and game is not room.game:
            return Stage.PLAYING if game.running else Stage.STOPPED if game.stop else Stage.OVER
        if stage is Stage.LOOKING and not self.channel.heard_all:
            return None
        left_behind = game and game.id == self._given_up and game.running and not game.in_play
        onward = stage in (Stage.OVER, Stage.STOPPED) and self.watching and room.starter
        return Stage.LOBBY if left_behind or onward else stage

    @property
    def game(self) -> LiveGame | None:
        return self._finishing or (self.room.game if self.room else None)

    @property
    def my_turn(self) -> bool:
        return bool(self._caught_up and self.game and self.game.my_turn)

    @property
    def stays_awake(self) -> bool:
        """A phone that sleeps holds up a table played now. A watcher awaits the next game too."""
        stage, game = self.stage, self.game
        if stage in (Stage.LOBBY, Stage.FULL):
            settings = self.room.settings if self.room else None
        elif game and stage in (Stage.STARTING, Stage.PLAYING, Stage.OVER, Stage.STOPPED):
            settings = game.settings if game.running or game.seat is None else None
        else:
            return False
        return bool(settings and settings.pace is Pace.NOW)

    @property
    def storing(self) -> bool:
        return not self._archive or self._archive.storing

    @property
    def watching(self) -> bool:
        """Whether the person here has chosen to take no seat."""
        return self._saved.summary.watching

    def _hear(self, arrivals: list[Event]) -> None:
        if self.room is None and (key := self.channel.public_key):
            self.room = Room(self.invite, key, self._saved.dice_secret, self._can_run)
            rooms = self._context.store.part(Rooms)
            self._archive = Archive(rooms, self._saved, self.room, self.channel)
            self._remembered = not self._archive.empty
            self._carry_on()
        if not (self.room and self._archive):
            return
        self._archive.take_own()
        self._archive.hear(arrivals)
        if self.room.turned_away and len(self.room.known) > self._authors:
            # Strangers may have crowded out someone whom the host has named since.
            self._authors = len(self.room.known)
            self.client.close(self.channel)
            self.channel = self.patience.channel = self._open()
            self._archive.move_to(self.channel)
        else:
            self._caught_up |= self.channel.caught_up
        self._carry_on()

    def wake(self) -> None:
        """Another tab may have stored something."""
        if not self.storing:
            self._thinking = None  # Room may have been made for a computer player's move.
        if self._archive and (self._archive.take_own() or not self.storing or self.behind):
            self._carry_on()

    def close(self) -> None:
        """Stop listening. The seat stays this device's."""
        self.client.close(self.channel)
        self.patience.follow(None)
        self._thinking = None

    def do(self, command: Command) -> None:
        """Carry out a command, unless another tab has just acted for this seat."""
        if self.behind or not self._caught_up:
            self._pressed.append(command)
        elif self.room and self._archive:
            if not self._archive.take_own():
                self._archive.post(command(self.room))
            self._carry_on()

    def joining(self, room: Room) -> list[bytes]:
        """The command that takes a seat in the next game."""
        return room.join(*identity_at(self._context, room))

    def join(self) -> None:
        """Take a seat in the next game, without waiting for one that others are still in."""
        self._finishing = None
        self._given_up = self.game.id if self.game and self.game.running else ""
        self._summarise(self._saved.summary._replace(watching=False))
        self.do(self.joining)

    def watch(self) -> None:
        """Give up the seat in the next game, and stay."""
        self._summarise(self._saved.summary._replace(watching=True))
        self.do(Room.watch)

    def rename(self) -> None:
        """Only now and then, or two devices with one seat and two names would never stop."""
        self.do(lambda r: self.joining(r) if any(m.me and m.ready for m in r.members) else [])

    def shown(self, game: LiveGame) -> Shown:
        """What has been seen of a game on this device."""
        summary = self._saved.summary
        if summary.game_number != game.number:
            return Shown(watching=True)
        return Shown(summary.seen, summary.hints, summary.hinted_at, watching=True)

    def note_shown(self, game: LiveGame, shown: Shown) -> None:
        """Remember it for a reload."""
        summary = self._saved.summary._replace(game_number=game.number, seen=shown.reveals)
        self._summarise(summary._replace(hints=shown.hints, hinted_at=shown.hinted_at))

    def _carry_on(self) -> None:
        """Do all that needs nobody's choice."""
        room, archive = self.room, self._archive
        if not (room and archive):
            return
        for bot in (member.player.bot for member in room.members if member.player.bot):
            self._can_run(bot)  # So that it has come by the start.
        self.behind = not room.catch_up()
        if self.behind:
            return
        if self._caught_up:
            pressed, self._pressed = self._pressed, []
            for command in pressed:
                self.do(command)
        if not archive.sent and (self._caught_up or room.hosting):
            archive.post(self._first_words(room))
        while self._caught_up and archive.post(room.due()):
            pass
        current = room.game
        if self._caught_up and current and current.dealt and current is not room.games[-1]:
            self._finishing = current
        for game in room.games if self.stage else ():
            whole = self._caught_up and game is current and not game.incomplete
            self._results.follow(game, self.shown(game).hints, whole)
        if self._caught_up:
            self._tell_the_menu(room)
            self.patience.follow(current)
            self._move_computer(current)

    def _can_run(self, bot: str) -> bool:
        """Every device checks a computer player's moves, and a strong one's code is sent for."""
        try:
            self._context.require_players((Player(bot),))
        except MissingError:
            return False
        return True

    def _first_words(self, room: Room) -> list[bytes]:
        if room.hosting:
            settings = Settings(self._context.settings.preset)
            return room.open(settings, *identity_at(self._context, room))
        return self.joining(room) if room.stage is Stage.LOBBY and not self.watching else []

    def _move_computer(self, game: LiveGame | None) -> None:
        state = game.state if game and game.computer_turn else None
        moment = game.progress if game and state else None
        if state and moment != self._thinking:
            reading = _READING_MS if state.finished and not state.table.moves else 0
            pause = (timing.thinking(state.table.now) + reading) * self._context.settings.slowness
            self._context.later.after(
                pause, lambda: self.do(Room.play_computer) if self._thinking == moment else None
            )
        self._thinking = moment

    def _tell_the_menu(self, room: Room) -> None:
        game, stage, old = room.game, room.stage, self._saved.summary
        if stage is Stage.LOOKING or (game and game.running and game.incomplete):
            return  # Relays may lack what they will have again.
        state = game.state if game and stage is Stage.PLAYING else None
        missed = game.missed if game else ()
        others = [m.player for m in room.members if not m.me and (m.ready or m.id not in missed)]
        if game and state:  # The table may have members who are sitting this game out.
            others = [player for seat, player in enumerate(game.players) if seat != game.seat]
        holders = map(game.holder, game.waiting) if game else ()
        awaited = [game.players[seat].name for seat in holders if game and seat != game.seat]
        in_lobby = stage is Stage.LOBBY and (room.joined or (room.hosting and not room.closed))
        under_way = game and game.running and game.seat is not None and room.leave()
        summary = old._replace(
            names=tuple(player.name for player in others if player.name),
            round_number=state.table.round_number if state else 0,
            # A move that no relay has taken is sent only when the table is opened again.
            my_turn=bool(game and state and (game.my_turn or game.computer_turn))
            or bool(state and self.channel.unsent),
            awaited=next(filter(None, awaited), ""),
            over=not (under_way or in_lobby or self.channel.unsent),
            rematch=bool(game and others and room.rematch()),
            onlooker=old.onlooker and all(each.seat is None for each in room.games),
        )
        self._summarise(summary)

    def _waited(self, moment: str, now: int) -> int:
        """The seconds that a game over days has stood still, since relays had all that we sent."""
        old = self._saved.summary
        # After a lifetime, relays may have lost the move before its reader came.
        same = moment == old.moment and 0 <= now - old.since <= LIFETIME
        self._summarise(old._replace(moment=moment, since=old.since if same else now))
        return now - self._saved.summary.since

    def _now(self) -> int:
        return int(self._context.device.clock.now())

    def _summarise(self, summary: RoomSummary) -> None:
        if summary != self._saved.summary:
            summary = summary._replace(changed_at=self._now())
            self._saved = self._saved._replace(summary=summary)
            self._context.store.part(Rooms).summarise(self.address, summary)
