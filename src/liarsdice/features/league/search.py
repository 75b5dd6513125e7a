"""Finding our links in a text of any length. Nothing else in it is understood."""

from __future__ import annotations

import re
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from liarsdice.features.league.week_link import LABEL
from liarsdice.formats.headings import RESULT
from liarsdice.formats.links import MAX_LINK_LENGTH, percent_decoded
from liarsdice.formats.wrapped import HEAD, Found, find_links

_AHEAD, _BEHIND = 2 * MAX_LINK_LENGTH, 200
_LINK_WITHIN = 600
"""A result's link comes within this many characters of its first line."""
_WEEK_LINK, _WEEK_LINKS_A_STRETCH = re.compile(f"#{LABEL}/"), 1_000
_QUOTE = '["“”„«»「」『』]'
# A reaction or a reply repeats the start of a message, which is no result of its own.
_QUOTED_RESULT = re.compile(rf"^(?:>|Subject)|{_QUOTE}\W?(?:\w\S+ )?$|「[^」]*$")
_QUOTED_LINK = re.compile(rf"[\w/]*(?:…+|\.\.\.)\s?{_QUOTE}")


class Stretch(NamedTuple):
    """What begins from `start` to `stop` is this stretch's. The rest of `text` is context."""

    text: str
    start: int
    stop: int
    line: int
    """The number of the first line of `text`."""

    def links(self) -> Iterator[tuple[Found, int]]:
        """Each with its line."""
        at, line = 0, self.line
        for found in takewhile(lambda it: it.at < self.stop, find_links(self.text, self.start)):
            at, line = found.at, line + self.text.count("\n", at, found.at)
            yield found, line

    def week_links(self) -> Iterator[tuple[str, int]]:
        """The text from each on, with its line."""
        at, line = 0, self.line
        for found in islice(_WEEK_LINK.finditer(self.text, self.start), _WEEK_LINKS_A_STRETCH):
            if found.start() < self.stop:
                at, line = found.start(), line + self.text.count("\n", at, found.start())
                yield self.text[at : at + _AHEAD], line

    def results_without_links(self) -> Iterator[int]:
        """The line of each."""
        text, counted, line = self.text, 0, self.line
        starts = [result.start() for result in RESULT.finditer(text, self.start)]
        for at, after in pairwise([*starts, len(text)]):
            if at < self.stop and not HEAD.search(text, at, min(after, at + _LINK_WITHIN)):
                counted, line = at, line + text.count("\n", counted, at)
                if not _QUOTED_RESULT.search(text[max(at - _BEHIND, 0) : at].rpartition("\n")[2]):
                    yield line


def is_quoted(link: Found) -> bool:
    """Whether it is cut short by the end of a quotation."""
    return bool(_QUOTED_LINK.match(link.rest))


def stretches(chunks: Iterable[bytes]) -> Iterator[Stretch]:
    """One for each chunk, overlapping so that no link is cut in two."""
    decode = getincrementaldecoder("utf-8")("replace").decode
    text, start, line = "", 0, 1
    for chunk in chunks:
        text = percent_decoded(text + decode(chunk))
        stop = max(len(text) - _AHEAD, start)
        yield Stretch(text, start, stop, line)
        done = max(stop - _BEHIND, 0)
        text, start, line = text[done:], stop - done, line + text.count("\n", 0, done)
    yield Stretch(text, start, len(text), line)
