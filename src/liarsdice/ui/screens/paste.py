"""Open a link: an installed app has no address bar to paste one into."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.formats import Cause, FormatError, read_link, write_link
from liarsdice.formats.daily_link import write_daily_link
from liarsdice.formats.links import is_daily_link, read_daily_link
from liarsdice.ui.addresses import address_in
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Go
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import Say, Text


class PasteFields(TypedDict):
    error: Text


class PasteScreen(Screen):
    template = "paste"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._error: Text = ""

    def title(self) -> Say:
        return Say("paste.title")

    def handlers(self) -> Handlers:
        return {"open": self._open}

    def _open(self, text: str) -> None:
        try:
            daily = is_daily_link(text) and write_daily_link(read_daily_link(text))
            self.context.do(Go(daily or write_link(read_link(text))))
        except FormatError as error:
            if error.cause is Cause.NOT_OURS and (address := address_in(text)):
                self.context.do(Go(address))
            else:
                self._error = Say(f"link.refused.{error.cause.value}")

    def fields(self) -> PasteFields:
        return {"error": self._error}


def open_paste(context: Context, text: str) -> Screen:
    """`#open`."""
    return PasteScreen(context)
