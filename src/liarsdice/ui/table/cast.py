"""Who is at the table: a name and a face for every seat."""

from __future__ import annotations

from liarsdice.play import people
from liarsdice.saves import Player, opposition
from liarsdice.ui.templates import Fields
from liarsdice.ui.words import Say

CHARACTERS = ("finch", "mabel", "otto", "ines", "bram", "zora")
_HOSTS = {"easy": "finch", "medium": "mabel", "hard": "ines", "master": "zora"}


def host(level: str) -> str:
    """The character who stands for a level, and takes its first seat."""
    return _HOSTS.get(level, CHARACTERS[0])


def level_name(level: str) -> Say:
    """A level's name. Anything that is not one of ours is a mixed table."""
    return Say(f"level.{level if level in _HOSTS else 'mixed'}")


class Cast:
    """The seats of one game. `mine` is False when its one person is somebody else."""

    def __init__(self, players: tuple[Player, ...], mine: bool = True) -> None:
        self.players = players
        self.people = people(players)
        self.solo = len(self.people) == 1
        self.you = self.people[0] if self.solo and mine else None
        computers = [seat for seat, player in enumerate(players) if player.bot]
        first = CHARACTERS.index(host(players[computers[0]].level)) if computers else 0
        self.characters = {
            seat: CHARACTERS[(first + n) % len(CHARACTERS)] for n, seat in enumerate(computers)
        }

    def name(self, seat: int) -> Say | str:
        """What a seat is called."""
        if seat in self.characters:
            return Say(f"cast.{self.characters[seat]}")
        if seat == self.you:
            return Say("cast.you")
        unnamed = Say("cast.friend") if self.solo else Say("cast.player", number=seat + 1)
        return self.players[seat].name or unnamed

    def say(self, key: str, seat: int, **values: object) -> Say:
        """A sentence about a seat, in the second person if it is the player's own."""
        return Say(key, name=self.name(seat), you=seat == self.you, **values)

    def badge(self, seat: int) -> Fields:
        """A seat's name, with a character's portrait or the initial of one of several people."""
        initial = self.players[seat].name[:1].upper() or ("" if self.solo else str(seat + 1))
        return {"name": self.name(seat), "portrait": self.characters.get(seat), "initial": initial}

    def opposition(self) -> Say:
        """Who the game is against, in a word."""
        if not self.solo:
            return Say("level.friends")
        return level_name(opposition(self.players))
