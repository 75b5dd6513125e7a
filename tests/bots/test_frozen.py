"""A released id never changes. If one of these fails, undo the change: never edit a digest."""

from functools import cache
from hashlib import sha256

import pytest

from liarsdice import bot
from tests.bots.positions import wander

RULES = (
    "wild-ones",
    "spot-on",
    "dudo",
    "pub",
    "dudo+anyone-calls=yes",
    "pub+ones=wild-high+exact=spot-on+dice=3",
    "spot-on+exact=calza+palifico=yes+dice=2",
)
DIGESTS = {
    "easy-1": "15aab7de2a7f70f5b72c3a7cf26e42e3",
    "medium-1": "e32492f9079dcd1bcfb477e66ba36f5d",
    "hard-1": "fcb41943be78f6365e530295aad902fc",
}


@cache
def views():
    tables = [(rules, seats) for rules in RULES for seats in (2, 2, 2, 3, 4, 6)]
    return [
        match.view()
        for number, table in enumerate(tables)
        for match in list(wander(*table, f"frozen-{number}"))[-80:]
    ]


def digest(bot_id):
    policies = (bot(bot_id).policy(view).items() for view in views())
    lines = (" ".join(sorted(f"{action}:{weight}" for action, weight in p)) for p in policies)
    return sha256("\n".join(lines).encode()).hexdigest()[:32]


@pytest.mark.parametrize("bot_id", DIGESTS)
def test_a_released_id_plays_as_it_always_has(bot_id):
    assert digest(bot_id) == DIGESTS[bot_id]
