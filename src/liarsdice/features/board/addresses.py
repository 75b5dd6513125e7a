"""From the board's addresses, and from typed text, to positions."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from liarsdice.features.board.checks import checked_step
from liarsdice.features.board.draft import Draft
from liarsdice.features.board.lexicon import Lexicon
from liarsdice.features.board.line import Line
from liarsdice.features.board.reading import Written, read
from liarsdice.features.board.seating import Unsure, seated
from liarsdice.formats import percent_decoded
from liarsdice.review.opponents import SOUND, Opponents, opponents_of
from liarsdice.rules import Action, Rules, View
from liarsdice.ui.board_address import AGAINST, THEN, VERSUS
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import say

EDIT, PLAY = "edit", "play"
_LONGEST, _QUOTED = 8000, 60


class Address(NamedTuple):
    """`analyse/POSITION/against/NAMES`, and then `/then/MOVES/vs/MOVE`, `/edit` or `/play/GAME`."""

    position: str
    parts: dict[str, str]
    """What follows each of the marking words that is there."""

    @classmethod
    def of(cls, fragment: str) -> Address:
        # Trackers add their tails after a ? or an &.
        text = re.split("[?&]", percent_decoded(fragment[:_LONGEST]).lower())[0]
        marks = rf"/({AGAINST}|{THEN}|{VERSUS}|{EDIT}|{PLAY})(?![a-z])"
        position, *rest = re.split(marks, text.partition("analyse")[2])
        parts = {word: part.strip("/") for word, part in zip(rest[::2], rest[1::2], strict=True)}
        return cls(position.strip("/ .,)"), parts)

    def line(self, lexicon: Lexicon) -> Line:
        """Raises `RefusedError`, saying what is impossible. An address leaves nothing out."""
        written = _beyond_doubt(read(lexicon.pieces(self.position)))
        if not (written.hand and (written.counts or written.theirs or written.seats)):
            raise RefusedError(say.board.no_parts())
        line = seated(written, Draft(Rules(), Rules().starting_counts(2)))
        if isinstance(line, Unsure):
            raise RefusedError(line.doubt)
        for action in self._actions(lexicon, THEN):
            line = checked_step(line, action)
        return line

    def against(self, view: View) -> Opponents:
        """Raises `RefusedError` unless they are known, and as many as the position has."""
        written = self.parts.get(AGAINST, SOUND).strip("/ .,)")
        try:
            return opponents_of(view, written.split(",") if "," in written else written)
        except ValueError:
            raise RefusedError(say.board.no_opponents(names=written[:_QUOTED])) from None

    def versus(self, lexicon: Lexicon) -> Action | None:
        """The move to compare with."""
        return next(iter(self._actions(lexicon, VERSUS)), None)

    def _actions(self, lexicon: Lexicon, word: str) -> list[Action]:
        pieces = lexicon.pieces(self.parts.get(word, ""), after_a_bid=True)
        return [move.action for move in _beyond_doubt(read(pieces)).moves]


def linked(text: str) -> Address | None:
    """The address in a message that links to the board."""
    link = re.search(r"#\s*(analyse\S*)", text[:_LONGEST], re.IGNORECASE)
    return Address.of(link[1]) if link else None


def typed(lexicon: Lexicon, text: str, tapped: Draft) -> Line | Unsure:
    """A position or a part of one, or a message with a link to one."""
    if address := linked(text):
        return address.line(lexicon)
    written = read(lexicon.pieces(text))
    if written == Written(doubt=written.doubt):
        raise RefusedError(say.board.no_parts())
    return seated(written, tapped)


def rules_in(lexicon: Lexicon, text: str) -> Rules | None:
    """The first rules that a text names, even if the rest of it is impossible."""
    with suppress(RefusedError):
        named = (piece.value for piece in lexicon.pieces(text))
        return next((value for value in named if isinstance(value, Rules)), None)
    return None


def _beyond_doubt(written: Written) -> Written:
    if written.doubt:
        raise RefusedError(written.doubt)
    return written
