"""What a newcomer sees of a friend's link before the table: who sent it, and how to play."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.games import touched
from liarsdice.play import StoredSession
from liarsdice.rules import MAX_DICE, Ones, Rules
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Elsewhere, Handlers, Screen
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, say


class WelcomeFields(TypedDict):
    headline: Say
    wild: bool
    slot: str


class WelcomeScreen(Screen):
    template = "sharing/welcome"

    def __init__(self, context: Context, session: StoredSession, name: str, place: int) -> None:
        super().__init__(context)
        self._session, self._name, self._place = session, name, place

    def title(self) -> Say:
        return say.sharing.welcome_title()

    def handlers(self) -> Handlers:
        return {"play": lambda _: self.give_way(Elsewhere(self.context, self._session.slot))}

    def fields(self) -> WelcomeFields:
        return {
            "headline": say.game.to_beat(
                name=self._name or say.game.a_friend(), place=place_name(self._place)
            ),
            "wild": self._session.table.rules.ones is not Ones.PLAIN,
            "slot": self._session.slot,
        }


def _pictured(rules: Rules) -> bool:
    """The pictures show five dice, plain bids, and one die for a wrong call."""
    other_bids = rules.ones.has_zhai or rules.ones.are_stars
    other_costs = rules.lives or rules.loses_difference
    return rules.full_stock == MAX_DICE and not (other_bids or other_costs)


def to_table(context: Context, session: StoredSession, name: str, place: int) -> Screen:
    """The game on a friend's dice, by way of the welcome for someone who has never played."""
    table = session.table
    begun = any(map(touched, context.lobby.under_way().values()))
    knows = begun or context.store.history.has_other_than()
    # A script expects the table.
    if place and _pictured(table.rules) and not (knows or context.device.scripted):
        return WelcomeScreen(context, session, name, place)
    return Elsewhere(context, session.slot)
