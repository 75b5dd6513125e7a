"""What the player is told of their own connection."""

from liarsdice.features.live.visit import Visit
from liarsdice.relay.channel import Status
from liarsdice.ui.words import Say, say


def trouble(visit: Visit) -> Say | None:
    """What keeps this device from the table, if anything does."""
    status = visit.channel.status
    if not visit.storing:
        return say.live.not_storing()
    if status is Status.SLOW and not visit.channel.unsent:
        return None
    return None if status is Status.CONNECTED else say.live.status(status=status.name.lower())
