"""A link to a finished game: as a challenge to play its dice, or as a replay."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.formats import FormatError, Link, Purpose, write_link
from liarsdice.games import Kind, Result
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import daily_address
from liarsdice.ui.name_box import NameFields, NamePrompt
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.stored import number_in, stored_game
from liarsdice.ui.words import Say, say


class InviteFields(ShareFields):
    naming: NameFields | None
    about: Say
    challenge: bool
    second_try: bool
    local: bool
    memory: bool


class InviteScreen(Screen):
    """The link is to a `game`, or else it is a daily's own, which carries the player's name."""

    template = "sharing/invite"

    def __init__(self, context: Context, game: Link | Result, second_try: bool = False) -> None:
        super().__init__(context)
        self._game, self._second_try = game, second_try
        self._purpose = game.purpose if isinstance(game, Link) else Purpose.CHALLENGE
        self._memory = bool(game.record and game.record.memory)
        self._sharer = Sharer(self, "link-text")
        self._naming = NamePrompt(context, self._sharer, self._write)
        self._write()

    def _write(self) -> None:
        context, game = self.context, self._game
        if isinstance(game, Link):
            address = f"{context.device.web_page}#{write_link(game)}"
        else:
            address = daily_address(context, game)
        self._text = (
            f"{context.words(say.sharing.invite_pitch(purpose=self._purpose.value))}\n{address}"
        )

    def title(self) -> Say:
        return say.ui.invite_title(purpose=self._purpose.value)

    def handlers(self) -> Handlers:
        return {
            **self._naming.handlers(),
            "share": lambda _: self._send(self._sharer.share),
            "copy": lambda _: self._send(self._sharer.copy),
        }

    def _send(self, send: Callable[[str], None]) -> None:
        if isinstance(self._game, Link):
            send(self._text)
        else:
            self._naming.send(lambda: send(self._text))

    def fields(self) -> InviteFields:
        return {
            **self._sharer.fields(self._text),
            "naming": None if isinstance(self._game, Link) else self._naming.fields(),
            "about": say.sharing.invite_about(purpose=self._purpose.value),
            "challenge": self._purpose is Purpose.CHALLENGE,
            "second_try": self._second_try,
            "memory": self._memory,
            "local": not self.context.device.public_page,
        }


def open_invite(context: Context, text: str) -> Screen:
    """`#invite/ID`, or `#invite/ID/replay` and perhaps `/MOVE`."""
    result, record, rest = stored_game(context, text)
    try:
        if rest or result.kind in (Kind.FRIENDS, Kind.LIVE):
            at = number_in(rest.partition("/")[2], range(len(record.actions)))
            faces = context.portraits_of(result)
            return InviteScreen(context, Link(Purpose.REPLAY, result.players, record, at, faces))
        # A reply is compared with the first game on these dice, so that is the one to send.
        first = context.lobby.first_game(record, result.players) or result
        link = Link(Purpose.CHALLENGE, first.players, first.record or record)
        # Only a daily's own link joins a league.
        return InviteScreen(
            context, first if first.kind.first_attempt else link, first.id != result.id
        )
    except FormatError:
        raise RefusedError(say.sharing.refused_long()) from None
