"""A run of questions, and where its answers are kept."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TypedDict

from liarsdice.features.practice.lines import SET_SIZE, Answer
from liarsdice.features.practice.questions import Question
from liarsdice.ui.context import Context
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import Say, say


class StepFields(TypedDict):
    """One question's place in `practice/steps.html`."""

    mark: str
    label: Say
    current: str | None


class Series(ABC):
    """Questions are counted from 0, and answered in order."""

    size = SET_SIZE

    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def title(self) -> Say:
        """Of every screen in it."""

    def subtitle(self, number: int) -> Say:
        """Under the title, while that question is asked."""
        return say.practice.position(number=number + 1, size=self.size)

    @abstractmethod
    def question(self, number: int) -> Question:
        """The one with that number."""

    @abstractmethod
    def answers(self) -> tuple[Answer, ...]:
        """Those so far, including any given in another tab."""

    @abstractmethod
    def keep(self, question: Question, answer: Answer) -> None:
        """Add the answer to the first question that has none."""

    @abstractmethod
    def address(self, answer: int | None = None) -> str:
        """Where a reload finds that question's answer, or else the next thing to do."""

    @abstractmethod
    def ending(self) -> Screen:
        """What follows the last answer."""

    def replacement(self) -> Series | None:
        """A series that should be shown instead, now that time has passed."""
        return None

    def steps(self, current: int | None = None) -> list[StepFields]:
        """How each question has gone. A lone question has no steps."""
        marks = ["right" if answer.right else "wrong" for answer in self.answers()]
        marks += ["open"] * (self.size - len(marks))
        return [
            {
                "mark": mark,
                "label": say.practice.step(mark=mark, number=number + 1),
                "current": "step" if number == current else None,
            }
            for number, mark in enumerate(marks)
            if self.size > 1
        ]
