"""Who is at the table: a name and a face for every seat."""

from __future__ import annotations

from itertools import count, cycle
from typing import TypedDict

from liarsdice.bots import REGULARS
from liarsdice.games import (
    ANIMALS,
    Player,
    initial,
    name_key,
    number_in,
    opposition,
    people,
    visible_name,
)
from liarsdice.ui.words import Say, Text, Words, say

FIGURES = {
    "easy": ("tick", "spool", "button", "thimble", "tack"),
    "medium": ("cog", "rivet", "piston", "dial", "ratchet"),
    "hard": ("flint", "anvil", "spike", "vice", "tongs"),
    "master": ("abacus", "zenith", "prism", "axiom", "orrery"),
}
"""The clockwork figures that sit for each level, in the order in which they take their seats."""


class BadgeFields(TypedDict):
    """For `ui/badge.html`."""

    name: str
    portrait: str | None
    initial: str
    mood: str


def level_name(level: str) -> Say:
    """A level's or a regular's name. Anything that is not one of ours is a mixed table."""
    if level in REGULARS:
        return say.ui.character(character=level)
    return say.ui.level(level=level if level in FIGURES else "mixed")


def sent_name(name: str) -> Say | str:
    """A name from another device. A number, in place of one, is in the reader's language."""
    return say.ui.player(number=number) if (number := number_in(name)) else name


def style(regular: str) -> Say:
    """How a regular plays, in a line."""
    return say.ui.regular_style(regular=regular)


def opposition_name(players: tuple[Player, ...]) -> Say:
    """Who a game is against, in a word."""
    if len(people(players)) != 1:
        return say.ui.level_friends()
    levels = {player.level for player in players if player.bot}
    several = len(levels) > 1 and levels <= REGULARS.keys()
    return say.ui.level_regulars() if several else level_name(opposition(players))


class Cast:
    """The seats of one game, each with a name of its own, and the same one on every device.

    `you` is the seat of the person reading, unless several share the device or they only look on.
    `portraits` holds, by seat, the animals that people have chosen.
    """

    def __init__(
        self,
        players: tuple[Player, ...],
        words: Words,
        you: int | None,
        portraits: tuple[str, ...] = (),
    ) -> None:
        self.players, self.you = players, you
        self.people = people(players)
        self.solo = len(self.people) == 1
        self._animals = {seat: key for seat, key in enumerate(portraits) if key in ANIMALS}
        computers = {seat: player.level for seat, player in enumerate(players) if player.bot}
        self.regulars = {seat: level for seat, level in computers.items() if level in REGULARS}
        """The seats of the regulars themselves."""
        self._levels = {seat: computers[seat] for seat in computers if seat not in self.regulars}
        self.voices = {
            seat: level if level in REGULARS or level in FIGURES else "medium"
            for seat, level in computers.items()
        }
        """Whose table talk each computer player has: a regular's or a level's."""
        figures = {level: cycle(names) for level, names in FIGURES.items()}
        self.characters = {
            seat: self.regulars.get(seat) or next(figures[voice])
            for seat, voice in self.voices.items()
        }
        self._names = self._own_names(words)
        if you is not None:
            self._names[you] = words.name(say.ui.you())

    def _own_names(self, words: Words) -> dict[int, str]:
        """Computer players come first, so it is a person of the same name who gets a number."""
        names, taken = {}, {name_key(words(say.ui.you()))}
        for seat in (*self.characters, *self.people):
            character = self.characters.get(seat)
            unnamed = say.ui.friend() if self.solo else say.ui.player(number=seat + 1)
            typed = sent_name(visible_name(self.players[seat].name))
            source = say.ui.character(character=character) if character else typed or unnamed
            name = given = words.name(source) if isinstance(source, Say) else source
            numbers = count(2)
            while name_key(name) in taken:
                name = words(say.ui.namesake(name=given, number=next(numbers)))
            names[seat] = name
            taken.add(name_key(name))
        return names

    def name(self, seat: int) -> str:
        """What a seat is called. A sentence given the reader's own is in the second person."""
        return self._names[seat]

    def level(self, seat: int) -> Say | None:
        """The level that a figure sits for."""
        if (level := self._levels.get(seat)) is None:
            return None
        return level_name(level) if level in FIGURES else say.ui.level_unknown()

    def hide_levels(self) -> None:
        """For a table whose characters are only faces."""
        self._levels = {}

    def company(self, *, with_levels: bool = True) -> Text:
        """Everyone but the reader, by default with the level of each figure."""
        seats = [seat for seat in range(len(self.players)) if seat != self.you]
        names, levels = tuple(map(self.name, seats)), list(map(self.level, seats))
        if not with_levels:
            return names
        if levels[0] and levels.count(levels[0]) == len(levels):
            return say.ui.with_level(n=len(names), names=names, level=levels[0])
        return tuple(
            say.ui.with_level(n=1, names=name, level=level) if level else name
            for name, level in zip(names, levels, strict=True)
        )

    def badge(self, seat: int, mood: str) -> BadgeFields:
        """A seat's name, with its portrait or else the initial of one of several people."""
        typed = self.players[seat].name
        letter = str(number_in(typed) or initial(typed) or ("" if self.solo else seat + 1))
        return {
            "name": self.name(seat),
            "portrait": self.characters.get(seat) or self._animals.get(seat),
            "initial": letter,
            "mood": mood,
        }
