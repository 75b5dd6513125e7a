"""The link that goes with copied standings. It holds everyone's week, for phones with no relay."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from liarsdice.features.league.charter import Charter, read_charter, write_charter
from liarsdice.features.league.sheets import Run, games_in, read_runs, write_runs
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.envelope import unwrap, wrap
from liarsdice.formats.errors import Cause, FormatError
from liarsdice.formats.fields import read_day, require

LABEL = "standings"
MAX_LENGTH = 7_800
"""Less than a chat's reader looks ahead."""


class WeekLink(NamedTuple):
    group: str
    """Its id, which opens nothing. Empty for a league."""
    monday: date
    runs: tuple[Run, ...]
    charter: Charter | None = None

    def links(self) -> Iterator[DailyLink]:
        """It counts just as these would."""
        for run in self.runs:
            for day, it in games_in(run, self.monday):
                yield DailyLink(day, run.person, run.name, it.moves, it.hints, it.late)


def write_week_link(link: WeekLink) -> str:
    """The fragment, without `#`. If it is too long, the earliest days are left out."""
    charter = write_charter(link.charter) if link.charter else ""
    for first in "0123456":
        runs = (it._replace(games=tuple(g for g in it.games if g >= first)) for it in link.runs)
        text = wrap(LABEL, f"{link.group}/{link.monday}/{write_runs(runs)}/--/{charter}")
        if len(text) <= MAX_LENGTH:
            break
    return text


def read_week_link(text: str) -> WeekLink:
    """The link at the start of `text`, even if an email has wrapped it. Raises `FormatError`."""
    _, body, _ = unwrap(LABEL, re.sub(r"[\s>\\]|&gt;|<w?br ?/?>", "", text[: 2 * MAX_LENGTH]))
    try:
        group, monday, rest = body.split("/", 2)
        require(re.fullmatch("(?:[0-9a-f]{12})?", group) and monday < "9")
        fields = rest.split("/")
        end = 3 * fields[::3].index("--")
        charter = "/".join(fields[end + 1 :])
        runs = read_runs("/".join(fields[:end]))
        return WeekLink(group, read_day(monday), runs, read_charter(charter) if charter else None)
    except ValueError:
        raise FormatError(Cause.DAMAGED) from None
