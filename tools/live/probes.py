"""What the fuzzer and the property tests feed, and what must hold whatever they feed it."""

from functools import cache

from liarsdice.features.live.protocol import Invite, InviteFault
from tools.live.tables import Gathering, key_of, outlook

SEPARATOR = b"\0"
CHEAT = 2
RULES = ("dudo+dice=2", "dahua+dice=2+lives=2", "bluff+dice=3")
CUTS = 80
"""An input's first byte is so many times the index of its rules, plus the messages sent before."""


@cache
def recorded(rules: str = RULES[0]) -> Gathering:
    """A game of three people and a computer, played to its end."""
    table = Gathering(3, rules)
    table.send(0, table.rooms[0].add_computer("easy"))
    table.start()
    table.send(CHEAT, table.rooms[CHEAT].remark("ha"))
    table.step()
    table.send(CHEAT, table.rooms[CHEAT].vote())
    return table.play_out()


def _moment(data: bytes) -> tuple[Gathering, int]:
    which, cut = divmod(data[0] if data else 0, CUTS)
    return recorded(RULES[which % len(RULES)]), cut


def probe_invite(data: bytes) -> None:
    text = data.decode("utf-8", "surrogateescape")
    invite = Invite.read(text)
    assert isinstance(invite, InviteFault) or str(invite) == text.lower()


def probe_guest(data: bytes) -> None:
    """Whatever one guest signs, at any moment, nobody else is blamed and a result stands."""
    table, cut = _moment(data)
    signed = [(key_of(CHEAT), message) for message in data[1:].split(SEPARATOR)]
    room = table.room(1, [*table.log[:cut], *signed])
    game, expected = room.game, table.rooms[1].game
    assert not (game and game.stop) or game.stop.seat == CHEAT
    room.due(), room.stage, room.vote()
    assert outlook(room) == outlook(table.room(1, [*reversed(signed), *table.log[:cut]]))
    for author, message in table.log[cut:]:
        room.receive(author, message)
    assert room.game and expected and room.game.record == expected.record


def probe_host(data: bytes) -> None:
    """Whatever the host signs, a guest's device neither fails nor blames another guest."""
    table, cut = _moment(data)
    signed = [(key_of(0), message) for message in data[1:].split(SEPARATOR)]
    room = table.room(1, [*table.log[:cut], *signed])
    outlook(room), room.due(), room.stage, room.join("Guest"), room.leave()
    assert not (room.game and room.game.stop) or room.game.stop.seat == 0


PROBES = {"invite": probe_invite, "guest": probe_guest, "host": probe_host}


def examples() -> dict[str, list[bytes]]:
    messages = [
        bytes([which * CUTS + at]) + data
        for which, rules in enumerate(RULES)
        for at, (_, data) in enumerate(recorded(rules).log[:CUTS])
    ]
    return {"invite": [str(recorded().invite).encode()], "guest": messages, "host": messages}
