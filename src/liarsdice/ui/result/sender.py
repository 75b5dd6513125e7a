"""Sending a daily's result to friends, in the form that the player chooses."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.ui.context import Context
from liarsdice.ui.identity import daily_address, player_name
from liarsdice.ui.messages import Errand, Focus, Paint, Reply, SavePicture, SharePicture
from liarsdice.ui.name_box import NameBox, NameFields
from liarsdice.ui.result.card import SIDE, picture
from liarsdice.ui.result.message import Scorecard, in_words, with_marks
from liarsdice.ui.scheduler import Scheduler
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.words import Say

_FORMS = ("link", "plain", "words", "picture")
_CANVAS = "card"


class FormFields(TypedDict):
    value: str
    label: Say
    selected: bool


class PictureFields(TypedDict):
    side: int
    spoken: str


class SenderFields(ShareFields):
    """For `parts/send.html`."""

    naming: NameFields | None
    forms: list[FormFields]
    picture: PictureFields | None


class Sender:
    """It shows what would be sent, and asks for a name until there is one."""

    def __init__(self, context: Context, later: Scheduler) -> None:
        self._context, self._sharer = context, Sharer(context, later, "share-text")
        self._name, self._naming = NameBox(context), not player_name(context)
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
        if self._form == "link":
            self._text += "\n" + daily_address(context, card.result)
        elif self._form == "picture":
            name, page = player_name(context), context.device.public_page
            context.do(Paint(_CANVAS, picture(card, context.words, name, page)))

    def choose(self, form: str) -> None:
        self._form, self._sharer.status = form, ""
        self.show(self._card)

    def type_name(self, typed: str) -> None:
        self._name.type(typed)
        self._sharer.status = ""
        self.show(self._card)

    def keep_name(self, typed: str) -> None:
        """Stop asking, if a name has been given."""
        self.type_name(typed)
        if name := player_name(self._context):
            self._naming, self._sharer.status = False, Say("send.named", name=name)
            self._context.do(Focus("send-status"))
        else:
            self._context.do(Focus("your-name"))

    def wait(self) -> None:
        """Say that the result is not ready to be sent."""
        self._sharer.status = Say("sharing.scoring")

    def share(self) -> None:
        if self._form == "picture":
            self._sharer.status = ""
            self._context.do(SharePicture(_CANVAS, self._filename))
        else:
            self._sharer.share(self._text)
            self._remind_of_name()

    def take(self) -> None:
        """Copy a text, or save the picture."""
        if self._form == "picture":
            self._sharer.status = Say("send.saved", file=self._filename)
            self._context.do(SavePicture(_CANVAS, self._filename))
        else:
            self._sharer.copy(self._text)

    @property
    def _filename(self) -> str:
        return f"liars-dice-{self._card.result.day}.png"

    def reply(self, reply: Reply) -> None:
        if reply.errand is Errand.SHARE_PICTURE and not reply.ok:
            self._sharer.status = Say("send.picture-failed")
        else:
            self._sharer.reply(reply)
            if reply.errand is Errand.COPY and reply.ok:
                self._remind_of_name()

    def _remind_of_name(self) -> None:
        if self._form == "link" and not player_name(self._context):
            said = self._sharer.status
            self._sharer.status = [said, Say("send.nameless")] if said else Say("send.nameless")

    def notes(self) -> list[Say]:
        """What the chosen form needs explaining."""
        local = self._form == "link" and not self._context.device.public_page
        return [Say("send.key")] * (self._form in ("link", "plain")) + [Say("invite.local")] * local

    def fields(self) -> SenderFields:
        form = self._form
        return {
            **self._sharer.fields(self._text),
            "naming": self._name.fields() if self._naming else None,
            "forms": [
                {"value": value, "label": Say(f"send.form.{value}"), "selected": value == form}
                for value in _FORMS
            ],
            "picture": {"side": SIDE, "spoken": self._text} if form == "picture" else None,
        }
