"""The groups that the player is in, and who they are in each."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.features.league.charter import Charter, read_charter, write_charter
from liarsdice.features.league.invitation import Invitation
from liarsdice.features.league.signed import SIGNED, Signed
from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.formats.fields import read_day, read_flag, read_text, require, write_text
from liarsdice.formats.packing import DIGIT
from liarsdice.store import Collection, Shelves

MAX_GROUPS = 10
KEY = "groups"

Carriage: TypeAlias = Literal["looking", "sending", "done", "offline", "refused"]
"""How a group's results are getting on with the relays."""


class Membership(NamedTuple):
    invitation: Invitation
    secret: str
    """What the player signs with in this group."""
    since: date
    """The first day on which their dailies count."""
    relays: bool
    charter: Charter
    """The latest that came with no signature: made on this phone, or brought by a link."""
    founder: bool = False
    league: bool = False
    """Whether it was this phone's league, and so takes in the sender of any link."""
    public_key: str = ""
    """Known once the carrier has run."""
    told: str = ""
    """The id and name that this phone last told the others."""
    fetched: date = date.min
    """When all of its events were last fetched."""
    guests: tuple[tuple[str, date], ...] = ()
    """Those whose links were added on this phone, each from a day on."""

    def with_guests(self, guests: Iterable[tuple[str, date]]) -> Membership:
        earliest = dict(sorted([*self.guests, *guests], reverse=True))
        return self._replace(guests=tuple(sorted(earliest.items())))


def _write(it: Membership) -> str:
    flags = f"{it.relays:d}{it.founder:d}{it.league:d}"
    guests = ".".join(f"{person}{day}" for person, day in it.guests)
    own = it.secret, it.since, flags, it.public_key, write_text(it.told), it.fetched, guests
    return " ".join(map(str, [it.invitation, *own, write_charter(it.charter)]))


def _read(body: str) -> Membership:
    link, secret, since, flags, key, told, fetched, guests, charter = body.split(" ")
    require(re.fullmatch("[0-9a-f]{64} (?:[0-9a-f]{64})?", f"{secret} {key}"))
    relays, founder, league = map(read_flag, flags)
    head = Invitation.read(link), secret, read_day(since), relays, read_charter(charter)
    added = tuple(map(_read_guest, filter(None, guests.split("."))))
    return Membership(*head, founder, league, key, read_text(told), read_day(fetched), added)


def _read_guest(field: str) -> tuple[str, date]:
    require(re.match(f"{DIGIT}{{{PERSON_LENGTH}}}", field))
    return field[:PERSON_LENGTH], read_day(field[PERSON_LENGTH:])


def _join(ours: Membership, theirs: Membership) -> Membership:
    """Both devices end with one key. Only whether to use relays is each device's own choice."""
    first = min(ours, theirs, key=lambda it: (not it.founder, it.since, it.secret))
    same = (it.public_key for it in (ours, theirs) if it.secret == first.secret)
    return ours.with_guests(theirs.guests)._replace(
        secret=first.secret,
        public_key=max(same),
        founder=first.founder,
        since=min(ours.since, theirs.since),
        league=ours.league or theirs.league,
        charter=max(ours.charter, theirs.charter),
        told=ours.told if ours.secret == first.secret else "",
    )


MEMBERSHIPS = Collection(KEY, _read, _write, name=lambda it: it.invitation.id, join=_join)


class Groups:
    """Every call reads storage afresh."""

    def __init__(self, store: Shelves) -> None:
        self._memberships, self.signed = store.shelf(MEMBERSHIPS), store.shelf(SIGNED)
        self.carriage: dict[str, Carriage] = {}
        self.calling = ""
        """The group for which the player has gone to open a live table."""

    @property
    def saved(self) -> bool:
        return self._memberships.saved and self.signed.saved

    def all(self) -> dict[str, Membership]:
        """By id, in the order of joining."""
        return {it.invitation.id: it for it in self._memberships.read(KEY)}

    def join(self, membership: Membership) -> None:
        self._memberships.add(KEY, [membership])

    def change(self, id_: str, change: Callable[[Membership], Membership]) -> None:
        """Of a group that has been left, nothing changes."""
        self._memberships.change(
            KEY, lambda old: (change(it) if it.invitation.id == id_ else it for it in old)
        )

    def leave(self, id_: str) -> None:
        self._memberships.change(KEY, lambda old: (it for it in old if it.invitation.id != id_))
        for key in self.signed.keys(key_of(id_)):
            self.signed.clear(key)

    def months(self, id_: str) -> list[str]:
        """Those that have sheets, oldest first."""
        pages = (key.removeprefix(key_of(id_)) for key in self.signed.keys(key_of(id_)))
        return [page for page in pages if page[0].isdigit()]

    def reading(self, id_: str) -> Iterator[float]:
        """Read each month, with a pause. Only the first reading in a visit is slow."""
        for month in self.months(id_):
            self.page(id_, month)
            yield 0.0

    def page(self, id_: str, page: str) -> list[Signed]:
        """A month's sheets, or the `notes`."""
        return [it for it in self.signed.read(key_of(id_, page)) if it.page == page]


def key_of(id_: str, page: str = "") -> str:
    """Where a group's signed messages are kept."""
    return f"group/{id_}/{page}"
