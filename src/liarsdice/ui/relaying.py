"""The page's one relay client. Only the features that reach beyond the site import this."""

from liarsdice.relay.client import Client
from liarsdice.ui.context import Context


def relay_client(context: Context) -> Client:
    """It outlasts every screen, so whoever opens a channel must see that it is closed."""
    if context.client is None:
        context.client = Client(context.do, context.later, context.device.relays)
    return context.client
