"""What a text says of a position: `pub 5,5 12446 4x5`, or "I have 1 2 4 4 6, Ann bid four 5s".

Only the few phrases in `_PHRASES` are read, and ordinary words between them passed over. Anything
else is a doubt, for the player to settle in the set-up. That is no reason to add a phrase.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.features.board.figures import Run, digits, parts
from liarsdice.features.board.hands import in_figures
from liarsdice.features.board.lexicon import Piece
from liarsdice.features.board.vocabulary import Kind
from liarsdice.rules import MAX_DICE, MIN_SEATS, Action, Bid, Call, Rules
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say, say

YOU, UNSAID = "<you>", ""
"""Who moved, where no name says."""


class Move(NamedTuple):
    who: str
    action: Action


@dataclass
class Written:
    """What a text gives of a position. It has been read, but not checked."""

    rules: Rules | None = None
    palifico: bool = False
    hand: Hand = ()
    moves: list[Move] = field(default_factory=list)
    counts: tuple[int, ...] = ()
    """Everybody's dice, from the opener."""
    lives: tuple[int, ...] = ()
    """Everybody's, in the order of the counts."""
    theirs: list[tuple[str, int]] = field(default_factory=list)
    """Other players and their dice, in the order given."""
    each: int | None = None
    total: int | None = None
    seats: int | None = None
    doubt: Say | None = None


def read(pieces: Iterable[Piece]) -> Written:
    """Raises `RefusedError` at figures that can be neither counts nor a hand."""
    spelt = in_figures(list(pieces))
    written = _Reading().finish(spelt.pieces)
    partial = spelt.grouped and len(written.hand) != (written.each or MAX_DICE)
    if spelt.unsure or partial:
        written.doubt = written.doubt or say.board.unclear_hand()
    return written


class _Reading:
    def __init__(self) -> None:
        self._written = Written()
        self._unread: list[Piece] = []
        self._bare: list[Run] = []
        self._listed: list[Piece] = []
        """The moves, if they are a list with nobody named."""
        self._described: set[str] = set()
        """Those such as "the player before me" whose dice are given. Only a bid seats them."""

    def finish(self, pieces: list[Piece]) -> Written:
        written, kinds, at = self._written, "".join(piece.kind.value for piece in pieces), 0
        while at < len(pieces):
            for pattern, take in _PHRASES:
                if found := pattern.match(kinds, at):
                    take(self, pieces[at : found.end()])
                    at = found.end()
                    break
            else:
                self._unread.append(pieces[at])
                at += 1
        self._place_bare()
        if unclear := _actions(self._unread):
            written.doubt = say.board.unclear_who()
            written.moves = written.moves or [Move(UNSAID, action) for action in unclear]
        elif self._unread:
            written.doubt = say.board.unclear_word(word=self._unread[0].shown)
        elif written.hand and not written.counts and self._hand_may_be_other():
            written.doubt = say.board.unclear_hand()
        elif self._described - {who for who, _ in written.moves} and written.seats != MIN_SEATS:
            written.doubt = say.board.unclear_counts()
        return written

    def _hand_may_be_other(self) -> bool:
        """As in "I have 3", which may be a count, or "I have 2 3 and two 5s"."""
        held = len(self._written.hand)
        first = self._listed[0].value if self._listed else None
        more = isinstance(first, Bid) and held + first.quantity <= MAX_DICE
        return self._written.each != held and (held == 1 or more)

    def move(self, phrase: list[Piece]) -> None:
        # "Safe bid: five 3s" has a label, and no name.
        label = phrase[0].kind is Kind.NAME and len(phrase) > 2 and ":" in phrase[-1].gap
        if self._listed or label:
            self._unread += phrase
            return
        unnamed = YOU if phrase[0].kind in (Kind.SELF, Kind.MINE, Kind.HAND) else UNSAID
        who = phrase[0].word if phrase[0].kind in (Kind.NAME, Kind.RIVAL) else unnamed
        self._written.moves.append(Move(who, next(iter(_actions(phrase)), Call.LIAR)))

    def moves(self, phrase: list[Piece]) -> None:
        if self._written.moves:
            self._unread += phrase
            return
        self._listed = phrase
        self._written.moves = [Move(UNSAID, action) for action in _actions(phrase)]

    def fact(self, phrase: list[Piece]) -> None:
        """What is said of the whole table, which may be said only one way."""
        kinds = {piece.kind for piece in phrase}
        number = next((int(it.word) for it in phrase if it.kind in (Kind.FIGURE, Kind.SEATS)), 0)
        facts: dict[Kind, tuple[str, object]] = {
            Kind.RULES: ("rules", phrase[0].value),
            Kind.PALIFICO: ("palifico", True),
            Kind.EACH: ("each", number),
            Kind.TOTAL: ("total", number),
            Kind.OPPONENTS: ("seats", number + 1),
        }
        name, value = next((facts[kind] for kind in facts if kind in kinds), ("seats", number))
        if getattr(self._written, name) not in (None, False, value):
            self._unread.append(phrase[0])
        setattr(self._written, name, value)

    def theirs(self, phrase: list[Piece]) -> None:
        if phrase[0].kind is Kind.RIVAL:
            self._described.add(phrase[0].word)
        self._written.theirs.append((phrase[0].word, int(_figures(phrase)[0].word)))

    def hand(self, phrase: list[Piece]) -> None:
        """The hand, and perhaps the counts after it."""
        run = _figures(phrase)
        if self._written.hand:
            self._unread += run
            return
        hand = parts(run)[0]
        rest = digits(run[len(hand) :])
        counted = len(digits(run)) > MAX_DICE or len(digits(hand)) in rest
        if counted and len(rest) >= MIN_SEATS:
            self._set_counts(run[len(hand) :])
            run = hand
        self._written.hand = digits(run)

    def _set_counts(self, run: Run) -> None:
        if self._written.counts or (len(run) > 1 and max(len(f.word) for f in run) > 2):
            raise RefusedError(say.board.no_parts())
        self._written.counts = digits(run) if len(run) == 1 else tuple(int(f.word) for f in run)

    def labelled(self, phrase: list[Piece]) -> None:
        """The counts, and perhaps the hand after them."""
        counts, *hand = parts(_figures(phrase))
        self._set_counts(counts)
        self._bare += hand

    def lives(self, phrase: list[Piece]) -> None:
        """Everybody's lives, and perhaps the counts and the hand after them."""
        if self._written.lives:
            self._unread += phrase
            return
        figures, *last = parts(_figures(phrase))
        lives, *middle = parts(figures) if last else [figures]
        self._written.lives = digits(lives)
        self._bare += middle + last

    def bare(self, phrase: list[Piece]) -> None:
        self._bare.append(_figures(phrase))

    def pass_over(self, _phrase: list[Piece]) -> None:
        """They say nothing of the position."""

    def _place_bare(self) -> None:
        """Figures with no word to explain them are the counts and then the hand."""
        written, runs = self._written, self._bare
        if len(runs) == 1 and not (written.hand or written.counts):
            runs = parts(runs[0])
        if len(runs) == 2 and len(runs[0]) == 1 < len(runs[1]) and len(runs[0][0].word) > 1:
            runs.reverse()  # Of "12446" and "5 5 5", the first is the hand.
        for run in runs:
            dice = digits(run)
            if written.hand and (written.counts or len(dice) == 1):
                self._unread += run
            elif written.hand or (run is not runs[-1] and not written.counts):
                self._set_counts(run)
            elif written.counts or len(dice) == (written.each or MAX_DICE):
                written.hand = dice
            elif self._unread:
                self._unread += run
            else:
                raise RefusedError(say.board.no_parts())


