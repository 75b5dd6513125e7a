"""Opening a friend's link, whether it was followed or pasted."""

from __future__ import annotations

from liarsdice.play import check_link, day_of
from liarsdice.saves import Cause, FormatError, Link, Purpose, read_link, write_link
from liarsdice.ui.addresses import address_in
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.messages import Go
from liarsdice.ui.screen import Screen
from liarsdice.ui.screens.compare import CompareScreen
from liarsdice.ui.screens.game import open_game
from liarsdice.ui.screens.notice import Notice
from liarsdice.ui.screens.replay import ReplayScreen
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def _complaint(error: FormatError) -> Say:
    return Say(f"link.{error.cause.value}")


def open_link(context: Context, address: str) -> Screen:
    """`#challenge/...` or `#replay/...`. Nothing is stored until the link has been checked."""
    try:
        link = read_link(address)
        context.need_players(link.players)
        check_link(link)
    except FormatError as error:
        raise RefusedError(_complaint(error)) from None
    day, today = day_of(link.record, link.players), context.today()
    if link.purpose is Purpose.REPLAY:
        replay = ReplayScreen(context, link.record, context.cast(link.players, mine=False))
        unplayed = day and day >= today and not context.store.daily(day)
        return Spoiler(context, replay) if unplayed else replay
    if (played := context.lobby.played(link)) and played.record:
        return CompareScreen(context, played, played.record, link.record)
    if day and day > today:
        return Early(context, link)
    return _accept(context, link)


def _accept(context: Context, link: Link) -> Screen:
    return open_game(context, *context.lobby.challenge(link, context.today()))


class Spoiler(Notice):
    """Stands before the replay of a daily that the player has still to play."""

    def __init__(self, context: Context, replay: Screen) -> None:
        super().__init__(context, Say("spoiler.title"), Say("spoiler.text"), {"way.daily": "daily"})
        self._replay = replay
        self.anyway = Say("spoiler.anyway")

    def on_anyway(self, _: str) -> None:
        self.successor = self._replay


class Early(Notice):
    """Stands before a challenge from further east, on a daily that is not out here yet."""

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, Say("early.title"), Say("early.text"), {"way.daily": "daily"})
        self._link = link
        self.anyway = Say("early.anyway")

    def on_anyway(self, _: str) -> None:
        self.successor = _accept(self.context, self._link)


class PasteScreen(Screen):
    """An installed app has no address bar to paste a link into."""

    template = "paste"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._error: Say | None = None

    def on_open(self, text: str) -> None:
        try:
            self.context.do(Go(write_link(read_link(text))))
        except FormatError as error:
            address = address_in(text) if error.cause is Cause.NOT_OURS else None
            if address is None:
                self._error = _complaint(error)
            else:
                self.context.do(Go(address))

    def fields(self) -> Fields:
        return {"error": self._error or ""}


def open_open(context: Context, _: str) -> Screen:
    """`#open`."""
    return PasteScreen(context)
