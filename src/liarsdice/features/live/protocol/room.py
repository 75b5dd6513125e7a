"""One device's knowledge of one table, and the messages that it may send there."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum

from liarsdice.bots import LEVELS, supports
from liarsdice.features.live.protocol.device import Device
from liarsdice.features.live.protocol.game import LiveGame
from liarsdice.features.live.protocol.inbox import Inbox
from liarsdice.features.live.protocol.invite import Invite
from liarsdice.features.live.protocol.limits import KEPT_GAMES, MAX_GAMES, MAX_REMARKS, MAX_REMOVED
from liarsdice.features.live.protocol.members import (
    Member,
    bot_ids,
    computers,
    former_members,
    members,
    seated,
    unseated,
)
from liarsdice.features.live.protocol.messages import (
    VERSION,
    Arrange,
    Entrant,
    Join,
    Leave,
    Message,
    Play,
    Remark,
    Settings,
    Setup,
    Start,
    Watch,
    checked_id,
    is_key,
    read,
    write,
)
from liarsdice.games import clean_name
from liarsdice.rules import MAX_SEATS, MIN_SEATS, Action


class Stage(Enum):
    """What this device should show."""

    LOOKING = "looking"
    LOBBY = "lobby"
    STARTING = "starting"
    PLAYING = "playing"
    OVER = "over"
    STOPPED = "stopped"
    NEWER = "newer"
    CLOSED = "closed"
    FULL = "full"


class Room:
    """It depends only on the set of messages received, this device's own included.

    A command changes nothing. It returns the messages to store, publish and `receive`, in that
    order, and none if it cannot be done now: so calling it is also how to ask whether it can.
    """

    def __init__(
        self,
        invite: Invite,
        key: str,
        dice_secret: str,
        can_run: Callable[[str], bool] = lambda _: True,
    ) -> None:
        """A game is not begun here until `can_run` each of its computer players, by id."""
        if not is_key(key):
            raise ValueError("a public key is 64 lower-case hexadecimal digits")
        self.invite, self.key, self._topic = invite, key, invite.topic
        self.hosting = invite.hosted_by(key)
        self._device = Device(key, dice_secret, self._topic)
        self._inbox = Inbox(invite, self._device, can_run)

    def receive(self, author: str, data: bytes) -> bool:
        """Take in what `author` signed. Returns whether it was new, and is worth storing."""
        return self._inbox.receive(author, data)

    def catch_up(self) -> bool:
        """Begin the games that `can_run` held back. Until this is true, the room is behind."""
        return self._inbox.take_starts()

    def is_recent(self, data: bytes) -> bool:
        """Whether a message is worth keeping: all are, but for the play of games long past."""
        oldest = self._next_number - KEPT_GAMES
        message = read(self._topic, data) if oldest > 1 else None
        return not isinstance(message, Play) or int(message.game.partition("-")[0]) >= oldest

    @property
    def known(self) -> frozenset[str]:
        """The authors whose messages strangers cannot crowd out."""
        return frozenset(self._inbox.known)

    @property
    def turned_away(self) -> int:
        """How many messages went over a limit. If any, fetch again whenever `known` grows."""
        return self._inbox.turned_away

    @property
    def stage(self) -> Stage:
        inbox, game = self._inbox, self.game
        if inbox.newer and not (game and game.in_play):
            return Stage.NEWER
        if game and game.running:
            return Stage.PLAYING if game.state else Stage.STARTING
        if game and (self.removed or not self._asked):
            return Stage.STOPPED if game.stop else Stage.OVER
        if self.closed and not game:
            return Stage.CLOSED
        if not (inbox.setup and inbox.host in inbox.presence):
            return Stage.LOOKING
        return Stage.LOBBY if self.joined or len(self._seated) < MAX_SEATS else Stage.FULL

    @property
    def closed(self) -> bool:
        """Whether the host has left. That ends the table only if no game has been started."""
        return isinstance(self._inbox.presence.get(self._inbox.host), Leave)

    @property
    def removed(self) -> bool:
        """Whether the host has barred this device from a seat. It can still watch."""
        return bool(self._inbox.setup and self.key in self._inbox.setup.removed)

    @property
    def arranges(self) -> bool:
        """Whether this device may choose: the host, or players ready for a rematch without it."""
        if self.hosting:
            return not self.closed
        inbox, starters = self._inbox, self.starters
        present = inbox.host in starters or isinstance(inbox.presence.get(inbox.host), Watch)
        return self.key in starters and inbox.played(self.key, inbox.last_number) and not present

    @property
    def removable(self) -> tuple[str, ...]:
        """The ids of the members whom this device may remove.

        Computer players are named by their order, so only the last can go without renaming others.
        """
        people = [m for m in self.members if not (m.me or m.player.bot)]
        ids = [member.id for member in people if self.hosting or not member.ready]
        return (*ids, *bot_ids(self._computers)[-1:]) if self.arranges else ()

    @property
    def starters(self) -> tuple[str, ...]:
        """Who is ready and entitled to start the next game. Of a first game, only the first."""
        number = self._next_number
        ready = (key for key, join in self._seated.items() if join.game_number == number)
        entitled = tuple(key for key in ready if self._inbox.may_start(key, number))
        return entitled if number > 1 else entitled[:1]

    @property
    def starter(self) -> str | None:
        """The first of the `starters`, whom the others are said to wait for."""
        return next(iter(self.starters), None)

    @property
    def settings(self) -> Settings | None:
        """For the next game; None until the host has been heard."""
        return self._inbox.setup.settings if self._inbox.setup else None

    @property
    def members(self) -> tuple[Member, ...]:
        """Who has a seat for the next game, in seat order."""
        return members(self._inbox, self.key, self._next_number)

    @property
    def former_members(self) -> tuple[Member, ...]:
        """Who has played here and has no seat now. They keep their wins."""
        return former_members(self._inbox, self.key, {member.id for member in self.members})

    @property
    def joined(self) -> bool:
        """Whether this device's person is a member."""
        return self.key in self._seated

    @property
    def game(self) -> LiveGame | None:
        """The latest game. Nobody can pull a player out of one by starting another."""
        games, asked_for = self._inbox.games, self._device.last_asked
        held = (game for game in games[:-1] if game.number >= asked_for and game.in_play)
        return next(held, games[-1] if games else None)

    @property
    def games(self) -> tuple[LiveGame, ...]:
        """Every game, in order."""
        return tuple(self._inbox.games)

    @property
    def remarks(self) -> dict[int, Remark]:
        """By seat, the latest remark of each person in this game."""
        if not (game := self.game):
            return {}
        said = ((key, self._inbox.remarks.get(key)) for key in game.keys)
        return {game.keys.index(k): r for k, r in said if r and r.game_number == game.number}

    def open(self, settings: Settings, name: str, portrait: str = "") -> list[bytes]:
        """The host sets up the table, and takes the first seat."""
        if not self.hosting or self._inbox.setup:
            return []
        return self._written([Setup(1, settings, admitted=(self.key,)), self._ask(name, portrait)])

    def join(self, name: str, portrait: str = "") -> list[bytes]:
        """Take a seat in the next game, or change one's name or portrait."""
        ask, join = self._ask(name, portrait), self._join
        same = join and ask._replace(revision=join.revision) == join
        room = self.joined or self.hosting or len(self._seated) < MAX_SEATS
        barred = self.removed or (self.closed and not self.game) or self._next_number > MAX_GAMES
        busy = self._inbox.newer or not self._inbox.setup or (self.game and self.game.in_play)
        return self._written([ask] if room and not (same or barred or busy) else [])

    def rematch(self) -> list[bytes]:
        """Join the next game as the same person, with a fresh chain."""
        join = self._join
        return self.join(join.name, join.portrait) if join else []

    def leave(self) -> list[bytes]:
        """Give up the seat, and any game under way."""
        last, game = self._inbox.presence.get(self.key), self.game
        if last is None or isinstance(last, Leave):
            return []
        return self._written([*(game.resignation() if game else []), Leave(last.revision + 1)])

    def watch(self) -> list[bytes]:
        """Give up the seat in the next game. A host goes on choosing the rules."""
        join, game = self._join, self.game
        return self._written(
            [Watch(join.revision + 1)] if join and not (game and game.in_play) else []
        )

    def configure(self, settings: Settings) -> list[bytes]:
        setup = self._inbox.setup
        return self._revised(setup._replace(settings=settings)) if setup else []

    def add_computer(self, level: str) -> list[bytes]:
        setup = self._inbox.setup
        if not setup or len(self.members) >= MAX_SEATS or not supports(setup.settings.rules):
            return []
        return self._revised(setup._replace(bots=(*self._computers, LEVELS[level])))

    def remove(self, member_id: str) -> list[bytes]:
        """The host bars a person for good, and a player only frees their chair."""
        setup = self._inbox.setup
        if not setup or member_id not in self.removable:
            return []
        if member_id not in self._seated:
            return self._revised(setup._replace(bots=self._computers[:-1]))
        if not self.hosting:
            return self._arranged(setup, member_id)
        return self._revised(setup._replace(removed=(*setup.removed, member_id)[-MAX_REMOVED:]))

    def start(self) -> list[bytes]:
        """One of the `starters` starts a game of all who are ready, and holds its computers."""
        setup, number = self._inbox.setup, self._next_number
        if not setup or self.key not in self.starters or self._inbox.newer:
            return []
        entrants = [
            Entrant(key, join.commitment, "", join.portrait, join.name)
            for key, join in self._seated.items()
            if join.game_number == number
        ]
        entrants.sort(key=lambda entrant: entrant.key != self.key)
        for bot in self._computers:
            entrants.append(
                Entrant(self.key, self._device.chain(number, len(entrants)).link(0), bot)
            )
        start = Start(number, setup.settings, tuple(entrants))
        return self._written([start] if len(entrants) >= MIN_SEATS else [])

    def play(self, action: Action) -> list[bytes]:
        """This device's person moves. On their turn, an illegal action raises its error."""
        game = self.game
        return self._written(game.move(action) if game and game.my_turn else [])

    def play_computer(self) -> list[bytes]:
        """The device that started the game moves for the computer seat whose turn it is."""
        game = self.game
        return self._written(game.computer_move() if game else [])

    def vote(self) -> list[bytes]:
        """Vote to go on without whoever is being waited for. The caller times the wait."""
        game = self.game
        return self._written(game.vote() if game else [])

    def end(self) -> list[bytes]:
        """End a game that waits for someone else, with no winner. The caller times the wait."""
        game = self.game
        return self._written(game.ending() if game else [])

    def remark(self, remark_id: str) -> list[bytes]:
        """Say a fixed remark: one between two moves, and `MAX_REMARKS` in a game."""
        game = self.game
        if not game or game.seat is None:
            return []
        last, moves = self.remarks.get(game.seat), game.now.state.table.move_count
        if last and (last.move_count == moves or last.ordinal == MAX_REMARKS):
            return []
        ordinal = last.ordinal + 1 if last else 1
        return self._written([Remark(game.number, ordinal, moves, checked_id(remark_id))])

    def due(self) -> list[bytes]:
        """What this device owes without being asked. Call it after a change, until it is empty."""
        game, join, setup = self.game, self._join, self._inbox.setup
        presence = self._inbox.presence.get(self.key)
        if game and game.in_play and isinstance(presence, Leave | Watch):
            return self._written(game.resignation())
        if game and (owed := game.due()):
            return self._written(owed)
        if game and join and join.game_number <= game.number and game.seat is None:
            # The start crossed with the join, which now stands for the next game.
            missed = [g for g in self._inbox.games if g.number == join.game_number]
            if missed and all(g.seat is None for g in missed):
                return self.rematch()
        return self._revised(setup) if setup and presence and self.hosting else []

    @property
    def _join(self) -> Join | None:
        mine = self._inbox.presence.get(self.key)
        return mine if isinstance(mine, Join) else None

    @property
    def _asked(self) -> bool:
        join = self._join
        return bool(join and join.game_number >= self._next_number)

    @property
    def _seated(self) -> dict[str, Join]:
        return seated(self._inbox, self._inbox.games)

    @property
    def _computers(self) -> tuple[str, ...]:
        return computers(self._inbox, len(self._seated))

    @property
    def _next_number(self) -> int:
        return self._inbox.last_number + 1

    def _ask(self, name: str, portrait: str) -> Join:
        last, join, number = self._inbox.presence.get(self.key), self._join, self._next_number
        arrival = join.arrival if join and self.joined else len(self._seated)
        commitment, look = (
            self._device.chain(number).link(0),
            (checked_id(portrait), clean_name(name)),
        )
        return Join(last.revision + 1 if last else 1, number, commitment, arrival, *look)

    def _revised(self, setup: Setup) -> list[bytes]:
        """The host's next word, if it says anything new. It pins the members that it has seen."""
        if not self.arranges:
            return []
        if not self.hosting:
            return self._arranged(setup) if setup != self._inbox.setup else []
        admitted = tuple(key for key in self._seated if key not in setup.removed)
        bots = setup.bots[: MAX_SEATS - len(admitted)]
        setup = setup._replace(bots=bots, admitted=admitted, version=VERSION)
        same = setup == self._inbox.setup
        return self._written([] if same else [setup._replace(revision=setup.revision + 1)])

    def _arranged(self, setup: Setup, *going: str) -> list[bytes]:
        last, number = self._inbox.arrangement, self._next_number
        ordinal = last.ordinal + 1 if last and last.game_number == number else 1
        away = (*unseated(self._inbox), *going)[-MAX_SEATS:]
        changes = setup.revision, setup.settings, setup.bots, away
        return self._written([Arrange(number, ordinal, *changes)])

    def _written(self, messages: Iterable[Message]) -> list[bytes]:
        return [write(self._topic, message) for message in messages]
