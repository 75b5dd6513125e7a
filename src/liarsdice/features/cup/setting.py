"""The cup, as the value of a setting: `size/dice/lifted/rolls/rolled_at`, and any `/lives_lost`."""

import re

from liarsdice.features.cup.cup import Cup


def write_cup(cup: Cup) -> str:
    """Such as `5/12446/0/3/1798200000`."""
    text = f"{cup.size}/{''.join(map(str, cup.dice))}/{cup.lifted:d}/{cup.rolls}/{cup.rolled_at}"
    return f"{text}/{cup.lives_lost}" if cup.lives_lost else text


def read_cup(text: str) -> Cup:
    """The inverse of `write_cup`. Anything else is a new cup."""
    found = re.fullmatch(
        "([0-5])/([1-6]{0,5})/([01])/([0-9]{1,9})/([0-9]{1,12})(?:/([1-5]))?", text
    )
    if found is None:
        return Cup()
    size, dice, lifted, rolls, rolled_at, lost = found.groups("0")
    return Cup(
        int(size), tuple(map(int, dice)), lifted == "1", int(rolls), int(rolled_at), int(lost)
    )
