"""From the board's addresses, and from typed text, to positions."""

from __future__ import annotations

import re
from typing import NamedTuple

from liarsdice.formats import percent_decoded
from liarsdice.rules import Action, Bid, Round, Rules
from liarsdice.ui.board.checks import checked_line, checked_step
from liarsdice.ui.board.draft import Draft
from liarsdice.ui.board.line import Line
from liarsdice.ui.board.reading import Reader, Written
from liarsdice.ui.board_address import THEN
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say

VERSUS, EDIT, PLAY = "vs", "edit", "play"
_LONGEST = 8000


class Address(NamedTuple):
    """`analyse/POSITION/then/MOVES/vs/MOVE`, `analyse/POSITION/edit`, or `.../play/GAME`."""

    position: str
    parts: dict[str, str]
    """What follows each of the marking words that is there."""

    @classmethod
    def of(cls, fragment: str) -> Address:
        # Trackers add their tails after a ? or an &.
        text = re.split("[?&]", percent_decoded(fragment[:_LONGEST]).lower())[0]
        marks = rf"/({THEN}|{VERSUS}|{EDIT}|{PLAY})(?![a-z])"
        position, *rest = re.split(marks, text.partition("analyse")[2])
        parts = {word: part.strip("/") for word, part in zip(rest[::2], rest[1::2], strict=True)}
        return cls(position.strip("/ .,)"), parts)

    def line(self, reader: Reader) -> Line:
        """Raises `RefusedError`, saying what is impossible."""
        line = _line(reader.read(self.position), Rules())
        for action in self._actions(reader, THEN):
            line = checked_step(line, action)
        return line

    def versus(self, reader: Reader) -> Action | None:
        """The move to compare with."""
        return next(iter(self._actions(reader, VERSUS)), None)

    def _actions(self, reader: Reader, word: str) -> tuple[Action, ...]:
        return reader.read(self.parts.get(word, ""), moves_only=True).actions


def typed(reader: Reader, text: str, draft: Draft) -> Line | Draft:
    """A position, or a message with a link to one. Rules or bids alone change only the draft."""
    if link := re.search(r"#\s*(analyse\S*)", text[:_LONGEST], re.IGNORECASE):
        return Address.of(link[1]).line(reader)
    written = reader.read(text)
    bids = tuple(action for action in written.actions if isinstance(action, Bid))
    if written.counts or len(bids) < len(written.actions):
        return _line(written, draft.rules)
    if not (written.rules or bids):
        raise RefusedError(Say("board.no.parts"))
    changed = draft._replace(rules=written.rules or draft.rules, bids=bids or draft.bids)
    return changed._replace(palifico=written.palifico or draft.palifico)


def _line(written: Written, rules: Rules) -> Line:
    if not written.counts:
        raise RefusedError(Say("board.no.parts"))
    opening = Round(written.rules or rules, written.counts, palifico=written.palifico)
    return checked_line(opening, written.hand, written.actions)
