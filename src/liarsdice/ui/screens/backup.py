"""Taking a backup, and merging one in."""

from __future__ import annotations

from liarsdice.saves import MAX_BACKUP_BYTES, FormatError, export_backup, import_backup
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Command, Download, Focus
from liarsdice.ui.screen import Screen
from liarsdice.ui.sharing import Sharing
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class BackupScreen(Sharing):
    template = "backup"
    text_id = "backup-code"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._code = ""
        self._report: list[Say] = []

    def text(self) -> str:
        return self._code

    def on_code(self, _: str) -> None:
        self._code = export_backup(self.context.store)
        self.on_copy("")

    def on_download(self, _: str) -> None:
        filename = f"liars-dice-backup-{self.context.today()}.txt"
        self.context.do(Download(filename, export_backup(self.context.store)), Command.PERSIST)

    def on_import(self, code: str) -> None:
        self._import(code)

    def upload(self, data: bytes) -> None:
        self._import(data)

    def _import(self, data: bytes | str) -> None:
        self.context.do(Focus("report"))  # On a phone it is below the fold.
        try:
            new = import_backup(self.context.store, data)
        except FormatError as error:
            cause = Say(f"backup.{error.cause.value}", megabytes=MAX_BACKUP_BYTES // 10**6)
            self._report = [cause, Say("backup.unchanged")]
            return
        games = {"backup.games": new.games, "backup.left-out": new.left_out}
        self._report = [Say("backup.results", n=new.results)]
        self._report += [Say(key, n=count) for key, count in games.items() if count]
        self.context.do(Command.PERSIST)

    def fields(self) -> Fields:
        return {**self.share_fields(), "report": self._report}


def open_backup(context: Context, _: str) -> Screen:
    """`#backup`."""
    return BackupScreen(context)
