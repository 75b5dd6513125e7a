"""Finding links in text that chat apps and email have wrapped, quoted or escaped."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from liarsdice.formats.daily_link import LABEL, DailyLink, read_daily_body
from liarsdice.formats.errors import Cause, FormatError
from liarsdice.formats.headings import RESULT
from liarsdice.formats.links import (
    MAX_LINK_LENGTH,
    MAX_MESSAGE_LENGTH,
    Link,
    Purpose,
    percent_decoded,
    read_link,
)

# What an email's soft line break, HTML and JSON leave inside a link.
_MARKUP = r"=\r?\n|<w?br ?/?>|&gt;|\\[rn]"
_GAP = "(?:<w?br ?/?>|&gt;|[^#/0-9A-Za-z]){0,40}+"
_LABELS = "|".join(_GAP.join(label) for label in (LABEL, *(purpose.value for purpose in Purpose)))
# The `#` comes first and alone, since a search skips to a plain character many times faster.
HEAD = re.compile(rf"#[/!]?{_GAP}((?ai:{_LABELS})){_GAP}/{_GAP}[vV]")


class Found(NamedTuple):
    """What was meant as a link."""

    at: int
    label: str
    rest: str
    """All from its version on, with some of the text that follows."""

    @property
    def daily(self) -> bool:
        return self.label == LABEL

    def read_daily(self) -> DailyLink:
        """Raises `FormatError`."""
        try:
            return read_daily_body(self.rest)
        except FormatError as error:
            # Its checksum guards against dropping too much.
            bare = re.sub(f"{_MARKUP}|[^0-9A-Za-z/]", "", percent_decoded(self.rest))
            with suppress(FormatError):
                return read_daily_body(bare)
            raise error from None

    def read_game(self) -> Link:
        """A challenge or a replay. Raises `FormatError`."""
        return read_link(f"{self.label}/v{re.sub(_MARKUP, '', self.rest)}")


def find_links(text: str, first: int = 0) -> Iterator[Found]:
    """Every link in `percent_decoded` text from that position on, in order."""
    for head in HEAD.finditer(text, first):
        start, limit = head.end(), head.end() + 2 * MAX_LINK_LENGTH
        end, label = text.find("#", start, limit), head[1].lower()
        if not label.isalpha():
            label = re.sub(f"{_MARKUP}|[^a-z]", "", label)
        yield Found(head.start(), label, text[start : limit if end < 0 else end])


def read_daily_link(text: str) -> DailyLink:
    """Read a fragment, an address, or a message that holds one; or raise `FormatError`.

    A message may hold a shortened preview before the whole. The moves are not looked at.
    """
    if len(text) > MAX_MESSAGE_LENGTH:
        raise FormatError(Cause.TOO_LARGE)
    causes = []
    for found in find_links(percent_decoded("#" + text)):
        try:
            return found.read_daily()
        except FormatError as error:
            causes.append(error.cause)
    raise FormatError(causes[0] if causes else Cause.CUT_SHORT)


def is_chat(text: str) -> bool:
    """Whether `text` is more than one message about one game."""
    if len(text) > MAX_MESSAGE_LENGTH:
        return True
    return len(HEAD.findall(percent_decoded(text))) > 1 or len(RESULT.findall(text)) > 1
