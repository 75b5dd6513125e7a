"""The fixed remarks that people send each other during a live game."""

from __future__ import annotations

from functools import partial
from typing import TypedDict

from liarsdice.features.live.protocol import Remark
from liarsdice.features.live.visit import Visit
from liarsdice.ui.cast import Cast
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.words import Say, say

FAREWELL = "thanks"
REMARKS = ("hello", "hmm", "really", "nice", "ouch", FAREWELL)
_SHOWN_MS = 5000


class RemarkFields(TypedDict):
    id: str
    label: Say


class TalkFields(TypedDict):
    remarks: list[RemarkFields]
    no_remark: bool
    chatter_off: bool


class Talk:
    """What was said before this was made is not shown. A move must not cancel `later`'s waits."""

    def __init__(self, context: Context, visit: Visit, cast: Cast, later: Scheduler) -> None:
        self._context, self._visit, self._cast, self._later = context, visit, cast, later
        self._known = self._latest()
        self._showing: dict[int, Remark] = {}

    @property
    def showing(self) -> dict[int, Say]:
        """What people are saying, by seat."""
        return {seat: say.live.remark(remark=remark.id) for seat, remark in self._showing.items()}

    def told(self, seat: int | None) -> Say | None:
        """A seat's remark as a sentence, while it shows."""
        if seat is None or seat not in self._showing:
            return None
        return say.live.says(name=self._cast.name(seat), remark=self.showing[seat])

    def last_word(self, seat: int) -> Say | None:
        """What a seat has said since the latest move, however long ago."""
        remark, game = self._latest().get(seat), self._visit.game
        if not (remark and game and game.state and self._heard(seat)):
            return None
        since = remark.move_count == game.state.table.move_count
        return say.live.remark(remark=remark.id) if since else None

    def listen(self) -> None:
        """Show the remarks that are new."""
        known, self._known = self._known, self._latest()
        for seat, remark in self._known.items():
            if remark != known.get(seat) and self._heard(seat):
                self._showing[seat] = remark
                self._context.announce(self.told(seat) or "")
                self._later.after(_SHOWN_MS, partial(self._fade, seat, remark))

    def fields(self) -> TalkFields:
        room = self._visit.room
        return {
            "remarks": [{"id": id_, "label": say.live.remark(remark=id_)} for id_ in REMARKS],
            "no_remark": not (room and room.remark(REMARKS[0])),
            "chatter_off": not self._chatty(),
        }

    def _latest(self) -> dict[int, Remark]:
        remarks = self._visit.room.remarks if self._visit.room else {}
        return {seat: remark for seat, remark in remarks.items() if remark.id in REMARKS}

    def _fade(self, seat: int, remark: Remark) -> None:
        if self._showing.get(seat) == remark:
            del self._showing[seat]

    def _heard(self, seat: int) -> bool:
        return seat == self._cast.you or self._chatty()

    def _chatty(self) -> bool:
        return self._context.settings.on("chatter")
