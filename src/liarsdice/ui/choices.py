"""A row of radio buttons, as `parts/choices.html` draws it."""

from collections.abc import Callable, Iterable

from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say


def choices(
    name: str,
    values: Iterable[str],
    chosen: str,
    note: object,
    allowed: Callable[[str], bool] = lambda _: True,
) -> Fields:
    """Choosing one presses `choose` with `name=value`."""
    options = [
        {
            "value": value,
            "label": value if value.isdigit() else Say(f"value.{value}"),
            "checked": value == chosen,
            "barred": not allowed(value),
        }
        for value in values
    ]
    return {"group": name, "legend": Say(f"option.{name}"), "note": note, "options": options}
