"""Cuts a typed position into pieces: bids, figures, rules, and the few words that bear on them."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from liarsdice.engine import Hand
from liarsdice.features.board.vocabulary import Kind, Vocabulary, unaccented
from liarsdice.rules import FACES, Action, Bid, Call, Rules, RulesError
from liarsdice.rules.view import MAX_POSITION_LENGTH
from liarsdice.ui.addresses import plain_text
from liarsdice.ui.context import RefusedError
from liarsdice.ui.words import Words, say

STAR = "*"
_LONGEST_SHOWN = 24
_TIMES = "x×✕✖*\u0445"  # The last is the Cyrillic letter that looks like an x.
_UNSPACED = "\u3041-\u30fa\u3400-\u9fff"
"""Chinese and Japanese, in which each character is taken for a word."""
_LETTER = rf"[^\W0-9_{_UNSPACED}]"
_NOT_A_FIGURE = rf"[{_TIMES}](?![a-z])|[×✕✖{_UNSPACED}]|{_LETTER}+|[,;!?\n]|\.(?![0-9])"
_LONGEST_PHRASE = 8
_PLAINER = str.maketrans("⚀⚁⚂⚃⚄⚅、。★☆⭐", "123456,;***")
_MISTYPED_BID = re.compile(rf"[0-9]+{_LETTER}+[0-9]")
_APOSTROPHE = re.compile(r"\b(\w+)['’`]([a-z]+)")
_OPTIONS = re.compile(r"(?:[+\s]+(?!lives=[0-9]+,[0-9])[\w-]+=[\w-]*)*")
_MARKS = dict.fromkeys(";.!\n", Kind.STOP) | {",": Kind.AND, STAR: Kind.AND, "?": Kind.QUESTION}
_VALUED = {Bid: Kind.BID, Call: Kind.CALL, Rules: Kind.RULES}
_COUNTED = (Kind.PLAYERS, Kind.OPPONENTS, Kind.DICE)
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
    dice: tuple[Hand, ...] = ()
    """What it may stand for in a hand, with single dice before a group."""


class Lexicon:
    """Knows the notation, English, and the player's language."""

    def __init__(self, words: Words) -> None:
        self._english = _Cutter(Vocabulary(words.in_english))
        self._own = _Cutter(Vocabulary(words.in_english, words))

    def pieces(self, text: str, *, after_a_bid: bool = False) -> Iterator[Piece]:
        """Raises `RefusedError` at too long a text, a mistyped bid, or unknown house rules."""
        if len(text) > MAX_POSITION_LENGTH:
            raise RefusedError(say.board.no_long(most=MAX_POSITION_LENGTH))
        own: list[Piece] = []
        try:
            own.extend(self._own.cut(text, after_a_bid))
        except RefusedError:
            yield from own
            raise
        # A word can be in both, as "die" is in German. So English is tried alone too.
        with suppress(RefusedError):
            own = min(list(self._english.cut(text, after_a_bid)), own, key=_left_over)
        yield from own


def _left_over(pieces: list[Piece]) -> tuple[int, int]:
    """How little was understood: the unknown words, and the figures that make no bid."""
    unknown = sum(piece.kind is Kind.NAME and not piece.dice for piece in pieces)
    return unknown, sum(piece.kind is Kind.FIGURE for piece in pieces)


