"""What the league's members are called, and the addresses that lead to them."""

from __future__ import annotations

from datetime import date
from itertools import count

from liarsdice.engine import Record
from liarsdice.formats.league import Entry
from liarsdice.formats.packing import read_digits
from liarsdice.games import name_key
from liarsdice.play.own_moves import own_moves
from liarsdice.store.members import ME, Members
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.identity import player_name
from liarsdice.ui.words import Say


class Names:
    """A name for each row, no two alike. Of two Sams, the one who joined first keeps the name."""

    def __init__(self, context: Context, members: Members) -> None:
        self._words, self._members = context.words, members
        self._names = {ME: player_name(context)}
        self.namesakes: list[str] = []
        """The rows that have a name which another had first."""
        self._taken = {name_key(self._words(Say("cast.you"))), name_key(self._names[ME])}
        for member in members.rows():
            self.of(member.person)

    def of(self, row: str) -> str:
        """The player's own is empty until they give one."""
        if row not in self._names:
            member, numbers = self._members[row], count(2)
            name = given = member.label or member.name or self._words(Say("cast.friend"))
            while name_key(name) in self._taken:
                name = self._words(Say("cast.namesake", name=given, number=next(numbers)))
            if name != given:
                self.namesakes.append(row)
            self._names[row] = name
            self._taken.add(name_key(name))
        return self._names[row]

    def shown(self, row: str) -> Say | str:
        """As `of`, for the player's own screen."""
        if row != ME:
            return self.of(row)
        return Say("league.own-row", name=self.of(ME)) if self.of(ME) else Say("cast.you")


def sender(context: Context, day: date, record: Record) -> tuple[str, Entry] | None:
    """The name and the entry of the friend who played that daily so, if the league has one."""
    members, moves = context.store.league.members(), own_moves(record)
    for entry in reversed(context.store.league.day(day)):
        if entry.moves == moves and (row := members.row_of(entry.person)) != ME:
            return Names(context, members).of(row), entry
    return None


def claims(entry: Entry) -> list[Say]:
    """What moves cannot prove. A friend's is given as their word."""
    whose = "own" if entry.person == ME else "told"
    said = [Say(f"league.{whose}.hints", n=entry.hints)] * bool(entry.hints)
    return said + [Say(f"league.{whose}.late")] * entry.late


def row_word(row: str) -> str:
    """A row in an address, where letter case is lost."""
    return f"{read_digits(row):x}"


def row_at(members: Members, word: str, among: tuple[Entry, ...] = ()) -> str:
    """The row that a `row_word` leads to now, even if it has since been merged."""
    for person in (*members.all, *(entry.person for entry in among)):
        if row_word(person) == word and not members[members.row_of(person)].removed:
            return members.row_of(person)
    raise RefusedError(Say("league.refused.member"))


def comparison(day: date, row: str) -> str:
    """The address of the player's daily beside that row's."""
    return f"compare/{day}/{row_word(row)}"
