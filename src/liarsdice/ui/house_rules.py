"""The choices that make house rules, each with a note on what it does and what bars it.

Only rules that the computer players support are offered, even where none sits, since one may be
seated later. So a choice that belongs to another game altogether is left out, and the chooser leads
there.
"""

from functools import lru_cache, partial

from liarsdice.bots import supports
from liarsdice.rules import MAX_SEATS, OPTIONS, Rules
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.words import Say, say

BUNDLE = "chooser"
_RIVALS = ("exact", "palifico", "anyone-calls", "dice", "lives")
"""The options that can bar one another within a game."""


def may_choose(rules: Rules, seats: int, option: str, value: str) -> bool:
    """Whether that is the option's value already, or could be played at a table of `seats`."""
    return rules.settings()[option] == value or _playable(rules, seats, option, value)


@lru_cache(1)
def option_fields(rules: Rules, seats: int) -> list[ChoiceFields]:
    """One row for each option that has a choice in this game. Cached, since typing redraws it."""
    usual = Rules().settings()
    eased = rules.changed({rival: usual[rival] for rival in _RIVALS}) if supports(rules) else rules
    rows = (_row(rules, eased, seats, option) for option in OPTIONS)
    return [row for row in rows if row["options"][1:]]


def _playable(rules: Rules, seats: int, option: str, value: str) -> bool:
    return rules.allows(option, value, seats) and supports(rules.changed({option: value}))


def _row(rules: Rules, eased: Rules, seats: int, option: str) -> ChoiceFields:
    chosen, allowed = rules.settings()[option], partial(may_choose, rules, seats, option)
    values = [v for v in OPTIONS[option] if allowed(v) or _playable(eased, MAX_SEATS, option, v)]
    note = [] if option == "dice" else [say.chooser.about_option(option=option, value=chosen)]
    for value in values:
        if not allowed(value) and (bar := _bar(rules, option, value)) not in note:
            note.append(bar)
    return choices(option, values, chosen, note, allowed)


def _bar(rules: Rules, option: str, value: str) -> Say:
    if _playable(rules, MAX_SEATS, option, value):
        return say.chooser.clash_seats(option=option)
    if rules.lives or option == "lives":
        return say.chooser.clash_lives(option=option)
    return say.chooser.clash_dice(option=option)
