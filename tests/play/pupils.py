"""A stand-in for the regulars, so that no test depends on how one of them plays."""

from zlib import crc32

from liarsdice import bots


class Pupil:
    """Its memory is a count of rounds and a checksum of them. Every move of its depends on that."""

    def __init__(self):
        self.lessons, self.told = 0, []

    def policy(self, view, memories=()):
        self.told.append((view, tuple(memories)))
        options = view.legal_bids()[:3] + view.legal_calls()[:1]
        return {options[crc32(b"".join(memories) + str(view).encode()) % len(options)]: 1}

    def learn(self, memory, decisions):
        self.lessons += 1
        check = crc32(memory + " ".join(f"{v} {a}" for v, a in decisions).encode())
        return (rounds_in(memory) + 1).to_bytes(2) + check.to_bytes(4)


def rounds_in(memory):
    return int.from_bytes(memory[:2])


def seat_pupil(monkeypatch):
    pupil, load = Pupil(), bots._load
    regulars = bots.REGULARS.values()
    monkeypatch.setattr(bots, "_load", lambda name: pupil if name in regulars else load(name))
    return pupil