class _Cutter:
    def __init__(self, known: Vocabulary) -> None:
        self._known = known
        plural = "|".join(sorted(known.plurals, key=len, reverse=True))
        self._token = re.compile(rf"[0-9]+(?:(?:{plural})(?![a-z]))?|{_NOT_A_FIGURE}")
        self._in_figures = re.compile(rf"([0-9]{{1,3}})(?:{plural})?")

    def cut(self, text: str, after_a_bid: bool) -> Iterator[Piece]:
        text = _APOSTROPHE.sub(self._joined, plain_text(text).translate(_PLAINER))
        text = re.sub(r":\s+", ": ", text)  # A label goes with the next line.
        bare = unaccented(text)
        spans = [span for token in self._token.finditer(bare) for span in self._parted(token)]
        words = [bare[start:stop] for start, stop in spans]
        end = last_word = 0
        kind = Kind.STOP
        for at, (start, _) in enumerate(spans):
            if start < end:
                continue
            follows_a_move = kind in (Kind.BID, Kind.CALL)
            meaning, length = self._meaning(words, at, after_a_bid, kind)
            if meaning is Kind.NAME:
                length = self._name_length(words, spans, at)
            end = spans[at + length - 1][1]
            word, taken = bare[start:end], words[at : at + length]
            if meaning is Kind.FIGURE:
                if _MISTYPED_BID.match(text, start):
                    raise RefusedError(say.board.no_bid(word=_whole(text, start, end)))
                word = str(self._known.numbers.get("".join(taken), word))
            elif meaning is Kind.SEATS:
                word = str(self._known.seats["".join(taken)])
            elif isinstance(meaning, Rules) and (options := _OPTIONS.match(text, end)):
                meaning, end = _changed(meaning, options[0]), options.end()
            dice = self._dice(meaning, taken, kind)
            after_a_bid |= isinstance(meaning, Bid)
            gap, unspaced = text[last_word:start], _is_unspaced(words[at])
            if isinstance(meaning, Kind):
                kind, value = meaning, None
            else:
                kind, value = (
                    next(_VALUED[it] for it in _VALUED if isinstance(meaning, it)),
                    meaning,
                )
            # Without spaces, commas are often left out too.
            goes_on = kind in (Kind.ORDINARY, Kind.QUESTION)
            if follows_a_move and not goes_on and _is_unspaced(text[start : end + 1]):
                yield Piece(Kind.AND, None, "", gap, "")
            shown = word if unspaced else _whole(text, start, end)
            yield Piece(kind, value, word, gap, shown, dice)
            last_word = last_word if kind is Kind.AND else end

    def _dice(self, meaning: Meaning, words: list[str], before: Kind) -> tuple[Hand, ...]:
        if not isinstance(meaning, Bid):
            if meaning is Kind.ORDINARY and "".join(words) in self._known.articles:
                return ((),)
            return (dice,) if (dice := self._singles("".join(words))) else ()
        if (
            meaning.zhai
            or not meaning.quantity
            or (meaning.face not in FACES and STAR not in words)
        ):
            return ()
        group = (meaning.face,) * meaning.quantity
        # "5 star" and "4 * 5" look like bids, but may be a part of "2 4 4 5 star".
        singles = [self._singles(word) for word in words]
        named = STAR in words or words[-1] in self._known.dice
        if named and all(singles) and (words[0].isdigit() or before is Kind.FIGURE):
            return tuple(die for dice in singles for die in dice), group
        return (group,)

    def _singles(self, word: str) -> Hand:
        if word.isascii() and word.isdigit():
            return tuple(map(int, word))
        die = 1 if word == STAR else self._known.dice.get(word, self._known.numbers.get(word))
        return () if die is None else (die,)

    def _joined(self, found: re.Match[str]) -> str:
        """Without the apostrophe: "5's" are 5s, but "Ann's" is just Ann."""
        word, ending = found.groups()
        plural = word.isdigit() or word in self._known.faces
        return word if ending == "s" and not plural else word + ending

    def _parted(self, token: re.Match[str]) -> list[tuple[int, int]]:
        """Where the words are in what may be several run together: "dreimal", "tresquinas"."""
        word, known = token[0], self._known
        listed = (known.numbers, known.faces, known.kinds, known.rules, known.calls)
        if not any(word in each for each in listed):
            for cut in range(min(len(word) - 1, _LONGEST_SHOWN), 1, -1):
                rest = word[cut:]
                if word[:cut] in known.numbers and (rest in known.faces or rest in known.times):
                    return list(pairwise([token.start(), token.start() + cut, token.end()]))
        return [token.span()]

    def _name_length(self, words: list[str], spans: list[tuple[int, int]], at: int) -> int:
        """Unspaced, a name runs up to a known word. It may end in a number, as 张三 does."""
        end = at + 1
        while end < len(words) and spans[end - 1][1] == spans[end][0]:
            if not (_is_unspaced(words[at]) and _is_unspaced(words[end])):
                break
            meaning, _ = self._meaning(words, end, True, Kind.NAME)
            if meaning is Kind.FIGURE and end + 1 < len(words):
                following, _ = self._meaning(words, end + 1, True, Kind.NAME)
                if following in (Kind.SAID, Kind.HAS, Kind.CALLED, *Call):
                    meaning = Kind.NAME
            if meaning is not Kind.NAME:
                break
            end += 1
        return end - at

    def _meaning(
        self, text: list[str], at: int, after_a_bid: bool, before: Kind
    ) -> tuple[Meaning, int]:
        """What the words from `at` begin with, and how many of them that takes."""
        words, known = text[at : at + 3 * _LONGEST_PHRASE], self._known
        in_a_run = text[at - 1] if before is Kind.FIGURE else ""
        if bid := self._bid(words) or self._pair(words, in_a_run):
            return bid
        leads = not at or text[at - 1] in _MARKS
        for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
            phrase = "".join(words[:length])
            rules, call = known.rules.get(phrase), known.calls.get(phrase)
            if phrase in known.everyday and (after_a_bid or not leads):
                rules = None  # "Should I bluff?" names no game.
            # "Spot On" and "Dudo" name both a game and a call.
            found = (call if after_a_bid else rules) or call or rules or known.kinds.get(phrase)
            if found or phrase in known.numbers:
                return found or Kind.FIGURE, length
        figure = words[0].isascii() and words[0].isdigit()
        return Kind.FIGURE if figure else _MARKS.get(words[0], Kind.NAME), 1

    def _bid(self, words: list[str]) -> tuple[Bid, int] | None:
        for quantity, length in self._quantities(words):
            rest = words[length:]
            worded = _longest(rest, self._known.times) if rest[0] not in _TIMES else 0
            times = worded or int(rest[0] in _TIMES)
            face, size = self._face(rest[times:])
            word = "".join(rest[times : times + size])
            # In "每人5个3个人", the 3 counts people.
            if face is None or (worded and self._counts(rest[times + size :], _COUNTED[:2])):
                continue
            plural = not self._is_figure(word)
            # "One 5" is a bid. But "1 5" is two dice, and so is the 1 in "1 four 5s".
            single = quantity == 1 and not (words[0] + word).isdigit() and self._stands_alone(rest)
            if times or plural or single:
                return self._finished(quantity, face, words, length + times + size)
        return None

    def _pair(self, words: list[str], before: str) -> tuple[Bid, int] | None:
        """A bid such as "trois cinq" or "trois 5". A longer run of such figures holds none."""
        for quantity, length in self._quantities(words):
            face, size = self._face(rest := words[length:])
            in_digits = [word.isdigit() for word in (words[0], rest[0])]
            # In any language, "three 5" is not two dice. Nor is "俩五", as 俩 names no face.
            counts = quantity in FACES and "".join(words[:length]) not in self._known.faces
            plain = face in FACES and not in_digits[0] and (in_digits[1] or counts)
            if face is None or all(in_digits) or not (plain or self._known.pairs):
                continue
            following = "".join(rest[size : size + 1])
            after = rest[size:]
            spelt = following in self._known.numbers and following in self._known.faces
            goes_on = following.isdigit() or (spelt and not in_digits[1])
            runs_on = goes_on and not self._counts(after[1:], _COUNTED)
            in_a_run = bool(before) and before.isdigit() == in_digits[0]
            if not (runs_on or in_a_run or self._counts(after, _COUNTED)):
                return self._finished(quantity, face, words, length + size)
        return None

    def _quantities(self, words: list[str]) -> Iterator[tuple[int, int]]:
        """Each number that begins them but is not all of them. "Twenty one" is two words."""
        for length in range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1):
            first = "".join(words[:length])
            quantity = self._known.numbers.get(first, _number(first) if length == 1 else None)
            if quantity is not None:
                yield quantity, length

    def _face(self, words: list[str]) -> tuple[int | None, int]:
        if size := _longest(words, self._known.faces):
            return self._known.faces["".join(words[:size])], size
        found = self._in_figures.fullmatch("".join(words[:1]))
        return int(found[1]) if found else None, 1

    def _finished(self, quantity: int, face: int, words: list[str], end: int) -> tuple[Bid, int]:
        size = _longest(words[end:], self._known.zhai)
        zhai = self._known.zhai.get("".join(words[end : end + size]), False)
        return Bid(quantity, face, zhai), end + size

    def _stands_alone(self, words: list[str]) -> bool:
        """Whether the first word neither begins a bid or a run of figures, nor counts something."""
        runs_on = self._is_figure("".join(words[1:2])) and not self._bid(words[1:])
        counts = self._counts(words[1:], (Kind.DICE, Kind.PLAYERS))
        return not (runs_on or counts or self._bid(words))

    def _counts(self, words: list[str], kinds: tuple[Kind, ...]) -> bool:
        """Whether they begin with a word of one of those kinds."""
        known = self._known.kinds
        return known.get("".join(words[: _longest(words, known)])) in kinds

    def _is_figure(self, word: str) -> bool:
        return word.isdigit() or word in self._known.numbers


def _longest(words: list[str], spellings: Container[str]) -> int:
    """How many of the first words make one of the spellings, at most."""
    lengths = range(min(_LONGEST_PHRASE, len(words)), 0, -1)
    return next((length for length in lengths if "".join(words[:length]) in spellings), 0)


def _is_unspaced(text: str) -> bool:
    return bool(re.search(f"[{_UNSPACED}]", text))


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
