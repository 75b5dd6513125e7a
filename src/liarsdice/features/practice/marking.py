"""Whether an answer is right, and the card that says why."""

from __future__ import annotations

from liarsdice.features.practice.questions import Question
from liarsdice.review.claims import Why
from liarsdice.review.reasons import Analysis
from liarsdice.rules import Action
from liarsdice.ui.coach.card import YOURS, ReasonsFields, reasons_fields
from liarsdice.ui.table.narration import action_name
from liarsdice.ui.words import Say, say


class Marking:
    """One move. A puzzle's frozen answers decide, so that no later review changes a score."""

    def __init__(self, question: Question, move: Action) -> None:
        self._question, self._move = question, move
        answers, analysis = question.answers, Analysis(question.sight.view(), question.against)
        explanation = analysis.explain(move)
        if not answers:
            decision = analysis.grade(move)
            self.right, self._best = not decision.fault, decision.best
        elif move not in answers:
            self.right, self._best = False, answers[0]
            explanation = analysis.explain(move, answers[0])
        else:
            self.right, self._best = True, move
            if explanation.other.action in answers:
                values = analysis.values
                wrong = (action for action in values if action not in answers)
                explanation = analysis.explain(move, max(wrong, key=values.__getitem__))
        self._explanation = explanation

    def verdict(self) -> Say:
        return say.practice.verdict(
            verdict="right" if self._best == self._move else "close" if self.right else "wrong",
            best=action_name(self._best),
        )

    def notes(self) -> list[Say]:
        """The answers that were as good, and what was played in the game."""
        question, said = self._question, []
        if others := tuple(action_name(a) for a in question.answers if a != self._best):
            said.append(say.practice.also(n=len(others), moves=others))
        if question.played:
            told = say.practice.same if question.played == self._move else say.practice.before
            said.append(told(move=action_name(question.played)))
        return said

    def card(self) -> tuple[Say, ReasonsFields]:
        """The reason that decides it, and a card with the rest."""
        card, reasons = self._card(), self._explanation.reasons
        said = card["sentences"]
        # That every move is bad comes first, but does not choose between them.
        decisive = said.pop(len(said) > 1 and bool(reasons) and reasons[0].why is Why.CORNERED)
        return decisive, card

    def _card(self) -> ReasonsFields:
        question, explanation = self._question, self._explanation
        names = [question.cast.name(seat) for seat in question.sight.table.order]
        if not question.answers:
            return reasons_fields(explanation, names, YOURS)
        card = reasons_fields(
            explanation,
            names,
            (*YOURS, say.ui.reasons_role_worse() if self.right else say.practice.best()),
        )
        if explanation.close or explanation.better.action != self._best:
            # The review names no reason, or has changed its mind since the puzzle was frozen.
            card["sentences"] = [say.practice.played_out(best=action_name(self._best))]
        return card
