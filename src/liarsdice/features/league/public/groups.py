"""The groups that the player has joined. Start-up imports none of their code until there is one."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from liarsdice.features.league import SECRET
from liarsdice.store import Store
from liarsdice.store.history import month_of
from liarsdice.ui.context import Context

if TYPE_CHECKING:
    from liarsdice.features.league.public.joined import JoinedGroup

_TABLE_SECONDS = 2 * 3600


class Call(NamedTuple):
    """A live table that a member has opened for their group."""

    address: str
    group: str
    host: str


def joined_groups(store: Store, month: str = "") -> list[JoinedGroup]:
    """Given a month, they are quick to make, and know only that one."""
    if not store.setting(SECRET):
        return []
    from liarsdice.features.league.memberships import Groups
    from liarsdice.features.league.public.joined import JoinedGroup

    return [JoinedGroup(store, it, month) for it in store.part(Groups).all().values()]


def group_at(context: Context, address: str) -> str:
    """The name of the group that a live table is for, if any. A new table has no address yet."""
    store = context.store
    for group in joined_groups(store, month_of(context.today())):
        if group.called_to(address):
            return group.name
    return ""


def calls(context: Context) -> list[Call]:
    """Each group's latest table, while it is fresh."""
    store, now, found = context.store, context.device.clock.now(), []
    for group in joined_groups(store, month_of(context.today())):
        fresh = [it for it in group.tables() if abs(now - it[0]) < _TABLE_SECONDS]
        if fresh and not group.removed:
            _, address, row = max(fresh)
            host = group.members[row]
            found.append(Call(address, group.name, host.label or host.name))
    return found
