"""A review in words: its scores, its graph, and a card for each decision that mattered."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING, TypedDict

from liarsdice.engine import Timeline
from liarsdice.rules import Bid
from liarsdice.ui.explain import why
from liarsdice.ui.grading import estimate
from liarsdice.ui.naming import signed
from liarsdice.ui.table.cast import Cast
from liarsdice.ui.table.narration import action_name, tell_cost, tell_count, tell_move
from liarsdice.ui.table.pieces import BidFields, DieFields, bid_fields, dice_fields
from liarsdice.ui.words import Say

if TYPE_CHECKING:
    from liarsdice.review import Decision, Review

_SKILL_BANDS = (55, 70, 85)
_LUCK_BAND, _LUCK_A_DIE = 15, 20


class TurningPointFields(TypedDict):
    number: int
    at: int
    x: str
    y: str
    text: Say


class CardFields(TypedDict):
    at: int
    kind: str
    label: Say
    where: Say
    dice: list[DieFields]
    hand_label: Say
    standing: BidFields | None
    played: Say
    better: Say | None
    why: list[Say]
    retry: bool
    open: bool
    truth: list[Say]


class ReportFields(TypedDict):
    skill: int | str
    luck: str
    about_skill: list[Say]
    about_luck: Say
    unchecked: bool
    moments: list[CardFields]
    line: str
    turns: list[TurningPointFields]
    summary: Say


def report_fields(review: Review, timeline: Timeline, cast: Cast, seat: int) -> ReportFields:
    """For `review.html`, with every mistake's answer closed."""
    luck = "good" if review.luck >= _LUCK_BAND else "bad" if -review.luck >= _LUCK_BAND else "even"
    curve = review.curve
    spots = [
        (f"{100 * n / (len(curve) - 1):.1f}", f"{100 - 100 * chance:.1f}")
        for n, (_, chance) in enumerate(curve)
    ]
    chances = [chance for _, chance in curve[:-1]]
    return {
        "skill": review.skill if review.decisions else "–",
        "luck": signed(review.luck),
        "about_skill": _about_skill(review),
        "about_luck": Say(f"review.about-luck.{luck}", n=round(abs(review.luck) / _LUCK_A_DIE)),
        "unchecked": not review.checked,
        "moments": [_card(decision, timeline, cast, seat) for decision in review.highlights],
        "line": " ".join(map(",".join, spots)),
        "turns": [
            _turning_point(number, curve[index - 1 : index + 1], spots[index], timeline, cast)
            for number, index in enumerate(review.turning_points, start=1)
        ],
        "summary": Say("review.graph", start=estimate(chances[0]), peak=estimate(max(chances))),
    }


def _about_skill(review: Review) -> list[Say]:
    if not review.decisions:
        return [Say("review.no-choice")]
    band = sum(review.skill >= edge for edge in _SKILL_BANDS)
    sound = sum(not decision.fault for decision in review.decisions)
    return [Say(f"review.band.{band}"), Say("review.sound", sound=sound, n=len(review.decisions))]


def _turning_point(
    number: int,
    step: tuple[tuple[int, float], ...],
    spot: tuple[str, str],
    timeline: Timeline,
    cast: Cast,
) -> TurningPointFields:
    (_, before), (done, after) = step
    at = max(done - 1, 0)
    text = Say(
        "review.turn",
        number=timeline.before(at).round_number,
        event=tell_cost(cast, timeline.reveal_after(at)),
        before=round(before * 100),
        after=round(after * 100),
    )
    return {"number": number, "at": at, "x": spot[0], "y": spot[1], "text": text}


def _card(decision: Decision, timeline: Timeline, cast: Cast, seat: int) -> CardFields:
    table, reveal = timeline.before(decision.at), timeline.reveal_after(decision.at)
    view = table.view(reveal.hands[seat])
    if decision.fault:
        kind = "mistake"
    elif decision.cost:
        kind = "close"
    elif reveal.changes[seat] < 0:
        kind = "unlucky"
    else:
        kind = "bluff" if decision.bluff else "good"
    truth: list[Say] = []
    for bid in (view.standing, decision.action):
        if isinstance(bid, Bid) and bid.face != reveal.bid.face:
            count = view.ones.count(chain(*reveal.hands), bid.face)
            found = Bid(count, bid.face) if count else Say("review.none", face=bid.face)
            truth = [Say("review.truth", found=found)]
    return {
        "at": decision.at,
        "kind": kind,
        "label": Say(f"review.kind.{kind}"),
        "where": Say("review.where", number=table.round_number, total=view.total),
        "dice": dice_fields(view.hand, view.standing.face if view.standing else None, view.ones),
        "hand_label": cast.say("felt.hand", seat, dice=view.hand),
        "standing": bid_fields(view.standing) if view.standing else None,
        "played": tell_move(cast, table.move(decision.action)),
        "better": Say("review.better", move=action_name(decision.best)) if decision.cost else None,
        "why": why(view, decision),
        "retry": kind == "mistake",
        "open": kind != "mistake",
        "truth": [
            *truth,
            Say("review.ended", bid=reveal.bid),
            *tell_count(reveal, table.rules),
            *tell_cost(cast, reveal),
        ],
    }
