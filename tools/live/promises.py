"""What must hold in a simulated game. The referee knows what really happened to each phone."""

from collections import Counter, defaultdict
from itertools import pairwise

from liarsdice.features.live.protocol import Cause, Invite, LiveGame, Room
from liarsdice.features.live.protocol.messages import Act, Open, read
from liarsdice.features.live.protocol.position import id_after
from tools.live.network import Phone
from tools.live.tables import Signed, outlook


class Referee:
    def __init__(self, invite: Invite, cheater: str) -> None:
        self._invite, self._cheater = invite, cheater
        self.signed: list[Signed] = []
        """Every message, in the order of signing."""
        self.resigned: set[str] = set()
        self.doubled: set[str] = set()
        """The seats that have been on two phones."""
        self.away_until = defaultdict[str, float](float)
        self.apart_until = defaultdict[frozenset[str], float](float)
        """For two keys, until when they have no relay in common."""
        self._missed = defaultdict[tuple[str, int], set[str]](set)
        """By step and move, who was waited for there and could not have answered."""
        self._forced: set[str] = set()
        self._winners: dict[Phone, int | None] = {}

    def note_impatience(self, phone: Phone, game: LiveGame, since: float) -> None:
        """It has waited from `since`. Those out of reach then may be left, at this turn only."""
        missed = self._missed[game.now.step, len(game.now.state.table.moves)]
        for key in (game.keys[seat] for seat in game.waiting):
            until = max(self.away_until[key], self.apart_until[frozenset([key, phone.key])])
            if until > since or key == self._cheater:
                missed.add(key)

    def check_view(self, phone: Phone, game: LiveGame) -> None:
        """At every moment that a phone shows."""
        if game.state and not game.state.table.reveal:
            seen = game.state.sight(*range(len(game.keys))).hands
            assert all(game.keys[seat] == phone.key for seat in seen), "it sees another's cup"
        if game.winner is not None and phone.key != self._cheater:
            self._check_win(game)
        assert self._winners.get(phone) in (None, game.winner), "a win was withdrawn"
        self._winners[phone] = game.winner

    def check_cheat(self, name: str, game: LiveGame, phone: Phone, messages: list[bytes]) -> None:
        """A watcher who knows what the cheat knows must keep every round, whatever it now signs."""
        if name == "forced computer moves":
            self._forced.add(game.now.step)
            return
        if name == "late resignations":
            self.resigned.add(phone.key)
        room = Room(self._invite, "f" * 64, "")
        for signed in phone.stored:
            room.receive(*signed)
        before = room.game and (room.game.record, room.game.winner)
        for data in messages:
            room.receive(phone.key, data)
        assert room.game and before == (room.game.record, room.game.winner), f"{name} paid"

    def check_end(self, present: list[Room]) -> Counter[str]:
        """Once nothing more happens."""
        views = [outlook(room) for room in present]
        assert all(view == views[0] for view in views), "the devices disagree"
        game = present[0].game
        if game is None:
            assert not any(room.hosting for room in present), "it never started"
            return Counter({"games": 1, "ended: the start was lost with its host": 1})
        playing = (room for room in present if room.key != self._cheater)
        assert not any(room.game and room.game.in_play for room in playing), "someone is stuck"
        end, stop = game.record.end(), game.stop
        assert game.winner is None or end.table == game.now.state.table
        self._check_departures(game)
        if stop and stop.cause is Cause.ENDED:
            self._check_ending(game, game.keys[stop.seat or 0])
        if stop and stop.cause in (Cause.WRONG_CUP, Cause.ILLEGAL_MOVE, Cause.COMPUTER_MOVE):
            assert game.keys[stop.seat or 0] == self._cheater, "an honest device was named"
        self._check_rounds(game)
        ending = "won by the dice" if game.now.played_out else "won by resignation"
        if game.winner is None:
            ending = f"unfinished ({stop.cause.value if stop else 'all had gone'})"
        if stop and stop.cause is Cause.CROSSED and self.doubled:
            ending += ", with a seat on two phones"
        counts = {"departures": len(game.record.departures), "messages": len(self.signed)}
        return Counter({"games": 1, f"ended: {ending}": 1, **counts})

    def _check_departures(self, game: LiveGame) -> None:
        """Each person who was left behind was missed at the turn of that very vote."""
        for step, following in pairwise(game.line.steps):
            if following.record.departures == step.record.departures:
                continue
            motions = (m for m in game.line.motions if m.shake.id == following.id)
            passed = (m for m in motions if len(m.cast) >= step.quorum)
            fair = self.resigned.union(*(self._missed[step.id, m.moves] for m in passed))
            assert step.holders - following.holders <= fair, "someone who was present was put out"

    def _check_ending(self, game: LiveGame, key: str) -> None:
        """Everyone who waits ends the game at last, so this is where a deadlock shows."""
        ends = (m for m in game.line.motions if m.against == m.step.holders - {key})
        missed = any(self._missed[m.step.id, m.moves] for m in ends if key in m.cast)
        assert missed or key == self._cheater, "it was ended with everybody present"

    def _check_win(self, game: LiveGame) -> None:
        if not game.now.played_out:
            gone = [seat for departure in game.record.departures for seat in departure.seats]
            willing = (game.keys[s] in self.resigned and not game.players[s].bot for s in gone)
            assert all(willing) and game.dealt, "a win was unearned"

    def _check_rounds(self, game: LiveGame) -> None:
        """In each round that counts, no cup was out before the call, nor a computer forced."""
        sent = [(author, read(self._invite.topic, data)) for author, data in self.signed]
        moves = [(at, m) for at, (_, m) in enumerate(sent) if isinstance(m, Act)]
        made = {id_after(m.at, m.action): at for at, m in reversed(moves)}
        for step, following in pairwise(game.line.steps):
            call = step
            for action in following.record.actions[len(step.record.actions) :]:
                call = call.after(action)
            if call is step:
                continue
            forced = step.id in self._forced and not self.doubled
            assert not (forced and game.winner is not None), "a forced move went unnoticed"
            for author, message in sent[: made[call.id]]:
                early = isinstance(message, Act | Open) and message.links
                counted = early and author in step.holders and message.number >= step.number
                assert not counted or author in self.doubled, "a cup was known early"
