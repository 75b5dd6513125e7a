"""A group as it stands in storage. The first is the league, which is made of links alone."""

from __future__ import annotations

from datetime import date

from liarsdice.features.league.lines import Entry, Member
from liarsdice.features.league.public.members import Roster
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.games import stand_in
from liarsdice.store import Store


class Group:
    """The league on this device."""

    id = name = ""
    address = "league"
    first_day: date | None = None
    """None if it follows from the results."""
    can_edit = True

    def __init__(self, store: Store) -> None:
        self.store, self.links = store, store.part(LeagueStore)
        self.senders = self.links.members()
        """Everybody whose links have been filed on this device."""
        self.members: Roster = self.senders
        self.who = self.members.me
        """The id under which the player's own results stand."""
        self.since = date.min
        """The first day on which they count."""

    def again(self) -> Group | None:
        """As it stands now; None if the player has left it."""
        return Group(self.store)

    def months(self) -> list[str]:
        """Those that may have friends' results, oldest first."""
        return [key[-7:] for key in self.links.months()]

    def month(self, month: str) -> dict[date, list[Entry]]:
        """Every result that might count, but for the player's own on this device."""
        members = self.senders
        shown = {p for p in members.all if not (members.hidden(p) or members[p].apart)}
        return {
            day: [it for it in entries if it.person in shown or it.person not in members.all]
            for day, entries in self.links.month(f"league/{month}").items()
        }

    def present(self) -> set[str]:
        """The rows that are shown even with no result."""
        return set()

    def portraits(self) -> dict[str, str]:
        """By row, the members' animals. A daily's link carries none, so each has a stand-in."""
        return {person: stand_in(person) for person in self.senders.all}

    def merged(self, who: str) -> bool:
        """Whether there is anything to separate it from, in the row that it is part of."""
        return True

    def rule(self, member: Member) -> None:
        """Rename a row, merge it, separate it or let it back in."""
        self.senders.put(member)

    def remove(self, row: str) -> None:
        self.links.remove(row)
