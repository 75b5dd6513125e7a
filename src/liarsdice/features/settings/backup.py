"""Taking a backup, and merging one in."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from liarsdice.formats import MAX_BACKUP_BYTES, FormatError
from liarsdice.formats.files import File, chunks
from liarsdice.store import Clash, Imported, export_backup, import_backup
from liarsdice.ui.context import Context
from liarsdice.ui.identity import person_id
from liarsdice.ui.messages import Command, Download, Focus
from liarsdice.ui.naming import game_title
from liarsdice.ui.notice import WayFields
from liarsdice.ui.scheduler import Job
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import Sharer, TextFields
from liarsdice.ui.words import Say, say


class BackupFields(TextFields):
    downloads: int
    report: list[Say]
    clashes: list[WayFields]


class BackupScreen(Screen):
    template = "settings/backup"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sharer = Sharer(self, "backup-code")
        self._code, self._downloads = "", 0
        self._restored: bytes | str | None = None
        self._report: list[Say] = []
        self._clashes: list[WayFields] = []

    def title(self) -> Say:
        return say.settings.backup_title()

    def handlers(self) -> Handlers:
        return {
            "code": lambda _: self._copy_code(),
            "download": lambda _: self._download(),
            "import": self._restore,
        }

    def upload(self, files: Sequence[File]) -> None:
        self.later.run(_contents(files[0]), self._restore)

    def _backup(self) -> str:
        person_id(self.context)  # Links sent after this backup must be the restored player's too.
        return export_backup(self.context.store)

    def _copy_code(self) -> None:
        self._code = self._backup()
        self._sharer.copy(self._code)

    def _download(self) -> None:
        filename = f"liars-dice-backup-{self.context.today()}.txt"
        self.context.do(Download(filename, self._backup()), Command.PERSIST)
        self._downloads += 1

    def _restore(self, data: bytes | str) -> None:
        self.context.do(Focus("report"))  # On a phone it is below the fold.
        try:
            new = import_backup(self.context.store, data)
        except FormatError as error:
            cause = say.settings.backup_refused(
                cause=error.cause.value, megabytes=MAX_BACKUP_BYTES // 10**6
            )
            effect = (
                say.settings.backup_partly() if error.changed else say.settings.backup_unchanged()
            )
            self._restored, self._report, self._clashes = None, [cause, effect], []
            return
        # A second press on the same backup must not wipe out what the first one reported.
        if new.changed or data != self._restored:
            self._report, self._clashes = _summary(new), list(map(_clash, new.clashes))
        self._restored = data
        self.context.do(Command.PERSIST)

    def fields(self) -> BackupFields:
        return {
            **self._sharer.text_fields(self._code),
            "downloads": self._downloads,
            "report": self._report,
            "clashes": self._clashes,
        }


def _contents(file: File) -> Job[bytes]:
    """Of a file that is too large, only enough to tell so."""
    data = bytearray()
    with suppress(OSError):  # What has come is refused as cut short.
        for chunk in chunks(file):
            data += chunk
            if len(data) > MAX_BACKUP_BYTES:
                break
            yield 0.0
    return bytes(data)


def _summary(new: Imported) -> list[Say]:
    said = [say.settings.backup_results(n=new.results)] * bool(new.results)
    said += [say.settings.backup_games(n=new.games)] * bool(new.games)
    said += [say.settings.backup_league(n=new.others["league"])] * bool(new.others["league"])
    return said or [
        say.settings.backup_details() if new.changed else say.settings.backup_nothing_new()
    ]


def _clash(clash: Clash) -> WayFields:
    label = say.settings.backup_clash(
        fate=clash.fate.value, side=clash.side.value, game=game_title(clash.game)
    )
    return {"label": label, "address": clash.address}


def open_backup(context: Context, text: str) -> Screen:
    """`#backup`."""
    return BackupScreen(context)
