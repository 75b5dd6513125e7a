"""The protocol between the devices at a live table: bytes in, bytes out. See docs/protocol.md."""

from liarsdice.live.game import LiveGame
from liarsdice.live.invite import Invite, InviteFault
from liarsdice.live.limits import MAX_BYTES
from liarsdice.live.line import Stop
from liarsdice.live.members import Member
from liarsdice.live.messages import Pace, Remark, Settings
from liarsdice.live.room import Room, Stage
from liarsdice.live.tree import Cause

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
