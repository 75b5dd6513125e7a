"""What a device keeps of all that reaches it, within fixed limits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256

from liarsdice.live import limits
from liarsdice.live.device import Device
from liarsdice.live.game import LiveGame
from liarsdice.live.invite import Invite
from liarsdice.live.messages import (
    Join,
    Leave,
    Message,
    Newer,
    Play,
    Remark,
    Setup,
    Start,
    Vote,
    is_key,
    read,
)
from liarsdice.live.tree import Cause, cup_of


class Inbox:
    def __init__(self, invite: Invite, device: Device) -> None:
        self._invite, self._topic, self._device = invite, invite.topic, device
        self.host = device.key if invite.hosted_by(device.key) else ""
        """The host's key, once it has been seen."""
        self.newer = False
        self.setup: Setup | None = None
        self.presence: dict[str, Join | Leave] = {}
        self.remarks: dict[str, Remark] = {}
        self.known = {device.key}
        """The authors who cannot be crowded out: this device, the host, and those it has named."""
        self.turned_away = 0
        self._games: dict[str, LiveGame] = {}
        self._early: defaultdict[str, list[tuple[str, Play]]] = defaultdict(list)
        self._seen: dict[str, set[bytes]] = {}
        self._strangers: dict[str, int] = {}
        """How many early messages are held for each."""

    @property
    def games(self) -> list[LiveGame]:
        """In order. If the host started one twice, the start that this device played under."""

        def weight(game: LiveGame) -> tuple[int, bool, int, str]:
            return game.number, self._device.has_opened_in(game.id), game.tree.now.settled, game.id

        return list({g.number: g for g in sorted(self._games.values(), key=weight)}.values())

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
            room = len(self._starts(message.game_number)) < limits.MAX_STARTS
            return room and author == self.host == message.entrants[0].key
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
            self.setup = max(self.setup or message, message, key=_lateness)
            self._name(message.admitted)
        elif isinstance(message, Join | Leave):
            self.presence[author] = max(self.presence.get(author, message), message, key=_lateness)
        elif isinstance(message, Remark):
            self.remarks[author] = max(self.remarks.get(author, message), message)
        elif isinstance(message, Start):
            self._start(message)
        else:
            if author == self._device.key and not isinstance(message, Vote) and message.links:
                self._device.note(cup_of(message))
            if game := self._games.get(message.game):
                game.tree.add(author, message)
            else:
                self._early[message.game].append((author, message))

    def _start(self, start: Start) -> None:
        game = LiveGame(start.game_id(self._topic), start, self._device)
        self._games[game.id] = game
        self._name(game.keys)
        for author, message in self._early.pop(game.id, ()):
            if author in game.keys:
                game.tree.add(author, message)
        if len(rivals := self._starts(game.number)) > 1:
            for rival in rivals:
                rival.tree.offences[self.host].add(Cause.TWO_STARTS)

    def _starts(self, number: int) -> list[LiveGame]:
        return [game for game in self._games.values() if game.number == number]

    def _name(self, keys: Iterable[str]) -> None:
        for key in keys:
            if len(self.known) < limits.MAX_KNOWN:
                self.known.add(key)
                self._strangers.pop(key, None)


def _lateness(message: Setup | Join | Leave) -> tuple[int, str]:
    """Two tabs may give one revision to different messages, so the spelling breaks a tie."""
    return message.revision, "/".join(map(str, message))
