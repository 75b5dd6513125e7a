"""Who is in the league, and which ids are the player's own."""

from __future__ import annotations

import re

from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.formats.league import Member, read_member, write_member
from liarsdice.formats.packing import DIGIT
from liarsdice.store.line_store import LineStore
from liarsdice.store.settings import put_setting, read_settings

MEMBERS = "league/members"

_OWN = "person-"
"""A setting for each id that has been the player's, holding when it was made.

A restore adds the settings that a device lacks, so ids are pooled, and never replaced.
"""
_RENAMES = "renames"
"""A setting."""


def own_ids(lines: LineStore) -> list[str]:
    """Every id that the player's links may carry, oldest first."""
    made = (
        (int(time), name.removeprefix(_OWN))
        for name, time in read_settings(lines).items()
        if re.fullmatch(f"{_OWN}{DIGIT}{{{PERSON_LENGTH}}} [0-9]{{1,12}}", f"{name} {time}")
    )
    return [person for _, person in sorted(made)]


def add_own_id(lines: LineStore, person: str, now: float) -> None:
    """Keep a new id for the player."""
    put_setting(lines, _OWN + person, str(max(int(now), 0)))


def renames(lines: LineStore) -> int:
    """How often the player's name has been edited since it was first given."""
    count = read_settings(lines).get(_RENAMES, "")
    return int(count) if re.fullmatch("[0-9]{1,9}", count) else 0


def set_renames(lines: LineStore, count: int) -> None:
    put_setting(lines, _RENAMES, str(count))


class Members:
    """The members as they were stored when this was made."""

    def __init__(self, lines: LineStore) -> None:
        self._lines, self._own = lines, own_ids(lines)
        self.all = {member.person: member for member in lines.read(MEMBERS, read_member)}
        self.me = self._own[0] if self._own else ""
        """The player's row: the id that friends know them by, if they have one yet."""

    def __getitem__(self, person: str) -> Member:
        # An old release's restore can bring results without their members.
        return self.all.get(person) or Member(person)

    def row_of(self, person: str) -> str:
        """The id of the row in which a person's results count."""
        passed: list[str] = []
        while person not in self._own and (onward := self[person].same_as):
            if person in passed:  # Two devices merged the same rows, each the other way round.
                return min(passed[passed.index(person) :])
            passed.append(person)
            person = onward
        return self.me if person in self._own else person

    def hidden(self, person: str) -> bool:
        """Whether a person's row has been removed."""
        row = self.row_of(person)
        return row != self.me and self[row].removed

    def rows(self) -> list[Member]:
        """The friends who have a row of their own."""
        own_row = (m for m in self.all.values() if self.row_of(m.person) == m.person != self.me)
        return [member for member in own_row if not member.removed]

    def put(self, *members: Member) -> None:
        """Add or change some members."""
        self.all |= {member.person: member for member in members}
        new = {member.person: write_member(member) for member in members}

        def edit(old: list[str]) -> list[str]:
            return list(({body.partition("/")[0]: body for body in old} | new).values())

        self._lines.edit(MEMBERS, "/".join(new), edit)


def merge_members(ours: LineStore, theirs: LineStore) -> None:
    """Take in a backup's members. What was decided on this device comes first.

    Nobody is hidden by the two devices' decisions together, whom neither has removed.
    """
    members, others = Members(ours), Members(theirs)
    gone = {person for person in others.all if person not in members.all and others.hidden(person)}
    gone |= set(filter(members.hidden, members.all))
    for person, other in others.all.items():
        own = members.all.get(person, other)
        same_as = own.same_as or ("" if person in gone else other.same_as)
        named = own.with_later_name(other)
        members.all[person] = named._replace(label=own.label or other.label, same_as=same_as)
    for person, member in members.all.items():
        if person not in gone and member.same_as in gone and members.hidden(person):
            members.all[person] = member._replace(same_as="", removed=False)
    members.put(*members.all.values())
    if renames(theirs) > renames(ours):  # Or friends would take this device's name for an old one.
        set_renames(ours, renames(theirs))
