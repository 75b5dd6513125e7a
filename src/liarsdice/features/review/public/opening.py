"""Opening a review, which takes time, and code that may not have arrived."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.engine import Timeline
from liarsdice.features.review.public.place import ANSWER, Place
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.notice import or_refusal
from liarsdice.ui.parts import ProgressFields, progress_of
from liarsdice.ui.scheduler import Job, Task
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import number_in, reviewed_game
from liarsdice.ui.words import Say, say


class Reviewing(Screen):
    """Shows progress while a job makes the review. If its code cannot be had, `otherwise` opens."""

    template = "ui/reviewing"

    def __init__(
        self, context: Context, job: Job[Screen], otherwise: Callable[[], Screen] | None = None
    ) -> None:
        super().__init__(context)
        self._job, self._otherwise = job, otherwise
        self._task: Task[Screen | None] | None = None

    def title(self) -> Say:
        return say.review.title()

    def enter(self) -> None:
        self.with_bundle("review", self._begin)

    def _begin(self, ok: bool) -> None:
        if ok:
            self._task = self.later.run(or_refusal(self.context, self._job), self.give_way)
        elif self._otherwise:
            self.give_way(self._otherwise())

    def fields(self) -> ProgressFields:
        return progress_of(self._task)


def open_review(context: Context, text: str) -> Screen:
    """`#review/ID`, and then perhaps `/SEAT`, `/MOVE` and `/answer`."""

    def job() -> Job[Screen]:
        # Even checking the stored game is too much to do while drawing.
        return (yield from _reviewed(context, _place_in(context, text)))

    return Reviewing(context, job())


def review_at(context: Context, place: Place, otherwise: Callable[[], Screen]) -> Screen:
    """The review, or `otherwise` if it cannot be fetched."""
    return Reviewing(context, _reviewed(context, place), otherwise)


def _place_in(context: Context, text: str) -> Place:
    result, record, rest = reviewed_game(context, text)
    seat, move, last = [*rest.split("/", 2), "", ""][:3]
    if last not in ("", ANSWER):
        raise RefusedError(say.ui.refused_address())
    seats = context.cast_of(result).people if result.own_seat is None else (result.own_seat,)
    at = number_in(move, range(len(record.actions))) if move else None
    return Place(result, record, number_in(seat, seats), at, answered=bool(last))


def _reviewed(context: Context, place: Place) -> Job[Screen]:
    result, record, seat = place.result, place.record, place.seat
    yield 0.0
    review = yield from context.reviews.review(record, result.players, seat)
    yield 1.0
    scores = review.scores if result.own_seat is not None else None
    # Stored scores never change, but those that this review agrees with can take its fuller note.
    stored = result.scores
    if scores and (stored is None or (stored == scores and stored.note != scores.note)):
        context.store.set_scores(result, scores)
    yield 1.0
    from liarsdice.features.review.screen import ReviewScreen
    from liarsdice.features.review.study import Study

    yield 1.0
    study = Study(review, Timeline(record), seat, result.players)
    yield 1.0
    if place.at is None:
        place = place._replace(at=study.first_lesson())
    if move := study.latest(place.at or 0):
        study.explanation(move)
    yield 1.0
    return ReviewScreen(context, place, study)
