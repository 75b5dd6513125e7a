"""Families of rules. Computer players and the review say by these what they support."""

from functools import cache
from itertools import product
from typing import NamedTuple

from liarsdice.rules.errors import NotationError
from liarsdice.rules.options import OPTIONS, Rules


class Family(NamedTuple):
    """Some rules, and what may vary in them. A new option or value is in none until it is named."""

    usual: Rules
    """Its best-known game."""
    choices: tuple[tuple[str, str], ...]
    """Options, each with its values between spaces."""

    def has(self, rules: Rules) -> bool:
        """Whether those rules are among its games."""
        return _has(self, rules)

    def games(self) -> list[Rules]:
        """Every one of them."""
        games, options = [], [option for option, _ in self.choices]
        for values in product(*(values.split() for _, values in self.choices)):
            try:
                games.append(self.usual.changed(dict(zip(options, values, strict=True))))
            except NotationError:
                continue
        return games


@cache
def _has(family: Family, rules: Rules) -> bool:
    allowed, settings = family.usual.settings() | dict(family.choices), rules.settings()
    return all(settings[option] in allowed[option].split() for option in OPTIONS)


_ONES = "ones", "plain wild wild-high wild-double"
_OPEN_ONES = "open-ones", "yes no"
_DICE, _LIVES = ("dice", "1 2 3 4 5"), ("lives", "1 2 3 4 5")

CLASSIC = Family(
    Rules(),
    (
        _ONES,
        ("exact", "none spot-on calza"),
        _OPEN_ONES,
        ("palifico", "yes no open"),
        ("anyone-calls", "yes no exact"),
        _DICE,
    ),
)
"""One ladder of bids, and one die for each wrong call."""
LIVES = Family(
    Rules.parse("pub+ones=plain+lives=2"),
    (_ONES, ("exact", "none spot-on"), _OPEN_ONES, _DICE, _LIVES),
)
BLUFF = Family(Rules.parse("bluff"), (_DICE,))
DAHUA = Family(Rules.parse("dahua"), (_DICE, _LIVES, ("double", "yes no")))
