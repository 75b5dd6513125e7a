"""Live tables under way: each one's secrets, its summary, and the messages sent there."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from liarsdice.engine.chains import digest
from liarsdice.formats.fields import require, write_text
from liarsdice.formats.tables import read_table, write_message, write_table
from liarsdice.games import ListedTable, SavedTable, TableSummary
from liarsdice.store.line_store import LineStore
from liarsdice.store.sent import SENT_FOLDER, Sent
from liarsdice.store.storage import StorageError

TABLE_FOLDER = "tables/"
_KEPT, _KEPT_WHOLE = 30, 2
"""Of finished tables: how many are kept, and how many with others' messages."""


def table_key(invite: str) -> str:
    """The key of a table's line."""
    return TABLE_FOLDER + _name(invite)


def sent_folder(table: SavedTable) -> str:
    """It is named after the secrets too, so no restore can put another seat's messages in it."""
    return f"{SENT_FOLDER}{_name(table.invite)}/{_name(f'{table.key_secret}/{table.dice_secret}')}/"


def table_at(lines: LineStore, key: str) -> SavedTable | None:
    """The table under a key, without its messages."""
    return next(iter(lines.read(key, partial(_read_filed, key))), None)


class Tables:
    """Every table, once per invite. A value that its format cannot hold is a `ValueError`."""

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines
        # By invite: the secrets that were last handed out, and the messages sent under them.
        self._taken: dict[str, tuple[str, Sent]] = {}
        self._heard: dict[str, Sent] = {}

    def load(self, invite: str) -> SavedTable | None:
        """The table with that invite."""
        table = table_at(self._lines, table_key(invite))
        if table is None:
            return None
        sent = Sent(self._lines, sent_folder(table))
        self._taken[invite] = _seat(table), sent
        return table._replace(sent=sent.read())

    def create(self, table: SavedTable) -> SavedTable:
        """Store `table` unless its invite has one already, and return the one in force."""
        body = _checked(table)
        if first := self.load(table.invite):
            return first
        self._lines.edit(table_key(table.invite), "create", lambda old: old or [body])
        self._taken[table.invite] = _seat(table), Sent(self._lines, sent_folder(table))
        self.add_sent(table.invite, table.sent)
        return self.load(table.invite) or table

    def add_sent(self, invite: str, messages: Iterable[bytes]) -> bool:
        """Append the messages that are new, and return whether storage itself holds the table.

        If not, none is stored, now or later. It is also false if the stored secrets are no longer
        those that `load` or `create` last returned, since the messages were made from them.
        """
        self._lines.retry()
        key = table_key(invite)
        if not (table_at(self._lines, key) and (invite in self._taken or self.load(invite))):
            return False
        seat, sent = self._taken[invite]
        try:
            if not next(iter(self._lines.held(key)), "").startswith(seat):
                return False
            sent.add(messages)
        except StorageError:
            return False
        return True

    def summarise(self, invite: str, summary: TableSummary) -> None:
        """Replace a table's summary, if the table is there."""
        key = table_key(invite)
        if table := table_at(self._lines, key):
            seat, body = _seat(table), _checked(table._replace(summary=summary))
            self._lines.edit(
                key, "summarise", lambda old: [body if b.startswith(seat) else b for b in old]
            )

    def all(self) -> list[ListedTable]:
        """Every table, the latest changed first. No message is read."""
        found = (table_at(self._lines, key) for key in self._lines.listing(TABLE_FOLDER))
        listed = (ListedTable(table.invite, table.summary) for table in found if table)
        return sorted(listed, key=lambda table: -table.summary.changed_at)

    def heard(self, invite: str) -> tuple[bytes, ...]:
        """What others have sent at a table."""
        return self._others(invite).read()

    def add_heard(self, invite: str, messages: Iterable[bytes]) -> None:
        """Keep others' messages, if there is room: relays and the other devices have them too."""
        if self._lines.held(table_key(invite)):
            with suppress(StorageError):
                self._others(invite).add(messages)

    def forget_heard(self, invite: str) -> None:
        self._heard.pop(invite, None)
        for page in self._lines.listing(_heard_folder(invite)):
            self._lines.put(page, [])

    def tidy(self) -> None:
        """Make room at the cost of old tables. One at which a game waits is never touched."""
        finished = [table.invite for table in self.all() if table.summary.over]
        for invite in finished[_KEPT_WHOLE:_KEPT]:
            self.forget_heard(invite)
        for invite in finished[_KEPT:]:
            self.drop(invite)

    def _others(self, invite: str) -> Sent:
        return self._heard.setdefault(invite, Sent(self._lines, _heard_folder(invite)))

    def drop(self, invite: str) -> None:
        """Forget a table. Its secrets go first, so they never outlast a message made from them."""
        key = table_key(invite)
        self._lines.put(key, [])
        for page in self._lines.listing(f"{SENT_FOLDER}{_name(invite)}/"):
            self._lines.edit(page, "drop", lambda _: [], (key, "put"))


def _heard_folder(invite: str) -> str:
    return f"{SENT_FOLDER}{_name(invite)}/others/"


def _name(text: str) -> str:
    return digest(write_text(text))[:16]


def _seat(table: SavedTable) -> str:
    """How the table's line begins, whatever its summary."""
    return f"{write_text(table.invite)}/{table.key_secret}/{table.dice_secret}/"


def _checked(table: SavedTable) -> str:
    body = write_table(table)
    read_table(body)  # Better refused now than set aside at the next visit.
    for message in table.sent:
        write_message(message)
    return body


def _read_filed(key: str, body: str) -> SavedTable:
    table = read_table(body)
    require(table_key(table.invite) == key)
    return table
