"""A row of radio buttons, as `ui/choices.html` draws it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypedDict

from liarsdice.ui.words import Say, Text, say


class OptionFields(TypedDict):
    value: str
    label: Text
    checked: bool
    barred: bool


class ChoiceFields(TypedDict):
    group: str
    legend: Say
    note: Text
    options: list[OptionFields]


def choices(
    name: str,
    values: Iterable[str],
    chosen: str,
    note: Text,
    allowed: Callable[[str], bool] = lambda _: True,
) -> ChoiceFields:
    """Choosing one presses `choose` with `name=value`."""
    options: list[OptionFields] = [
        {
            "value": value,
            "label": value if value.isdigit() else say.ui.value(value=value),
            "checked": value == chosen,
            "barred": not allowed(value),
        }
        for value in values
    ]
    return {"group": name, "legend": say.ui.option(option=name), "note": note, "options": options}
