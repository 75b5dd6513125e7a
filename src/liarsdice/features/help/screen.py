"""How to play, for the rules in force. Its examples and odds are worked out, never written in."""

from __future__ import annotations

from itertools import chain
from typing import TypedDict

from liarsdice.features.help.odds_chart import ChartFields, OddsChart
from liarsdice.rules import MAX_SEATS, Bid, Round, Rules
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.pieces import DieFields, dice_fields
from liarsdice.ui.words import Say, say

EXAMPLE_HANDS = ((1, 2, 4, 4, 6), (1, 3, 4, 5, 5), (2, 3, 3, 4, 6))
EXAMPLE_BID = Bid(5, 4)
EXAMPLE_RAISES = {
    Bid(4, 5): (Bid(4, 6), Bid(5, 2), Bid(4, 4), Bid(2, 1), Bid(4, 1)),
    Bid(2, 1): (Bid(3, 1), Bid(5, 2), Bid(4, 6), Bid(2, 2)),
}
_KEYS = ("face", "quantity", "bid", "liar", "exact", "pass", "hint", "next", "read", "mute")


class RaiseFields(TypedDict):
    quantity: int
    face: int
    verdict: str
    label: Say
    icon: str


class RaisesFields(TypedDict):
    after: Say
    options: list[RaiseFields]


class HandFields(TypedDict):
    dice: list[DieFields]


class SectionFields(TypedDict):
    name: Say
    text: Say


class KeyFields(TypedDict):
    key: Say
    does: Say


class HelpFields(ChartFields):
    chooser: ChooserFields
    palifico: bool
    offer_lesson: bool
    goal: Say
    about_ones: Say
    raises: list[RaisesFields]
    cups: list[HandFields]
    cups_label: Say
    example: Say
    extras: list[SectionFields]
    keys: list[KeyFields]
    tip: Say


def help_fields(rules: Rules, palifico: bool, chart: OddsChart, chooser: Chooser) -> HelpFields:
    """In a `palifico` round, the examples and the odds are that round's."""
    now, face = Round(rules, rules.starting_counts(MAX_SEATS), palifico=palifico), EXAMPLE_BID.face
    count = now.ones.count(chain(*EXAMPLE_HANDS), face)
    about_ones = say.chooser.about_option(option="ones", value=now.ones.value)
    return {
        "chooser": chooser.fields(rules),
        "palifico": palifico,
        "offer_lesson": True,
        "goal": say.help.goal(n=now.full_hand),
        "about_ones": say.help.palifico_raise() if palifico else about_ones,
        "raises": [
            {
                "after": say.help.after(bid=bid),
                "options": [_raise_fields(other, other in now.raises(bid)) for other in others],
            }
            for bid, others in EXAMPLE_RAISES.items()
        ],
        "cups": [{"dice": dice_fields(hand, face, now.ones)} for hand in EXAMPLE_HANDS],
        "cups_label": say.help.cups(hands=tuple(list(hand) for hand in EXAMPLE_HANDS)),
        "example": say.help.example(
            outcome="holds" if count >= EXAMPLE_BID.quantity else "fails",
            bid=EXAMPLE_BID,
            found=Bid(count, face),
        ),
        "extras": [
            {
                "name": say.help.section(option=option, value=value),
                "text": say.chooser.about_option(option=option, value=value),
            }
            for option, value in rules.settings().items()
            if (option, value) == ("open-ones", "no")
            or (option in ("exact", "palifico", "anyone-calls") and value not in ("none", "no"))
        ],
        "keys": [
            {"key": say.help.key(key=key), "does": say.help.key_does(key=key)} for key in _KEYS
        ],
        "tip": say.help.expect(sides=now.ones.sides(face)),
        **chart.fields(now.ones),
    }


def _raise_fields(bid: Bid, legal: bool) -> RaiseFields:
    verdict = "yes" if legal else "no"
    return {
        "quantity": bid.quantity,
        "face": bid.face,
        "verdict": verdict,
        "label": say.help.raise_allowed(allowed=verdict, bid=bid),
        "icon": "yes" if legal else "close",
    }


class HelpScreen(Screen):
    template = "help/help"
    stays_at_table = True

    def __init__(self, context: Context, rules: Rules, palifico: bool) -> None:
        super().__init__(context)
        self._rules, self._palifico, self._chart = rules, palifico, OddsChart()
        self._chooser = Chooser(context, self._choose_rules)

    def title(self) -> Say:
        return say.ui.help_title()

    def handlers(self) -> Handlers:
        return {**self._chooser.handlers(), "slide": self._slide}

    def _choose_rules(self, rules: Rules) -> None:
        self._rules, self._palifico = rules, False

    def _slide(self, setting: str) -> None:
        name, _, value = setting.partition("=")
        self._chart = self._chart.slid(name, int(value))

    def fields(self) -> HelpFields:
        # The lesson would take the player away from a live table.
        fields = help_fields(self._rules, self._palifico, self._chart, self._chooser)
        return {**fields, "offer_lesson": not self.context.visit}


def open_help(context: Context, text: str) -> Screen:
    """`#help`, `#help/RULES`, or `#help/RULES/palifico` from such a round."""
    spelling, _, round_kind = text.partition("/")
    rules = Rules.parse(spelling) if spelling else context.settings.preset
    palifico = round_kind == "palifico" and rules.has_palifico
    return HelpScreen(context, rules, palifico)
