"""Cuts a typed position into pieces: bids, figures, rules, and the few words that bear on them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from liarsdice.rules import (
    FACES,
    MAX_DICE,
    MAX_SEATS,
    Action,
    Bid,
    Call,
    Rules,
    RulesError,
)
from liarsdice.rules.view import MAX_POSITION_LENGTH
from liarsdice.ui.addresses import plain_text
from liarsdice.ui.context import RefusedError
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.words import Say, Words, say

_LONGEST_SHOWN = 24
_TIMES = "x×✕✖*\u0445"  # The last is the Cyrillic letter that looks like an x.
_NOT_A_FIGURE = rf"[{_TIMES}](?![a-z])|[×✕✖]|[^\W0-9_]+|[,;!?\n]|\.(?![0-9])"
_LONGEST_PHRASE = 4
_PICTURED = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_MISTYPED_BID = re.compile(r"[0-9]+[^\W0-9_]+[0-9]")
_APOSTROPHE = re.compile(r"\b(\w+)['’`]([a-z]+)")
_OPTIONS = re.compile(r"(?:[+\s]+(?!lives=[0-9]+,[0-9])[\w-]+=[\w-]*)*")


class Kind(Enum):
    """What a piece is, as a letter, so that a phrase can be a pattern."""

    BID = "b"
    CALL = "c"
    RULES = "r"
    FIGURE = "n"
    NAME = "w"
    """Any word that is not known. It may be a player's."""
    STOP = "."
    QUESTION = "?"
    # A language lists the words of the rest, in `board.typed-word`.
    AND = ","
    ORDINARY = "_"
    SELF = "i"
    HAND = "H"
    HAS = "h"
    SAID = "s"
    CALLED = "k"
    STANDING = "t"
    BIDS = "l"
    DICE = "d"
    COUNTS = "C"
    LIVES = "L"
    EACH = "e"
    TOTAL = "T"
    PLAYERS = "p"
    OPPONENTS = "o"
    DUEL = "D"
    PALIFICO = "P"


_LISTED = list(Kind)[list(Kind).index(Kind.AND) :]
_MARKS = dict.fromkeys(";.!\n", Kind.STOP) | {",": Kind.AND, "*": Kind.AND, "?": Kind.QUESTION}
_VALUED = {Bid: Kind.BID, Call: Kind.CALL, Rules: Kind.RULES}
Meaning = Kind | Action | Rules


class Piece(NamedTuple):
    kind: Kind
    value: Action | Rules | None
    word: str
    """As written, but that a figure is in digits."""
    gap: str
    """What stands between the word before and this one."""
    shown: str
    """All that is joined to it, short enough to quote."""


