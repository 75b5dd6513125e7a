"""Who has a seat at the table. Every device works it out, so the host need not answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from liarsdice.bots import supports
from liarsdice.features.live.protocol.game import LiveGame
from liarsdice.features.live.protocol.inbox import Inbox
from liarsdice.features.live.protocol.messages import Join
from liarsdice.games import Player
from liarsdice.rules import MAX_SEATS


class Member(NamedTuple):
    id: str
    """A person's public key, or a name for a computer player that lasts from game to game."""
    player: Player
    portrait: str = ""
    host: bool = False
    """Whether they opened the table, and choose its rules."""
    me: bool = False
    ready: bool = True
    """Whether they will be dealt in if the host starts now."""
    wins: int = 0


def seated(inbox: Inbox, games: list[LiveGame]) -> dict[str, Join]:
    """The people with a seat: the host, those it has admitted, and then others as they came."""
    setup = inbox.setup
    if setup is None:
        return {}
    gone, last = set(setup.removed), games[-1] if games else None
    joins = {key: join for key, join in inbox.presence.items() if isinstance(join, Join)}
    if last:
        # Whoever the game went on without, or was unseated, has no seat until they ask for one.
        left = (last.keys[seat] for departure in last.record.departures for seat in departure.seats)
        away = (*left, *unseated(inbox))
        gone.update(key for key in away if key in joins and joins[key].game_number <= last.number)
    others = sorted(joins, key=lambda key: (joins[key].arrival, key))
    queue = dict.fromkeys([inbox.host, *setup.admitted, *others])
    keys = [key for key in queue if key in joins and key not in gone]
    return {key: joins[key] for key in keys[:MAX_SEATS]}


def unseated(inbox: Inbox) -> tuple[str, ...]:
    """Whose chairs the players have freed for the next game."""
    changes = inbox.arrangement
    return changes.unseated if changes and changes.game_number > inbox.last_number else ()


def computers(inbox: Inbox, people: int) -> tuple[str, ...]:
    """The computer players. They make way for people, and sit out rules that they do not know."""
    setup = inbox.setup
    return setup.bots[: MAX_SEATS - people] if setup and supports(setup.settings.rules) else ()


def members(inbox: Inbox, me: str, next_number: int) -> tuple[Member, ...]:
    games = inbox.games
    wins, joins = _wins(games), seated(inbox, games)
    people = (
        Member(key, Player(name=join.name), join.portrait, key == inbox.host, key == me)._replace(
            ready=join.game_number == next_number, wins=wins[key]
        )
        for key, join in joins.items()
    )
    bots = computers(inbox, len(joins))
    pairs = zip(bot_ids(bots), bots, strict=True)
    return (*people, *(Member(id_, Player(bot), wins=wins[id_]) for id_, bot in pairs))


def former_members(inbox: Inbox, me: str, present: set[str]) -> tuple[Member, ...]:
    """Those who have played here and have no seat now."""
    games = inbox.games
    wins = _wins(games)
    played = {
        id_: Member(id_, player, portrait, id_ == inbox.host, id_ == me, False, wins[id_])
        for game in games
        for id_, player, portrait in zip(_seat_ids(game), game.players, game.portraits, strict=True)
        if game.dealt and id_ not in present
    }
    return tuple(played.values())


def _wins(games: list[LiveGame]) -> Counter[str]:
    return Counter(_seat_ids(game)[game.winner] for game in games if game.winner is not None)


def bot_ids(bots: Iterable[str]) -> list[str]:
    bots = list(bots)
    return [f"{bot}/{bots[:at].count(bot)}" for at, bot in enumerate(bots)]


def _seat_ids(game: LiveGame) -> list[str]:
    computers = iter(bot_ids(player.bot for player in game.players if player.bot))
    pairs = zip(game.keys, game.players, strict=True)
    return [next(computers) if player.bot else key for key, player in pairs]
