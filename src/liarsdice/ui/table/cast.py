"""Who is at the table: a name and a face for every seat."""

from __future__ import annotations

import unicodedata
from itertools import count
from typing import TypedDict

from liarsdice.games import Player, initial, opposition, people
from liarsdice.ui.words import Say, Words

CHARACTERS = ("finch", "mabel", "otto", "ines", "bram", "zora")
ANIMALS = ("fox", "owl", "bear", "frog", "cat", "pig", "rabbit")
"""The portraits that people can choose. None could be taken for a computer player's."""
_HOSTS = {"easy": "finch", "medium": "mabel", "hard": "ines", "master": "zora"}


class BadgeFields(TypedDict):
    """For `parts/badge.html`."""

    name: str
    portrait: str | None
    initial: str
    mood: str


def host(level: str) -> str:
    """The character who stands for a level, and takes its first seat."""
    return _HOSTS.get(level, CHARACTERS[0])


def level_name(level: str) -> Say:
    """A level's name. Anything that is not one of ours is a mixed table."""
    return Say(f"level.{level if level in _HOSTS else 'mixed'}")


def opposition_name(players: tuple[Player, ...]) -> Say:
    """Who a game is against, in a word."""
    return level_name(opposition(players)) if len(people(players)) == 1 else Say("level.friends")


def name_key(name: str) -> str:
    """What two names share if they would be taken for each other."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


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
        computers = [seat for seat, player in enumerate(players) if player.bot]
        first = CHARACTERS.index(host(players[computers[0]].level)) if computers else 0
        self._names = self._people_names(words)
        taken = set(map(name_key, self._names.values()))
        # A character who shares a person's name leaves the seat to another.
        free = (
            character
            for character in CHARACTERS[first:] + CHARACTERS[:first]
            if name_key(words(Say(f"character.{character}"))) not in taken
        )
        self.characters = dict(zip(computers, free, strict=False))
        self._names |= {seat: words(Say(f"character.{c}")) for seat, c in self.characters.items()}
        if you is not None:
            self._names[you] = words(Say("cast.you"))

    def _people_names(self, words: Words) -> dict[int, str]:
        names, taken = {}, {name_key(words(Say("cast.you")))}
        for seat in self.people:
            unnamed = Say("cast.friend") if self.solo else Say("cast.player", number=seat + 1)
            name = given = self.players[seat].name or words(unnamed)
            numbers = count(2)
            while name_key(name) in taken:
                name = words(Say("cast.namesake", name=given, number=next(numbers)))
            names[seat] = name
            taken.add(name_key(name))
        return names

    def name(self, seat: int) -> str:
        """What a seat is called."""
        return self._names[seat]

    def say(self, key: str, seat: int, **values: object) -> Say:
        """A sentence about a seat, in the second person if it is the player's own."""
        return Say(key, name=self.name(seat), you=seat == self.you, **values)

    def badge(self, seat: int, mood: str) -> BadgeFields:
        """A seat's name, with its portrait or else the initial of one of several people."""
        letter = initial(self.players[seat].name) or ("" if self.solo else str(seat + 1))
        return {
            "name": self.name(seat),
            "portrait": self.characters.get(seat) or self._animals.get(seat),
            "initial": letter,
            "mood": mood,
        }
