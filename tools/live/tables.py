"""Devices at a table with a perfect network, for tests, the fuzzer and the benchmark."""

import random
from collections.abc import Iterable, Sequence
from hashlib import sha256

from liarsdice.features.live.protocol import Invite, LiveGame, Room, Settings
from liarsdice.rules import Action, Call, Round, Rules

Signed = tuple[str, bytes]


def key_of(name: object) -> str:
    return sha256(f"key/{name}".encode()).hexdigest()


def quick_action(now: Round, chance: random.Random) -> Action:
    """A cheap player: small raises, and a call once the bid is past a third of the dice."""
    bids, calls = now.legal_bids(), now.legal_calls()
    if now.out_of_turn:
        return Call.PASS if chance.random() < 0.9 else calls[0]
    high = now.standing and now.standing.quantity > now.total / 3
    if calls and (not bids or chance.random() < (0.6 if high else 0.05)):
        return chance.choice(calls)
    return chance.choice(bids[: max(3, now.total)])


class Gathering:
    """Every message that is `sent` reaches every device, and all but the `absent` answer."""

    def __init__(self, people: int, rules: str = "pub+dice=2", seed: object = 0) -> None:
        self.seed, self.chance = seed, random.Random(str(seed))
        self.invite = Invite.new(key_of(0), f"table/{seed}")
        self.rooms = [self.room(n) for n in range(people)]
        self.log: list[Signed] = []
        self.absent: set[int] = set()
        self.send(0, self.rooms[0].open(Settings(Rules.parse(rules)), "Host", "fox"))
        for n in range(1, people):
            self.send(n, self.rooms[n].join(f"Guest {n}"))

    def room(self, n: int, log: Iterable[Signed] = ()) -> Room:
        """Device `n` afresh, having received `log`."""
        room = Room(self.invite, key_of(n), f"secret/{self.seed}/{n}")
        for author, data in log:
            room.receive(author, data)
        return room

    def arrive(self) -> Room:
        """One more device opens the link."""
        self.rooms.append(self.room(len(self.rooms), self.log))
        return self.rooms[-1]

    def send(self, n: int, messages: Sequence[bytes]) -> None:
        self.deliver(n, messages)
        while owed := next(((n, due) for n, r in self.present if (due := r.due())), None):
            self.deliver(*owed)

    def deliver(self, n: int, messages: Sequence[bytes]) -> None:
        """As `send`, but nobody answers yet."""
        for data in messages:
            self.log.append((key_of(n), data))
            for room in self.rooms:
                room.receive(key_of(n), data)

    @property
    def present(self) -> list[tuple[int, Room]]:
        return [(n, room) for n, room in enumerate(self.rooms) if n not in self.absent]

    def start(self) -> "Gathering":
        self.send(0, self.rooms[0].start())
        return self

    def step(self) -> bool:
        """One move; returns whether anyone present had one to make."""
        for n, room in self.present:
            if room.game and room.game.state and room.game.my_turn:
                self.send(n, room.play(quick_action(room.game.state.table.now, self.chance)))
                return True
            if move := room.play_computer():
                self.send(n, move)
                return True
        return False

    def play_out(self) -> "Gathering":
        while self.step():
            pass
        return self


def won(room: Room) -> list[LiveGame]:
    """The games that have a winner, in order."""
    return [game for game in room.games if game.winner is not None]


def outlook(room: Room) -> tuple[object, ...]:
    """All that devices with the same messages must agree on."""
    game = room.game
    table = game and game.state and game.state.table
    members = tuple(member._replace(me=False) for member in room.members)
    now = game and (game.id, game.record, game.stop, game.winner, game.waiting, game.votes, table)
    return room.settings, members, room.closed, room.remarks, now, [g.record for g in won(room)]