class Lexicon:
    """Knows the notation, and the language's words for numbers, faces, calls and rules."""

    def __init__(self, words: Words) -> None:
        def spellings(listed: Say) -> list[str]:
            return [re.sub(r"[\W_]", "", word) for word in plain_text(words(listed)).split(",")]

        (self._plural,) = spellings(say.board.typed_plural())
        self._token = re.compile(rf"[0-9]+(?:{self._plural}(?![a-z]))?|{_NOT_A_FIGURE}")
        numbers = range(MAX_DICE * MAX_SEATS + 1)
        self._numbers = {w: n for n in numbers for w in spellings(say.ui.spelt(n=n))}
        self._faces = {w: f for f in FACES for w in spellings(say.board.typed_face(face=f))}
        self._rules = {
            w: NAMED[name] for name in NAMED for w in spellings(say.board.typed_rules(preset=name))
        }
        self._everyday = spellings(say.board.typed_everyday())
        self._zhai = dict.fromkeys(spellings(say.board.typed_zhai()), True)
        self._zhai |= dict.fromkeys(spellings(say.board.typed_fei()), False)
        self._calls = {w: c for c in Call for w in spellings(say.board.typed_call(call=c.value))}
        self._kinds = {
            w: k for k in _LISTED for w in spellings(say.board.typed_word(kind=k.name.lower()))
        }

    def pieces(self, text: str, *, after_a_bid: bool = False) -> Iterator[Piece]:
        """Raises `RefusedError` at too long a text, a mistyped bid, or unknown house rules."""
        if len(text) > MAX_POSITION_LENGTH:
            raise RefusedError(say.board.no_long(most=MAX_POSITION_LENGTH))
        text = _APOSTROPHE.sub(self._joined, plain_text(text).translate(_PICTURED))
        text = re.sub(r":\s+", ": ", text)  # A label goes with the next line.
        tokens = list(self._token.finditer(text))
        words = [token[0] for token in tokens]
        end = last_word = 0
        for at, token in enumerate(tokens):
            if token.start() < end:
                continue
            ahead, leads = words[at : at + 3 * _LONGEST_PHRASE], not at or words[at - 1] in _MARKS
            meaning, length = self._meaning(ahead, after_a_bid, leads)
            end = tokens[at + length - 1].end()
            word = text[token.start() : end]
            if meaning is Kind.FIGURE:
                if _MISTYPED_BID.match(text, token.start()):
                    raise RefusedError(say.board.no_bid(word=_whole(text, token.start(), end)))
                word = str(self._numbers.get("".join(words[at : at + length]), word))
            elif isinstance(meaning, Rules) and (options := _OPTIONS.match(text, end)):
                meaning, end = _changed(meaning, options[0]), options.end()
            after_a_bid |= isinstance(meaning, Bid)
            gap, shown = text[last_word : token.start()], _whole(text, token.start(), end)
            if isinstance(meaning, Kind):
                yield Piece(meaning, None, word, gap, shown)
            else:
                kind = next(_VALUED[it] for it in _VALUED if isinstance(meaning, it))
                yield Piece(kind, meaning, word, gap, shown)
            last_word = last_word if meaning is Kind.AND else end

    def _joined(self, found: re.Match[str]) -> str:
        """Without the apostrophe: "5's" are 5s, but "Ann's" is just Ann."""
        word, ending = found.groups()
        plural = word.isdigit() or word in self._faces
        return word if ending == self._plural and not plural else word + ending

    def _meaning(self, words: list[str], after_a_bid: bool, leads: bool) -> tuple[Meaning, int]:
        """What `words` begin with, and how many of them that takes. They may lead a clause."""
        if bid := self._bid(words):
            return bid
        for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
            phrase = "".join(words[:length])
            rules, call = self._rules.get(phrase), self._calls.get(phrase)
            if phrase in self._everyday and (after_a_bid or not leads):
                rules = None  # "Should I bluff?" names no game.
            # "Spot On" and "Dudo" name both a game and a call.
            known = (call if after_a_bid else rules) or call or rules or self._kinds.get(phrase)
            if known or phrase in self._numbers:
                return known or Kind.FIGURE, length
        figure = words[0].isascii() and words[0].isdigit()
        return Kind.FIGURE if figure else _MARKS.get(words[0], Kind.NAME), 1

    def _bid(self, words: list[str]) -> tuple[Bid, int] | None:
        # "Twenty one" is two words.
        for length in range(_LONGEST_PHRASE, 0, -1):
            first, rest = "".join(words[:length]), words[length:]
            quantity = self._numbers.get(first, _number(first) if length == 1 else None)
            times = bool(rest) and rest[0] in _TIMES
            if quantity is None or len(rest) <= times:
                continue
            word = rest[times]
            face = self._faces.get(word, _number(word.removesuffix(self._plural)))
            plural = not self._is_figure(word)
            # "One 5" is a bid. But "1 5" is two dice, and so is the 1 in "1 four 5s".
            single = quantity == 1 and not (first + word).isdigit() and self._stands_alone(rest)
            if face is not None and (times or plural or single):
                zhai = self._zhai.get("".join(rest[times + 1 : times + 2]))
                return Bid(quantity, face, bool(zhai)), length + times + 1 + (zhai is not None)
        return None

    def _stands_alone(self, words: list[str]) -> bool:
        """Whether the first word neither begins a bid or a run of figures, nor counts something."""
        following = "".join(words[1:2])
        runs_on = self._is_figure(following) and not self._bid(words[1:])
        counts = self._kinds.get(following) in (Kind.DICE, Kind.PLAYERS)
        return not (runs_on or counts or self._bid(words))

    def _is_figure(self, word: str) -> bool:
        return word.isdigit() or word in self._numbers


def _changed(preset: Rules, options: str) -> Rules:
    try:
        return Rules.parse("+".join([str(preset), *options.replace("+", " ").split()]))
    except RulesError as error:
        raise RefusedError(
            say.ui.refused_rules(fault=error.fault.value, word=error.word)
        ) from error


def _number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 3 else None


def _whole(text: str, start: int, end: int) -> str:
    before = re.split(r"[\s/,]", text[:start])[-1]
    word = before + text[start:end] + re.split(r"[\s/,]|[.:;!?](?!\S)", text[end:])[0]
    return word if len(word) <= _LONGEST_SHOWN else word[:_LONGEST_SHOWN] + "…"
