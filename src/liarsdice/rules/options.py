"""The rules of one table: a preset, and any changes to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from liarsdice.rules.actions import Call
from liarsdice.rules.errors import NotationError, RulesError, RulesFault, quoted
from liarsdice.rules.ranking import Ones

MIN_SEATS, MAX_SEATS, MAX_DICE, MAX_LIVES = 2, 6, 5, 5

_YES_NO = {"yes": True, "no": False}
_VALUES: dict[str, Mapping[str, Any]] = {
    "ones": {ones.value: ones for ones in Ones},
    "exact": {"none": None, "spot-on": Call.SPOT_ON, "calza": Call.CALZA},
    "open-ones": _YES_NO,
    "palifico": {word: word for word in (*_YES_NO, "open")},
    "anyone-calls": {word: word for word in (*_YES_NO, "exact")},
    "dice": {str(dice): dice for dice in range(1, MAX_DICE + 1)},
    "lives": {"none": 0} | {str(lives): lives for lives in range(1, MAX_LIVES + 1)},
    "loss": {"one": False, "difference": True},
    "double": _YES_NO,
}
OPTIONS = {option: tuple(values) for option, values in _VALUES.items()}
"""Each option's name and values, as notation spells them."""

_NEED_THREE_SEATS = {
    *("exact=calza", "palifico=yes", "palifico=open", "anyone-calls=yes", "anyone-calls=exact")
}


