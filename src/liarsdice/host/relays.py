"""The relays that a built site names, which can be changed without building it again.

They are written in the `connect-src` of each page's policy, where the game reads them. The service
worker repeats those words, so that it notices a change and keeps only a page that has them.
"""

import argparse
import re
from collections.abc import Mapping, Sequence

NAMING_FILES = ("index.html", "liarsdice.html", "service-worker.js")
NO_RELAYS = "connect-src data:"

_NAMED = re.compile(rb"connect-src (?:wss?://\S+ )*data:")
# Only what a policy can spell: no user, query or IPv6 address.
_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_ADDRESS = re.compile(
    rf"(?P<host>wss?://{_LABEL}(?:\.{_LABEL})*(?::(?P<port>\d{{1,5}}))?)(?P<path>/[\w./~-]*)?",
    re.ASCII | re.IGNORECASE,
)


def add_relay_flag(parser: argparse.ArgumentParser) -> None:
    """Add `--relay`."""
    parser.add_argument(
        "--relay",
        action="append",
        type=relay_address,
        metavar="URL",
        help="a Nostr relay for live tables, in place of the usual ones; may be repeated",
    )


def relay_address(text: str) -> str:
    """`text` as a site names it. Raises `ArgumentTypeError` if it is no relay's address."""
    found = _ADDRESS.fullmatch(text)
    if not found or not 0 < int(found["port"] or 1) < 2**16:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a relay's address: give one such as wss://relay.example.org"
        )
    path = found["path"] or "/"
    return found["host"].lower() + ("" if path == "/" else path)


def named_relays(page: bytes) -> list[str]:
    """Those in a page's policy."""
    found = _NAMED.search(page)
    words = found[0].decode(errors="replace").split()[1:-1] if found else []
    return [word for word in words if _ADDRESS.fullmatch(word)]


def with_relays(files: Mapping[str, bytes], relays: Sequence[str]) -> dict[str, bytes]:
    """`files`, of a whole site or a part of one, naming just `relays`."""
    words = " ".join(["connect-src", *dict.fromkeys(map(relay_address, relays)), "data:"]).encode()
    return {
        path: _NAMED.sub(words, data, count=1) if path in NAMING_FILES else data
        for path, data in files.items()
    }
