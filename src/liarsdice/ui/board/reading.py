"""Positions as people write them: `pub 5,5 12446 4x5`, or "Pub, 5 5, 1 2 4 4 6, four 5s"."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.rules import (
    FACES,
    MAX_DICE,
    MAX_SEATS,
    PRESETS,
    Action,
    Bid,
    Call,
    Rules,
    RulesError,
)
from liarsdice.rules.view import MAX_POSITION_LENGTH
from liarsdice.ui.addresses import plain_text
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Say, Words

_LONGEST_SHOWN = 24
_TIMES = "x×✕✖*\u0445"  # The last is the Cyrillic letter that looks like an x.
_OPTIONS = r"(?:[+\s]+[\w-]+=[\w-]*)*"


class Written(NamedTuple):
    """What a text gives of a position. It has been read, but not checked."""

    rules: Rules | None
    counts: tuple[int, ...]
    hand: Hand
    palifico: bool
    actions: tuple[Action, ...]


class Reader:
    """Knows the notation, and the language's words for numbers, faces, calls and rules."""

    def __init__(self, words: Words) -> None:
        def spellings(*says: Say) -> list[str]:
            return [_key(word) for say in says for word in words(say).split(",")]

        self._numbers = {
            word: number
            for number in range(MAX_DICE * MAX_SEATS + 1)
            for word in spellings(Say(f"number.{number}"))
        }
        self._faces = {
            w: face for face in FACES for w in spellings(Say(f"board.typed.face.{face}"))
        }
        self._calls = {w: call for call in Call for w in spellings(Say(f"call.{call}"))}
        self._presets = {
            word: name for name in PRESETS for word in spellings(Say(f"board.typed.rules.{name}"))
        }
        self._fillers = spellings(Say("board.typed.fillers"))

    def read(self, text: str) -> Written:
        """Raises `RefusedError`, which names the first word that means nothing."""
        if len(text) > MAX_POSITION_LENGTH:
            raise RefusedError(Say("board.no.long", most=MAX_POSITION_LENGTH))
        text = re.sub("(?<=[a-z0-9])['’`]s(?![a-z])", "s", plain_text(text))
        rules, text = self._rules(text)
        tokens = list(
            re.finditer(rf"[0-9]+(?:s(?![a-z]))?|[{_TIMES}](?=\s*[0-9])|[^\W0-9_]+", text)
        )
        words = [token[0] for token in tokens]
        numbers: list[re.Match[str]] = []
        actions: list[Action] = []
        palifico, at = False, 0
        while at < len(words):
            word = words[at]
            if found := self._action(words[at : at + 4]):
                actions.append(found[0])
                at += found[1] - 1
            elif word.isascii() and word.isdigit() and not actions:
                numbers.append(tokens[at])
            elif word == "palifico":
                palifico = True
            elif not self._is_filler(word, text[tokens[at].end() :]):
                key = "board.no.bid" if actions or word[0].isdigit() else "board.no.word"
                raise RefusedError(Say(key, word=_word_at(text, tokens[at].start())))
            at += 1
        return Written(rules, *_counts_and_hand(numbers), palifico, tuple(actions))

    def _rules(self, text: str) -> tuple[Rules | None, str]:
        """The rules that a text begins with, perhaps after a label, and the rest of it."""
        names = "|".join(r"[\s_-]*".join(name) for name in self._presets)
        found = re.match(rf"\W*(?:\w+\s*:\s*)?({names})(?![a-z])({_OPTIONS})", text)
        if found is None:
            return None, text
        changes = found[2].replace("+", " ").split()
        try:
            return Rules.parse("+".join([self._presets[_key(found[1])], *changes])), text[
                found.end() :
            ]
        except RulesError as error:
            raise RefusedError(
                Say(f"refused.rules.{error.fault.value}", word=error.word)
            ) from error

    def _action(self, words: list[str]) -> tuple[Action, int] | None:
        """The action that `words` begin with, and how many of them it takes."""
        # "Spot on" and "twenty one" are two words.
        for length in (2, 1):
            first, rest = "".join(words[:length]), words[length:]
            if first in self._calls:
                return self._calls[first], length
            figure = _number(first) if length == 1 else None
            quantity = self._numbers.get(first, figure)
            times = bool(rest) and rest[0] in _TIMES
            if quantity is None or len(rest) <= times:
                continue
            word = rest[times]
            face = self._faces.get(word, _number(word.removesuffix("s")))
            # Two bare figures are dice, and not a bid.
            if face is not None and (times or figure is None or not word.isdigit()):
                return Bid(quantity, face), length + times + 1
        return None

    def _is_filler(self, word: str, rest: str) -> bool:
        """Also a label, or a name before its bid: any word with a colon."""
        return word in self._fillers or (word.isalpha() and rest.lstrip().startswith(":"))


def _counts_and_hand(numbers: list[re.Match[str]]) -> tuple[tuple[int, ...], Hand]:
    figures = [number[0] for number in numbers]
    if not figures:
        return (), ()
    if len(figures[-1]) > 1:
        cut = len(figures) - 1
    else:
        # The hand begins where the punctuation changes, as in "5,5,5 1 2 4 4 6".
        gaps = [a.string[a.end() : b.start()].strip(" ") for a, b in pairwise(numbers)]
        cut = next((at for at, gap in enumerate(gaps, 1) if gap != gaps[0]), 0)
    if not cut:
        raise RefusedError(Say("board.no.parts"))
    counts = figures[:cut] if cut > 1 else figures[0]
    return tuple(map(int, counts)), tuple(map(int, "".join(figures[cut:])))


def _number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 3 else None


def _key(words: str) -> str:
    return re.sub(r"[\W_]", "", words.lower())


def _word_at(text: str, at: int) -> str:
    """All of the word that has a letter there, cut short enough to quote."""
    word = re.split(r"[\s/,]", text[:at])[-1] + re.split(r"[\s/,]", text[at:])[0]
    return word if len(word) <= _LONGEST_SHOWN else word[:_LONGEST_SHOWN] + "…"
