"""The games and live tables that wait for the player."""

from __future__ import annotations

from collections.abc import Iterator

from liarsdice.features.league.public.groups import Call, calls
from liarsdice.features.live.public.rooms import Rooms
from liarsdice.features.live.public.saved import ListedRoom
from liarsdice.games import Save
from liarsdice.ui.cast import sent_name
from liarsdice.ui.context import Context
from liarsdice.ui.waiting import WaitingFields, game_fields
from liarsdice.ui.words import say

_REMATCH_SECONDS = 30 * 86_400
"""How long a finished table is listed, which is as long as relays are asked to keep it."""


def waiting_fields(context: Context, saves: dict[str, Save]) -> Iterator[WaitingFields]:
    """Those that other people are waiting on come first. Each is made only when asked for."""
    rooms = sorted(context.store.part(Rooms).all(), key=lambda room: not room.summary.my_turn)
    joined = {room.invite for room in rooms}
    yield from (_call(call) for call in calls(context) if call.address not in joined)
    yield from (_live_table(room) for room in rooms if not room.summary.over)
    yield from (game_fields(context, slot, save) for slot, save in saves.items())
    since = context.device.clock.now() - _REMATCH_SECONDS
    finished = (room for room in rooms if room.summary.over and room.summary.rematch)
    yield from (_live_table(room) for room in finished if room.summary.changed_at > since)


def _call(call: Call) -> WaitingFields:
    """A group's table, which leaves the list by itself."""
    return {
        "slot": call.address,
        "label": say.league_public.call(group=call.group),
        "progress": say.league_public.call_from(name=call.host),
        "portrait": None,
        "icon": "phones",
        "my_turn": False,
        "discard": None,
        "cost": None,
    }


def _live_table(room: ListedRoom) -> WaitingFields:
    """As this device last saw it, since the menu connects to nothing."""
    summary = room.summary
    names, number = tuple(map(sent_name, summary.names)), summary.round_number
    progress = say.ui.log_round(number=number) if number else say.ui.menu_not_started()
    if summary.over:
        progress = say.ui.menu_rematch()
    elif number and summary.awaited and not summary.my_turn:
        progress = say.ui.menu_round_awaiting(number=number, name=sent_name(summary.awaited))
    title = say.ui.menu_live_with(names=names) if names else say.ui.live_title()
    return {
        "slot": room.invite,
        "label": title,
        "progress": progress,
        "portrait": None,
        "icon": "phones",
        "my_turn": summary.my_turn and not summary.over,
        "discard": say.ui.menu_discard(game=title),
        "cost": None if summary.over else say.ui.discard_live(),
    }
