"""The first line of a shared result, for a message whose link is missing or has no date.

Friends have been sent such messages, so this is a format: it follows no language's files. An
English heading is known by its words, and any other by a die before it and by its figures.
"""

import re
from datetime import date, timedelta

_SIGN = "🎲"
# No translation is older than daily 9800, so a year is not taken for a daily's number.
_SIGNED = rf"{_SIGN} [^\n0-9:{_SIGN}]{{1,40}}(9[89][0-9]{{2}}|[12][0-9]{{4}})(?![0-9])"
_SIGNED_FIVE = rf"{_SIGN} [^\n{_SIGN}]{{1,40}}(\d{{4}}-\d\d-\d\d)\D{{1,20}}\d\D{{1,12}}\d(?!\d)"
RESULT = re.compile(rf"Dice\W{{1,3}}(?:\d{{4}}-\d\d-\d\d|No\W{{1,3}}\d{{4}})|{_SIGNED}")
"""Finds the headings of dailies since 2002 quickly, in a long text that is as it was sent."""
_FIVE = re.compile(r"five\s+a\s+day\W+(\d{4}-\d\d-\d\d)")
_DAILY = re.compile(r"liar.?s\s+dice\W+(\d{4}-\d\d-\d\d)")
_NUMBERED = re.compile(r"liar.?s\s+dice\W+no\W*([1-9][0-9]{0,5})(?![0-9])")
_DAY_ZERO = date(1999, 12, 31)


def daily_number(day: date) -> int:
    """The first daily is number 1."""
    return (day - _DAY_ZERO).days


def headed(message: str) -> str:
    """A result in any language, as one that every language knows."""
    known = RESULT.search(message) or _FIVE.search(message.lower())
    return message if known else f"{_SIGN} {message}"


def five_date(text: str) -> str | None:
    """The date in the heading of Five a day, in text that is in lower case."""
    return found[1] if (found := _FIVE.search(text) or re.search(_SIGNED_FIVE, text)) else None


def result_date(text: str) -> str | None:
    """The same for a daily's result, which has its number or, from 1.0.0 and 1.1.0, its date."""
    if found := _NUMBERED.search(text) or re.search(_SIGNED, text):
        return str(_DAY_ZERO + timedelta(int(found[1])))
    return found[1] if (found := _DAILY.search(text)) else None
