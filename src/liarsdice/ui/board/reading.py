"""What a text says of a position: `pub 5,5 12446 4x5`, or "I have 1 2 4 4 6, Ann bid four 5s".

Words are passed over, but never a figure: each belongs to the player before it in its clause, and
to the unit after it. What cannot be placed so is a doubt, for the player to settle. A phrasing that
is misread wants a doubt, or a word in the language's lists, before it wants a new case here.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.rules import FACES, MAX_DICE, MIN_SEATS, Action, Bid, Call, Rules
from liarsdice.ui.board.clause import ANOTHER, MOVING, PEOPLE, UNSAID, YOU, Clause
from liarsdice.ui.board.figures import Run, digits, parts
from liarsdice.ui.board.lexicon import Mark, Meaning, Piece, Word
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say

_UNITS = (Word.DICE, Word.EACH, Word.TOTAL, Word.PLAYERS, Word.SEAT, Word.OTHERS, Word.HIDDEN)
_FACTS = (Mark.FIGURE, Word.PALIFICO, Word.DUEL)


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
    theirs: list[tuple[str, int]] = field(default_factory=list)
    """Other players and their dice, in the order given."""
    yours: int | None = None
    each: int | None = None
    total: int | None = None
    hidden: int | None = None
    """All the dice but your own."""
    seats: int | None = None
    doubt: Say | None = None


def read(pieces: Iterable[Piece]) -> Written:
    """Raises `RefusedError` at figures that can be neither counts nor a hand."""
    return _Reading(list(pieces)).finish()


class _Reading:
    def __init__(self, pieces: list[Piece]) -> None:
        self._written = Written()
        self._rest = pieces[::-1]
        self._lead = Clause()
        self._speaker = UNSAID
        """Whom the sentence has been about."""
        self._after_and = False
        self._last_held: Piece | None = None
        """The last of a hand that may go on."""
        self._grouped = False
        """Whether the hand has dice that look like a bid, as in "two 3s"."""
        self._bare: list[Run] = []

    def finish(self) -> Written:
        while self._rest:
            self._take(self._rest.pop())
        self._end_clause(Mark.STOP)
        self._place_bare()
        if self._grouped and not (len(self._written.hand) == MAX_DICE and self._written.moves):
            self._doubt(Say("board.unclear.hand"))
        return self._written

    def _take(self, piece: Piece) -> None:
        meaning, lead = piece.meaning, self._lead
        paired = meaning is Word.AND and len(lead) == 1 and lead.has(*PEOPLE)  # "Ann and Ben"
        if meaning in (Mark.COMMA, Mark.STOP, Word.AND, Word.BUT) and not paired:
            self._end_clause(meaning)
        elif meaning is Word.ODD:
            self._pass_over(piece)
        elif isinstance(meaning, Word | Mark) and meaning not in _FACTS:
            self._last_held = None
            lead.append(piece)
        else:
            self._fact(piece)
            if hedge := lead.has(Word.HEDGE):
                self._pass_over(hedge)
            self._lead, self._after_and = Clause(), False

    def _fact(self, piece: Piece) -> None:
        written = self._written
        match piece.meaning:
            case Bid(quantity, face) if self._is_held(piece, quantity):
                self._grouped |= quantity > 1
                self._hold(piece, (face,) * quantity)
            case Bid() if shown := self._lead.has(Word.SHOWN):
                self._pass_over(shown)
            case Bid() | Call() as action:
                self._move(action)
            case Rules() as rules if written.rules in (None, rules):
                written.rules = rules
            case Word.PALIFICO:
                written.palifico = True
            case Word.DUEL:
                written.seats = self._once(written.seats, MIN_SEATS)
            case Mark.FIGURE:
                self._figures(self._run(piece))
            case _:
                self._pass_over(piece)

    def _end_clause(self, how: Meaning) -> None:
        moves, lead = self._written.moves, self._lead
        if lead.has(Word.CALLED) and moves and isinstance(moves[-1].action, Bid):
            self._move(Call.LIAR)
        elif lead.kinds == [Word.ME] or (moves and lead.has(Word.SAID) and lead.names):
            self._doubt(Say("board.unclear.who"))  # As in "4x5 (me)", or "Ben raised".
        elif lead.has(Word.AND, Word.DICE, Word.AGAINST) and lead.has(*PEOPLE):
            self._doubt(Say("board.unclear.counts"))  # As in "Ben and I", "her last die", "vs Ben".
        elif lead.has(*PEOPLE):
            self._speaker = lead.subject()
        if how is Mark.STOP:
            self._speaker, self._last_held = UNSAID, None
        self._lead, self._after_and = Clause(), how is Word.AND

    def _who(self, *verbs: Word) -> str:
        """A verb with nobody before it goes on about the same player."""
        lead = self._lead
        who = lead.subject(*verbs)
        # In "I think Ann bid" it is hers, and in "I foolishly bid" it is not.
        if who != YOU and lead.has(Word.SELF) and not lead.has(Word.AGAINST):
            self._doubt(Say("board.unclear.who"))
        if who or not lead.has(*verbs) or lead.has(Word.THE_BID, Word.AGAINST):
            self._speaker = who
        return self._speaker

    def _move(self, action: Action) -> None:
        moves, lead, who = self._written.moves, self._lead, self._who(*MOVING)
        self._last_held, calling = None, lead.has(Word.CALL, Word.CALLED)
        if moves and action == moves[-1].action and calling:
            action = Call.LIAR  # "Ben called my six 4s"
        elif len(moves) > 1 and action == moves[-2].action and moves[-1].action is Call.LIAR:
            return  # "Liar on six 4s"
        # In "I have 1 2 4, bid two 3s", a lone bid is the one to beat.
        terse = lead.has(Word.BID) and not (lead.has(*PEOPLE) or self._after_and)
        # "I called two 3s" and "I'm on two 3s" may be my bid too, or the one that I faced.
        vague = calling or not (lead.has(*MOVING) or (lead and lead.kinds[-1] in PEOPLE))
        if who == YOU and isinstance(action, Bid) and (terse or vague):
            who = UNSAID
            if vague or moves or any(isinstance(p.meaning, Bid | Call) for p in self._rest):
                self._doubt(Say("board.unclear.who"))
        moves.append(Move(who, action))

    def _is_held(self, pair: Piece, quantity: int) -> bool:
        """Whether "two 3s" are dice in the hand, and no bid."""
        hand, lead = self._written.hand, self._lead
        if len(hand) + quantity > MAX_DICE:
            return False
        if self._last_held:
            notation = pair.word[0].isdigit() and pair.word[-1].isdigit()
            return isinstance(self._last_held.meaning, Bid) or not notation
        return not hand and bool(lead.has(Word.HAS, Word.HAND)) and self._is_about_hand()

    def _is_about_hand(self) -> bool:
        return self._lead.is_about_hand(self._speaker)

    def _hold(self, last: Piece, dice: Hand) -> None:
        self._written.hand += dice
        self._speaker = YOU if self._lead.has(Word.SELF) or self._last_held else UNSAID
        self._last_held = last if len(self._written.hand) < MAX_DICE else None

    def _peek(self, ahead: int = 0) -> Meaning | None:
        return self._rest[-1 - ahead].meaning if ahead < len(self._rest) else None

    def _run(self, first: Piece) -> Run:
        """A figure and those that follow it: "1, 2, 4, 4 and 6"."""
        run = [first]
        while True:
            ahead = int(self._peek() is Mark.COMMA)
            last = self._peek(ahead) is Word.AND
            ahead += last
            # "4, 3 and 5 dice" is one list. "1 2 4, 3 players" is not.
            unit, more = self._peek(ahead + 1), self._peek(ahead + 2)
            listed = unit is Word.DICE and more not in _UNITS and not self._is_about_hand()
            apart = unit in _UNITS and not (listed and len(digits(run)) < MAX_DICE)
            if self._peek(ahead) is not Mark.FIGURE or apart:
                return run
            *_, figure = (self._rest.pop() for _ in range(ahead + 1))
            run.append(figure._replace(gap=run[-1].gap) if last and len(run) > 1 else figure)

    def _figures(self, run: Run) -> None:
        lead, numbers = self._lead, [int(figure.word) for figure in run]
        units: list[Meaning] = []
        while len(run) == 1 and self._peek() in _UNITS and self._peek() not in units:
            units.append(self._rest.pop().meaning)
        if units:
            self._last_held = None
            self._number(run[0], units)
        elif lead.has(*MOVING, Word.THE_BID):
            if len(run) == 2 and numbers[1] in FACES:
                self._move(Bid(*numbers))
            else:
                self._pass_over(run[0])
        elif self._last_held:
            self._hold(run[-1], digits(run))
        elif self._is_about_hand():
            self._own(run)
        elif len(run) == 1 and len(run[0].word) <= 2 and lead.has(*PEOPLE, *_UNITS, Word.HAS):
            self._number(run[0], units)
        else:
            self._several(run)

    def _own(self, run: Run) -> None:
        """Figures after "I have": the hand, and perhaps the counts after it."""
        hand, *counts = parts(run)
        if len(digits(run)) <= MAX_DICE and len(digits(hand)) not in digits(run[len(hand) :]):
            hand, counts = run, []
        if self._written.hand:
            self._pass_over(run[0])
            return
        if len(digits(run)) == 1:
            self._doubt(Say("board.unclear.hand"))  # One die, or that many?
        self._hold(hand[-1], digits(hand))
        for rest in counts:
            self._set_counts(rest)

    def _number(self, figure: Piece, units: list[Meaning]) -> None:
        """So many players, or so many dice of somebody's."""
        written, lead, number = self._written, self._lead, int(figure.word)
        kinds, label = [*units, *lead.kinds], units[0] if units else lead.kinds[-1]
        summed = Word.TOTAL in kinds or (units and number > MAX_DICE and Word.EACH not in kinds)
        if label in (Word.PLAYERS, Word.SEAT) or (units and label is Word.OTHERS):
            without_you = label is Word.OTHERS or Word.AGAINST in kinds
            written.seats = self._once(written.seats, number + without_you)
            self._speaker = ANOTHER if without_you else UNSAID
        elif Word.HIDDEN in kinds or (summed and lead.has(Word.OTHERS, Word.ANOTHER)):
            written.hidden = self._once(written.hidden, number)
        elif summed:
            written.total = self._once(written.total, number)
        elif Word.AND in kinds:
            written.theirs += [(who, number) for who in lead.names]
            self._doubt(Say("board.unclear.counts"))
        elif Word.OTHERS in kinds or (Word.EACH in kinds and self._speaker == ANOTHER):
            written.each = self._once(written.each, number)
        elif Word.EACH in kinds or (not (who := self._who(Word.HAS)) and units):
            written.each = self._once(written.each, number)
            written.yours = self._once(written.yours, number)
        elif who == YOU:
            written.yours = self._once(written.yours, number)
        elif who:
            written.theirs.append((who, number))
            # "Ann 4" is her dice, but "level 4" is nobody's.
            known = [*(piece.word for piece in self._rest), *(move.who for move in written.moves)]
            if not (units or lead.has(Word.HAS, Word.DICE) or who in known):
                self._doubt(Say("board.unclear.counts"))
        else:
            self._pass_over(figure)

    def _several(self, run: Run) -> None:
        """Figures that are not said to be the player's own."""
        lead = self._lead
        if lead.has(Word.OTHERS, Word.AGAINST) and len(run) > 1:
            self._written.theirs += [(ANOTHER, count) for count in digits(run)]
        elif lead.has(Word.HAS) and (who := lead.subject(Word.HAS)):
            # What was under another cup says only how many dice it had.
            self._written.theirs.append((who, len(digits(run))))
            self._doubt(Say("board.unclear.counts"))
        elif lead.has(Word.COUNTS) and len(parts(run)) == 1:
            self._set_counts(run)
        else:
            self._bare.append(run)
            if unknown := lead.has(Mark.NAME, Word.ANOTHER):
                self._pass_over(unknown)

    def _place_bare(self) -> None:
        """Figures with no word to explain them are the counts and then the hand."""
        written, runs = self._written, self._bare
        if len(runs) == 1 and not (written.hand or written.counts):
            runs = parts(runs[0])
        if len(runs) == 2 and len(runs[0]) == 1 < len(runs[1]) and len(runs[0][0].word) > 1:
            runs.reverse()  # Of "12446" and "5 5 5", the first is the hand.
        for run in runs:
            dice = digits(run)
            plainly = len(run) == 1 < len(dice) or max(dice) > MAX_DICE
            a_hand = len(dice) == (written.yours or MAX_DICE) or (plainly and len(dice) < MAX_DICE)
            if written.hand and (written.counts or len(dice) == 1):
                self._pass_over(run[0])
            elif written.hand or (run is not runs[-1] and not written.counts):
                self._set_counts(run)
            elif written.counts or a_hand:
                written.hand = dice
            elif len(dice) == written.seats:
                self._set_counts(run)
            else:
                raise RefusedError(Say("board.no.parts"))

    def _set_counts(self, run: Run) -> None:
        if self._written.counts or (len(run) > 1 and max(len(f.word) for f in run) > 2):
            raise RefusedError(Say("board.no.parts"))
        self._last_held = None
        self._written.counts = digits(run) if len(run) == 1 else tuple(int(f.word) for f in run)

    def _once(self, before: int | None, number: int) -> int:
        if before not in (None, number):
            self._doubt(Say("board.unclear.counts"))
        return number

    def _pass_over(self, piece: Piece) -> None:
        self._doubt(Say("board.unclear.word", word=piece.shown))

    def _doubt(self, doubt: Say) -> None:
        self._written.doubt = self._written.doubt or doubt
