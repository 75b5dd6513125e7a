"""The games that wait for the player: who each is with, how far it has got, and giving one up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypedDict

from liarsdice.games import Kind, Save, opposition
from liarsdice.ui.context import Context
from liarsdice.ui.messages import Focus
from liarsdice.ui.naming import game_title
from liarsdice.ui.screen import Handlers
from liarsdice.ui.words import Say, say


class WaitingFields(TypedDict):
    slot: str
    label: Say
    progress: Say
    portrait: str | None
    icon: str
    my_turn: bool
    discard: Say | None
    cost: Say | None
    """What giving it up does, beyond losing the game."""


def game_fields(context: Context, slot: str, save: Save) -> WaitingFields:
    """A game on this device."""
    title, cast = game_title(save.game), context.cast(save.game.players)
    # A daily's first attempt counts, so it cannot be thrown away. Nor can a result on the ladder.
    ladder = save.game.kind is Kind.LADDER
    cost = say.ui.discard_duel() if len(cast.players) == 2 else say.ui.discard_final()
    stays = save.game.kind.first_attempt or (ladder and context.store.results_of([save.game]))
    titled = save.game.kind is Kind.FREE and opposition(save.game.players) != "mixed"
    company = cast.company(with_levels=not titled)  # Said twice, the level costs a phone a line.
    return {
        "slot": slot,
        "label": title,
        "progress": say.ui.menu_round_with(number=save.shown.reveals + 1, names=company),
        "portrait": next(iter(cast.characters.values()), None) if cast.solo else None,
        "icon": "friends",
        "my_turn": False,
        "discard": None if stays else say.ui.menu_discard(game=title),
        "cost": cost if ladder else None,
    }


class Discarding:
    """The dialog of `ui/discard.html`. `give_up` is called with the slot, once confirmed."""

    def __init__(self, context: Context, give_up: Callable[[str], None]) -> None:
        self._context, self._give_up, self._slot = context, give_up, ""

    def handlers(self) -> Handlers:
        return {
            "ask-discard": self._ask,
            "discard": lambda _: self._confirm(),
            "close": lambda _: self._keep(),
        }

    def fields(self, games: Iterable[WaitingFields]) -> WaitingFields | None:
        """The one of these games that is being asked about."""
        return next((it for it in games if it["slot"] == self._slot and it["discard"]), None)

    def _ask(self, slot: str) -> None:
        self._slot = slot

    def _confirm(self) -> None:
        slot, self._slot = self._slot, ""
        self._give_up(slot)
        self._context.do(Focus("heading"))

    def _keep(self) -> None:
        self._context.do(Focus(f"discard-{self._slot}"))
        self._slot = ""
