"""What a device keeps of all that reaches it, within fixed limits."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from hashlib import sha256

from liarsdice.features.live.protocol import limits
from liarsdice.features.live.protocol.device import Device
from liarsdice.features.live.protocol.game import LiveGame
from liarsdice.features.live.protocol.invite import Invite
from liarsdice.features.live.protocol.messages import (
    Act,
    Arrange,
    Join,
    Leave,
    Message,
    Newer,
    Open,
    Play,
    Remark,
    Setup,
    Start,
    Watch,
    is_key,
    read,
    write,
)
from liarsdice.features.live.protocol.tree import cup_of


class Inbox:
    def __init__(self, invite: Invite, device: Device, can_run: Callable[[str], bool]) -> None:
        self._can_run = can_run
        self._invite, self._topic, self._device = invite, invite.topic, device
        self.host = device.key if invite.hosted_by(device.key) else ""
        """The host's key, once it has been seen."""
        self.newer = False
        self._setup: Setup | None = None
        self._arranged: dict[str, Arrange] = {}
        self.presence: dict[str, Join | Leave | Watch] = {}
        self.remarks: dict[str, Remark] = {}
        self.known = {device.key}
        """The authors who cannot be crowded out: this device, the host, and those it has named."""
        self.turned_away = 0
        self.last_number = 0
        self._games: dict[str, LiveGame] = {}
        self._starts: list[Start] = []
        """Those whose authors are not yet known to be entitled, or that cannot be run yet."""
        self._admitted: set[str] = set()
        self._signed_starts: Counter[tuple[str, int]] = Counter()
        self._early: defaultdict[str, list[tuple[str, Play]]] = defaultdict(list)
        self._seen: dict[str, set[bytes]] = {}
        self._strangers: dict[str, int] = {}
        """How many early messages are held for each."""

    @property
    def games(self) -> list[LiveGame]:
        """In order. Of two with one number, the one that was dealt, or this device's, is later."""

        def weight(game: LiveGame) -> tuple[int, bool, bool, str]:
            return game.number, game.dealt, game.dealt and game.seat is not None, game.id

        games = list(self._games.values())
        return sorted(games, key=weight) if len(games) > 1 else games

    @property
    def setup(self) -> Setup | None:
        """The host's latest word, with any changes that players have made since."""
        setup, changes = self._setup, self.arrangement
        if setup and changes and changes.revision == setup.revision:
            return setup._replace(settings=changes.settings, bots=changes.bots)
        return setup

    @property
    def arrangement(self) -> Arrange | None:
        """The latest from anyone who played in the game before the one that it is for."""
        removed = self._setup.removed if self._setup else ()
        proper = (
            changes
            for key, changes in self._arranged.items()
            if self.played(key, changes.game_number - 1) and key not in removed
        )
        return max(proper, key=_order, default=None)

    def played(self, key: str, number: int) -> bool:
        return any(game.number == number and key in game.keys for game in self._games.values())

    def may_start(self, key: str, number: int) -> bool:
        """Whether that key is the host's, was admitted by it, or played in the game before."""
        return key == self.host or key in self._admitted or self.played(key, number - 1)

    def take_starts(self) -> bool:
        """Begin the games that can be. Returns whether none waits for a computer player's code."""
        while True:
            proper = [s for s in self._starts if self.may_start(s.entrants[0].key, s.game_number)]
            ready = (s for s in proper if all(self._can_run(e.bot) for e in s.entrants if e.bot))
            if not (start := next(ready, None)):
                return not proper
            self._starts.remove(start)
            self._start(start)

    def receive(self, author: str, data: bytes) -> bool:
        if len(data) > limits.MAX_BYTES or not is_key(author):
            return False
        mark = sha256(data).digest()
        if mark in self._seen.get(author, ()):
            return False
        if not self.host and self._invite.hosted_by(author):
            self.host = author
            self._name([author])
        message = read(self._topic, data)
        if message is None or not self._entitled(author, message):
            return False
        if not self._make_room(author, message):
            self.turned_away += 1
            return False
        self._seen.setdefault(author, set()).add(mark)
        self._file(author, message)
        return True

    def _entitled(self, author: str, message: Message | Newer) -> bool:
        if isinstance(message, Start):
            room = self._signed_starts[author, message.game_number] < limits.MAX_STARTS
            return room and author == message.entrants[0].key
        if isinstance(message, Setup | Newer):
            return author == self.host
        if isinstance(message, Play) and message.game in self._games:
            return author in self._games[message.game].keys
        return True

    def _make_room(self, author: str, message: Message | Newer) -> bool:
        count, strangers = len(self._seen.get(author, ())), self._strangers
        if author in self.known:
            return count < limits.MAX_MESSAGES or author == self._device.key
        if author not in strangers and len(strangers) >= limits.MAX_STRANGERS:
            return False
        early, held = isinstance(message, Play), strangers.get(author, 0)
        if early and sum(strangers.values()) >= limits.MAX_STRANGER_MESSAGES:
            return False
        if not early and count - held >= limits.MAX_STRANGER_REVISIONS:
            return False
        strangers[author] = held + early
        return True

    def _file(self, author: str, message: Message | Newer) -> None:
        if isinstance(message, Newer):
            self.newer = True
        elif isinstance(message, Setup):
            self._setup = max(self._setup or message, message, key=_lateness)
            self._name(message.admitted)
            self._admitted.update(self.known.intersection(message.admitted))
        elif isinstance(message, Arrange):
            self._arranged[author] = max(self._arranged.get(author, message), message, key=_order)
        elif isinstance(message, Join | Leave | Watch):
            self.presence[author] = max(self.presence.get(author, message), message, key=_lateness)
            if author == self._device.key and isinstance(message, Join):
                self._device.note_join(message)
        elif isinstance(message, Remark):
            self.remarks[author] = max(self.remarks.get(author, message), message)
        elif isinstance(message, Start):
            self._signed_starts[author, message.game_number] += 1
            self._starts.append(message)
        else:
            if author == self._device.key and isinstance(message, Act | Open) and message.links:
                self._device.note(cup_of(message))
            if game := self._games.get(message.game):
                game.tree.add(author, message)
            else:
                self._early[message.game].append((author, message))
        if isinstance(message, Setup | Start):
            self.take_starts()

    def _start(self, start: Start) -> None:
        game = LiveGame(start.game_id(self._topic), start, self._device)
        for rival in self._games.values():
            if rival.number == game.number and set(rival.keys) & set(game.keys):
                rival.contested = game.contested = True
        self._games[game.id] = game
        self.last_number = max(self.last_number, game.number)
        self._name(game.keys)
        for author, message in self._early.pop(game.id, ()):
            if author in game.keys:
                game.tree.add(author, message)

    def _name(self, keys: Iterable[str]) -> None:
        for key in keys:
            if len(self.known) < limits.MAX_KNOWN:
                self.known.add(key)
                self._strangers.pop(key, None)


def _order(changes: Arrange) -> tuple[int, int, bytes]:
    return changes.game_number, changes.ordinal, write("", changes)


def _lateness(message: Setup | Join | Leave | Watch) -> tuple[int, bytes]:
    """Two tabs may give one revision to different messages, so the spelling breaks a tie."""
    return message.revision, write("", message)
