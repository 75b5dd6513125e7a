"""The name and the portrait under which the player sits at live tables."""

from collections.abc import Iterable

from liarsdice.features.live.protocol import Room
from liarsdice.games import Player, name_key, numbered_name
from liarsdice.ui.context import Context
from liarsdice.ui.identity import player_name


def identity_at(context: Context, room: Room) -> tuple[str, str]:
    """Someone with no name takes a number, and keeps it, since their seat's may change."""
    name, portrait = player_name(context), context.portrait
    if name:
        return name, portrait
    people = [m for m in (*room.members, *room.former_members) if not m.player.bot]
    numbered = [numbered_name(n + 1) for n in range(2 * len(people) + 1)]
    mine = [m.player.name for m in people if m.me and m.player.name in numbered]
    taken = {member.player.name for member in people}
    free = [each for each in numbered[sum(not m.me for m in people) :] if each not in taken]
    return (mine + free)[0], portrait


def has_namesake(context: Context, others: Iterable[Player]) -> bool:
    """Whether one of them may be the player, who has opened the link in a second browser."""
    mine = name_key(player_name(context))
    return bool(mine) and any(name_key(player.name) == mine for player in others)
