"""Each sentence with values that it may be given, to try a language on."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from fractions import Fraction
from itertools import product

from liarsdice.rules import Bid
from liarsdice.ui.words import Say, Words, say
from tools.build.words.compiler import Expression, Language, choices, is_count, walk
from tools.build.words.signatures import signature

_BY_TYPE: dict[str, list[object]] = {
    "int": [1, 3],
    "float": [1.5],
    "Bid": [Bid(1, 1), Bid(3, 5), Bid(2, 6, zhai=True)],
    "Date": [date(2027, 3, 1)],
    "Fraction | Say": [Fraction(1, 4)],
}


def samples(source: Language, english: Words, words: Words) -> Iterator[Say]:
    """They reach every variant of the English. Names are in the language of `words`."""
    people = ["Ann", words.name(say.ui.you()), words.name(say.ui.character(character="ines"))]
    for key, expression in source.sentences.items():
        if key.count(".") == 1:
            types = signature(source, key)
            values = [_values(name, kind, expression, people) for name, kind in types.items()]
            for each in product(*values):
                sentence = Say(key, **dict(zip(types, each, strict=True)))
                with suppress(KeyError):  # Code never makes that set of choices.
                    english(sentence)
                    yield sentence


def _values(name: str, kind: str, expression: Expression, people: list[str]) -> list[object]:
    keys = choices(expression).get(name, [])
    if not is_count(keys):
        return list(keys)
    numbers = [int(key) for key in keys if key.lstrip("-").isdigit()]
    if any(found[:2] == ["DICE", ["$", name]] for found in walk(expression)):
        return [(1, 5)]
    if kind == "int":
        return list(dict.fromkeys([*numbers, *_BY_TYPE[kind]]))
    if name == "name":
        return list(people)
    if name == "names":
        return [*((person,) for person in people[:2]), tuple(people)]
    return _BY_TYPE.get(kind, [f"<{name}>"])
