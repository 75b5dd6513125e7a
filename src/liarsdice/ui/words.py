"""The one place where sentences are made. The rest of the UI only says which one it means."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import TypeAlias

from liarsdice.rules import Bid

LANGUAGE = "words/en"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Say:
    """A sentence's key and its values. `n` picks the plural, and `you` the second person."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values: Mapping[str, object] = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Say) and self.key == other.key and self.values == other.values


Text: TypeAlias = "Say | str | Sequence[Text]"
"""What a field holds when it is shown as words."""


class Words:
    """A language, as `key = sentence` lines: see `site/words/en/common.txt`."""

    def __init__(self, text: str) -> None:
        self._sentences: dict[str, list[str]] = {}
        self.add(text)

    def add(self, text: str) -> None:
        """Know these sentences too."""
        lines = (line.partition(" = ") for line in text.splitlines() if line and line[0] != "#")
        self._sentences |= {key: sentence.split(" | ") for key, _, sentence in lines}

    def __call__(self, value: object) -> str:
        """Any value in words. A tuple is a list ("a, b and c"); a list is a run of sentences."""
        match value:
            case str():
                return value
            case Say():
                return self._sentence(value)
            case Bid(quantity, face):
                return self(Say("bid", n=quantity, quantity=Say(f"number.{quantity}"), face=face))
            case date():
                month = Say(f"month.short.{value.month}")
                return self(Say("date", day=value.day, month=month, year=value.year))
            case Fraction():
                return self(_percent(value))
            case tuple((*most, last)) if most:
                comma = self(Say("list.comma")) + " "
                return self(Say("list", most=comma.join(map(self, most)), last=last))
            case list() | tuple():
                return " ".join(map(self, value))
            case _:
                return str(value)

    def _sentence(self, say: Say) -> str:
        values = say.values
        forms = self._sentences[f"{say.key}.you" if values.get("you") else say.key]

        def fill(found: re.Match[str]) -> str:
            name = found[1]
            if name.islower():
                return self(values[name])
            text = self(values[name.lower()])
            return text[:1].upper() + text[1:]

        return _PLACEHOLDER.sub(fill, forms[0 if values.get("n") == 1 else -1])


def read_words(read: Callable[[str], str]) -> Words:
    """The language, from the files that its `contents.txt` names."""
    topics = read(f"{LANGUAGE}/contents.txt").split()
    return Words("\n".join(read(f"{LANGUAGE}/{topic}.txt") for topic in topics))


def _percent(chance: Fraction) -> Say:
    """Only what is certain reads 0% or 100%."""
    whole = round(chance * 100)
    if whole == 0 and chance:
        return Say("percent.tiny")
    if whole == 100 and chance != 1:
        return Say("percent.huge")
    return Say("percent", whole=whole)
