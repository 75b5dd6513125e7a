"""What takes time to learn about a finished game: its scores, its par and its best move."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from liarsdice.engine import State
from liarsdice.games import Result
from liarsdice.play import par
from liarsdice.play.honours import Feat, best_feat, feat_at
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Job


class Findings(NamedTuple):
    par: int | None = None
    """Only a daily's first attempt has one."""
    feat: Feat | None = None


def find(
    context: Context, result: Result, end: State, seat: int, scored: Callable[[], object]
) -> Job[Findings]:
    """Work them out and keep them. The scores come first. This needs the bundle `COACH`."""
    assert result.record
    review = yield from context.reviews.review(result.record, result.players, seat)
    if not result.scores and (scores := review.scores):
        context.store.set_scores(result, scores)
        yield 1.0
        scored()
    yield 1.0
    feat = best_feat(end, seat, ((d.at, d.bluff) for d in review.decisions if not d.cost))
    yield 1.0
    place = (yield from par(result.record, result.players)) if result.kind.first_attempt else None
    note = f"{_stamp(result, end, seat)} {place or ''} {feat.at if feat else ''}"
    context.store.set_setting(_setting(result), note)
    return Findings(place, feat)


def recall(context: Context, result: Result, end: State, seat: int) -> Findings | None:
    """Those last worked out, if they are this game's: a result then reopens whole, and at once."""
    pattern = f"{_stamp(result, end, seat)} ([1-6]?) ([0-9]{{0,6}})"
    found = re.fullmatch(pattern, context.store.setting(_setting(result)) or "")
    if not found:
        return None
    place, at = found.groups()
    return Findings(int(place) if place else None, feat_at(end, seat, int(at)) if at else None)


def _setting(result: Result) -> str:
    return "daily-findings" if result.kind.first_attempt else "game-findings"


def _stamp(result: Result, end: State, seat: int) -> str:
    """A restore can put another game under an id. Playing the rest out does not make another."""
    return f"{result.id} {sum(len(table.moves) for table in end.finished if table.counts[seat])}"
