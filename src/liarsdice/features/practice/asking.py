"""The two screens of every question: the table, and then the answer explained."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.practice.lines import Answer
from liarsdice.features.practice.marking import Marking
from liarsdice.features.practice.series import Series, StepFields
from liarsdice.review.game import load
from liarsdice.rules import Action, Rules
from liarsdice.ui.board_address import board_address
from liarsdice.ui.coach.card import ReasonsFields
from liarsdice.ui.context import RefusedError
from liarsdice.ui.guard import Care
from liarsdice.ui.messages import Key, Rename
from liarsdice.ui.notice import refusal
from liarsdice.ui.screen import Handlers, Screen
from liarsdice.ui.table.controls import ControlFields, Controls
from liarsdice.ui.table.felt import Felt, FeltFields
from liarsdice.ui.table.log import Log
from liarsdice.ui.table.narration import read_out
from liarsdice.ui.table.picker import Picker
from liarsdice.ui.words import Say, say


class QuestionFields(FeltFields, ControlFields):
    name: str
    steps: list[StepFields]


class AnswerFields(TypedDict):
    subtitle: Say
    steps: list[StepFields]
    mark: str
    verdict: Say
    notes: list[Say]
    decisive: Say
    reasons: ReasonsFields
    board: str
    onward: Say | None
    name: str


class _SeriesScreen(Screen):
    """Either screen of one question in a series."""

    def __init__(self, series: Series, number: int) -> None:
        super().__init__(series.context)
        self._series, self._number = series, number
        self._question = series.question(number)

    def title(self) -> Say:
        return self._series.title()

    def shown_rules(self) -> Rules:
        return self._question.sight.table.rules

    @property
    def care(self) -> Care:
        return Care.ANSWER if self.context.device.scripted else Care.TABLE


class QuestionScreen(_SeriesScreen):
    """Asks for a move. Nothing on it gives the answer away."""

    template = "practice/question"

    def __init__(self, series: Series, number: int) -> None:
        super().__init__(series, number)
        self._controls = Controls(self.context, self._answer, self.press)
        self._controls.picker = Picker(self._question.sight.view())
        self._steps = series.steps(number)
        self._prompt = say.practice.own() if self._question.played else say.practice.fresh()

    def enter(self) -> None:
        self.context.do(Rename(self._series.address()))
        self._read()
        # While the player thinks, so the answer is at once.
        self.later.run(0.0 for _ in load(self._question.sight.table.rules))

    def _read(self) -> None:
        self.context.announce([self._prompt, *read_out(self._question.cast, self._question.sight)])

    def refresh(self) -> None:
        if replacement := self._series.replacement():
            self.give_way(resume(replacement))
        elif self._answered():
            self.give_way(resume(self._series))

    def _answered(self) -> bool:
        return len(self._series.answers()) > self._number

    def handlers(self) -> Handlers:
        return {**self._controls.handlers(), "read": lambda _: self._read()}

    def key(self, key: Key) -> bool:
        return self._controls.key(key, self._controls.primary)

    def _answer(self, move: Action) -> None:
        if self._answered():  # Another tab's answer stands.
            self.give_way(screen_at(self._series, self._number))
            return
        marking = Marking(self._question, move)
        self._series.keep(self._question, Answer(move, marking.right))
        self.context.sound("won" if marking.right else "lost")
        self.give_way(AnswerScreen(self._series, self._number, marking))

    def fields(self) -> QuestionFields:
        name, sight, cast, *_ = self._question
        (seat,), log = sight.hands, Log(cast).fields(sight)
        if self._question.answers:  # A puzzle belongs to no game, so its round has no number.
            log = [{**log[0], "name": say.table.felt_bids()}]
        return {
            **Felt(sight, cast, seat, self._controls.suit).fields(log),
            **self._controls.fields(sight.table.now),
            "subtitle": self._series.subtitle(self._number),
            "tutor": {"lesson": self._prompt, "page": name},
            "name": name,
            "steps": self._steps,
        }


class AnswerScreen(_SeriesScreen):
    """The answer that was given, beside the best one."""

    template = "practice/answer"

    def __init__(self, series: Series, number: int, marking: Marking | None = None) -> None:
        super().__init__(series, number)
        question, (move, right) = self._question, series.answers()[number]
        view = question.sight.view()
        marking = marking or Marking(question, move)
        decisive, reasons = marking.card()
        onward = say.practice.finish() if number + 1 == series.size else say.practice.next()
        self._fields: AnswerFields = {
            "subtitle": series.subtitle(number),
            "steps": series.steps(number),
            "mark": "right" if right else "wrong",
            "verdict": marking.verdict(),
            "notes": marking.notes(),
            "decisive": decisive,
            "reasons": reasons,
            "board": board_address(view, move, against=question.against),
            "onward": onward if series.size > 1 else None,
            "name": question.name,
        }

    def enter(self) -> None:
        fields = self._fields
        self.context.do(Rename(self._series.address(self._number)))
        self.context.announce([fields["verdict"], fields["decisive"], fields["notes"]])

    def handlers(self) -> Handlers:
        return {"next": lambda _: self.give_way(screen_at(self._series, self._number + 1))}

    def key(self, key: Key) -> bool:
        controls = Controls(self.context, lambda _: None, self.press)
        return bool(self._fields["onward"]) and controls.key(key, controls.primary)

    def fields(self) -> AnswerFields:
        return self._fields


def resume(series: Series) -> Screen:
    """The first question without an answer, or else the ending."""
    return screen_at(series, series.size)


def screen_at(series: Series, number: int) -> Screen:
    """That question's answer if it has one. No address skips a question."""
    answers = series.answers()
    if number >= (answered := len(answers)):
        return QuestionScreen(series, answered) if answered < series.size else series.ending()
    if answers[number].move not in series.question(number).sight.view().legal_actions():
        return refusal(series.context, say.practice.unreadable())
    return AnswerScreen(series, number)


def screen_in(series: Series, text: str) -> Screen:
    """For what follows a series' address: nothing, or a question's number from 1."""
    numbers = {"": series.size} | {str(number + 1): number for number in range(series.size)}
    if text not in numbers:
        raise RefusedError(say.ui.refused_address())
    return screen_at(series, numbers[text])