@dataclass(frozen=True, slots=True)
class Rules:
    """A set of rules. Make one with `parse`; `Rules()` is Wild 1s.

    The fields are for this package alone. Elsewhere, ask a `View` what may be done, or
    `settings` how the rules are to be described.
    """

    _ones: Ones = Ones.WILD_DOUBLE
    _exact: Call | None = None
    _open_ones: bool = True
    _palifico: str = "no"
    _anyone_calls: str = "no"
    _dice: int = MAX_DICE
    _lives: int = 0
    _by_difference: bool = False
    _double: bool = False

    def __post_init__(self) -> None:
        palifico, calza = self.has_palifico, self._exact is Call.CALZA
        one_die, lives, difference = self._dice == 1, self._lives, self._by_difference
        for clashes, option, other, reason in (
            (palifico and one_die, "palifico", "dice", "nobody can drop to one die"),
            (calza and one_die, "exact", "dice", "there is no die to win back"),
            (lives and palifico, "lives", "palifico", "nobody can drop to one die"),
            (lives and calza, "lives", "exact", "there is no die to win back"),
            (lives and difference, "lives", "loss", "the difference is paid in dice"),
            (difference and self._exact, "exact", "loss", "the only call is Liar!"),
            (difference and self._double, "double", "loss", "the only call is Liar!"),
            (self._double and self._exact, "double", "exact", "one call can join Liar!"),
            (palifico and self._ones.has_zhai, "palifico", "ones", "each bid says what is wild"),
        ):
            if clashes:
                setting, beside = (f"{o}={self.settings()[o]}" for o in (option, other))
                fault = RulesFault.NEEDS_MORE_DICE if other == "dice" else RulesFault.CLASH
                raise RulesError(f"{setting} clashes with {beside}: {reason}", fault, setting)

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read a preset's name and any changes to it: `pub+ones=wild-high`.

        Raises `RulesError`, which says what is wrong as data too.
        """
        preset, *changes = text.split("+", len(OPTIONS) + 1)
        if preset not in PRESETS:
            message = f"unknown rules {quoted(preset)}: choose {', '.join(PRESETS)}"
            raise RulesError(message, RulesFault.UNKNOWN_PRESET, preset)
        settings: dict[str, str] = {}
        for change in changes:
            option, _, value = change.partition("=")
            if option in settings:
                message = f"the option {quoted(option)} is given twice"
                raise RulesError(message, RulesFault.REPEATED_OPTION, option)
            settings[option] = value
        return PRESETS[preset].changed(settings)

    def changed(self, settings: Mapping[str, str]) -> Rules:
        """These rules with some options set anew, spelled as in `OPTIONS`."""
        for option, value in settings.items():
            if option not in OPTIONS:
                message = f"unknown option {quoted(option)}: use {', '.join(OPTIONS)}"
                raise RulesError(message, RulesFault.UNKNOWN_OPTION, option)
            if value not in OPTIONS[option]:
                message = f"{option} cannot be {quoted(value)}: choose {', '.join(OPTIONS[option])}"
                raise RulesError(message, RulesFault.UNKNOWN_VALUE, f"{option}={value}")
        merged = {**self.settings(), **settings}
        return Rules(*(_VALUES[option][value] for option, value in merged.items()))

    def settings(self) -> dict[str, str]:
        """Every option and its value, spelled as in `OPTIONS`."""
        return {
            option: next(text for text, v in values.items() if v == getattr(self, field.name))
            for (option, values), field in zip(_VALUES.items(), fields(self), strict=True)
        }

    def allows(self, option: str, value: str, seats: int) -> bool:
        """Whether that setting would make sense beside the others, at a table of `seats`."""
        try:
            self.changed({option: value})
        except NotationError:
            return False
        return seats > MIN_SEATS or f"{option}={value}" not in _NEED_THREE_SEATS

    @property
    def ones(self) -> Ones:
        """How 1s count, outside a palifico round. A `View` says how they count in its own."""
        return self._ones

    @property
    def may_open_ones(self) -> bool:
        """Whether an opening bid may be on 1s, outside a palifico round."""
        return self._open_ones

    @property
    def exact_call(self) -> Call | None:
        """The exact call of these rules. A `View` says whether its round allows it."""
        return self._exact

    @property
    def has_palifico(self) -> bool:
        """Whether a drop to one die can bring a palifico round."""
        return self._palifico != "no"

    @property
    def lives(self) -> int:
        """The lives that a seat begins with; 0 where it loses dice instead."""
        return self._lives

    @property
    def full_stock(self) -> int:
        """What a seat has to lose at the start: its lives, or else its dice."""
        return self._lives or self._dice

    @property
    def loses_difference(self) -> bool:
        """Whether a call costs the difference between the bid and the count."""
        return self._by_difference

    @property
    def has_double(self) -> bool:
        """Whether Liar! can be called for two."""
        return self._double

    @property
    def prices_vary(self) -> bool:
        """Whether a call can cost a seat more than one die or life."""
        return self._by_difference or self._double

    def dice_with(self, stock: int) -> int:
        """The dice of a seat that has so much left to lose."""
        return self._dice if self._lives and stock else stock

    def starting_counts(self, seats: int) -> tuple[int, ...]:
        """The dice that each seat begins with."""
        check_seats(seats)
        return (self._dice,) * seats

    def stored_spelling(self) -> str:
        """The spelling for saves, links and ids, which no later release may change.

        `parse` reads it. Use `str` only for people: a new preset can give it a shorter spelling.
        """
        return _stored_spelling(self)

    def _shortest_spelling(self, presets: dict[str, Rules]) -> str:
        mine = self.settings()

        def changes(preset: str) -> list[str]:
            theirs = presets[preset].settings()
            return [f"{option}={v}" for option, v in mine.items() if v != theirs[option]]

        def distance(preset: str) -> tuple[int, bool]:
            # On a tie, a game with lives is named from Pub, and any other by its ranking.
            unlike = preset != "pub" if self._lives else presets[preset]._ones is not self._ones
            return len(changes(preset)), unlike

        nearest = min(reversed(presets), key=distance)
        return "+".join([nearest, *changes(nearest)])

    def __str__(self) -> str:
        """The shortest spelling, so that equal rules always read alike."""
        return self._shortest_spelling(PRESETS)

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


@cache
def _stored_spelling(rules: Rules) -> str:
    """Cached, since every move is saved under it."""
    return rules._shortest_spelling(_STORED_PRESETS)


def check_seats(seats: int) -> None:
    """Refuse a table that is too small or too large."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise NotationError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")


# Stored spellings are built on these six, in this order, so a new preset goes in `PRESETS` alone.
_STORED_PRESETS = {
    "wild-ones": Rules(),
    "spot-on": Rules(Ones.PLAIN, Call.SPOT_ON),
    "dudo": Rules(_exact=Call.CALZA, _open_ones=False, _palifico="yes"),
    "pub": Rules(Ones.WILD),
    "bluff": Rules(Ones.STARS, _by_difference=True),
    "dahua": Rules(Ones.ZHAI, _lives=3, _double=True),
}
PRESETS = {**_STORED_PRESETS}
