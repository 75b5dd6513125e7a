"""What a group's founder has decided: its name, and whose rows are renamed, merged or removed."""

from __future__ import annotations

import re
from typing import NamedTuple

from liarsdice.features.league.lines import Member
from liarsdice.features.league.sheets import KEY_ID_LENGTH, read_name
from liarsdice.formats.daily_link import PERSON_LENGTH
from liarsdice.formats.fields import read_flag, read_number, require, write_text
from liarsdice.formats.packing import DIGIT

_WHO = f"(?:{DIGIT}{{{PERSON_LENGTH}}}|{DIGIT}{{{KEY_ID_LENGTH}}})"
_RULING = re.compile(rf"({_WHO})\.({_WHO}?)\.([01])\.(.*)")


class Charter(NamedTuple):
    """Of two, the greater is the later."""

    version: int
    name: str
    rulings: tuple[Member, ...] = ()
    """Only `label`, `same_as` and `removed` count. A key merged into itself stands alone."""

    def with_rulings(self, *rulings: Member) -> Charter:
        """The next version."""
        by_person = {it.person: _ruling(it) for it in (*self.rulings, *rulings)}
        said = (it for it in by_person.values() if it != Member(it.person))
        return Charter(self.version + 1, self.name, tuple(sorted(said)))


def _ruling(member: Member) -> Member:
    return Member(member.person, label=member.label, same_as=member.same_as, removed=member.removed)


def write_charter(charter: Charter) -> str:
    """Its version and name, then a field for each ruling."""
    rulings = (
        f"{it.person}.{it.same_as}.{it.removed:d}.{write_text(it.label)}" for it in charter.rulings
    )
    return "/".join([str(charter.version), write_text(charter.name), *rulings])


def read_charter(text: str) -> Charter:
    """The inverse of `write_charter`. Raises `ValueError`."""
    version, name, *rulings = text.split("/")
    require(read_name(name))
    return Charter(read_number(version, 0, 999_999), read_name(name), tuple(map(_read, rulings)))


def _read(field: str) -> Member:
    found = _RULING.fullmatch(field)
    person, same_as, removed, label = found.groups() if found else ()
    return Member(person, label=read_name(label), same_as=same_as, removed=read_flag(removed))
