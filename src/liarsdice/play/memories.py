"""What the computer players who learn know of each person, as one game goes on."""

from __future__ import annotations

from liarsdice.bots import Memory, bot, learner, learns
from liarsdice.engine import Sight, Table
from liarsdice.games import Player, people
from liarsdice.rules import Action


class Memories:
    """It begins from a record's memory, and learns from each finished round once."""

    def __init__(self, players: tuple[Player, ...], memory: Memory) -> None:
        self._players = players
        self._by_round = [dict.fromkeys(people(players), memory)]

    def after(self, rounds: tuple[Table, ...]) -> dict[int, Memory]:
        """By each person's seat, what is known once the game's first `rounds` are over."""
        # All learners keep the same memory, so any one of them will do.
        learn = learner(next(player.bot for player in self._players if learns(player.bot))).learn
        for table in rounds[len(self._by_round) - 1 :]:
            known = dict(self._by_round[-1])
            for seat, memory in known.items():
                if decisions := table.decisions(seat):
                    known[seat] = learn(memory, decisions)
            self._by_round.append(known)
        return self._by_round[len(rounds)]

    def weights(self, bot_id: str, sight: Sight) -> dict[Action, int]:
        """How the computer player to move weighs its actions, whether or not it learns."""
        if not learns(bot_id):
            return bot(bot_id).policy(sight.view())
        known = self.after(sight.past)
        memories = [known.get(seat, b"") for seat in sight.table.order]
        return learner(bot_id).policy(sight.view(), memories)
