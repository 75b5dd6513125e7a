"""The words in which a position may be typed, as a language lists them in `board.ftl`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from enum import Enum

from liarsdice.rules import FACES, MAX_DICE, MAX_SEATS, MIN_SEATS, Call, Rules
from liarsdice.ui.addresses import plain_text
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.words import Say, say

_ACCENTED = re.compile("[\xc0-\u024f]")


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
    SEATS = "D"
    """How many play, said with no number: "heads up", "zu dritt"."""
    # A language lists the words of the rest, in `board.typed-word`.
    AND = ","
    ORDINARY = "_"
    SELF = "i"
    RIVAL = "a"
    """A player who is described and not named: "my opponent"."""
    HAND = "H"
    HAS = "h"
    SAID = "s"
    MINE = "m"
    """SELF and SAID in one, as is usual in Spanish."""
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
    PALIFICO = "P"


_LISTED = list(Kind)[list(Kind).index(Kind.AND) :]


class Vocabulary:
    """Spellings, with no spaces or accents. Of two languages that share one, the later has it."""

    def __init__(self, *languages: Callable[[Say], str]) -> None:
        self.numbers: dict[str, int] = {}
        self.faces: dict[str, int] = {}
        self.dice: dict[str, int] = {}
        self.articles: set[str] = set()
        self.seats: dict[str, int] = {}
        self.rules: dict[str, Rules] = {}
        self.calls: dict[str, Call] = {}
        self.kinds: dict[str, Kind] = {}
        self.zhai: dict[str, bool] = {}
        self.times: set[str] = set()
        self.plurals: set[str] = set()
        self.everyday: set[str] = set()
        self.pairs = False
        """Whether a bid may be just two numbers."""
        for language in languages:
            self._add(language)

    def _add(self, language: Callable[[Say], str]) -> None:
        def spellings(listed: Say) -> list[str]:
            words = unaccented(plain_text(language(listed)))
            return list(
                filter(None, re.sub(r"[^\w,、]|_", "", words).replace("、", ",").split(","))
            )

        numbers = range(MAX_DICE * MAX_SEATS + 1)
        self.numbers |= {w: n for n in numbers for w in spellings(say.board.typed_number(n=n))}
        self.faces |= {w: f for f in FACES for w in spellings(say.board.typed_face(face=f))}
        self.dice |= {w: f for f in FACES for w in spellings(say.board.typed_die(face=f))}
        self.articles.update(articles := spellings(say.board.typed_article()))
        tables = range(MIN_SEATS, MAX_SEATS + 1)
        self.seats |= {w: n for n in tables for w in spellings(say.board.typed_seats(n=n))}
        self.kinds |= dict.fromkeys(articles, Kind.ORDINARY) | dict.fromkeys(self.seats, Kind.SEATS)
        self.rules |= {
            w: NAMED[it] for it in NAMED for w in spellings(say.board.typed_rules(preset=it))
        }
        self.calls |= {w: c for c in Call for w in spellings(say.board.typed_call(call=c.value))}
        self.kinds |= {
            w: k for k in _LISTED for w in spellings(say.board.typed_word(kind=k.name.lower()))
        }
        self.zhai |= dict.fromkeys(spellings(say.board.typed_zhai()), True)
        self.zhai |= dict.fromkeys(spellings(say.board.typed_fei()), False)
        self.times.update(spellings(say.board.typed_times()))
        self.plurals.update(spellings(say.board.typed_plural()))
        self.everyday.update(spellings(say.board.typed_everyday()))
        self.pairs = spellings(say.board.typed_pairs()) == ["yes"]


def unaccented(text: str) -> str:
    """Each letter keeps its place."""
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)
