"""A group's link: all that a phone needs to find the group, read it, and know its founder."""

from __future__ import annotations

import re
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from liarsdice.formats.errors import Cause, FormatError
from liarsdice.games import visible_name

VERSION = 1
_NOBODY = "0" * 20
# Small letters and digits alone, which survive whatever a chat app does to an address.
_LINK = re.compile(r"(.{32})(.{20})(.{5})(..)(.*)")
_CHECK = 4


def derived(purpose: str, text: str) -> str:
    """256 bits in hex, which tell nothing of `text` or of another purpose's."""
    return sha256(f"liarsdice-group-{purpose}/{text}".encode()).hexdigest()


class Invitation(NamedTuple):
    """`str` gives the link's fragment, without its `#`."""

    secret: str
    founder: str
    """A digest of the founder's public key. Empty for a group that never uses relays."""
    first_day: date
    name: str
    """As it was when the link was sent. The group is the same under any."""

    @classmethod
    def new(cls, secret: str, founders_key: str, first_day: date, name: str) -> Invitation:
        return cls(secret, founders_key and _digest(founders_key), first_day, name)

    @classmethod
    def read(cls, text: str) -> Invitation:
        """The link at the start of `text`, whatever follows it. Raises `FormatError`."""
        head = re.match("join/([0-9]{1,4})/([0-9a-f]*)", text)
        if head and int(head[1]) > VERSION:
            raise FormatError(Cause.NEWER)
        if not (head and (found := _LINK.fullmatch(head[2]))):
            raise FormatError(Cause.CUT_SHORT)
        secret, founder, day, length, rest = found.groups()
        end = 2 * int(length, 16)
        if len(rest) < end + _CHECK:
            raise FormatError(Cause.CUT_SHORT)
        name = visible_name(bytes.fromhex(rest[:end]).decode("utf-8", "replace"))
        first_day = date.fromordinal(max(int(day, 16), 1))
        invitation = cls(secret, "" if founder == _NOBODY else founder, first_day, name)
        if not (name and text.startswith(str(invitation))):
            raise FormatError(Cause.DAMAGED)
        return invitation

    def __str__(self) -> str:
        name = self.name.encode()
        body = f"{self._lasting}{len(name):02x}{name.hex()}"
        return f"join/{VERSION}/{body}{derived('check', body)[:_CHECK]}"

    @property
    def id(self) -> str:
        """Names the group in addresses and storage. It opens nothing."""
        return derived("id", self._lasting)[:12]

    @property
    def topic(self) -> str:
        """The public tag under which relays keep the group's events."""
        return derived("topic", self._lasting)[:32]

    @property
    def key(self) -> bytes:
        """What those events are encrypted with."""
        return bytes.fromhex(derived("key", self._lasting))

    def founded_by(self, public_key: str) -> bool:
        return _digest(public_key) == self.founder

    @property
    def _lasting(self) -> str:
        return f"{self.secret}{self.founder or _NOBODY}{self.first_day.toordinal():05x}"


def _digest(public_key: str) -> str:
    return derived("founder", public_key)[: len(_NOBODY)]
