"""Which game an address leads to, and keeping that game stored as it goes."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from liarsdice.bots import LEVELS
from liarsdice.engine import Record, draw
from liarsdice.play.daily import daily_game, day_of
from liarsdice.play.sitting import Sitting, people
from liarsdice.rules import Rules
from liarsdice.saves import Game, Kind, Link, Player, Store, write_link

OPPONENTS = {"easy": 2, "medium": 3, "hard": 3, "master": 3}
FIRST_ATTEMPTS = (Kind.DAILY, Kind.LATE)


def secure_token() -> str:
    """64 bits from the system's secure generator, as hex."""
    return os.urandom(8).hex()


class Lobby:
    """Opens games into slots of the store. A slot is named like the game's address."""

    def __init__(self, store: Store, token: Callable[[], str]) -> None:
        self.store = store
        self.token = token

    def daily(self, day: date, today: date) -> tuple[str, Sitting] | None:
        """The first attempt at a daily: under way, finished or new. None if it is not out yet."""
        slot = f"daily/{day}"
        if sitting := self.find(slot, day.isoformat()):
            return slot, sitting
        if day > today:
            return None
        return self._open(slot, daily_game(day, Kind.DAILY if day == today else Kind.LATE))

    def practice(self, day: date) -> tuple[str, Sitting]:
        """A further attempt at a daily's dice."""
        return self._open(f"practice/{day}", replace(daily_game(day, Kind.PRACTICE), id=self._id()))

    def free(self, rules: Rules, level: str, today: date) -> tuple[str, Sitting]:
        """A game against one level: the one under way, or a new one."""
        players = (Player(), *[Player(LEVELS[level])] * OPPONENTS[level])
        return self._open(f"play/{rules}/{level}", self._fresh(rules, players, today))

    def table(self, rules: Rules, players: tuple[Player, ...], today: date) -> str:
        """Begin a game at any table, and return its slot."""
        game = self._fresh(rules, players, today)
        return self._open(f"game/{game.id}", game)[0]

    def challenge(self, link: Link, today: date) -> tuple[str, Sitting]:
        """Begin or find the game on a friend's dice. Today's daily, if unplayed, is that game."""
        rival = link.record.actions
        if day_of(link.record, link.players) == today and not self.store.daily(today):
            slot, sitting = self._open(f"daily/{today}", daily_game(today))
            sitting = Sitting(replace(sitting.game, rival=rival), sitting.match)
            self.keep(slot, sitting)
            return slot, sitting
        # The same link always leads to the same attempt.
        game_id = f"{draw(write_link(link)) % 16**8:08x}"
        slot = f"game/{game_id}"
        if found := self.find(slot, game_id):
            return slot, found
        players = tuple(Player(player.bot) for player in link.players)
        record = replace(link.record, actions=())
        return self._open(slot, Game(game_id, Kind.CHALLENGE, today, players, record, rival=rival))

    def find(self, slot: str, game_id: str) -> Sitting | None:
        """The game in a slot, or else the finished game with that id."""
        result = self.store.result(game_id)
        if game := self.store.game(slot):
            sitting = Sitting.resume(game)
            # A result that came from a backup closes the attempt that was under way here.
            if result is None or game.id != game_id or sitting.decided:
                return sitting
        return Sitting.finished(result) if result and result.record else None

    def latest(self, slot: str, sitting: Sitting) -> Sitting:
        """`sitting`, or what another tab has made of it since."""
        if self.store.game(slot) == sitting.game:
            return sitting
        found = self.find(slot, sitting.game.id)
        return sitting if found is None or found.game == sitting.game else found

    def keep(self, slot: str, sitting: Sitting) -> None:
        """Store a step. The result counts from the deciding call, before its reveal is seen."""
        self.store.save(slot, sitting.game)
        if sitting.decided and not sitting.game.watching:
            self.store.finish(sitting.result())

    def release(self, slot: str, game_id: str) -> None:
        """Empty a slot, unless another tab has begun a different game in it."""
        game = self.store.game(slot)
        if game and game.id == game_id:
            self.store.drop(slot)

    def under_way(self) -> dict[str, Sitting]:
        """The unfinished games by slot, newest first. Finished ones give up their slots."""
        games = {}
        for slot in self.store.slots():
            if (game := self.store.game(slot)) is None:
                continue
            sitting = Sitting.resume(game)
            if sitting.over or (sitting.decided and game.watching):
                self.store.finish(sitting.result())
                self.store.drop(slot)
            elif sitting.decided or not self.store.result(game.id):
                games[slot] = sitting
        return dict(sorted(games.items(), key=lambda item: item[1].game.day, reverse=True))

    def _open(self, slot: str, new: Game) -> tuple[str, Sitting]:
        sitting = Sitting.resume(self.store.game(slot) or new)
        self.keep(slot, sitting)
        return slot, sitting

    def _fresh(self, rules: Rules, players: tuple[Player, ...], today: date) -> Game:
        kind = Kind.FREE if len(people(players)) == 1 else Kind.FRIENDS
        return Game(self._id(), kind, today, players, Record(rules, len(players), self.token()))

    def _id(self) -> str:
        return self.token()[:8]
