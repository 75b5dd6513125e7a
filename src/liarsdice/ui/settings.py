"""The player's remembered choices."""

from typing import Literal, TypeAlias

from liarsdice.rules import Rules
from liarsdice.store import Store
from liarsdice.ui.named_rules import NAMED
from liarsdice.ui.words import Words

Switch: TypeAlias = Literal[
    "sound", "chatter", "tips", "coach", "shortcuts", "lesson-offered", "cup-wild"
]
Setting: TypeAlias = Literal[Switch, "pace", "preset"]

_SWITCH = ("on", "off")
_TIPS_READ = "tips-read"
_SLOWNESS = {"relaxed": 1.6, "brisk": 1.0, "instant": 0.0}

CHOICES: dict[Setting, tuple[str, ...]] = {
    "pace": tuple(_SLOWNESS),
    "sound": _SWITCH,
    "chatter": _SWITCH,
    "tips": _SWITCH,
    "coach": _SWITCH,
    "shortcuts": _SWITCH,
    "preset": tuple(NAMED),
    "lesson-offered": _SWITCH,
    "cup-wild": _SWITCH,
}
_DEFAULTS: dict[Setting, str] = {"pace": "brisk", "coach": "off", "lesson-offered": "off"}
"""The preset defaults to the language's game, and any other setting to its first choice."""


class Settings:
    """Reads and writes settings. A stored value that is not one of the choices is ignored."""

    def __init__(self, store: Store, words: Words, pace: str = "") -> None:
        self._store, self._words = store, words
        self._pace_from_address = pace if pace in CHOICES["pace"] else ""
        self._stored: dict[str, str] = {}

    def reload(self) -> None:
        """Read them from storage, where another tab or a restore may have changed them."""
        self._stored = self._store.settings()

    def __getitem__(self, name: Setting) -> str:
        value = (name == "pace" and self._pace_from_address) or self._stored.get(name)
        if value and value in CHOICES[name]:
            return value
        return (
            self._words.first_rules if name == "preset" else _DEFAULTS.get(name, CHOICES[name][0])
        )

    def __setitem__(self, name: Setting, value: str) -> None:
        if name == "pace":
            self._pace_from_address = ""
        if (name, value) == ("tips", "on"):
            self.tips_read = set()
        self._put(name, value)

    def _put(self, name: str, value: str) -> None:
        self._store.set_setting(name, value)
        self._stored[name] = value

    def has(self, name: Setting) -> bool:
        """Whether the player has made that choice."""
        return self._stored.get(name) in CHOICES[name]

    def forget(self, name: Setting) -> None:
        """Go back to having made no choice."""
        if self.has(name):
            self._put(name, "")

    def on(self, name: Switch) -> bool:
        """Whether a switch is on."""
        return self[name] == "on"

    def flip(self, name: Switch) -> None:
        """Turn a switch the other way."""
        self[name] = "off" if self.on(name) else "on"

    @property
    def tips_read(self) -> set[str]:
        """The topics of the tips that have been shown."""
        return set(self._stored.get(_TIPS_READ, "").split())

    @tips_read.setter
    def tips_read(self, topics: set[str]) -> None:
        self._put(_TIPS_READ, " ".join(sorted(topics)))

    def settle_tips(self) -> None:
        """At a table: tips are for whoever had no result when they first sat down."""
        if "tips" not in self._stored:
            self["tips"] = "off" if self._store.recent(1) else "on"

    @property
    def preset(self) -> Rules:
        """The rules that the player learnt, or last chose."""
        return NAMED[self["preset"]]

    @property
    def slowness(self) -> float:
        """What every wait and animation is multiplied by."""
        return _SLOWNESS[self["pace"]]
