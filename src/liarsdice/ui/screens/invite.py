"""A link to a finished game: as a challenge to play its dice, or as a replay."""

from __future__ import annotations

from liarsdice.play import people
from liarsdice.saves import FormatError, Link, Purpose, write_link
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.screen import Screen
from liarsdice.ui.sharing import Sharing
from liarsdice.ui.stored import stored_game
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


class InviteScreen(Sharing):
    template = "invite"
    text_id = "link-text"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context)
        self._purpose = "challenge" if link.purpose is Purpose.CHALLENGE else "replay"
        # A file's address is a path on this computer, which is nobody else's business.
        page = context.device.page if context.device.page.startswith("http") else ""
        pitch = context.words(Say(f"invite.{self._purpose}.pitch"))
        self._text = f"{pitch}\n{page}#{write_link(link)}"

    def text(self) -> str:
        return self._text

    def title(self) -> Say:
        return Say(f"invite.{self._purpose}.title")

    def fields(self) -> Fields:
        return {
            **self.share_fields(),
            "about": Say(f"invite.{self._purpose}.about"),
            "challenge": self._purpose == "challenge",
            "local": not self.context.device.public_page,
        }


def open_invite(context: Context, text: str) -> Screen:
    """`#invite/ID`, or `#invite/ID/replay`."""
    result, record, rest = stored_game(context, text)
    challenge = not rest and len(people(result.players)) == 1
    purpose = Purpose.CHALLENGE if challenge else Purpose.REPLAY
    try:
        return InviteScreen(context, Link(purpose, result.players, record))
    except FormatError:
        raise RefusedError(Say("refused.long")) from None
