"""One seeded game between unreliable phones, at most one of which cheats."""

import random
from collections import Counter
from functools import partial
from itertools import combinations

from liarsdice.features.live.protocol import Invite, LiveGame, Pace, Room, Settings, Stage
from liarsdice.features.live.protocol.messages import write
from liarsdice.rules import Rules
from tools.live.cheats import CHEATS
from tools.live.network import Network, Phone
from tools.live.promises import Referee
from tools.live.tables import Signed, key_of, outlook, quick_action

RULES = ("wild-ones", "spot-on", "dudo", "pub", "pub+anyone-calls=yes")
MORE_RULES = (
    "bluff",
    "dahua+lives=2",
    "dahua",
    "pub+ones=plain+lives=2",
    "spot-on+lives=2",
    "dudo+palifico=open+anyone-calls=exact",
)
MOST_STEPS = 500_000
WAIT = Pace.NOW.wait


def _shown(game: LiveGame) -> str:
    return f"{game.progress}/{game.running}/{game.my_turn}/{game.winner}"


class Simulation:
    """Phones tend to come back just as the wait runs out, so that votes often race moves."""

    def __init__(self, seed: int, among: tuple[str, ...] = RULES) -> None:
        self.chance = chance = random.Random(seed)
        self.people = chance.choice([2, 2, 3, 3, 3, 4, 4, 5, 6])
        self.cheat = chance.choice([*CHEATS, *[""] * 10])
        forcing = self.cheat == "forced computer moves"
        self.bots = min(chance.choice([0, 0, 0, 1, 2]) or forcing, 6 - self.people)
        self.cheater = key_of(0 if forcing else chance.randrange(self.people)) if self.cheat else ""
        rules, dice = chance.choice(among), chance.choice([1, 2, 2, 2, 2, 3] * 4 + [5])
        self.rules = Rules.parse(f"{rules}+dice={max(dice, 1 + rules.startswith('dudo'))}")
        self.invite = Invite.new(key_of(0), f"table/{seed}")
        self.network = Network(chance, self._arrive)
        self.phones = self.network.phones
        for n in range(self.people + 1):
            self._new_phone(key_of(n), f"secret/{seed}/{n}")
        self.watcher = self.phones[-1]
        self.referee = Referee(self.invite, self.cheater)
        self.counts = Counter[str]()

    def run(self) -> Counter[str]:
        """Play until nothing more happens. Raises `AssertionError` if a promise was broken."""
        host = self.phones[0]
        self._send(host, host.room.open(Settings(self.rules), "Host"))
        for _ in range(self.bots):
            self._send(host, host.room.add_computer("easy"))
        for _ in range(MOST_STEPS):
            if not (self.network.step() or self._reconnect()):
                present = [phone.room for phone in self.phones if not phone.gone]
                return self.counts + self.referee.check_end(present)
        raise AssertionError("it never ends")

    def _reconnect(self) -> bool:
        """A sender may have gone having reached only one relay. Returns whether that led on."""
        for phone in self.phones:
            self.network.connect(phone, self.network.all_relays)
        return self.network.step()

    def _new_phone(self, key: str, secret: str) -> Phone:
        room = Room(self.invite, key, secret)
        self.phones.append(Phone(key, secret, room, self.network.all_relays))
        return self.phones[-1]

    def _send(self, phone: Phone, messages: list[bytes]) -> None:
        signed = [(phone.key, data) for data in messages]
        for author, data in signed:
            assert phone.room.receive(author, data), "a device repeated itself"
        if signed:
            phone.stored.update(dict.fromkeys(signed))
            self.referee.signed += signed
            self.network.publish(phone, signed)
            self._react(phone)

    def _arrive(self, phone: Phone, messages: list[Signed]) -> None:
        for signed in messages:
            if signed not in phone.stored and phone.room.receive(*signed):
                phone.stored[signed] = None
                held = (self.network.held[relay] for relay in phone.relays)
                if signed[0] == phone.key and not all(signed in each for each in held):
                    self.network.publish(phone, [signed])  # As `Archive` does, for a moved seat.
        if not (phone.gone or phone.asleep):
            self._react(phone)

    def _react(self, phone: Phone) -> None:
        room, game = phone.room, phone.room.game
        if owed := room.due():
            self._send(phone, owed)
        elif game is None:
            if room.hosting and len(room.members) == self.people + self.bots:
                self._send(phone, room.start())
            elif phone is not self.watcher and room.stage is Stage.LOBBY and not room.joined:
                self._send(phone, room.join("Guest"))
        elif (progress := _shown(game)) != phone.progress:
            phone.progress = progress
            self.referee.check_view(phone, game)
            self._begin_wait(phone)
            if game.in_play or phone.key == self.cheater:
                self.network.after(self.chance.expovariate(1), partial(self._move, phone, progress))

    def _begin_wait(self, phone: Phone) -> None:
        timer = phone.timer = object()
        if phone.room.game and phone.room.game.in_play and phone.relays:
            wait = WAIT + self.chance.uniform(0, 4)
            self.network.after(wait, partial(self._lose_patience, phone, timer))

    def _lose_patience(self, phone: Phone, timer: object) -> None:
        """Vote if that is offered. After a second wait, or if not, end the game."""
        room, game = phone.room, phone.room.game
        if phone.timer is not timer or not phone.relays or not game:
            return
        if (rest := phone.delivered_at + WAIT - self.network.now) > 0.001:
            self.network.after(rest, partial(self._lose_patience, phone, timer))
            return
        keeps_votes = phone.key == self.cheater and self.cheat == "kept votes"
        vote = room.vote()
        if messages := [] if keeps_votes else vote or room.end():
            self.counts["votes"] += bool(vote)
            self.referee.note_impatience(phone, game, self.network.now - WAIT)
            self._send(phone, messages)
        if vote and phone.timer is timer and not keeps_votes:
            self._begin_wait(phone)

    def _move(self, phone: Phone, progress: str) -> None:
        room, game = phone.room, phone.room.game
        if phone.gone or phone.asleep or phone.progress != progress or not game:
            return
        if phone.key == self.cheater and self.chance.random() < 0.3:
            self._try_cheat(phone, game)
        if game.in_play:
            self._misfortune(phone)
        if phone.gone or phone.asleep or phone.room is not room or phone.progress != progress:
            return
        if game.state and game.my_turn:
            self._send(phone, room.play(quick_action(game.state.table.now, self.chance)))
        else:
            self._send(phone, room.play_computer())

    def _try_cheat(self, phone: Phone, game: LiveGame) -> None:
        tried = CHEATS[self.cheat](game, phone.key, self.chance)
        written = (write(self.invite.topic, message) for message in tried)
        if messages := [data for data in written if (phone.key, data) not in phone.stored]:
            self.counts[f"cheats: {self.cheat}"] += 1
            self.referee.check_cheat(self.cheat, game, phone, messages)
            self._send(phone, messages)

    def _misfortune(self, phone: Phone) -> None:
        chance, network = self.chance, self.network
        lot = chance.random() * self.people * 50
        near_the_wait = WAIT + chance.uniform(-2, 6)
        spell = near_the_wait if chance.random() < 0.6 else chance.uniform(0.1, 3) * WAIT
        if lot < 1:
            self.counts["reloads"] += 1
            self._reload(phone)
        elif lot < 4:
            self.counts["sleeps"] += 1
            phone.asleep = True
            self._cut_off({phone: []}, spell)
        elif lot < 5:
            self.counts["lost connections"] += 1
            self._cut_off({phone: []}, spell)
        elif lot < 5.5 and len(network.held) > 1:
            self.counts["splits between relays"] += 1
            self._cut_off({p: [chance.choice(p.relays)] for p in self.phones if p.relays}, spell)
        elif 5.5 < lot < 6.5:
            self.counts["emptied relays"] += len(network.held)
            for relay in network.all_relays:
                network.empty(relay)
        elif 6.5 < lot < 7.2:
            self.counts["moved seats"] += 1
            self._move_seat(phone)
        elif 7.2 < lot < 7.6:
            self.counts["resignations"] += 1
            self.referee.resigned.add(phone.key)
            self._send(phone, phone.room.leave())
            network.after(chance.uniform(0, 20), partial(self._vanish, phone))
        elif 7.6 < lot < 8:
            self.counts["vanishings"] += 1
            self._vanish(phone)

    def _vanish(self, phone: Phone) -> None:
        phone.gone, phone.relays = True, []
        self.referee.away_until[phone.key] = float("inf")

    def _cut_off(self, reach: dict[Phone, list[int]], spell: float) -> None:
        away, apart = self.referee.away_until, self.referee.apart_until
        until = self.network.now + spell
        for phone, relays in reach.items():
            phone.relays = relays
            if not relays:
                away[phone.key] = max(away[phone.key], until)
            self.network.after(spell, partial(self._come_back, phone))
        for one, other in combinations(reach, 2):
            if set(one.relays).isdisjoint(other.relays):
                pair = frozenset([one.key, other.key])
                apart[pair] = max(apart[pair], until)

    def _come_back(self, phone: Phone) -> None:
        phone.asleep, phone.progress = False, ""
        self.network.connect(phone, self.network.all_relays)

    def _reload(self, phone: Phone) -> None:
        before, phone.room = outlook(phone.room), Room(self.invite, phone.key, phone.secret)
        for signed in self.chance.sample(list(phone.stored), len(phone.stored)):
            phone.room.receive(*signed)
        assert outlook(phone.room) == before, "a reload changed the game"
        phone.progress = ""
        self.network.after(0, partial(self.network.connect, phone, phone.relays))

    def _move_seat(self, old: Phone) -> None:
        """A backup of any age is restored elsewhere. The old phone goes on pressing for a while."""
        new = self._new_phone(old.key, old.secret)
        self.referee.doubled.add(old.key)
        for signed in list(old.stored)[: self.chance.randint(1, len(old.stored))]:
            new.room.receive(*signed)
            new.stored[signed] = None
        self.network.connect(new, new.relays)
        self.network.after(self.chance.uniform(0, 10), partial(self._retire, old))

    def _retire(self, phone: Phone) -> None:
        """If it takes the only copy of a move with it, its seat is as good as gone."""
        others = [other.stored for other in self.phones if other is not phone]
        moves = (signed for signed in phone.stored if b"/act/" in signed[1])
        if any(all(signed not in stored for stored in others) for signed in moves):
            self.referee.away_until[phone.key] = float("inf")
        phone.gone, phone.relays = True, []
