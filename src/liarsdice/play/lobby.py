"""Which game an address leads to, and keeping that game stored as it goes."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from liarsdice.engine import Record, draw
from liarsdice.play import slots
from liarsdice.play.daily import daily_game, day_of
from liarsdice.play.sitting import Sitting, people
from liarsdice.rules import Rules
from liarsdice.saves import Game, Kind, Link, Player, Result, Store

_GAMES_SEARCHED = 400


def secure_token() -> str:
    """64 bits from the system's secure generator, as hex."""
    return os.urandom(8).hex()


class Lobby:
    """Opens games into slots of the store."""

    def __init__(self, store: Store, token: Callable[[], str]) -> None:
        self.store = store
        self.token = token

    def daily(self, day: date, today: date) -> tuple[str, Sitting] | None:
        """The first attempt at a daily: under way, finished or new. None if it is not out yet."""
        slot = slots.daily_slot(day)
        if sitting := self.find(slot, day.isoformat()):
            return slot, sitting
        if day > today:
            return None
        return self._open(slot, daily_game(day, Kind.DAILY if day == today else Kind.LATE))

    def practice(self, day: date) -> tuple[str, Sitting]:
        """A further attempt at a daily's dice."""
        game = replace(daily_game(day, Kind.PRACTICE), id=self._id())
        return self._open(slots.practice_slot(day), game)

    def free(self, rules: Rules, level: str, today: date) -> tuple[str, Sitting]:
        """A game against one level: the one under way, or a new one."""
        game = self._fresh(rules, slots.free_players(level), today)
        return self._open(slots.free_slot(rules, level), game)

    def table(self, rules: Rules, players: tuple[Player, ...], today: date) -> str:
        """Begin a game at any table, and return its slot."""
        game = self._fresh(rules, players, today)
        return self._open(slots.home(game), game)[0]

    def again(self, game: Game, today: date) -> str:
        """The address of another game like a finished one."""
        if game.kind is Kind.PRACTICE:
            return slots.practice_slot(game.day)
        for level in slots.OPPONENTS:
            if game.players == slots.free_players(level):
                return slots.free_slot(game.record.rules, level)
        return self.table(game.record.rules, game.players, today)

    def challenge(self, link: Link, today: date) -> tuple[str, Sitting]:
        """Begin or resume the game on a friend's dice. It may be a daily: today's, or one begun."""
        day = day_of(link.record, link.players)
        if day and not self.store.daily(day) and self._is_open(day, today):
            game = daily_game(day)
        else:
            # Every link to the same dice leads to the same attempt.
            game_id = f"{draw(_table(link.record, link.players)) % 16**8:08x}"
            players = tuple(Player(player.bot) for player in link.players)
            game = Game(game_id, Kind.CHALLENGE, today, players, replace(link.record, actions=()))
        slot, sitting = self._open(slots.home(game), game)
        sitting = Sitting(replace(sitting.game, rival=link.record.actions), sitting.match)
        self.keep(slot, sitting)
        return slot, sitting

    def played(self, link: Link) -> Result | None:
        """The player's own finished game on a link's dice, if its moves are still kept."""
        if (day := day_of(link.record, link.players)) and (daily := self.store.daily(day)):
            return daily
        table = _table(link.record, link.players)
        for result in self.store.recent(_GAMES_SEARCHED):
            if result.record and _table(result.record, result.players) == table:
                return self.store.result(result.id)
        return None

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
        stored = self.store.game(slot)
        # A menu in another tab empties the slot of a game that is only being played out.
        if stored == sitting.game or (stored is None and sitting.game.watching):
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

    def under_way(self, today: date) -> dict[str, Sitting]:
        """The unfinished games by slot, newest first.

        Finished ones give up their slots, and so does another day's daily that was only looked at.
        """
        games = {}
        for slot in self.store.slots():
            if (game := self.store.game(slot)) is None:
                continue
            sitting = Sitting.resume(game)
            if sitting.over or (sitting.decided and game.watching):
                self.store.finish(sitting.result())
                self.store.drop(slot)
            elif game.kind.first_attempt and game.day != today and sitting.untouched:
                self.store.drop(slot)
            elif sitting.decided or not self.store.result(game.id):
                games[slot] = sitting
        return dict(sorted(games.items(), key=lambda item: item[1].game.day, reverse=True))

    def _is_open(self, day: date, today: date) -> bool:
        return day == today or self.store.game(slots.daily_slot(day)) is not None

    def _open(self, slot: str, new: Game) -> tuple[str, Sitting]:
        sitting = Sitting.resume(self.store.game(slot) or new)
        self.keep(slot, sitting)
        return slot, sitting

    def _fresh(self, rules: Rules, players: tuple[Player, ...], today: date) -> Game:
        kind = Kind.FREE if len(people(players)) == 1 else Kind.FRIENDS
        return Game(self._id(), kind, today, players, Record(rules, len(players), self.token()))

    def _id(self) -> str:
        return self.token()[:8]


def _table(record: Record, players: tuple[Player, ...]) -> str:
    """What two games must share to be compared."""
    return "/".join([str(record.rules), record.seed, *(player.bot for player in players)])
