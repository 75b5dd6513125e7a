"""A live table that has no lobby or game to show this device, and why."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.features.live.status import trouble
from liarsdice.features.live.visit import Visit
from liarsdice.relay.orders import LIFETIME
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Fetched
from liarsdice.ui.notice import TO_MENU, Notice, NoticeFields, WayFields
from liarsdice.ui.screen import Phase, Screen
from liarsdice.ui.words import say

_NEW_TABLE: WayFields = {"label": say.live.own_table(), "address": "live"}


class OutsideScreen(Notice):
    """It keeps listening, since a slow relay or a freed seat can change the answer."""

    stays_at_table = True

    def __init__(self, context: Context, visit: Visit, move_on: Callable[[Screen], bool]) -> None:
        super().__init__(context, say.ui.live_title(), say.live.finding(), _NEW_TABLE, TO_MENU)
        self._visit, self._move_on = visit, move_on
        self._unfetched = False

    @property
    def phase(self) -> Phase:
        return "waiting" if self._visit.stage is None else "page"

    def fetched(self, message: Fetched) -> None:
        self._unfetched = not message.ok
        if message.ok:
            self._visit.wake()
            self.refresh()

    def refresh(self) -> None:
        self._move_on(self)

    def fields(self) -> NoticeFields:
        visit, fields = self._visit, super().fields()
        if visit.behind:
            text = say.live.status_unavailable() if self._unfetched else say.ui.fetching_text()
            return {**fields, "text": text, "ways": [TO_MENU]}
        if visit.stage is None or not visit.storing:
            return {**fields, "text": trouble(visit) or fields["text"], "ways": [TO_MENU]}
        return {
            **fields,
            "text": say.live.outside(stage=visit.stage.value, days=LIFETIME // 86_400),
        }
