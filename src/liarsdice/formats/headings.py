"""The first line of a shared result, for a message whose link is missing or has no date.

Releases 1.0.0 and 1.1.0 sent such messages, so this is a format: its words follow no language's
files. A message with any other heading is known by its link.
"""

import re

_FIVE = re.compile(r"five\s+a\s+day\W+(\d{4}-\d\d-\d\d)")
_DAILY = re.compile(r"liar.?s\s+dice\W+(\d{4}-\d\d-\d\d)")


def five_date(text: str) -> str | None:
    """The date in the heading of Five a day, in text that is in lower case."""
    return found[1] if (found := _FIVE.search(text)) else None


def result_date(text: str) -> str | None:
    """The same for a daily's result."""
    return found[1] if (found := _DAILY.search(text)) else None
