"""How to play, for the rules in force. Its examples and odds are worked out, never written in."""

from __future__ import annotations

from fractions import Fraction

from liarsdice.rules import MAX_DICE, MAX_SEATS, PRESETS, Bid, Round, Rules, rolls_at_least
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Screen
from liarsdice.ui.table.felt import bid_fields, die_state
from liarsdice.ui.table.telling import rules_name
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

EXAMPLE_HANDS = ((1, 2, 4, 4, 6), (1, 3, 4, 5, 5), (2, 3, 3, 4, 6))
EXAMPLE_BID = Bid(5, 4)
_RAISES = {
    Bid(4, 5): (Bid(4, 6), Bid(5, 2), Bid(4, 4), Bid(2, 1), Bid(4, 1)),
    Bid(2, 1): (Bid(3, 1), Bid(5, 2), Bid(4, 6), Bid(2, 2)),
}
_KEYS = ("face", "quantity", "bid", "liar", "exact", "pass", "hint", "next", "read", "mute")
_CHART_BARS = 9
_FIRST_CHART = {"total": 20, "hand": MAX_DICE, "matching": 2}


def help_fields(
    rules: Rules = PRESETS["wild-ones"],
    chart: dict[str, int] = _FIRST_CHART,
    palifico: bool = False,
) -> Fields:
    """For `help.html`. In a `palifico` round, the examples and the odds are that round's."""
    now = Round(rules, rules.starting_counts(MAX_SEATS), palifico=palifico)
    settings = rules.settings()
    count = sum(now.ones.counts_as(die, EXAMPLE_BID.face) for h in EXAMPLE_HANDS for die in h)
    outcome = "holds" if count >= EXAMPLE_BID.quantity else "fails"
    extras = [
        {"name": Say(f"help.{option}.{value}.name"), "text": Say(f"about.{option}.{value}")}
        for option, value in settings.items()
        if (option, value) == ("open-ones", "no")
        or (option in ("exact", "palifico", "anyone-calls") and value not in ("none", "no"))
    ]
    return {
        "title": Say("help.title"),
        "rules_name": rules_name(rules),
        "tabs": [
            {"preset": name, "label": Say(f"rules.{name}"), "current": preset == rules}
            for name, preset in PRESETS.items()
        ],
        "goal": Say("help.goal", n=now.full_hand, dice=Say(f"number.{now.full_hand}")),
        "about_ones": Say("help.palifico-raise" if palifico else f"about.ones.{now.ones}"),
        "palifico": palifico,
        "raises": [
            {
                "after": Say("help.after", bid=bid),
                "options": [_raise_fields(other, other in now.raises(bid)) for other in others],
            }
            for bid, others in _RAISES.items()
        ],
        "cups": [
            {"dice": [{"pips": d, "state": die_state(d, EXAMPLE_BID.face, now.ones)} for d in hand]}
            for hand in EXAMPLE_HANDS
        ],
        "cups_label": Say("help.cups", hands=tuple(list(hand) for hand in EXAMPLE_HANDS)),
        "example": Say(f"help.example.{outcome}", bid=EXAMPLE_BID, found=Bid(count, 4)),
        "extras": extras,
        "keys": [{"key": Say(f"key.{key}"), "does": Say(f"key.{key}.does")} for key in _KEYS],
        "tip": Say(f"help.tip.{now.ones.sides(EXAMPLE_BID.face)}"),
        **_chart_fields(now.ones.sides(EXAMPLE_BID.face), **chart),
    }


def _raise_fields(bid: Bid, legal: bool) -> Fields:
    verdict = "yes" if legal else "no"
    label, icon = Say(f"help.raise.{verdict}", bid=bid), "yes" if legal else "close"
    return {**bid_fields(bid), "verdict": verdict, "label": label, "icon": icon}


def _chart_fields(sides: int, total: int, hand: int, matching: int) -> Fields:
    hidden = total - hand
    # The stretch of quantities in which the chance falls from nearly all to nearly none.
    first = matching + max(1, hidden * sides // 6 - _CHART_BARS // 3)
    bars = []
    for quantity in range(first, min(first + _CHART_BARS, matching + hidden + 1)):
        chance = Fraction(rolls_at_least(quantity - matching, hidden, sides), 6**hidden)
        width = f"{float(chance) * 100:.1f}%"
        bars.append({**bid_fields(Bid(quantity, 4)), "chance": chance, "width": width})
    ranges = {
        "total": (total, 2, MAX_DICE * MAX_SEATS),
        "hand": (hand, 1, MAX_DICE),
        "matching": (matching, 0, MAX_DICE),
    }
    sliders = [
        {"name": name, "label": Say(f"help.chart.{name}"), "value": value, "min": low, "max": high}
        for name, (value, low, high) in ranges.items()
    ]
    return {"bars": bars, "sliders": sliders}


class HelpScreen(Screen):
    template = "help"

    def __init__(self, context: Context, rules: Rules, palifico: bool) -> None:
        super().__init__(context)
        self._rules, self._palifico, self._chart = rules, palifico, dict(_FIRST_CHART)

    def on_rules(self, preset: str) -> None:
        self._rules, self._palifico = PRESETS[preset], False

    def on_total(self, value: str) -> None:
        self._set(int(value), min(self._chart["hand"], int(value) - 1), self._chart["matching"])

    def on_hand(self, value: str) -> None:
        self._set(self._chart["total"], int(value), self._chart["matching"])

    def on_matching(self, value: str) -> None:
        self._set(self._chart["total"], max(self._chart["hand"], int(value)), int(value))

    def _set(self, total: int, hand: int, matching: int) -> None:
        self._chart = {"total": max(total, hand + 1), "hand": hand, "matching": min(matching, hand)}

    def fields(self) -> Fields:
        return help_fields(self._rules, self._chart, self._palifico)


def open_help(context: Context, text: str) -> Screen:
    """`#help`, `#help/RULES`, or `#help/RULES/palifico` from such a round."""
    spelling, _, round_kind = text.partition("/")
    rules = Rules.parse(spelling or context.settings["preset"])
    palifico = round_kind == "palifico" and rules.settings()["palifico"] == "yes"
    return HelpScreen(context, rules, palifico)
