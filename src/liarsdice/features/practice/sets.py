"""A set of practice: `#drills/TOPIC`, then an answer's number, or `score`."""

from __future__ import annotations

from contextlib import suppress

from liarsdice.features.practice.asking import resume, screen_in
from liarsdice.features.practice.attempts import note_attempt
from liarsdice.features.practice.choosing import MISTAKES, backlog, next_set
from liarsdice.features.practice.lines import Answer, read_set, write_set
from liarsdice.features.practice.public.themes import theme_name
from liarsdice.features.practice.questions import Question, Questions
from liarsdice.features.practice.score import ScoreFields, score_fields
from liarsdice.features.practice.series import Series
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.messages import Rename
from liarsdice.ui.notice import Notice
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.words import Say, say

_SCORE = "score"


class SetScoreFields(ScoreFields):
    outlook: Say | None
    more: bool


class PracticeSet(Series):
    """Each topic's latest set is a setting, so that a reload or a visit to the board keeps it."""

    def __init__(
        self, context: Context, questions: Questions, topic: str, names: tuple[str, ...]
    ) -> None:
        super().__init__(context)
        self.topic, self._questions, self._names = topic, questions, names
        self._answers: tuple[Answer, ...] = ()
        self._before: str | None = None

    def anew(self) -> PracticeSet:
        """Leave the stored answers behind, even if they are to the same positions."""
        self._before = self.context.store.setting(_setting(self.topic))
        return self

    def title(self) -> Say:
        return theme_name(self.topic)

    def question(self, number: int) -> Question:
        return self._questions.named(self._names[number])

    def answers(self) -> tuple[Answer, ...]:
        names, stored = stored_set(self.context, self.topic)
        if names == self._names and write_set(names, stored) != self._before:
            self._answers += stored[len(self._answers) :]
        return self._answers

    def keep(self, question: Question, answer: Answer) -> None:
        store, self._answers = self.context.store, (*self.answers(), answer)
        store.set_setting(_setting(self.topic), write_set(self._names, self._answers))
        note_attempt(store, question.name, answer.right, self.context.today())

    def address(self, answer: int | None = None) -> str:
        return f"drills/{self.topic}" + ("" if answer is None else f"/{answer + 1}")

    def ending(self) -> Screen:
        return SetScoreScreen(self)


class SetScoreScreen(Screen):
    """A finished set."""

    template = "practice/set"

    def __init__(self, finished: PracticeSet) -> None:
        context = finished.context
        super().__init__(context)
        self._set, perfect = finished, all(answer.right for answer in finished.answers())
        self._fields: SetScoreFields = {
            **score_fields(finished),
            "outlook": None if perfect else say.practice.will_return(),
            "more": finished.topic != MISTAKES
            or bool(backlog(context.store, Questions(context), context.today()).due),
        }

    def title(self) -> Say:
        return self._set.title()

    def enter(self) -> None:
        self.context.do(Rename(f"{self._set.address()}/{_SCORE}"))
        self.context.announce(self._fields["score"])

    def handlers(self) -> Handlers:
        return {"more": lambda _: self.give_way(open_set(self.context, self._set.topic, ""))}

    def fields(self) -> SetScoreFields:
        return self._fields


def _setting(topic: str) -> str:
    return f"set-{topic}"


def stored_set(context: Context, topic: str) -> tuple[tuple[str, ...], tuple[Answer, ...]]:
    """The names and answers of a topic's latest set, if it has one that can be read."""
    with suppress(ValueError):
        return read_set(context.store.setting(_setting(topic)) or "")
    return (), ()


def open_set(context: Context, topic: str, rest: str) -> Screen:
    """The topic alone goes on with its set, or begins another if that is finished."""
    if rest not in ("", _SCORE, *(str(number + 1) for number in range(PracticeSet.size))):
        raise RefusedError(say.ui.refused_address())
    questions, (names, answers) = Questions(context), stored_set(context, topic)
    if names and (rest or len(answers) < len(names)) and all(map(questions.can_ask, names)):
        return screen_in(
            PracticeSet(context, questions, topic, names), "" if rest == _SCORE else rest
        )
    if names := next_set(context.store, questions, topic, context.today()):
        return resume(PracticeSet(context, questions, topic, names).anew())
    title, back = theme_name(topic), say.ui.drill_title()
    return Notice(context, title, say.practice.nothing_due(), {"label": back, "address": "drills"})
