"""Which rules the review supports. A screen can ask before the review has been fetched."""

from liarsdice.rules import Rules
from liarsdice.rules.families import BLUFF, CLASSIC, DAHUA, LIVES

_FITTED = (CLASSIC, LIVES, BLUFF, DAHUA)


def is_reviewed(rules: Rules) -> bool:
    """Whether moves under these rules can be valued. Under any others, nothing is graded."""
    return any(family.has(rules) for family in _FITTED)
