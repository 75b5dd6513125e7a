"""The rules that have a name of their own: each preset, and two games that are changes to one."""

from liarsdice.rules import PRESETS, Rules

NAMED = {
    **PRESETS,
    "perudo": Rules.parse("dudo+palifico=open+anyone-calls=exact"),
    "liars-bar": Rules.parse("pub+ones=plain+lives=2"),
}
"""The names are stored as the player's choice."""
HOUSE = "house"


def name_of(rules: Rules) -> str:
    """Their key in `NAMED`, or else `HOUSE`."""
    return next((name for name, named in NAMED.items() if named == rules), HOUSE)


def rules_at(word: str) -> Rules:
    """Those that an address gives, by their name or their spelling."""
    return NAMED.get(word) or Rules.parse(word)
