"""The built site on the player's own machine: writing it to a folder, and serving it."""

from liarsdice.host.errors import HostError
from liarsdice.host.folder import add_out_flag, read_site, write_site
from liarsdice.host.local_relay import python_with_relay
from liarsdice.host.relays import add_relay_flag, with_relays
from liarsdice.host.server import add_serving_flags, serve

__all__ = [
    "HostError",
    "add_out_flag",
    "add_relay_flag",
    "add_serving_flags",
    "python_with_relay",
    "read_site",
    "serve",
    "with_relays",
    "write_site",
]
