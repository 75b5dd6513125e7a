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
    MIN_SEATS,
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
_TOKEN = re.compile(rf"[0-9]+(?:s(?![a-z]))?|[{_TIMES}](?![a-z])|[×✕✖]|[^\W0-9_]+")
_LONGEST_ACTION = 6
"""In words, with those that must be looked at after it."""
_PICTURED = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_PALIFICO = "palifico"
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
        self._players = spellings(Say("board.typed.players"))
        self._each = spellings(Say("board.typed.each"))
        self._mine = spellings(Say("board.typed.mine"))
        self._verbs = spellings(Say("board.typed.verbs"))

    def read(self, text: str, *, moves_only: bool = False) -> Written:
        """Raises `RefusedError`, which names the first word that means nothing."""
        if len(text) > MAX_POSITION_LENGTH:
            raise RefusedError(Say("board.no.long", most=MAX_POSITION_LENGTH))
        text = re.sub("(?<=[a-z0-9])['’`]s(?![a-z])", "s", plain_text(text).translate(_PICTURED))
        # "Spot On" names both a game and a call.
        rules, text = (None, text) if moves_only else self._rules(text)
        text = self._with_counts(text)
        tokens = list(_TOKEN.finditer(text))
        words = [token[0] for token in tokens]
        numbers: list[re.Match[str]] = []
        actions: list[Action] = []
        at = 0
        while at < len(words):
            word = words[at]
            if found := self._action(words[at : at + _LONGEST_ACTION]):
                actions.append(found[0])
                at += found[1] - 1
            elif word.isascii() and word.isdigit() and not actions:
                numbers.append(tokens[at])
            elif not self._says_nothing(word, text[tokens[at].end() :]):
                shown = _word_at(text, tokens[at].start())
                key = "board.no.bid" if actions or shown[0].isdigit() else "board.no.word"
                raise RefusedError(Say(key, word=shown))
            at += 1
        lead = words[: tokens.index(numbers[0])] if numbers else []
        counts, hand = _counts_and_hand(numbers, hand_first=any(w in self._mine for w in lead))
        return Written(rules, counts, hand, _PALIFICO in words, tuple(actions))

    def _rules(self, text: str) -> tuple[Rules | None, str]:
        """The rules that a text begins with, perhaps after a label, and the rest of it."""
        names = "|".join(r"[\s_-]*".join(name) for name in self._presets)
        found = re.match(rf"\W*(?:\w+\s*:\s*)?({names})(?![a-z])({_OPTIONS})", text)
        if found is None:
            return None, text
        changes = found[2].replace("+", " ").split()
        try:
            rules = Rules.parse("+".join([self._presets[_key(found[1])], *changes]))
        except RulesError as error:
            reason = Say(f"refused.rules.{error.fault.value}", word=error.word)
            raise RefusedError(reason) from error
        return rules, text[found.end() :]

    def _with_counts(self, text: str) -> str:
        """The text with "3 players, 5 dice each" as "5,5,5", and without a bare "3 players"."""
        players, each, fillers = map("|".join, (self._players, self._each, self._fillers))
        between = rf"(?:\W+(?:{fillers}))*\W+"
        found = re.search(
            rf"\b(\w+) +(?:{players})\b(?:{between}(\w+){between}(?:{each})\b)?", text
        )
        if found is None:
            return text
        seats, dice = (self._numbers.get(word, _number(word)) for word in found.groups(""))
        if seats is None or (found[2] and dice is None):
            return text
        counts = ",".join([str(dice)] * seats) if found[2] else ""
        return f"{text[: found.start()]};{counts};{text[found.end() :]}"

    def _action(self, words: list[str]) -> tuple[Action, int] | None:
        """The action that `words` begin with, and how many of them it takes."""
        # "Spot on" and "twenty one" are two words.
        for length in (2, 1):
            first, rest = "".join(words[:length]), words[length:]
            if first in self._calls:
                return self._calls[first], length
            quantity = self._numbers.get(first, _number(first) if length == 1 else None)
            times = bool(rest) and rest[0] in _TIMES
            if quantity is None or len(rest) <= times:
                continue
            word = rest[times]
            face = self._faces.get(word, _number(word.removesuffix("s")))
            plural = not word.isdigit() and word not in self._numbers
            # "One 5" is a bid. But "1 5" is two dice, and so is the 1 in "1 four 5s".
            single = quantity == 1 and not (first + word).isdigit() and not self._action(rest)
            if face is not None and (times or plural or single):
                return Bid(quantity, face), length + times + 1
        return None

    def _says_nothing(self, word: str, rest: str) -> bool:
        """Besides the fillers, a label or a name: any word before a colon, or before "bids"."""
        following = re.match(r"\s*(:|\w*)", rest)
        named = word.isalpha() and following is not None and following[1] in (":", *self._verbs)
        return named or word in (_PALIFICO, "*", *self._fillers, *self._mine, *self._verbs)


def _counts_and_hand(
    numbers: list[re.Match[str]], hand_first: bool
) -> tuple[tuple[int, ...], Hand]:
    figures = [number[0] for number in numbers]
    if not figures:
        return (), ()
    if len(figures[0 if hand_first else -1]) > 1:
        cut = 1 if hand_first else len(figures) - 1
    else:
        cut = _cut([a.string[a.end() : b.start()] for a, b in pairwise(numbers)])
    parts = figures[:cut], figures[cut:]
    counts, hand = reversed(parts) if hand_first else parts
    if not (counts and hand) or (len(counts) > 1 and max(map(len, counts)) > 2):
        raise RefusedError(Say("board.no.parts"))
    return tuple(map(int, counts if len(counts) > 1 else counts[0])), tuple(map(int, "".join(hand)))


def _cut(gaps: list[str]) -> int:
    """How many figures come before the place where the punctuation changes: "5,5,5 1 2 4 4 6"."""
    marks = [gap.strip(" ") for gap in gaps]
    cut = next((at for at, mark in enumerate(marks, 1) if mark != marks[0]), 0)
    # In "5 5 5 1,2,4,4,6" the commas hold the second part together, and the last space divides.
    rest = gaps[cut - 1 :]
    joined = cut > MIN_SEATS and not marks[0] and len(rest) > 1 and len(set(rest)) == 1
    return cut - 1 if joined and (rest[0] in (",", "-") or len(rest) == MAX_DICE - 1) else cut


def _number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 3 else None


def _key(words: str) -> str:
    return re.sub(r"[\W_]", "", words.lower())


def _word_at(text: str, at: int) -> str:
    """All of the word that has a letter there, cut short enough to quote."""
    word = re.split(r"[\s/,]", text[:at])[-1] + re.split(r"[\s/,]", text[at:])[0]
    return word if len(word) <= _LONGEST_SHOWN else word[:_LONGEST_SHOWN] + "…"
