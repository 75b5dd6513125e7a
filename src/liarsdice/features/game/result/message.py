"""A daily's result as a message. No form of it gives away a die or a bid.

Its short lines keep within 30 characters, so that none wraps in a chat on a small phone.
"""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.games import Kind, Result
from liarsdice.play import Mark
from liarsdice.ui.naming import signed
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, Words

_MARKS_IN_A_ROW = 8


class Scorecard(NamedTuple):
    """All that a shared result says."""

    result: Result
    marks: list[Mark]
    par: int | None
    streak: int
    """0 if it was played late."""
    boast: Say | None = None

    @property
    def place(self) -> Say:
        return Say(
            "share.place", place=place_name(self.result.place), seats=len(self.result.players)
        )

    @property
    def help_taken(self) -> Say:
        hints = self.result.hints
        return Say("share.hints" if hints else "share.no-hints", n=hints)

    @property
    def terms(self) -> Say:
        """The streak, and the hints taken."""
        late = self.result.kind is Kind.LATE
        return Say("share.late" if late else "share.streak", n=self.streak, help=self.help_taken)

    def rows(self, longest: int) -> list[list[Mark]]:
        """The marks in the widest block that lacks at most one, at the end of its last row."""
        count = len(self.marks)
        width = next(n for n in range(min(longest, count), 0, -1) if -count % n <= 1)
        return [self.marks[start : start + width] for start in range(0, count, width)]


def with_marks(card: Scorecard, words: Words) -> str:
    """Lines that are short enough for a chat on a small phone."""
    result = card.result
    standing = Say("share.par", place=card.place, par=card.par) if card.par else card.place
    if result.place == 1:
        standing = Say("share.won", standing=standing)
    elif card.par and result.place < card.par:
        standing = Say("share.beat-par", standing=standing)
    lines: list[Text] = [Say("share.title", day=result.day.isoformat()), standing]
    for row in card.rows(_MARKS_IN_A_ROW):
        lines.append("".join(words(Say(f"share.mark.{mark.value}")) for mark in row))
    if scores := result.scores:
        lines.append(Say("share.scores", skill=scores.skill, luck=signed(scores.luck)))
    return "\n".join(map(words, [*lines, card.terms]))


def in_words(card: Scorecard, words: Words) -> str:
    """Sentences with no symbol in them, for a friend who listens, or a chat with no emoji."""
    result, marks = card.result, card.marks
    outcome = "spoken.won" if result.place == 1 else "spoken.placed"
    said = [Say(outcome, day=result.day.isoformat(), place=card.place)]
    if card.par:
        said.append(Say("spoken.par", place=place_name(card.par)))
    said.append(Say("spoken.calls", n=marks.count(Mark.WON), rounds=len(marks)))
    if scores := result.scores:
        luck = "spoken.unlucky" if scores.luck < 0 else "spoken.scores"
        said.append(Say(luck, skill=scores.skill, luck=abs(scores.luck)))
    said.append(Say("spoken.streak" if card.streak else "spoken.late", n=card.streak))
    hints = "spoken.hints" if result.hints else "spoken.no-hints"
    said.append(Say(hints, n=result.hints))
    return words(said)
