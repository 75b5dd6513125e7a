"""A table's link, and its QR code."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.live.visit import Visit
from liarsdice.rules import MAX_SEATS
from liarsdice.ui.context import Context


class QrFields(TypedDict):
    """For `live/qr.html`."""

    path: str
    size: int


class TelevisionFields(TypedDict):
    television: bool
    """Whether this device only watches. If it is wide, it is then drawn for a whole room."""
    qr: QrFields | None


class Invitation:
    def __init__(self, context: Context, visit: Visit) -> None:
        self._visit = visit
        self.link = f"{context.device.web_page}#{visit.address}"

    def prepare(self) -> None:
        """Have the code made."""
        self._visit.client.qr(self.link)

    def qr(self) -> QrFields | None:
        """While seats are free. A computer player's is, since a person would be given it."""
        room, code = self._visit.room, self._visit.client.qr(self.link)
        if room and code and sum(not member.player.bot for member in room.members) < MAX_SEATS:
            return {"path": code.path, "size": code.size}
        return None

    def television(self, watching: bool) -> TelevisionFields:
        return {"television": watching, "qr": self.qr() if watching else None}
