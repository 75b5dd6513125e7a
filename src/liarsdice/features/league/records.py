"""Head-to-head records, and the work that is left: what both of the league's screens show."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.league.public.friends import Names, row_word
from liarsdice.features.league.results import League
from liarsdice.features.league.working import Worker
from liarsdice.ui.parts import ProgressFields
from liarsdice.ui.words import Say, Text, say


class RecordFields(TypedDict):
    """For `league/records.html`."""

    address: str
    name: Text
    record: list[Say]
    won: int
    drawn: int
    lost: int


def everyone(league: League) -> list[str]:
    """Every row, by its rank over all time."""
    return list(dict.fromkeys([*league.standings.order, *sorted(league.group.present())]))


def records(league: League, row: str, names: Names) -> list[RecordFields]:
    """One row's record against each other. The player comes first, then the others by rank."""
    met, me, found = league.standings.meetings(row), league.members.me, list[RecordFields]()
    for other in sorted(everyone(league), key=lambda other: other != me):
        if other != row:
            won, drawn, lost = (met[other, outcome] for outcome in (1, 0, -1))
            record = record_words(names, (row, other)[won < lost], me, won, drawn, lost)
            found.append(
                {
                    "address": member_address(league, other),
                    "name": names.shown(other),
                    "record": [say.league.record_working()] if met[other, None] else record,
                    "won": won,
                    "drawn": drawn,
                    "lost": lost,
                }
            )
    return found


def member_address(league: League, row: str) -> str:
    """The player has no page of their own."""
    home = league.group.address
    return home if row == league.members.me else f"{home}/member/{row_word(row)}"


def record_words(names: Names, leader: str, me: str, won: int, drawn: int, lost: int) -> list[Say]:
    draws = [say.league.record_draws(n=drawn)] * bool(drawn)
    if won == lost:
        return [say.league.record_level(n=won) if won + drawn else say.league.record_none(), *draws]
    most, least = max(won, lost), min(won, lost)
    name = say.ui.you() if leader == me else names.of(leader)
    return [say.league.record_leads(name=name, most=most, least=least), *draws]


def work_fields(worker: Worker) -> ProgressFields | None:
    """None once there is nothing left to do."""
    if worker.league and worker.league.whole and not worker.left:
        return None
    return {"progress": round(worker.done / (worker.done + worker.left or 1), 2)}
