"""The player's remembered choices."""

from liarsdice.rules import PRESETS
from liarsdice.saves import Store

_ON, _OFF = ("on", "off"), ("off", "on")

CHOICES = {
    "pace": ("brisk", "relaxed", "instant"),
    "sound": _ON,
    "chatter": _ON,
    "shortcuts": _ON,
    "coach": _OFF,
    "preset": tuple(PRESETS),
    "lesson-offered": _OFF,
    "backup-offered": _OFF,
}
"""Each setting's values; the first is the default."""

_SLOWNESS = {"relaxed": 1.6, "brisk": 1.0, "instant": 0.0}


class Settings:
    """Reads and writes settings. A stored value that is not one of the choices is ignored."""

    def __init__(self, store: Store, pace: str = "") -> None:
        self._store = store
        self._pace_from_address = pace if pace in CHOICES["pace"] else ""

    def __getitem__(self, name: str) -> str:
        value = (name == "pace" and self._pace_from_address) or self._store.setting(name)
        return value if value and value in CHOICES[name] else CHOICES[name][0]

    def __setitem__(self, name: str, value: str) -> None:
        if name == "pace":
            self._pace_from_address = ""
        self._store.set_setting(name, value)

    def on(self, name: str) -> bool:
        """Whether a switch is on."""
        return self[name] == "on"

    def flip(self, name: str) -> None:
        """Turn a switch the other way."""
        self[name] = "off" if self.on(name) else "on"

    @property
    def slowness(self) -> float:
        """What every wait and animation is multiplied by."""
        return _SLOWNESS[self["pace"]]
