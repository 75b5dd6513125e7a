"""Who is in a group."""

from __future__ import annotations

from liarsdice.features.league.lines import Member, read_member, write_member
from liarsdice.store import Collection, Shelves
from liarsdice.ui.own_ids import own_ids, renames, set_renames

MAX_MEMBERS = 100
_KEY = "league/members"


class Roster:
    """A group's members, and their rows. The ids that are `own` are all the player's."""

    def __init__(self, members: dict[str, Member], own: list[str]) -> None:
        self.all, self._own = members, own
        self.me = own[0] if own else ""
        """The player's row: the id that friends know them by, if they have one yet."""

    def __getitem__(self, person: str) -> Member:
        # A member's line may have been set aside.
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
        return [member for member in own_row if not (member.removed or member.apart)]


class Members(Roster):
    """Those whose links have been filed, as they were stored when this was made."""

    def __init__(self, store: Shelves) -> None:
        self._shelf = store.shelf(MEMBERS)
        super().__init__({it.person: it for it in self._shelf.read(_KEY)}, own_ids(store))

    def put(self, *members: Member) -> None:
        """Add or change some members."""
        self.all |= {member.person: member for member in members}
        self._shelf.put(_KEY, *members)


def _meet(ours: Shelves, theirs: Shelves) -> int:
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
        label, apart = own.label or other.label, own.apart and other.apart
        members.all[person] = named._replace(label=label, same_as=same_as, apart=apart)
    for person, member in members.all.items():
        if person not in gone and member.same_as in gone and members.hidden(person):
            members.all[person] = member._replace(same_as="", removed=False)
    members.put(*members.all.values())
    if renames(theirs) > renames(ours):  # Or friends would take this device's name for an old one.
        set_renames(ours, renames(theirs))
    return 0


MEMBERS = Collection(_KEY, read_member, write_member, name=lambda it: it.person, meet=_meet)
