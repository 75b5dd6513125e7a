"""A daily's result as a message. No form of it gives away a die or a bid.

Its short lines keep within 30 characters, so that none wraps in a chat on a small phone.
"""

from __future__ import annotations

from typing import NamedTuple

from liarsdice.games import Kind, Result
from liarsdice.play import Mark
from liarsdice.ui.naming import signed
from liarsdice.ui.table.narration import place_name
from liarsdice.ui.words import Say, Text, Words, say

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
        return say.game.share_place(
            place=place_name(self.result.place), seats=len(self.result.players)
        )

    @property
    def help_taken(self) -> Say:
        hints = self.result.hints
        return say.game.share_hints(n=hints) if hints else say.game.share_no_hints()

    @property
    def terms(self) -> Say:
        """The streak, and the hints taken."""
        if self.result.kind is Kind.LATE:
            return say.game.share_late(help=self.help_taken)
        return say.game.share_streak(n=self.streak, help=self.help_taken)

    def rows(self, longest: int) -> list[list[Mark]]:
        """The marks in the widest block that lacks at most one, at the end of its last row."""
        count = len(self.marks)
        width = next(n for n in range(min(longest, count), 0, -1) if -count % n <= 1)
        return [self.marks[start : start + width] for start in range(0, count, width)]


def with_marks(card: Scorecard, words: Words) -> str:
    """Lines that are short enough for a chat on a small phone."""
    result = card.result
    standing = say.game.share_par(place=card.place, par=card.par) if card.par else card.place
    if result.place == 1:
        standing = say.game.share_won(standing=standing)
    elif card.par and result.place < card.par:
        standing = say.game.share_beat_par(standing=standing)
    lines: list[Text] = [say.game.share_title(iso_date=result.day.isoformat()), standing]
    for row in card.rows(_MARKS_IN_A_ROW):
        lines.append("".join(words(say.game.share_mark(mark=mark.value)) for mark in row))
    if scores := result.scores:
        lines.append(say.ui.share_scores(skill=scores.skill, luck=signed(scores.luck)))
    return "\n".join(map(words, [*lines, card.terms]))


def in_words(card: Scorecard, words: Words) -> str:
    """Sentences with no symbol in them, for a friend who listens, or a chat with no emoji."""
    result, marks = card.result, card.marks
    outcome = say.game.spoken_won if result.place == 1 else say.game.spoken_placed
    said = [outcome(iso_date=result.day.isoformat(), place=card.place)]
    if card.par:
        said.append(say.game.spoken_par(place=place_name(card.par)))
    said.append(say.game.spoken_calls(n=marks.count(Mark.WON), rounds=len(marks)))
    if scores := result.scores:
        scored = say.game.spoken_unlucky if scores.luck < 0 else say.game.spoken_scores
        said.append(scored(skill=scores.skill, luck=abs(scores.luck)))
    said.append(say.game.spoken_streak(n=card.streak) if card.streak else say.game.spoken_late())
    said.append(
        say.game.spoken_hints(n=result.hints) if result.hints else say.game.spoken_no_hints()
    )
    return words(said)
