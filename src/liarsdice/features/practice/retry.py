"""`#retry/ID/MOVE`: one position of a finished game, to try again."""

from __future__ import annotations

from liarsdice.features.practice.asking import resume
from liarsdice.features.practice.attempts import note_attempt
from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.questions import Moment, Question, mistakes_in
from liarsdice.features.practice.series import Series
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Screen
from liarsdice.ui.stored import number_in, reviewed_game
from liarsdice.ui.table.narration import rules_name
from liarsdice.ui.words import Say, say


class Retry(Series):
    """It can be taken any number of times. A mistake that it puts right leaves practice."""

    size = 1

    def __init__(self, context: Context, moment: Moment) -> None:
        super().__init__(context)
        self._moment, self._question = moment, moment.question(context)
        self._answers: tuple[Answer, ...] = ()

    def title(self) -> Say:
        return say.ui.drill_retry()

    def subtitle(self, number: int) -> Say:
        return rules_name(self._moment.record.rules)

    def question(self, number: int) -> Question:
        return self._question

    def answers(self) -> tuple[Answer, ...]:
        return self._answers

    def keep(self, question: Question, answer: Answer) -> None:
        self._answers = (answer,)
        if self._moment in mistakes_in(self._moment.result):
            context = self.context
            note_attempt(context.store, question.name, answer.right, context.today())

    def address(self, answer: int | None = None) -> str:
        return f"retry/{self._moment.result.id}/{self._moment.at}"

    def ending(self) -> Screen:
        return resume(Retry(self.context, self._moment))


def open_retry(context: Context, text: str) -> Screen:
    """Any move of the game."""
    result, record, rest = reviewed_game(context, text)
    at = number_in(rest, range(len(record.actions)))
    return resume(Retry(context, Moment(result, record, at)))
