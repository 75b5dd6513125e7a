"""Sending a daily's result to friends, in the form that the player chooses."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from liarsdice.features.game.result.card import SIDE, picture
from liarsdice.features.game.result.message import Scorecard, in_words, with_marks
from liarsdice.ui.identity import daily_address, player_name
from liarsdice.ui.messages import Errand, Paint, Reply, SavePicture, SharePicture
from liarsdice.ui.name_box import NameFields, NamePrompt
from liarsdice.ui.parts import OptionFields, options
from liarsdice.ui.screen import Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.words import Say, say

_FORMS = ("link", "plain", "words", "picture")
_CANVAS = "card"


class PictureFields(TypedDict):
    side: int
    spoken: str


class SenderFields(ShareFields):
    """For `ui/send.html`."""

    naming: NameFields | None
    forms: list[OptionFields]
    picture: PictureFields | None


class Sender:
    """It shows what would be sent, and asks for a name until there is one."""

    def __init__(self, screen: Screen) -> None:
        self._context, self._sharer = screen.context, Sharer(screen, "share-text")
        screen.on_reply.append(self._reply)
        self.naming = NamePrompt(screen.context, self._sharer, lambda: self.show(self._card))
        self._form = _FORMS[0]
        self._card: Scorecard
        self._text = ""

    def show(self, card: Scorecard) -> None:
        """Take in the result, as far as it is known."""
        context, self._card = self._context, card
        if self._form in ("words", "picture"):
            self._text = in_words(card, context.words)
        else:
            self._text = with_marks(card, context.words)
        self._text = self._text.replace("#", "♯")  # A friend's name must not read as an address.
        if self._form == "link":
            self._text += "\n" + daily_address(context, card.result)
        elif self._form == "picture":
            name, page = player_name(context), context.device.public_page
            context.do(Paint(_CANVAS, picture(card, context.words, name, page)))

    def choose(self, form: str) -> None:
        self._form, self._sharer.status = form, ""
        self.naming.cancel()
        self.show(self._card)

    def wait(self) -> None:
        """Say that the result is not ready to be sent."""
        self._sharer.status = say.game.sharing_scoring()

    def share(self) -> None:
        if self._form == "picture":
            self._sharer.status = ""
            self._context.do(SharePicture(_CANVAS, self._filename))
        else:
            self._send(self._sharer.share)

    def take(self) -> None:
        """Copy a text, or save the picture."""
        if self._form == "picture":
            self._sharer.status = say.game.send_saved(file=self._filename)
            self._context.do(SavePicture(_CANVAS, self._filename))
        else:
            self._send(self._sharer.copy)

    @property
    def _filename(self) -> str:
        return f"liars-dice-{self._card.result.day}.png"

    def _reply(self, reply: Reply) -> None:
        if reply.errand is Errand.SHARE_PICTURE and not reply.ok:
            self._sharer.status = say.game.send_picture_failed()

    def _send(self, send: Callable[[str], None]) -> None:
        if self._form == "link":
            self.naming.send(lambda: send(self._text))
        else:
            send(self._text)

    def notes(self) -> list[Say]:
        """What the chosen form needs explaining."""
        local = self._form == "link" and not self._context.device.public_page
        marked = self._form in ("link", "plain")
        return [say.game.send_key()] * marked + [say.ui.invite_local()] * local

    def fields(self) -> SenderFields:
        form = self._form
        return {
            **self._sharer.fields(self._text, "result"),
            "naming": self.naming.fields(),
            "forms": options({it: say.game.send_form_name(form=it) for it in _FORMS}, form),
            "picture": {"side": SIDE, "spoken": self._text} if form == "picture" else None,
        }
