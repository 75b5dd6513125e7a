"""What the host has chosen, in words."""

from typing import TypedDict

from liarsdice.features.live.protocol import Settings
from liarsdice.ui.words import Say


class TermFields(TypedDict):
    term: Say


def term_fields(settings: Settings) -> list[TermFields]:
    """The nearest preset, each change to it, whether hints are allowed, and the pace."""
    preset, *changes = str(settings.rules).split("+")
    terms = [
        Say("live.house-rules" if changes else "live.rules", rules=Say(f"rules.{preset}")),
        *(_tell_change(*change.split("=")) for change in changes),
        Say("live.hints-on" if settings.hints else "live.hints-off"),
        Say(f"live.paced.{settings.pace.value}"),
    ]
    return [{"term": term} for term in terms]


def wait_of(settings: Settings) -> Say:
    """How long someone is waited for."""
    return Say(f"live.wait.{settings.pace.value}")


def _tell_change(option: str, value: str) -> Say:
    chosen = value if value.isdigit() else Say(f"value.{value}")
    return Say("live.house-rule", option=Say(f"option.{option}"), value=chosen)
