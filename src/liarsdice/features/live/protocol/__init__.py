"""The protocol between the devices at a live table: bytes in, bytes out. See docs/protocol.md."""

from liarsdice.features.live.protocol.game import LiveGame
from liarsdice.features.live.protocol.invite import Invite, InviteFault
from liarsdice.features.live.protocol.limits import MAX_BYTES
from liarsdice.features.live.protocol.line import Stop
from liarsdice.features.live.protocol.members import Member
from liarsdice.features.live.protocol.messages import Pace, Remark, Settings
from liarsdice.features.live.protocol.room import Room, Stage
from liarsdice.features.live.protocol.tree import Cause

__all__ = [
    "MAX_BYTES",
    "Cause",
    "Invite",
    "InviteFault",
    "LiveGame",
    "Member",
    "Pace",
    "Remark",
    "Room",
    "Settings",
    "Stage",
    "Stop",
]
