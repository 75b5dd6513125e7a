"""Which groups the player has, and which one an address or a chat leads to."""

from __future__ import annotations

from liarsdice.features.league.chat import Report
from liarsdice.features.league.group import Group
from liarsdice.features.league.memberships import Groups
from liarsdice.features.league.public.joined import JoinedGroup
from liarsdice.store import Store

_NO_SHEETS = "none"
"""A month that has none. A screen reads the sheets itself, a slice at a time."""


def groups_of(store: Store) -> list[Group]:
    """At least one. The league is first, unless it is empty and there are others."""
    league = Group(store)
    memberships = sorted(store.part(Groups).all().values(), key=lambda it: not it.league)
    joined: list[Group] = [JoinedGroup(store, it, _NO_SHEETS) for it in memberships]
    used = any(not member.apart for member in league.senders.all.values())
    if memberships and (memberships[0].league or not used):
        return joined
    return [league, *joined]


def group_of_chat(store: Store, report: Report) -> Group:
    """The one that it was meant for, or else the first with one of its senders."""
    groups = groups_of(store)
    if meant := [group for group in groups if group.id and group.id == report.group]:
        return meant[0]
    if any(not groups[0].senders[person].apart for person in report.people):
        return groups[0]
    whole = filter(None, (group.again() for group in groups if group.id))
    return next((group for group in whole if report.people & group.members.all.keys()), groups[0])
