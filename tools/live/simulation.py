"""One seeded game between unreliable phones, and the checks on how it ended."""

import heapq
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from liarsdice.engine import ChainDice
from liarsdice.live import Invite, LiveGame, Room, Settings, Stage
from liarsdice.live.messages import Act, Open, read
from liarsdice.live.position import id_after
from liarsdice.rules import Rules
from tools.live.tables import Signed, key_of, outlook, quick_action

RULES = ("wild-ones", "spot-on", "dudo", "pub", "pub+anyone-calls=yes")
MOST_STEPS = 500_000


@dataclass
class Phone:
    key: str
    secret: str
    room: Room
    stored: list[Signed] = field(default_factory=list)
    gone: bool = False
    cut_off_until: float = 0
    progress: str = ""
    busy: bool = False


class Simulation:
    """Time is in seconds. The wait before a vote is short, so that votes often race moves."""

    def __init__(self, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        self.people = chance.choice([2, 2, 3, 3, 3, 4, 4, 5, 6])
        self.bots = min(chance.choice([0, 0, 0, 1, 2]), 6 - self.people)
        rules, dice = chance.choice(RULES), chance.choice([1, 2, 2, 2, 2, 3] * 4 + [5])
        self.rules = Rules.parse(f"{rules}+dice={max(dice, 1 + (rules == 'dudo'))}")
        self.loss, self.wait = chance.choice([0, 0.05, 0.2]), chance.choice([3, 8, 30, 30])
        self.invite = Invite.new(key_of(0), f"table/{seed}")
        secrets = {key_of(n): f"secret/{seed}/{n}" for n in range(self.people + 1)}
        self.phones = [Phone(k, s, Room(self.invite, k, s)) for k, s in secrets.items()]
        """The last one only watches."""
        self.now, self.split_until, self.side = 0.0, 0.0, set[str]()
        self.published: list[Signed] = []
        self.counts = Counter[str]()
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._tickets = count()

    def run(self) -> Counter[str]:
        """Play until nothing more happens. Raises `AssertionError` if a promise was broken."""
        host = self.phones[0]
        self._send(host, host.room.open(Settings(self.rules), "Host"))
        for _ in range(self.bots):
            self._send(host, host.room.add_computer("easy"))
        for _ in range(MOST_STEPS):
            if not self._queue:
                return self._check()
            self.now, _, happening = heapq.heappop(self._queue)
            happening()
        raise AssertionError("it never ends")

    def _after(self, delay: float, happening: Callable[[], None]) -> None:
        heapq.heappush(self._queue, (self.now + delay, next(self._tickets), happening))

    def _send(self, phone: Phone, messages: list[bytes]) -> None:
        for data in messages:
            assert phone.room.receive(phone.key, data), "a device repeated itself"
            phone.stored.append((phone.key, data))
            self.published.append((phone.key, data))
            self._publish(phone, data)
        if messages:
            self._react(phone)

    def _publish(self, author: Phone, data: bytes) -> None:
        if author.gone and self.chance.random() < 0.5:
            return
        if self.now < author.cut_off_until or self.chance.random() < self.loss:
            self.counts["resent"] += 1
            self._after(self.chance.uniform(1, 12), partial(self._publish, author, data))
            return
        for phone in self.phones:
            for _ in range(1 + (self.chance.random() < 0.1)):
                self._after(self._delay(), partial(self._arrive, phone, author.key, data))

    def _delay(self) -> float:
        return (
            self.chance.expovariate(5) if self.chance.random() < 0.95 else self.chance.uniform(0, 9)
        )

    def _arrive(self, phone: Phone, author: str, data: bytes) -> None:
        apart = self.split_until if (author in self.side) != (phone.key in self.side) else 0
        if (until := max(apart, phone.cut_off_until)) > self.now:
            self._after(
                until - self.now + self._delay(), partial(self._arrive, phone, author, data)
            )
        elif not phone.gone and phone.room.receive(author, data):
            phone.stored.append((author, data))
            self._react(phone)

    def _react(self, phone: Phone) -> None:
        room, game = phone.room, phone.room.game
        if owed := room.due():
            self._send(phone, owed)
        elif game is None:
            if phone is self.phones[0] and len(room.members) == self.people + self.bots:
                self._send(phone, room.start())
            elif phone is not self.phones[-1] and room.stage is Stage.LOBBY and not room.joined:
                self._send(phone, room.join("Guest"))
        elif game.progress != phone.progress:
            phone.progress = game.progress
            _check_sight(game, phone.key)
            if game.in_play:
                wait = self.wait * self.chance.uniform(1, 1.3)
                self._after(wait, partial(self._lose_patience, phone, game.progress))
                self._after(self.chance.expovariate(1), partial(self._move, phone, game.progress))

    def _lose_patience(self, phone: Phone, progress: str) -> None:
        if not phone.gone and phone.progress == progress:
            vote = phone.room.vote()
            self.counts["votes"] += len(vote)
            self._send(phone, vote)

    def _move(self, phone: Phone, progress: str) -> None:
        room, game = phone.room, phone.room.game
        if phone.gone or phone.progress != progress or not (game and game.state):
            return
        self._misfortune(phone)
        if phone.gone or phone.room is not room or phone.progress != progress:
            return
        if game.my_turn:
            self._send(phone, room.play(quick_action(game.state.table.now, self.chance)))
        else:
            self._send(phone, room.play_computer())

    def _misfortune(self, phone: Phone) -> None:
        chance, lot = self.chance, self.chance.random() * self.people * 50
        if lot < 1:
            self.counts["restarts"] += 1
            self._restart(phone)
        elif lot < 2:
            self.counts["partitions"] += 1
            phone.cut_off_until = self.now + chance.uniform(0.5, 2) * self.wait
        elif lot < 2.5:
            self.counts["partitions"] += 1
            self.side = {other.key for other in self.phones if chance.random() < 0.5}
            self.split_until = self.now + chance.uniform(0.5, 4) * self.wait
        elif lot < 3:
            self.counts["resignations"] += 1
            self._send(phone, phone.room.leave())
            phone.gone = True
        elif lot < 3.5:
            self.counts["vanishings"] += 1
            phone.gone = True

    def _restart(self, phone: Phone) -> None:
        """The tab is killed. Only the device's own messages are sure to have been stored."""
        stored, forgetful = phone.stored, self.chance.random() < 0.5
        self.chance.shuffle(stored)
        before, phone.room = outlook(phone.room), Room(self.invite, phone.key, phone.secret)
        phone.stored = [signed for signed in stored if signed[0] == phone.key or not forgetful]
        for author, data in phone.stored:
            phone.room.receive(author, data)
        assert forgetful or outlook(phone.room) == before, "a reload changed the game"
        for author, data in stored if forgetful else ():
            self._after(self._delay(), partial(self._arrive, phone, author, data))
        phone.progress = ""
        self._after(0, partial(self._react, phone))

    def _check(self) -> Counter[str]:
        present = [phone for phone in self.phones if not phone.gone]
        views = [outlook(phone.room) for phone in present]
        assert all(view == views[0] for view in views), "the devices disagree"
        game = present[0].room.game
        if game is None and self.phones[0].gone:
            return self.counts + Counter({"games": 1, "starts lost with their host": 1})
        assert game and not game.stop, "an honest game did not start, or was stopped"
        if game.running:
            holders = game.tree.now.holders & {phone.key for phone in present}
            assert len(holders) < game.votes_needed, "it is stuck"
        else:
            end = game.record.end()
            assert game.state and (end.table, end.finished) == (
                game.state.table,
                game.state.finished,
            )
        self._check_secrecy(game)
        ending = "too few left" if game.running else "finished"
        self.counts.update({"games": 1, ending: 1, "departures": len(game.record.departures)})
        return self.counts + Counter(messages=len(self.published))

    def _check_secrecy(self, game: LiveGame) -> None:
        """In every round that counted, no link left its device before the call was made."""
        sent = [(author, read(self.invite.topic, data)) for author, data in self.published]
        calls = {
            id_after(m.at, m.action): at for at, (_, m) in enumerate(sent) if isinstance(m, Act)
        }
        dice, position = game.record.dice, game.tree.first
        assert isinstance(dice, ChainDice)
        for table in game.record.end().finished:
            if table.left:
                if position.shaking and self._shaken(game, position.number, table.left):
                    position = position.opened(_links(game, position.seats, position.number))
                position = position.without(frozenset(game.keys[seat] for seat in table.left))
                continue
            if position.shaking:
                position = position.opened(_links(game, position.seats, position.number))
            for move in table.moves:
                position = position.after(move.action)
            for author, message in sent[: calls[position.id]]:
                early = isinstance(message, Act | Open) and message.links
                counted = early and author in position.holders and message.number >= position.number
                assert not counted, f"a cup of round {table.round_number} was known early"
            position = position.opened(_links(game, position.seats, position.number))

    @staticmethod
    def _shaken(game: LiveGame, number: int, left: tuple[int, ...]) -> bool:
        return game.record.chains[left[0]].length >= number


def _links(game: LiveGame, seats: tuple[int, ...], number: int) -> dict[int, str]:
    return {seat: game.record.chains[seat].link(number) for seat in seats}


def _check_sight(game: LiveGame, key: str) -> None:
    if game.state and not game.state.table.reveal:
        seen = game.state.sight(*range(len(game.keys))).hands
        assert all(game.keys[seat] == key for seat in seen), "a device sees another's cup"
