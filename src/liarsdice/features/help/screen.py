"""How to play, for the rules in force."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.help.explaining import RulesFields, rules_fields
from liarsdice.features.help.odds_chart import ChartFields, OddsChart
from liarsdice.rules import MAX_SEATS, Call, Round, Rules
from liarsdice.ui.chooser import Chooser, ChooserFields
from liarsdice.ui.context import Context
from liarsdice.ui.named_rules import rules_at
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.words import Say, say


class KeyFields(TypedDict):
    key: Say
    does: Say


class HelpFields(RulesFields, ChartFields):
    rules_name: Say
    chooser: ChooserFields | None
    lesson: Say | None
    keys: list[KeyFields]


def _keys(now: Round) -> list[KeyFields]:
    """Those that these rules have a use for."""
    keys = [
        *("face", "quantity"),
        *["zhai"] * now.ones.has_zhai,
        *("bid", "liar"),
        *["exact"] * bool(now.rules.exact_call),
        *["double"] * (now.second_call is Call.DOUBLE),
        *["pass"] * now.anyone_calls,
        *("hint", "next", "read", "mute"),
    ]
    return [{"key": _key(key), "does": say.help.key_does(key=key)} for key in keys]


def _key(control: str) -> Say:
    lettered = control not in ("face", "quantity", "bid")
    return say.table.letters(control=control) if lettered else say.help.key(key=control)


def _lesson(rules: Rules) -> Say:
    """It teaches only the daily's rules, so beside others it says which."""
    if rules == Rules():
        return say.help.lesson()
    return say.help.lesson_other(rules=rules_name(Rules()))


def help_fields(rules: Rules, palifico: bool, chart: OddsChart) -> HelpFields:
    """With nothing to choose, as the page has it for a browser in which Python cannot start."""
    now = Round(rules, rules.starting_counts(MAX_SEATS), palifico=palifico)
    return {
        **rules_fields(now),
        **chart.fields(now.ones),
        "rules_name": rules_name(rules),
        "chooser": None,
        "lesson": None,
        "keys": _keys(now),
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

    def shown_rules(self) -> Rules:
        return self._rules

    def handlers(self) -> Handlers:
        return {**self._chooser.handlers(), "slide": self._slide, "chart": self._choose_chart}

    def _choose_rules(self, rules: Rules) -> None:
        self._rules, self._palifico = rules, False

    def _slide(self, setting: str) -> None:
        name, _, value = setting.partition("=")
        self._chart = self._chart.slid(name, int(value))

    def _choose_chart(self, sides: str) -> None:
        self._chart = self._chart._replace(sides=int(sides))

    def fields(self) -> HelpFields:
        return {
            **help_fields(self._rules, self._palifico, self._chart),
            "chooser": self._chooser.fields(self._rules),
            # The lesson would take the player away from a live table.
            "lesson": None if self.context.visit else _lesson(self._rules),
        }


def open_help(context: Context, text: str) -> Screen:
    """`#help`, `#help/RULES`, or `#help/RULES/palifico` from such a round."""
    spelling, _, round_kind = text.partition("/")
    rules = rules_at(spelling) if spelling else context.settings.preset
    return HelpScreen(context, rules, round_kind == "palifico" and rules.has_palifico)
