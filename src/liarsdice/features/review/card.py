"""One of the player's moves, with its grade and its reasons: `review/card.html`."""

from __future__ import annotations

from itertools import chain
from typing import TypedDict

from liarsdice.engine import Table
from liarsdice.features.review.study import Grade, OwnMove, Study
from liarsdice.rules import Action, Bid, Call
from liarsdice.ui.board_address import board_address
from liarsdice.ui.cast import Cast
from liarsdice.ui.coach.card import YOURS, ReasonsFields, reasons_fields
from liarsdice.ui.table.narration import action_name, tell_cost, tell_count
from liarsdice.ui.words import Say, say


class CardFields(TypedDict):
    at: int
    grade: str
    verdict: Say
    played: Say
    where: Say
    first: bool
    last: bool
    reasons: ReasonsFields
    hidden_answer: bool
    truth: list[Say]
    board: str


def verdict(study: Study, move: OwnMove) -> Say:
    """A move's grade, as a heading."""
    grade = study.grade(move)
    if grade is Grade.MISTAKE and study.is_costliest(move):
        return say.review.kind_costliest()
    return say.review.kind(grade=grade.value)


def card_fields(study: Study, move: OwnMove, cast: Cast, answered: bool) -> CardFields:
    """Until a mistake is `answered`, its card shows only the position, so that it can be tried."""
    explanation, grade, ended = study.explanation(move), study.grade(move), move.ended
    reasons = reasons_fields(explanation, [cast.name(seat) for seat in ended.order], YOURS)
    hidden = grade is Grade.MISTAKE and not answered
    if hidden:
        reasons = {**reasons, "columns": [], "sentences": []}
    number, moves = study.moves.index(move) + 1, len(study.moves)
    return {
        "at": move.at,
        "grade": grade.value,
        "verdict": verdict(study, move),
        "played": _played(cast, study.seat, move.action),
        "where": say.review.where(round=ended.round_number, number=number, moves=moves),
        "first": number == 1,
        "last": number == moves,
        "reasons": reasons,
        "hidden_answer": hidden,
        "truth": [] if hidden else _truth(ended, move.action, explanation.view.standing, cast),
        "board": board_address(explanation.view, move.action, against=explanation.against),
    }


def _played(cast: Cast, seat: int, action: Action) -> Say:
    return say.review.played(
        kind="bid" if isinstance(action, Bid) else "pass" if action is Call.PASS else "call",
        name=cast.name(seat),
        move=action_name(action),
    )


def _truth(ended: Table, action: Action, standing: Bid | None, cast: Cast) -> list[Say]:
    """How the round came out, and the count for the bid at issue if it ended on another suit."""
    if (reveal := ended.reveal) is None:
        return []
    said = []
    for bid in (standing, action):
        if isinstance(bid, Bid) and bid.suit != reveal.bid.suit:
            count = reveal.ones.count(chain(*reveal.hands), bid.suit)
            found = Bid(count, bid.face) if count else say.review.none(face=bid.face)
            said = [(say.review.truth_zhai if bid.zhai else say.review.truth)(found=found)]
    said.append(say.review.ended(bid=reveal.bid))
    return [*said, *tell_count(reveal, ended.rules), *tell_cost(cast, reveal, ended.rules)]
