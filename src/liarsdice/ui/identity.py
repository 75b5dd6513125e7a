"""Who the player is to their friends: a name, and an id that outlasts it."""

from __future__ import annotations

import re

from liarsdice.formats.daily_link import PERSON_LENGTH, DailyLink, write_daily_link
from liarsdice.formats.packing import DIGIT, write_digits
from liarsdice.games import Kind, Result, clean_name
from liarsdice.play import secure_token
from liarsdice.play.own_moves import own_moves
from liarsdice.ui.context import Context

NAME = "name"
"""A setting."""
_PERSON = "person-"
"""A setting for each id that has been the player's, holding when it was made.

A restore adds the settings that a device lacks, so ids are pooled, and never replaced.
"""


def player_name(context: Context) -> str:
    """Empty until one is given."""
    return clean_name(context.store.setting(NAME) or "")


def set_player_name(context: Context, name: str) -> None:
    """Keep a name as it was typed, once cleaned. An empty one takes the name away."""
    context.store.set_setting(NAME, clean_name(name))


def own_ids(context: Context) -> list[str]:
    """Every id that the player's links may carry, oldest first."""
    made = (
        (int(time), name.removeprefix(_PERSON))
        for name, time in context.store.settings().items()
        if re.fullmatch(f"{_PERSON}{DIGIT}{{{PERSON_LENGTH}}} [0-9]{{1,12}}", f"{name} {time}")
    )
    return [person for _, person in sorted(made)]


def person_id(context: Context) -> str:
    """The oldest id, which friends have known longest. The first call makes one."""
    if ids := own_ids(context):
        return ids[0]
    person = write_digits(int(secure_token(), 16), PERSON_LENGTH)[-PERSON_LENGTH:]
    context.store.set_setting(_PERSON + person, str(max(int(context.device.clock.now()), 0)))
    return person


def daily_address(context: Context, result: Result) -> str:
    """The link to a daily's first attempt. Where a friend could not open the page, `#` on."""
    assert result.record
    who = person_id(context), player_name(context)
    late = result.kind is Kind.LATE
    link = DailyLink(result.day, *who, own_moves(result.record), result.hints, late)
    return f"{context.device.public_page}#{write_daily_link(link)}"
