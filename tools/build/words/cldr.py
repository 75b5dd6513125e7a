"""What the page needs of CLDR, as plain data and as the expressions of `compiler.py`."""

from typing import Any

from babel import Locale
from babel.dates import tokenize_pattern
from babel.plural import PluralRule

_WIDTHS = {4: "wide", 5: "narrow"}
_CONTEXTS = {"M": "format", "L": "stand-alone", "E": "format", "c": "stand-alone"}


def locale_data(locale: Locale) -> dict[str, object]:
    """Plurals, ordinals, how a list is joined, the decimal sign and the week's first day."""
    return {
        "cardinal": _categories(locale.plural_form),
        "ordinal": _categories(locale.ordinal_form),
        "list": dict(locale.list_patterns["standard"]),
        "decimal": locale.number_symbols["latn"]["decimal"],
        "week": locale.first_week_day,
    }


def _categories(rule: PluralRule) -> dict[int, str]:
    return {number: rule(number) for number in range(200) if rule(number) != "other"}


def percent_parts(locale: Locale, number: object) -> list[Any]:
    """`number` with the percent sign where the language has it."""
    pattern = locale.percent_formats[None]
    return [pattern.prefix[0], number, pattern.suffix[0]]


def date_parts(locale: Locale, pattern: str, day: object) -> list[Any]:
    """The date that the expression `day` gives, in a CLDR pattern. Raises `KeyError`."""
    return [
        token if kind == "chars" else _field(locale, *token, day)
        for kind, token in tokenize_pattern(pattern)
    ]


def _field(locale: Locale, letter: str, length: int, day: object) -> list[Any]:
    part = {"y": "year", "d": "day", "M": "month", "L": "month", "E": "weekday", "c": "weekday"}
    number = [part[letter], day, {}]
    if letter in "yd" or (letter in "ML" and length < 3):
        return number
    names = locale.months if letter in "ML" else locale.days
    chosen = names[_CONTEXTS[letter]][_WIDTHS.get(length, "abbreviated")]
    return ["?", number, {str(key): chosen[key] for key in sorted(chosen)}, None]
