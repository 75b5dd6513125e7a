"""Five a day: `#five`, `#five/DATE`, and `#five/DATE/NUMBER` for one answer."""

from __future__ import annotations

from datetime import date

from liarsdice.features.practice.asking import screen_in
from liarsdice.features.practice.attempts import attempts_at, note_attempt
from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.public.answered import five_answers, five_score, keep_five
from liarsdice.features.practice.questions import Question, puzzle_question
from liarsdice.features.practice.score import ScoreFields, score_fields
from liarsdice.features.practice.series import Series
from liarsdice.formats.headings import headed
from liarsdice.play import daily_date
from liarsdice.review.puzzles import FIRST_DAY, FIVE, numbers_on
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.messages import Rename
from liarsdice.ui.notice import WayFields, refusal
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.sharing import ShareFields, Sharer
from liarsdice.ui.words import Say, Text, say


class FiveFields(ScoreFields, ShareFields):
    day: date
    new_day: bool
    daily: bool
    countdown: Say


class Five(Series):
    """One date's. Once begun it keeps its date, so midnight takes nothing away.

    A set that was opened as today's, with no date, is `floating` until its first answer.
    """

    def __init__(self, context: Context, day: date, floating: bool) -> None:
        super().__init__(context)
        self.day, self._floating = day, floating

    def title(self) -> Say:
        return say.ui.five_title()

    def subtitle(self, number: int) -> Say:
        if self.day == self.context.today():
            return super().subtitle(number)
        return say.practice.five_position(day=self.day, number=number + 1, size=self.size)

    def question(self, number: int) -> Question:
        return puzzle_question(self.context, FIVE, numbers_on(self.day)[number])

    def answers(self) -> tuple[Answer, ...]:
        return five_answers(self.context.store, self.day)

    def keep(self, question: Question, answer: Answer) -> None:
        store = self.context.store
        keep_five(store, self.day, (*self.answers(), answer))
        if not answer.right or question.name in attempts_at(store, FIVE):
            note_attempt(store, question.name, answer.right, self.context.today())

    def address(self, answer: int | None = None) -> str:
        if answer is not None:
            return f"five/{self.day}/{answer + 1}"
        under_way = 0 < len(self.answers()) < self.size
        return f"five/{self.day}" if under_way or self.day != self.context.today() else "five"

    def ending(self) -> Screen:
        return FiveScoreScreen(self)

    def replacement(self) -> Series | None:
        today = self.context.today()
        stale = self._floating and self.day != today and not self.answers()
        return Five(self.context, today, floating=True) if stale else None

    def share_text(self) -> str:
        """Three short lines, which give no move away."""
        words, answers = self.context.words, self.answers()
        right = sum(answer.right for answer in answers)
        lines: list[Text] = [
            say.practice.five_share(iso_date=self.day.isoformat(), right=right, size=self.size),
            "".join(
                words(say.practice.five_share_mark(mark=step["mark"])) for step in self.steps()
            ),
        ]
        if page := self.context.device.public_page:
            lines.append(f"{page}#five/{self.day}")
        return headed("\n".join(map(words, lines)))


class FiveScoreScreen(Screen):
    """A finished five: the score, the text to share, and what to do next."""

    template = "practice/five"

    def __init__(self, five: Five) -> None:
        super().__init__(five.context)
        self._five, self._text, self._score = five, five.share_text(), score_fields(five)
        self._sharer = Sharer(self, "share-text")

    def title(self) -> Say:
        return self._five.title()

    def enter(self) -> None:
        self.context.do(Rename(self._five.address()))
        self.context.announce(self._score["score"])

    def handlers(self) -> Handlers:
        return {
            "share": lambda _: self._sharer.share(self._text),
            "copy": lambda _: self._sharer.copy(self._text),
            "today": lambda _: self.give_way(open_five(self.context, "")),
        }

    def fields(self) -> FiveFields:
        context = self.context
        today, (hours, minutes) = context.today(), context.until_midnight()
        return {
            **self._score,
            **self._sharer.fields(self._text, "result"),
            "day": self._five.day,
            "new_day": five_score(context.store, today) is None,
            "daily": context.store.daily(today) is None,
            "countdown": say.practice.five_countdown(hours=hours, minutes=minutes),
        }


def open_five(context: Context, text: str) -> Screen:
    """Any date from the first to today."""
    written, _, rest = text.partition("/")
    day = daily_date(written) if written else context.today()
    if day is None:
        raise RefusedError(say.practice.five_refused_date())
    to_today: WayFields = {"label": say.practice.five_today(), "address": "five"}
    if day > context.today():
        return refusal(context, say.practice.five_refused_future(day=day), to_today)
    # The sets go round, so an earlier date would give away a later one. A slow clock keeps its own.
    if day < min(FIRST_DAY, context.today()) and not five_answers(context.store, day):
        return refusal(context, say.practice.five_refused_early(day=FIRST_DAY), to_today)
    return screen_in(Five(context, day, floating=not written), rest)
