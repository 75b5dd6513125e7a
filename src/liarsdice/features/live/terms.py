"""What the host has chosen, in words."""

from liarsdice.features.live.protocol import Settings
from liarsdice.ui.named_rules import HOUSE, name_of
from liarsdice.ui.words import Say, say


def terms_of(settings: Settings) -> list[Say]:
    """The rules' name or their changes to a preset, whether hints are allowed, and the pace."""
    name = name_of(settings.rules)
    preset, *changes = (str(settings.rules) if name == HOUSE else name).split("+")
    return [
        (say.live.house_rules if changes else say.live.rules)(rules=say.ui.rules(preset=preset)),
        *(_tell_change(*change.split("=")) for change in changes),
        say.live.hints_on() if settings.hints else say.live.hints_off(),
        say.live.paced(pace=settings.pace.value),
    ]


def wait_of(settings: Settings) -> Say:
    """How long someone is waited for."""
    return say.live.wait(pace=settings.pace.value)


def _tell_change(option: str, value: str) -> Say:
    chosen = value if value.isdigit() else say.ui.value(value=value)
    return say.live.house_rule(option=say.ui.option(option=option), value=chosen)