def _figures(phrase: list[Piece]) -> Run:
    return [piece for piece in phrase if piece.kind is Kind.FIGURE]


def _actions(phrase: list[Piece]) -> list[Action]:
    return [piece.value for piece in phrase if isinstance(piece.value, Bid | Call)]


# The patterns are spelt in `Kind`'s letters. A move stands alone, and is no question.
_START, _END = "(?<![_waihHsmkt])", "(?=[,.Prm]|[wai][sk]|$)"
_RUN = "n(?:,*n(?![dpoeT]))*"
_TAKEN: dict[str, Callable[[_Reading, list[Piece]], None]] = {
    f"{_START}(?:[wai](?:sb|hbs|[sk]?c|k)|Hbs|m[bc]|[ta]b){_END}": _Reading.move,
    f"{_START}l?[bc](?:[,.P]*[bc])*{_END}": _Reading.moves,
    r"[rPD]|n[po]|nd?_*[eT]|pn(?=[.HrP]|,[^n]|,n[de]|$)": _Reading.fact,
    r"[eT][_h]*n(?:d|(?![po]|,?n[^po]|,?n$))": _Reading.fact,
    f"{_START}[wa][h_]*nd(?!_*[eT])": _Reading.theirs,
    f"H_*{_RUN}(?![ndpoeT])": _Reading.hand,
    f"[Cd]_*(?=n,?n){_RUN}": _Reading.labelled,
    f"L_*(?=n,?n){_RUN}": _Reading.lives,
    f"{_RUN}(?![ndpoeT])": _Reading.bare,
    rf"{_START}_*(?:is?|m)?c\?": _Reading.pass_over,  # "Liar?" is what the board is asked.
    "[_,.?idC]": _Reading.pass_over,
    # "We are", "we are at" and "in all", where they have no number or bid of their own.
    "[pt](?=_*(?:[DPr]|n[dop])|_+[,.])|T(?=_*np)|(?<=np)T(?=[,.]|$)": _Reading.pass_over,
}
_PHRASES = [(re.compile(pattern), take) for pattern, take in _TAKEN.items()]
