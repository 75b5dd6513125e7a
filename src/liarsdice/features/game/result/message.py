"""A daily's result as a message. No form of it gives away a die or a bid.

Names apart, its lines keep within 30 characters, so that none wraps in a chat on a small phone.
"""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from liarsdice.formats.headings import daily_number, headed
from liarsdice.games import Result
from liarsdice.play import Mark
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
    standing: Say | None = None
    """Among the friends who have played."""

    @property
    def number(self) -> str:
        return str(daily_number(self.result.day))

    @property
    def place(self) -> Say:
        return say.game.share_place(
            place=place_name(self.result.place), seats=len(self.result.players)
        )

    @property
    def outcome(self) -> Say:
        """The place, and where that stands among friends."""
        if self.standing is None:
            return self.place
        return say.game.result_among(place=self.place, standing=self.standing)

    @property
    def score(self) -> list[Say]:
        """The skill, and beating par."""
        scores, beat_par = self.result.scores, self.result.place < (self.par or 0)
        said = [say.game.share_skill(skill=scores.skill)] if scores else []
        return said + [say.game.share_beat_par()] * beat_par

    @property
    def terms(self) -> list[Say]:
        """Hints, a streak and lateness, each only if there is one."""
        hints = self.result.hints
        return [
            *[say.game.share_hints(n=hints)] * bool(hints),
            *[say.game.share_streak(n=self.streak)] * (self.streak > 1),
            *[say.game.share_late()] * self.result.late,
        ]

    def rows(self, longest: int) -> list[list[Mark]]:
        """The marks in the widest block that lacks at most one, at the end of its last row."""
        count = len(self.marks)
        width = next(n for n in range(min(longest, count), 0, -1) if -count % n <= 1)
        return [self.marks[start : start + width] for start in range(0, count, width)]


def in_line(parts: list[Say]) -> Say:
    """One or more short things, set apart by dots."""
    return reduce(lambda first, second: say.game.share_both(first=first, second=second), parts)


def with_marks(card: Scorecard, words: Words) -> str:
    """Lines that are short enough for a chat on a small phone."""
    won = card.result.place == 1
    lines: list[Text] = [
        say.game.share_title(daily=card.number),
        say.game.share_won(outcome=card.outcome) if won else card.outcome,
    ]
    for row in card.rows(_MARKS_IN_A_ROW):
        lines.append("".join(words(say.game.share_mark(mark=mark.value)) for mark in row))
    lines += map(in_line, filter(None, (card.score, card.terms)))
    return headed("\n".join(map(words, lines)))


def in_words(card: Scorecard, words: Words) -> str:
    """Sentences without the marks, for a friend who listens, or a chat with no emoji."""
    said = [
        say.game.spoken_placed(daily=card.number, outcome=card.outcome),
        say.game.spoken_calls(n=card.marks.count(Mark.WON), rounds=len(card.marks)),
    ]
    said += [say.game.spoken(what=part) for part in (*card.score, *card.terms)]
    return headed(words(said))
