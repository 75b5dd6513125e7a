"""What a group's members are called, and the addresses that lead to them."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Literal, NamedTuple

from liarsdice.engine import Record
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.public.filing import Filed
from liarsdice.features.league.public.groups import joined_groups
from liarsdice.features.league.public.members import MAX_MEMBERS, Roster
from liarsdice.features.league.public.stored import LeagueStore
from liarsdice.features.league.scoring import by_row
from liarsdice.formats.daily_link import DailyLink
from liarsdice.formats.packing import read_digits
from liarsdice.games import name_key
from liarsdice.play.own_moves import own_moves
from liarsdice.store.history import month_of
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import player_name
from liarsdice.ui.words import Say, Text, say


class Names:
    """A name for each row, no two alike. Of two Sams, the lower id keeps it on every phone."""

    def __init__(self, context: Context, members: Roster) -> None:
        self._words, self._members = context.words, members
        self._names = {members.me: members[members.me].label or player_name(context)}
        self.namesakes: list[str] = []
        """The friends' rows that share a name with another row."""
        self._taken = {name_key(self._words(say.ui.you())): ""}
        rows = {member.person: self._given(member.person) for member in members.rows()}
        # A player with no id has sent nothing, so nobody else has a name for them.
        rows |= {members.me: own} if (own := self._names[members.me]) else {}
        for row in sorted(rows, key=lambda row: (not row, row)):
            self._name(row, rows[row])

    def of(self, row: str) -> str:
        """The player's own is empty until they give one."""
        if row not in self._names:
            self._name(row, self._given(row))
        return self._names[row]

    def shown(self, row: str) -> Say | str:
        """As `of`, for the player's own screen."""
        if row != self._members.me:
            return self.of(row)
        return say.league_public.own_row(name=self.of(row)) if self.of(row) else say.ui.you()

    def is_given(self, row: str) -> bool:
        """Whether that friend has a name of their own, or one given here."""
        return bool(self._members[row].label or self._members[row].name)

    def _given(self, row: str) -> str:
        member = self._members[row]
        return member.label or member.name or self._words.name(say.ui.friend())

    def _name(self, row: str, given: str) -> None:
        name, numbers = given, count(2)
        while name_key(name) in self._taken:
            name = self._words(say.ui.namesake(name=given, number=next(numbers)))
        if name != given:
            friend = self._taken[name_key(given)] if row == self._members.me else row
            self.namesakes += filter(None, [friend])
        self._names[row], self._taken[name_key(name)] = name, row


class Friend(NamedTuple):
    """A friend's result for one day."""

    row: str
    name: str
    place: int
    """0 until the moves have been replayed, which may yet find them illegal."""
    moves: str
    """For `replay_daily`."""
    named: bool


class Played(NamedTuple):
    """Friends' results for one day in a group, or in the league, which has no name."""

    address: str
    name: str
    members: Roster
    entries: list[Entry]

    @property
    def friends(self) -> int:
        return len({self.members.row_of(entry.person) for entry in self.entries})


def friends_on(context: Context, day: date) -> list[Friend]:
    """Those with a result for that day, in any of the player's groups, best first."""
    found: dict[str, Friend] = {}
    for _, _, members, entries in results_on(context, day):
        names = Names(context, members)
        for row, entry in by_row((members.row_of(it.person), it) for it in entries).items():
            friend = Friend(row, names.of(row), entry.place, entry.moves, names.is_given(row))
            found.setdefault(row, friend)
    return sorted(found.values(), key=lambda friend: (not friend.place, friend.place, friend.name))


def results_on(context: Context, day: date) -> Iterator[Played]:
    """Friends' results in each group that has any, and then the links that none of those took."""
    league, taken = context.store.part(LeagueStore), set[str]()
    for group in joined_groups(context.store, month_of(day)):
        members, entries = group.members, group.month(month_of(day)).get(day, [])
        if not group.removed:
            taken |= {entry.person for entry in entries}
            if friends := [it for it in entries if members.row_of(it.person) != members.me]:
                yield Played(group.address, group.name, members, friends)
    if links := [entry for entry in league.day(day) if entry.person not in taken]:
        members = league.members()
        shown = (entry for entry in links if not members.hidden(entry.person))
        if friends := [entry for entry in shown if members.row_of(entry.person) != members.me]:
            yield Played("league", "", members, friends)


def busiest(context: Context, day: date) -> Played | None:
    """Where most friends have played that day."""
    return max(results_on(context, day), key=lambda it: it.friends, default=None)


def sender(context: Context, day: date, record: Record) -> tuple[str, Entry] | None:
    """The name and the entry of the friend who played that daily so, if a group has one."""
    moves = own_moves(record)
    for _, _, members, entries in results_on(context, day):
        for entry in reversed(entries):
            if entry.moves == moves:
                return Names(context, members).of(members.row_of(entry.person)), entry
    return None


def name_in(context: Context, link: DailyLink) -> str:
    """What a link's sender is called here, whether or not the league took it."""
    members = context.store.part(LeagueStore).members()
    known = link.person in members.all
    return Names(context, members).of(members.row_of(link.person)) if known else link.name


def filed_note(context: Context, filed: Filed | None, name: Text) -> Say | None:
    """What became of a link that has just been opened, if that is news."""
    if (
        filed in (Filed.ADDED, Filed.KNOWN, Filed.SECOND)
        and not context.store.part(LeagueStore).saved
    ):
        return say.league_public.not_saved()
    if filed is None or filed in (Filed.KNOWN, Filed.OWN):
        return None
    return say.league_public.link_filed(filed=filed.value, name=name, most=MAX_MEMBERS)


def claims(entry: Entry, own: bool = False) -> list[Say]:
    """What moves cannot prove. A friend's is given as their word."""
    whose: Literal["own", "told"] = "own" if own else "told"
    said = [say.league_public.hints(whose=whose, n=entry.hints)] * bool(entry.hints)
    return said + [say.league_public.late(whose=whose)] * entry.late


def row_word(row: str) -> str:
    """A row in an address, where letter case is lost."""
    return f"{read_digits(row):x}"


def row_at(members: Roster, word: str, among: tuple[Entry, ...] = ()) -> str:
    """The row that a `row_word` leads to now, even if it has since been merged."""
    for person in (*members.all, *(entry.person for entry in among)):
        if row_word(person) == word and not members.hidden(person):
            return members.row_of(person)
    raise RefusedError(say.league_public.refused_member())


def comparison(day: date, row: str) -> str:
    """The address of the player's daily beside that row's."""
    return f"compare/{day}/{row_word(row)}"
