"""The merges and removals in a group, and taking one back."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.features.league.group import Group
from liarsdice.features.league.public.friends import Names
from liarsdice.ui.words import Say, say


class UndoFields(TypedDict):
    """For `league/undos.html`."""

    person: str
    what: Say
    undo: Say


def undos(group: Group, names: Names) -> list[UndoFields]:
    members, found = group.members, list[UndoFields]()
    for person, member in members.all.items() if group.can_edit else ():
        row, name = members.row_of(person), member.label or member.name or say.ui.friend()
        if row == person and member.removed:
            what = say.league.removed(name=name)
            found.append({"person": person, "what": what, "undo": say.league.undo_removed()})
        elif member.same_as and row != person and not members.hidden(row) and group.merged(person):
            what = say.league.merged(name=name, row=names.shown(row))
            found.append({"person": person, "what": what, "undo": say.league.undo_merged()})
    return found


def undo(group: Group, person: str) -> None:
    group.rule(group.members[person]._replace(same_as="", removed=False))
