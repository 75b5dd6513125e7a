"""The choices that make house rules, each with a note on what it does and what bars it."""

from functools import partial

from liarsdice.rules import MAX_SEATS, OPTIONS, Rules
from liarsdice.ui.choices import ChoiceFields, choices
from liarsdice.ui.words import say


def may_choose(rules: Rules, seats: int, option: str, value: str) -> bool:
    """Whether that is the option's value already, or would make sense at a table of `seats`."""
    return rules.settings()[option] == value or rules.allows(option, value, seats)


def option_fields(rules: Rules, seats: int) -> list[ChoiceFields]:
    """One row for each option."""
    return [_row(rules, seats, option, value) for option, value in rules.settings().items()]


def _row(rules: Rules, seats: int, option: str, value: str) -> ChoiceFields:
    note = [] if option == "dice" else [say.ui.about_option(option=option, value=value)]
    barred = [other for other in OPTIONS[option] if not rules.allows(option, other, seats)]
    if barred and all(rules.allows(option, other, MAX_SEATS) for other in barred):
        note.append(say.ui.clash_seats(option=option))
    elif barred:
        note.append(say.ui.clash_dice(option=option))
    return choices(option, OPTIONS[option], value, note, partial(may_choose, rules, seats, option))
