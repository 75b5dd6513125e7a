"""The link to a table: all that a device needs to find it, read it, and know its host."""

from __future__ import annotations

from enum import Enum
from hashlib import sha256
from typing import NamedTuple

from liarsdice.engine.chains import digest

VERSION = 1
_SECRET, _HOST, _CHECK = 32, 20, 4  # Hexadecimal digits.


class InviteFault(Enum):
    """Why a link is not an invite that this release can use."""

    CUT_SHORT = "cut-short"
    DAMAGED = "damaged"
    NEWER = "newer"


class Invite(NamedTuple):
    """`str` gives the link's fragment, without its `#`."""

    secret: str
    host_digest: str

    @classmethod
    def new(cls, host_key: str, entropy: str) -> Invite:
        """A new table. `entropy` holds 128 random bits or more, and is not the dice secret."""
        return cls(digest(f"liarsdice-table/{entropy}"), _host_digest(host_key))

    @classmethod
    def read(cls, fragment: str) -> Invite | InviteFault:
        """The invite that a fragment holds, in either letter case, or what is wrong with it."""
        text, start = fragment.lower(), f"live/{VERSION}/"
        word, _, rest = text.partition("/")
        version, _, body = rest.partition("/")
        number = version.isascii() and version.isdigit() and len(version) <= 3
        if word == "live" and number and int(version) > VERSION:
            return InviteFault.NEWER
        invite = cls(body[:_SECRET], body[_SECRET : _SECRET + _HOST])
        if body.strip("0123456789abcdef") or not start.startswith(text[: len(start)]):
            return InviteFault.DAMAGED
        if len(body) < _SECRET + _HOST + _CHECK:
            return InviteFault.CUT_SHORT
        return invite if str(invite) == text else InviteFault.DAMAGED

    def __str__(self) -> str:
        return f"live/{VERSION}/{self.secret}{self.host_digest}{self._derived('check')[:_CHECK]}"

    @property
    def topic(self) -> str:
        """The public tag under which relays keep the table's events. It also names the table."""
        return self._derived("topic")[:_SECRET]

    @property
    def key(self) -> bytes:
        """The 32 bytes that the table's events are encrypted with."""
        return bytes.fromhex(self._derived("key"))

    def hosted_by(self, key: str) -> bool:
        """Whether that public key is the host's."""
        return _host_digest(key) == self.host_digest

    def _derived(self, purpose: str) -> str:
        return sha256(f"liarsdice-{purpose}/{self.secret}/{self.host_digest}".encode()).hexdigest()


def _host_digest(key: str) -> str:
    return digest(f"liarsdice-host/{key}")[:_HOST]
