"""A link to a finished game: as a challenge to play its dice, or as a replay."""

from __future__ import annotations

from liarsdice.engine import Record
from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.games import Kind
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import daily_address
from liarsdice.ui.messages import Reply
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.stored import stored_game
from liarsdice.ui.words import Say


class InviteFields(ShareFields):
    about: Say
    challenge: bool
    second_try: bool
    local: bool
    memory: bool


class InviteScreen(Screen):
    template = "invite"

    def __init__(
        self,
        context: Context,
        purpose: Purpose,
        address: str,
        record: Record,
        second_try: bool = False,
    ) -> None:
        super().__init__(context)
        self._purpose, self._second_try = purpose, second_try
        self._memory = bool(record.memory)
        self._sharer = Sharer(context, self.later, "link-text")
        pitch = context.words(Say(f"invite.{purpose.value}.pitch"))
        self._text = f"{pitch}\n{address}"

    def title(self) -> Say:
        return Say(f"invite.{self._purpose.value}.title")

    def handlers(self) -> Handlers:
        return {
            "share": lambda _: self._sharer.share(self._text),
            "copy": lambda _: self._sharer.copy(self._text),
        }

    def reply(self, reply: Reply) -> None:
        self._sharer.reply(reply)

    def fields(self) -> InviteFields:
        return {
            **self._sharer.fields(self._text),
            "about": Say(f"invite.{self._purpose.value}.about"),
            "challenge": self._purpose is Purpose.CHALLENGE,
            "second_try": self._second_try,
            "memory": self._memory,
            "local": not self.context.device.public_page,
        }


def _address(context: Context, link: Link) -> str:
    return f"{context.device.web_page}#{write_link(link)}"


def open_invite(context: Context, text: str) -> Screen:
    """`#invite/ID`, or `#invite/ID/replay`."""
    result, record, rest = stored_game(context, text)
    try:
        if rest or result.kind in (Kind.FRIENDS, Kind.LIVE):
            replay = Link(Purpose.REPLAY, result.players, record)
            return InviteScreen(context, Purpose.REPLAY, _address(context, replay), record)
        # A reply is compared with the first game on these dice, so that is the one to send.
        first = context.lobby.first_game(record, result.players) or result
        if first.kind.first_attempt:  # Any other link would give it a second row in a league.
            address = daily_address(context, first)
        else:
            link = Link(Purpose.CHALLENGE, first.players, first.record or record)
            address = _address(context, link)
        return InviteScreen(context, Purpose.CHALLENGE, address, record, first.id != result.id)
    except FormatError:
        raise RefusedError(Say("refused.long")) from None
