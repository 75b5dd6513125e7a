"""The position at the top of the board: the table, your dice, and the moves of the line."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.board.cups import seat_name
from liarsdice.features.board.line import Line
from liarsdice.review.game import CHECKED
from liarsdice.rules import Bid, Call, Ones, Rules
from liarsdice.ui.table.narration import action_name, rules_name
from liarsdice.ui.table.pieces import BidFields, DieFields, bid_fields, dice_fields
from liarsdice.ui.words import Say, say


class StepFields(TypedDict):
    length: int
    name: Say
    made: BidFields | None
    said: Say | Bid
    fixed: bool
    current: str | None
    ahead: bool


class PositionFields(TypedDict):
    facts: list[Say]
    dice: list[DieFields]
    hand_label: Say
    steps: list[StepFields]
    undecided: bool
    house: Say | None


def position_fields(line: Line, longest: Line) -> PositionFields:
    """`longest` goes on from `line` with the moves that were taken back."""
    now, you, stock = line.now, line.you, line.now.stock
    return {
        "facts": [
            say.board.facts(rules=rules_name(now.rules), total=now.total),
            *[say.table.read_lives(name=say.ui.you(), n=stock[you])] * bool(now.lives),
            say.board.others(counts=stock[you + 1 :] + stock[:you], n=len(stock) - 1),
            *[say.board.palifico()] * now.palifico,
            *[say.board.plain()] * (now.ones is Ones.PLAIN and not now.palifico),
        ],
        "dice": dice_fields(line.hand, None, now.ones),
        "hand_label": say.table.read_hand(dice=line.hand),
        "steps": _steps(line, longest),
        "undecided": not longest.tried,
        "house": None if now.rules in CHECKED else _house_rules(now.rules),
    }


def _house_rules(rules: Rules) -> Say:
    """How they differ from the nearest rules that have been checked."""
    settings = rules.settings().items()
    usual = min((it.settings() for it in CHECKED), key=lambda it: len(settings - it.items()))
    changes = tuple(
        say.board.house_change(
            option=say.ui.option(option=option),
            value=value if value.isdigit() else say.ui.value(value=value),
        )
        for option, value in settings
        if value != usual[option]
    )
    return say.board.house(changes=changes)


def _steps(line: Line, longest: Line) -> list[StepFields]:
    steps: list[StepFields] = []
    first, here = longest.turns[0], len(line.steps)
    for length, (before, action) in enumerate(longest.steps, 1):
        # Passes on earlier bids go without saying.
        if action is Call.PASS and len(before.bids) < len(line.now.bids):
            continue
        name, said = seat_name(line.seat(before.mover)), action_name(action)
        steps.append(
            {
                "length": length,
                "name": name,
                "made": bid_fields(action) if isinstance(action, Bid) else None,
                "said": said,
                "fixed": length < first,
                "current": "step" if length == here else None,
                "ahead": length > here,
            }
        )
    return steps
