"""Which game an address leads to, and keeping that game stored as it goes."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from liarsdice.engine import Record, draw
from liarsdice.play import slots, upkeep
from liarsdice.play.daily import daily_game, day_of
from liarsdice.play.sitting import Sitting, people
from liarsdice.rules import Call, Rules
from liarsdice.saves import (
    Game,
    Kind,
    Link,
    Player,
    Result,
    Store,
    daily_slot,
    fork,
    game_slot,
    home,
    is_fork,
    parted,
    touched,
)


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
        slot = daily_slot(day)
        sitting = self.find(slot, day.isoformat())
        if sitting and not sitting.untouched:
            return slot, sitting
        if day > today:
            return None
        sitting = _dated(sitting or Sitting.resume(daily_game(day)), today)
        self.keep(slot, sitting)
        return slot, sitting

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
        return self._open(home(game), game)[0]

    def again(self, game: Game, today: date) -> str:
        """The address of another game like a finished one."""
        if game.kind is Kind.PRACTICE:
            return slots.practice_slot(game.day)
        for level in slots.OPPONENTS:
            if game.players == slots.free_players(level):
                return slots.free_slot(game.record.rules, level)
        return self.table(game.record.rules, game.players, today)

    def rematch(self, game: Game, today: date) -> str:
        """Deal a new game like a finished one, and return its address. No other game is lost."""
        rules, players = game.record.rules, game.players
        if game.kind is Kind.PRACTICE:
            new = replace(daily_game(game.day, Kind.PRACTICE), id=self._id())
            usual = slots.practice_slot(game.day)
        else:
            new = self._fresh(rules, players, today)
            levels = (level for level in slots.OPPONENTS if players == slots.free_players(level))
            usual = next((slots.free_slot(rules, level) for level in levels), home(new))
        self.release(usual, game.id)
        # A practice address opens only once its daily has a result.
        closed = game.kind is Kind.PRACTICE and not self.store.daily(game.day)
        return self._open(home(new) if closed or self.store.game(usual) else usual, new)[0]

    def accept(self, link: Link, today: date) -> tuple[str, Sitting]:
        """Begin or resume the game on a friend's dice. They may be an unfinished daily's."""
        day = day_of(link.record, link.players)
        daily = self.daily(day, today) if day and not self.store.daily(day) else None
        return self._against(link, *(daily or self._open_challenge(link, today)))

    def challenge(self, link: Link, today: date) -> tuple[str, Sitting]:
        """As `accept`, but an earlier daily that is in no slot is played as any other dice are."""
        day = day_of(link.record, link.players)
        if day and day < today and not self.store.game(daily_slot(day)):
            return self._against(link, *self._open_challenge(link, today))
        return self.accept(link, today)

    def first_game(self, record: Record, players: tuple[Player, ...]) -> Result | None:
        """The first game finished on those dice, rules and opponents, of those that have moves."""
        table = _table(record, players)
        for result in self.store.on_dice(record.seed):
            same = result.record and _table(result.record, result.players) == table
            if same and (legal := self.store.result(result.id)):
                return legal
        return None

    def played(self, link: Link) -> Result | None:
        """The player's own first game on a link's dice."""
        return self.first_game(link.record, link.players)

    def find(self, slot: str, game_id: str) -> Sitting | None:
        """The game in a slot, or else the finished game with that id."""
        result, game = self.store.result(game_id), self.store.game(slot)
        if game and result and game.id == game_id and parted(game, result):
            upkeep.move_out(self.store, slot, game)
        elif game:
            sitting = Sitting.resume(game)
            # A result that came from a backup is this very game, played on to its end.
            if result is None or game.id != game_id or sitting.decided:
                return sitting
        return Sitting.finished(result) if result and result.record else None

    def follow(self, slot: str, sitting: Sitting, today: date) -> tuple[str, Sitting]:
        """The slot and game to carry on with, after what other tabs and the date have done.

        It is `sitting` itself if nothing has changed. The result with its id, if any, is its own.
        """
        slot, found = self._trace(slot, sitting)
        if (dated := _dated(found, today)) is not found:
            self.keep(slot, dated)
        return slot, sitting if dated.game == sitting.game else dated

    def _trace(self, slot: str, sitting: Sitting) -> tuple[str, Sitting]:
        game = sitting.game
        stored, result = self.store.game(slot), self.store.result(game.id)
        namesake = stored if stored and stored.id == game.id else None
        ousted = any(other and parted(game, other) for other in (result, namesake))
        if not ousted:
            if stored == game and (result is None or sitting.decided):
                return slot, sitting
            # A menu in another tab empties the slot of a game that is only being played out.
            if result and not namesake:
                return (
                    (slot, sitting) if game.watching else (home(result), Sitting.finished(result))
                )
        if not sitting.untouched and (ousted or (not namesake and is_fork(game))):
            if namesake and result and parted(namesake, result):
                upkeep.move_out(self.store, slot, namesake)
            place = upkeep.continuation(self.store, game)
            if place and (found := self.find(*place)):
                return place[0], found
            if ousted:
                new = fork(game)
                return self._open(game_slot(new.id), new)
        return slot, self.find(slot, stored.id if stored else game.id) or sitting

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
            self._count(game)
            self.store.drop(slot)

    def under_way(self, today: date) -> dict[str, Game]:
        """The unfinished games by slot, newest first. Their moves are checked when they are opened.

        Another day's daily that was only looked at is not one of them.
        """
        return upkeep.under_way(self.store, today)

    def begun_days(self, today: date) -> set[date]:
        """The days whose daily is under way, with a person's move or hint in it."""
        games = self.under_way(today).values()
        return {game.day for game in games if game.kind.first_attempt and touched(game)}

    def tidy(self, today: date) -> None:
        """Empty the slots of games that are not under way, and retry writes that are waiting."""
        # Storage may have had room for the deciding call but not the result, which a streak needs.
        for ordinal in (today.toordinal(), max(today.toordinal() - 1, 1)):
            if game := self.store.game(daily_slot(date.fromordinal(ordinal))):
                self._count(game)
        upkeep.tidy(self.store, today)

    def _count(self, game: Game) -> None:
        """Store the result of a decided game that lacks one."""
        if any(isinstance(action, Call) for action in game.record.actions[-1:]):
            sitting = Sitting.resume(game)
            if sitting.decided:
                self.store.finish(sitting.result())

    def _open_challenge(self, link: Link, today: date) -> tuple[str, Sitting]:
        # Every link to the same dice leads to the same attempt.
        game_id = f"{draw(_table(link.record, link.players)) % 16**8:08x}"
        players = tuple(Player(player.bot) for player in link.players)
        game = Game(game_id, Kind.CHALLENGE, today, players, replace(link.record, actions=()))
        return self._open(home(game), game)

    def _against(self, link: Link, slot: str, sitting: Sitting) -> tuple[str, Sitting]:
        sitting = Sitting(replace(sitting.game, rival=link.record.actions), sitting.match)
        self.keep(slot, sitting)
        return slot, sitting

    def _open(self, slot: str, new: Game) -> tuple[str, Sitting]:
        sitting = Sitting.resume(self.store.game(slot) or new)
        self.keep(slot, sitting)
        return slot, sitting

    def _fresh(self, rules: Rules, players: tuple[Player, ...], today: date) -> Game:
        kind = Kind.FREE if len(people(players)) == 1 else Kind.FRIENDS
        return Game(self._id(), kind, today, players, Record(rules, len(players), self.token()))

    def _id(self) -> str:
        return self.token()[:8]


def _dated(sitting: Sitting, today: date) -> Sitting:
    """Until a person has moved in a daily, the date decides whether it is late."""
    game = sitting.game
    kind = Kind.LATE if game.day < today else Kind.DAILY
    if game.kind.first_attempt and game.kind is not kind and sitting.untouched:
        return Sitting(replace(game, kind=kind), sitting.match)
    return sitting


def _table(record: Record, players: tuple[Player, ...]) -> str:
    """What two games must share to be compared."""
    return "/".join([str(record.rules), record.seed, *(player.bot for player in players)])
