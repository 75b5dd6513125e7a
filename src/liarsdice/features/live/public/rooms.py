"""Every room: its secrets, its summary, and the messages sent there."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from liarsdice.engine.chains import digest
from liarsdice.features.live.public.saved import ListedRoom, RoomSummary, SavedRoom
from liarsdice.features.live.room_lines import read_room, write_message, write_room
from liarsdice.features.live.sent import SENT, Sent
from liarsdice.formats.fields import write_text
from liarsdice.store import Collection, Shelves, StorageError

_KEPT, _KEPT_WHOLE = 30, 2
"""Of finished tables: how many are kept, and how many with others' messages."""


def room_key(invite: str) -> str:
    """The key of a room's line."""
    return f"rooms/{_name(invite)}"


def _sent_folder(room: SavedRoom) -> str:
    """It is named after the secrets too, so no restore can put another seat's messages in it."""
    return f"sent/{_name(room.invite)}/{_name(f'{room.key_secret}/{room.dice_secret}')}/"


class Rooms:
    """Every room, once per invite. A value that its format cannot hold is a `ValueError`."""

    def __init__(self, store: Shelves) -> None:
        self._store, self._rooms, self._sent = store, store.shelf(ROOMS), store.shelf(SENT)
        # By invite: the secrets that were last handed out, and the messages sent under them.
        self._taken: dict[str, tuple[str, Sent]] = {}
        self._heard: dict[str, Sent] = {}

    def load(self, invite: str) -> SavedRoom | None:
        """The room with that invite."""
        room = self._bare(invite)
        if room is None:
            return None
        sent = Sent(self._store, _sent_folder(room))
        self._taken[invite] = _sent_folder(room), sent
        return room._replace(sent=sent.read())

    def create(self, room: SavedRoom) -> SavedRoom:
        """Store `room` unless its invite has one already, and return the one in force."""
        for message in room.sent:
            write_message(message)  # Refused before any of it is stored.
        if first := self.load(room.invite):
            return first
        self._rooms.add(room_key(room.invite), [room])
        self._taken[room.invite] = _sent_folder(room), Sent(self._store, _sent_folder(room))
        self.add_sent(room.invite, room.sent)
        return self.load(room.invite) or room

    def add_sent(self, invite: str, messages: Iterable[bytes]) -> bool:
        """Append the messages that are new, and return whether storage itself holds the room.

        If not, none is stored, now or later. It is also false if the stored secrets are no longer
        those that `load` or `create` last returned, since the messages were made from them.
        """
        self._store.retry()
        if not (self._bare(invite) and (invite in self._taken or self.load(invite))):
            return False
        seat, sent = self._taken[invite]
        try:
            if seat not in map(_sent_folder, self._rooms.held(room_key(invite))):
                return False
            sent.add(messages)
        except StorageError:
            return False
        return True

    def summarise(self, invite: str, summary: RoomSummary) -> None:
        """Replace a room's summary, if the room is there."""
        if room := self._bare(invite):
            seat, new = _sent_folder(room), room._replace(summary=summary)
            read_room(write_room(new))  # Better refused now than set aside at the next visit.
            self._rooms.change(
                room_key(invite),
                lambda old: [new if _sent_folder(it) == seat else it for it in old],
                "summarise",
            )

    def all(self) -> list[ListedRoom]:
        """Every room, the latest changed first. No message is read."""
        listed = (ListedRoom(room.invite, room.summary) for room in _every(self._store))
        return sorted(listed, key=lambda room: -room.summary.changed_at)

    def heard(self, invite: str) -> tuple[bytes, ...]:
        """What others have sent at a room."""
        return self._others(invite).read()

    def add_heard(self, invite: str, messages: Iterable[bytes]) -> None:
        """Keep others' messages, if there is room: relays and the other devices have them too."""
        with suppress(StorageError):
            if self._rooms.held(room_key(invite)):
                self._others(invite).add(messages)

    def forget_heard(self, invite: str) -> None:
        self._heard.pop(invite, None)
        for page in self._sent.keys(_heard_folder(invite)):
            self._sent.clear(page)

    def tidy(self) -> None:
        """Make room at the cost of old tables. One at which a game waits is never touched."""
        finished = [room.invite for room in self.all() if room.summary.over]
        for invite in finished[_KEPT_WHOLE:_KEPT]:
            self.forget_heard(invite)
        for invite in finished[_KEPT:]:
            self.drop(invite)

    def _bare(self, invite: str) -> SavedRoom | None:
        return next(iter(self._rooms.read(room_key(invite))), None)

    def _others(self, invite: str) -> Sent:
        return self._heard.setdefault(invite, Sent(self._store, _heard_folder(invite)))

    def drop(self, invite: str) -> None:
        """Forget a room. Its secrets go first, so they never outlast a message made from them."""
        secrets_gone = self._rooms.clear(room_key(invite))
        for page in self._sent.keys(f"sent/{_name(invite)}/"):
            self._sent.clear(page, secrets_gone)


def _heard_folder(invite: str) -> str:
    return f"sent/{_name(invite)}/others/"


def _name(text: str) -> str:
    return digest(write_text(text))[:16]


def _every(store: Shelves) -> list[SavedRoom]:
    shelf = store.shelf(ROOMS)
    return [room for key in shelf.keys("rooms/") for room in shelf.read(key)[:1]]


def _join(ours: SavedRoom, theirs: SavedRoom) -> SavedRoom:
    """This device's seat stays. Two devices' clocks may disagree, so they count last."""

    def progress(room: SavedRoom) -> tuple[int, int, int]:
        return room.summary.game_number, room.summary.round_number, room.summary.changed_at

    return max(ours, theirs, key=progress) if _sent_folder(ours) == _sent_folder(theirs) else ours


def _meet(ours: Shelves, theirs: Shelves) -> int:
    """Bring over messages, and count the rooms that are new or gain any. No dealt seat is lost."""
    held, moved_on = {room.invite: room for room in _every(ours)}, 0
    for room in _every(theirs):
        mine, folder = held.get(room.invite), _sent_folder(room)
        other_seat = mine and _sent_folder(mine) != folder
        if mine and other_seat and mine.summary.onlooker and not room.summary.onlooker:
            # The link was opened here first, and only then was the seat brought over.
            Rooms(ours).drop(mine.invite)
            mine = other_seat = None
        if not other_seat:
            moved_on += bool(Sent(ours, folder).add(Sent(theirs, folder).read()) or not mine)
        for page in theirs.shelf(SENT).keys(folder):
            theirs.shelf(SENT).clear(page)
    return moved_on


ROOMS: Collection[SavedRoom] = Collection(
    "rooms/.+",
    read_room,
    write_room,
    name=lambda room: room.invite,
    join=_join,
    key_of=lambda room: room_key(room.invite),
    meet=_meet,
)
