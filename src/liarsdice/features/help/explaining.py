"""What the help says of one set of rules. Its examples are worked out, never written in."""

from __future__ import annotations

from itertools import chain
from typing import TypedDict

from liarsdice.rules import Bid, Call, Ones, Round, Rules, price
from liarsdice.ui.named_rules import name_of
from liarsdice.ui.table.pieces import BidFields, DieFields, bid_fields, dice_fields
from liarsdice.ui.words import Say, say

EXAMPLE_HANDS = ((1, 2, 4, 4, 6), (1, 3, 4, 5, 5), (2, 3, 3, 4, 6))
_FACE = 4
_RAISES = {"4x5": "4x6 5x2 4x4 2x1 4x1", "2x1": "3x1 5x2 4x6 2x2"}
_OTHER_RAISES = {
    Ones.STARS: {"4x5": "4x6 5x2 4x4 3x1 2x1", "2x1": "3x1 4x2 3x6"},
    Ones.ZHAI: {"6x4": "6x5 6x3 6x2z 6x1 5x1", "4x4z": "4x5z 4x3z 8x2 7x6"},
}
_SECTIONS = ("exact", "double", "palifico", "anyone-calls")
"""The options that have a section, where they are in play."""


class RaiseFields(BidFields):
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
    text: list[Say]


class RulesFields(TypedDict):
    palifico: Say | None
    goal: list[Say]
    bidding: list[Say]
    raises: list[RaisesFields]
    liar: Say
    cups: list[HandFields]
    cups_label: Say
    example: list[Say]
    extras: list[SectionFields]
    tip: Say


def example_raises(ones: Ones) -> dict[Bid, list[Bid]]:
    """Some bids, each with others that just may or may not follow it."""
    examples = _OTHER_RAISES.get(ones, _RAISES).items()
    return {Bid.parse(bid): list(map(Bid.parse, others.split())) for bid, others in examples}


def example_bid(rules: Rules) -> Bid:
    """The one that is called on `EXAMPLE_HANDS`. A difference of one would not show the rule."""
    return Bid(4 if rules.loses_difference else 5, _FACE)


def rules_fields(now: Round) -> RulesFields:
    """In a palifico round, the examples are that round's."""
    rules, ones = now.rules, now.ones
    cost = "lives" if rules.lives else "difference" if rules.loses_difference else "die"
    goal = say.help.goal_lives(n=rules.lives) if rules.lives else say.help.goal()
    return {
        "palifico": say.help.palifico_now(value=rules.settings()["palifico"])
        if now.palifico
        else None,
        "goal": [say.help.hands(n=now.full_hand), goal],
        "bidding": _bidding(now),
        "raises": [
            {
                "after": say.help.after(bid=bid),
                "options": [_raise_fields(other, other in now.raises(bid)) for other in others],
            }
            for bid, others in example_raises(ones).items()
        ],
        "liar": say.help.liar(cost=cost),
        "cups": [{"dice": dice_fields(hand, _FACE, ones)} for hand in EXAMPLE_HANDS],
        "cups_label": say.help.cups(
            hands=tuple(say.help.hand(dice=list(hand)) for hand in EXAMPLE_HANDS)
        ),
        "example": _example(now),
        "extras": _extras(rules),
        "tip": say.help.expect(ones=ones.value),
    }


def _bidding(now: Round) -> list[Say]:
    if now.palifico:
        return [say.help.palifico_raise(value=now.rules.settings()["palifico"])]
    return [
        say.chooser.about_option(option="ones", value=now.ones.value),
        *[say.help.zhai_opening()] * now.ones.has_zhai,
        *[say.chooser.about_option(option="open-ones", value="no")] * (not now.rules.may_open_ones),
    ]


def _raise_fields(bid: Bid, legal: bool) -> RaiseFields:
    verdict = "yes" if legal else "no"
    return {
        **bid_fields(bid),
        "verdict": verdict,
        "label": say.help.raise_allowed(allowed=verdict, bid=bid),
        "icon": "yes" if legal else "close",
    }


def _example(now: Round) -> list[Say]:
    bid, count = example_bid(now.rules), now.ones.count(chain(*EXAMPLE_HANDS), _FACE)
    cost = price(now.rules, Call.LIAR, count - bid.quantity)
    loser, found = "caller" if cost.caller else "bidder", bid.at(count)
    lost = say.help.example_life(loser=loser)
    if not now.lives:
        lost = say.help.example_dice(loser=loser, n=cost.caller or cost.bidder)
    if now.ones.sides(_FACE) == 1:
        return [say.help.example_plain(bid=bid, found=found), lost]
    return [say.help.example_wild(bid=bid, found=found, face=1), lost]


def _extras(rules: Rules) -> list[SectionFields]:
    settings, usual = rules.settings(), Rules().settings()
    sections: list[SectionFields] = [
        {
            "name": say.help.section(option=option, value=settings[option]),
            "text": [say.chooser.about_option(option=option, value=settings[option])],
        }
        for option in _SECTIONS
        if settings[option] != usual[option]
    ]
    left_out = [
        *[say.help.not_the_book()] * (name_of(rules) == "dudo"),
        *[say.help.left_out_cacho()] * rules.has_palifico,
        *[say.help.left_out_bluff()] * rules.ones.are_stars,
        *[say.help.left_out_dahua()] * rules.ones.has_zhai,
    ]
    if left_out:
        sections.append({"name": say.help.left_out(), "text": left_out})
    return sections
