"""Seeded games in which every seat plays at random, whoever is said to hold it."""

import random

from liarsdice.engine import Record
from liarsdice.games import Player
from liarsdice.rules import Call, Rules
from liarsdice.ui.cast import Cast
from tests.ui.driver import WORDS

RULES = ("wild-ones", "spot-on", "dudo", "pub", "dudo+dice=3+anyone-calls=yes")


def cast_of(*bots):
    """The player is in seat 0."""
    return Cast((Player(), *map(Player, bots)), WORDS, 0)


def sights(number, seats, games=RULES):
    """What seat 0 sees at each moment of a game. Each game has its own leanings."""
    chance = random.Random(number)
    state = Record(Rules.parse(games[number % len(games)]), seats, f"{number:016x}").start()
    doubt, reach, honest = chance.uniform(0.2, 0.5), chance.choice((2, 6, 14)), number % 3 == 0
    favourite = chance.choice((None, None, 3, 5))
    while state.table.winner is None:
        yield state.sight(0)
        view = state.sight(state.table.turn).view()
        bids, calls = view.legal_bids(), view.legal_calls()
        if calls and (not bids or chance.random() < doubt):
            action = chance.choice((*calls, *[calls[-1] if view.out_of_turn else Call.LIAR] * 4))
        else:
            face = max(view.hand, key=view.hand.count) if honest else favourite
            action = next((b for b in bids if b.face == face), chance.choice(bids[:reach]))
        rounds, state = len(state.finished), state.play(action)
        if len(state.finished) > rounds:
            yield state.sight(0, at=state.finished[-1])


def rerolled(sight, chance):
    """The same sight, but for the dice that are not public."""
    if sight.table.reveal:
        return sight
    hands = {s: tuple(chance.choices(range(1, 7), k=n)) for s, n in enumerate(sight.table.counts)}
    return sight._replace(hands=hands)
