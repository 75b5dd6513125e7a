"""Games on the same dice as a friend's."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from liarsdice.engine import Record, draw
from liarsdice.formats import Link
from liarsdice.games import Game, Kind, Lineage, Player, Result
from liarsdice.play.daily import day_of
from liarsdice.store import Store


def daily_joined(store: Store, link: Link, today: date) -> date | None:
    """The daily that a link is played as: one that is out, and not yet finished."""
    day = day_of(link.record, link.players)
    return day if day and day <= today and not store.daily(day) else None


def challenge_game(link: Link, today: date) -> Game:
    """A new game on a link's dice. Every link to the same dice gives it the same id."""
    game_id = f"{draw(_terms(link.record, link.players)) % 16**8:08x}"
    players = tuple(Player(player.bot) for player in link.players)
    # The same moves must give the same game, so a learner takes the player for the sender.
    record = replace(link.record, actions=())
    lineage = Lineage() if record.memory else None
    return Game(game_id, Kind.CHALLENGE, today, players, record, lineage=lineage)


def first_game(store: Store, record: Record, players: tuple[Player, ...]) -> Result | None:
    """The first game finished on those dice, rules and opponents, of those that have moves.

    A daily comes first, as it is the game that counts. Practice comes last: a restore can make it
    of a game that was played before that one.
    """
    terms, results = _terms(record, players), store.history.on_dice(record.seed)
    for result in sorted(
        results, key=lambda r: (not r.kind.first_attempt, r.kind is Kind.PRACTICE)
    ):
        same = result.record and _terms(result.record, result.players) == terms
        if same and not result.gave_up and (legal := store.result(result.id)):
            return legal
    return None


def parting(mine: Record, theirs: Record) -> int | None:
    """The index of the first action at which two games on the same dice differ."""
    pairs = zip(mine.actions, theirs.actions, strict=False)
    return next((at for at, (one, other) in enumerate(pairs) if one != other), None)


def _terms(record: Record, players: tuple[Player, ...]) -> str:
    """What two games must share to be compared."""
    bots = (player.bot for player in players)
    return "/".join([record.rules.stored_spelling(), record.seed, *bots]) + record.memory.hex()
