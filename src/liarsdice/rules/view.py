"""What the player to move can see, and so what they may do."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from liarsdice.rules.actions import FACES, Bid, Call, Suit, is_number, parse_action
from liarsdice.rules.errors import NotationError, quoted
from liarsdice.rules.odds import rolls_at_least, rolls_exactly
from liarsdice.rules.options import Rules
from liarsdice.rules.round import Round

MAX_POSITION_LENGTH = 2000
_LIVES = "lives="
_QUANTITIES = frozenset(range(1, 1000))
"""Those that can be written. More than the table has is a bid that cannot hold."""


@dataclass(frozen=True, slots=True)
class View(Round):
    """A round as the player to move sees it: what is public, and their own `hand`, sorted.

    It holds nothing else, so whatever decides from a `View` cannot peek.
    """

    hand: tuple[int, ...] = field(kw_only=True)
    _spelling: str = field(default="", init=False, compare=False, repr=False)

    @classmethod
    def of(cls, now: Round, hand: tuple[int, ...]) -> View:
        """A round, as its player to move sees it with those dice."""
        hand = tuple(sorted(hand))
        return cls(now.rules, now.counts, now.bids, now.passes, now.palifico, now.lives, hand=hand)

    @property
    def hidden(self) -> int:
        """The number of dice under other cups."""
        return self.total - len(self.hand)

    def held(self, face: Suit) -> int:
        """How many of the viewer's dice count towards a bid on `face`, or in any other suit."""
        if face not in self.ones.suits:
            raise NotationError(f"no die has the face {face!r}: faces run from 1 to 6")
        return self.ones.count(self.hand, face)

    def chance(self, bid: Bid) -> Fraction:
        """The exact chance that `bid` holds, from the viewer's dice alone."""
        return Fraction(rolls_at_least(*self._wanted(bid)), 6**self.hidden)

    def chance_exact(self, bid: Bid) -> Fraction:
        """The exact chance that the count equals `bid`, from the viewer's dice alone."""
        return Fraction(rolls_exactly(*self._wanted(bid)), 6**self.hidden)

    def _wanted(self, bid: Bid) -> tuple[int, int, int]:
        if not isinstance(bid, Bid):
            raise NotationError(f"a chance is of a Bid, not {type(bid).__name__}")
        if bid.quantity not in _QUANTITIES:
            raise NotationError(f"{bid!r} is not a bid: quantities run from 1 to 999")
        if bid.face not in FACES:
            raise NotationError(f"no die has the face {bid.face!r}: faces run from 1 to 6")
        ones, suit = self.ones, bid.suit
        return bid.quantity - ones.count(self.hand, suit), self.hidden, ones.sides(suit)

    def stored_words(self) -> list[str]:
        """The position's words for a link, in the spelling that every later release reads."""
        return self._words(self.rules.stored_spelling())

    def _words(self, rules: str) -> list[str]:
        some_lost = min(self.lives, default=0) < self.rules.lives
        return [
            rules,
            ",".join(map(str, self.counts)),
            "".join(map(str, self.hand)),
            *[_LIVES + ",".join(map(str, self.lives))] * some_lost,
            *["palifico"] * self.palifico,
            *map(str, self.bids),
            *[str(Call.PASS)] * self.passes,
        ]

    def __str__(self) -> str:
        return self._spelling or " ".join(self._words(str(self.rules)))

    @classmethod
    def parse(cls, text: str) -> View:
        """Read a position such as `wild-ones 5,4,5 14456 3x4 4x4`; `str` gives it back.

        Raises `NotationError` for malformed text, and `IllegalMoveError` for a bid that could
        not have been made.
        """
        if len(text) > MAX_POSITION_LENGTH:
            raise NotationError(f"a position is at most {MAX_POSITION_LENGTH} characters long")
        words = text.split()
        if len(words) < 3:
            raise NotationError("a position needs rules, dice counts and a hand: pub 5,5 14456")
        rules, counts = Rules.parse(words[0]), _numbers(words[1], "dice counts, such as 5,5,4")
        hand, rest, lives = _hand(words[2]), words[3:], tuple[int, ...]()
        if rest and rest[0].startswith(_LIVES):
            lives = _numbers(rest.pop(0).removeprefix(_LIVES), "lives, such as 3,1,2")
        palifico = rest[:1] == ["palifico"]
        now = _replay(Round(rules, counts, palifico=palifico, lives=lives), rest[palifico:])
        if len(hand) != counts[now.mover]:
            if len(hand) != counts[0]:
                raise NotationError(
                    f"the hand has {len(hand)} dice, but the player to move has {counts[now.mover]}"
                )
            # The counts fit the hand only if they were listed from the player to move.
            counts = counts[-now.mover :] + counts[: -now.mover]
            now = _replay(Round(rules, counts, palifico=palifico), rest[palifico:])
        view = cls.of(now, hand)
        object.__setattr__(view, "_spelling", " ".join(words))
        return view


def _numbers(text: str, meaning: str) -> tuple[int, ...]:
    numbers = text.split(",")
    if not all(map(is_number, numbers)):
        raise NotationError(f"{quoted(text)} is not the live seats' {meaning}")
    return tuple(map(int, numbers))


def _hand(text: str) -> tuple[int, ...]:
    if text.strip("123456"):
        raise NotationError(f"{quoted(text)} is not a hand: write faces 1 to 6, such as 14456")
    return tuple(sorted(map(int, text)))


def _replay(now: Round, words: list[str]) -> Round:
    now.check_table()
    for action in [parse_action(word) for word in words]:
        if isinstance(action, Bid):
            # Passes on earlier bids go without saying.
            while now.out_of_turn:
                now = now.after(Call.PASS)
        now = now.after(action)
    return now
