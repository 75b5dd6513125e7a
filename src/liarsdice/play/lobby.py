"""Which game each address leads to."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from liarsdice.engine import Record
from liarsdice.formats import Link
from liarsdice.games import (
    Game,
    Kind,
    Lineage,
    Player,
    Result,
    Save,
    daily_slot,
    game_slot,
    home,
    people,
    touched,
)
from liarsdice.play import challenges, finding, keeping, upkeep
from liarsdice.play.daily import daily_game, practice_slot
from liarsdice.play.free import OPPONENTS, current, free_players, free_slot
from liarsdice.play.seats import has_learner
from liarsdice.play.stored_session import StoredSession
from liarsdice.rules import Rules
from liarsdice.store import Store


def secure_token() -> str:
    """64 bits from the system's secure generator, as hex."""
    return os.urandom(8).hex()


class Lobby:
    """Opens games into slots of the store. `token` gives fresh seeds and ids."""

    def __init__(self, store: Store, token: Callable[[], str], today: Callable[[], date]) -> None:
        self.store, self.token, self.today = store, token, today

    def daily(self, day: date) -> StoredSession | None:
        """The first attempt at a daily: under way, finished or new. None if it is not out yet."""
        slot, today = daily_slot(day), self.today()
        found = finding.find(self.store, slot, day.isoformat())
        if found and touched(found.save):
            return self._session(*found)
        if day > today:
            return None
        return self._kept(
            slot, keeping.dated(found.save if found else Save(daily_game(day)), today)
        )

    def practice(self, day: date) -> StoredSession:
        """A further attempt at a daily's dice."""
        return self._open(practice_slot(day), self._practice_game(day))

    def free(self, rules: Rules, level: str) -> StoredSession:
        """A game against one level: the one under way, or a new one."""
        return self._open(free_slot(rules, level), self._new_game(rules, free_players(level)))

    def challenge(self, link: Link) -> StoredSession:
        """Begin or resume the game on a friend's dice. It may be a daily that is not yet played."""
        day = challenges.daily_joined(self.store, link, self.today())
        session = self.daily(day) if day else None
        if session is None:
            game = challenges.challenge_game(link, self.today())
            session = self._open(home(game), game)
        session.game = replace(session.game, rival=link.record.actions)
        session.keep()
        return session

    def find(self, game_id: str) -> StoredSession | None:
        """The game at `game/ID`, under way or finished."""
        found = finding.find(self.store, game_slot(game_id), game_id)
        return self._session(*found) if found else None

    def table(self, rules: Rules, players: tuple[Player, ...], solo: Kind = Kind.FREE) -> str:
        """Begin a game at any table, and return its address. For one person it is a `solo` game."""
        game = self._new_game(rules, players, solo)
        return self._open(home(game), game).slot

    def rematch(self, result: Result) -> str:
        """Deal a new game like a finished one, and return its address. No other game is lost."""
        rules, players = result.rules, current(result.players)
        if result.kind is Kind.PRACTICE:
            new, usual = self._practice_game(result.day), practice_slot(result.day)
        else:
            new = self._new_game(rules, players)
            levels = (level for level in OPPONENTS if players == free_players(level))
            usual = next((free_slot(rules, level) for level in levels), home(new))
        keeping.empty_slot(self.store, usual, result.id)
        # A practice address opens only once its daily has a result.
        closed = result.kind is Kind.PRACTICE and not self.store.daily(result.day)
        return self._open(home(new) if closed or self.store.load(usual) else usual, new).slot

    def play_out(self, result: Result) -> str:
        """Have the computer players play out the rest of a game, and return where to watch it."""
        slot, (game, shown) = finding.finished(result)
        self.store.save(slot, Save(game, shown._replace(watching=True)))
        return slot

    def first_game(self, record: Record, players: tuple[Player, ...]) -> Result | None:
        """The first game finished on those dice, rules and opponents, of those that have moves."""
        return challenges.first_game(self.store, record, players)

    def under_way(self) -> dict[str, Save]:
        """The unfinished games by slot, newest first. Their moves are checked when they are opened.

        Another day's daily that was only looked at is not one of them.
        """
        return upkeep.under_way(self.store, self.today())

    def begun_days(self) -> set[date]:
        """The days whose daily is under way, with a person's move or hint in it."""
        saves = self.under_way().values()
        return {save.game.day for save in saves if save.game.kind.first_attempt and touched(save)}

    def tidy(self) -> None:
        """Empty the slots of games that are not under way, and retry writes that are waiting."""
        upkeep.tidy(self.store, self.today())

    def give_up(self, slot: str, game_id: str) -> None:
        """Throw a game away, unless another tab has begun a different one in its slot."""
        keeping.give_up(self.store, slot, game_id)

    def _session(self, slot: str, save: Save) -> StoredSession:
        return StoredSession(self.store, self.today, slot, save)

    def _kept(self, slot: str, save: Save) -> StoredSession:
        session = self._session(slot, save)
        session.keep()
        return session

    def _open(self, slot: str, new: Game) -> StoredSession:
        return self._kept(slot, self.store.load(slot) or Save(new))

    def _new_game(self, rules: Rules, players: tuple[Player, ...], solo: Kind = Kind.FREE) -> Game:
        """With a learner and one person, this runs the learner."""
        kind = solo if len(people(players)) == 1 else Kind.FRIENDS
        memory, lineage = b"", Lineage() if kind is Kind.LADDER else None
        if kind is solo and has_learner(players):
            from liarsdice.play.lessons import memory_today

            memory, lineage = memory_today(self.store)
        game_id, record = self._id(), Record(rules, len(players), self.token(), memory=memory)
        return Game(game_id, kind, self.today(), players, record, lineage=lineage)

    def _practice_game(self, day: date) -> Game:
        return replace(daily_game(day, Kind.PRACTICE), id=self._id())

    def _id(self) -> str:
        return self.token()[:8]
