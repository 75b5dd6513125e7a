"""Finding the themes of games whose scores were stored without them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from liarsdice.games import Result, Scores, is_reviewed
from liarsdice.ui.context import Context
from liarsdice.ui.scheduler import Job


def without_themes(results: Iterable[Result]) -> list[Result]:
    """Those that lack them and can be reviewed again."""
    lacking = (it for it in results if it.scores and not it.scores.themes)
    return [it for it in lacking if it.record and is_reviewed(it.rules)]


def find_themes(context: Context, results: Sequence[Result]) -> Job[dict[str, Scores]]:
    """By id, their scores with themes. Each is stored as it is found. Needs the bundle `COACH`."""
    store, found = context.store, {}
    for listed in results:
        yield 0.0
        result = store.history.playable(listed)
        if not (result and result.record and result.scores) or result.own_seat is None:
            continue
        review = yield from context.reviews.review(result.record, result.players, result.own_seat)
        found[result.id] = replace(result.scores, themes=review.themes)
        yield 0.0
        if store.saving:
            store.set_scores(result, found[result.id])
    return found
