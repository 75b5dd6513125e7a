"""The rules that the computer players have been made for."""

from functools import cache

from liarsdice.rules import Rules
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES


@cache
def supports(rules: Rules) -> bool:
    """Whether the computer players have been made for these rules. It loads no player."""
    return any(family.has(rules) for family in (CLASSIC, LIVES, BLUFF, DAHUA))


def check_support(rules: Rules) -> None:
    """Raise `ValueError` for other rules, where an answer would be confident and wrong."""
    if not supports(rules):
        raise ValueError(f"the computer players do not play {rules}")
