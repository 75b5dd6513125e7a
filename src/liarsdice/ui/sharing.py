"""Handing a text to a friend. It says "copied" only when the browser has."""

from __future__ import annotations

from typing import Literal, TypedDict

from liarsdice.ui.messages import Copy, Errand, Focus, Reply, Share
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, Text, say

_COPY_PATIENCE_MS = 1500


class TextFields(TypedDict):
    text: str
    text_id: str
    status: Text


class ShareFields(TextFields):
    """For `ui/share.html`."""

    can_share: bool
    copy: Say
    copy_style: str


class Sharer:
    """Where the browser will not help, the element `text_id` is selected for the player."""

    def __init__(self, screen: Screen, text_id: str) -> None:
        self._context, self._later, self._text_id = screen.context, screen.later, text_id
        screen.on_reply.append(self.reply)
        self.status: Text = ""

    def share(self, text: str) -> None:
        """Open the share sheet."""
        self.status = ""
        self._context.do(Share(text))

    def copy(self, text: str) -> None:
        """Put `text` on the clipboard."""
        self.status = copying = say.ui.sharing_copying()

        def give_up() -> None:
            if self.status is copying:
                self.reply(Reply(Errand.COPY, ok=False))

        self._context.do(Copy(text))
        self._later.after(_COPY_PATIENCE_MS, give_up)

    def reply(self, reply: Reply) -> None:
        """The browser has answered."""
        copying = reply.errand is Errand.COPY
        if copying and reply.ok:
            self.status = say.ui.sharing_copied()
        elif (copying or reply.errand is Errand.SHARE) and not reply.ok:
            self.status = say.ui.sharing_copy_failed() if copying else say.ui.sharing_share_failed()
            self._context.do(Focus(self._text_id, select=True))

    def text_fields(self, text: str) -> TextFields:
        return {"text": text, "text_id": self._text_id, "status": self.status}

    def fields(self, text: str, what: Literal["link", "result"] = "link") -> ShareFields:
        can_share = self._context.device.can_share
        style = "" if can_share else "brass"
        copy = say.ui.sharing_copy(what=what)
        return {**self.text_fields(text), "can_share": can_share, "copy": copy, "copy_style": style}
