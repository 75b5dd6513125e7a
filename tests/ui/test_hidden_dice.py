"""In every frame of a whole game, rerolling the hidden cups changes nothing."""

import random

import pytest

from liarsdice.engine import SeededDice, State
from liarsdice.games import Player
from liarsdice.play import ComputerSeat, Session
from liarsdice.ui.messages import Wait
from tests.ui.driver import Tab, seeds

MEDIUM = Player("medium-1")


class Watched(Tab):
    """Notes each page, announcements included, with its title and the effects that came with it."""

    def __init__(self, frames):
        self.frames = frames
        super().__init__(token=seeds(3), pace="brisk")

    def _handle(self, message):
        effects = super()._handle(message)
        timed = [effect.ms if isinstance(effect, Wait) else effect for effect in effects]
        self.frames.append((self.html(), self.phase, timed))
        return effects


def play(rules, players, frames, open_cups):
    """Use the hint and the read-out at every turn. `open_cups` holds those that may be seen."""
    solo = sum(not player.bot for player in players) == 1
    open_cups.update([players.index(Player())] * solo)
    tab = Watched(frames)
    tab.setting("coach=on")
    tab.sit(rules, *players)
    while not tab.control("Next: the result"):
        tab.key("t")
        if tab.phase == "handover":
            open_cups.add(int(tab.text(css="own").removeprefix("Player ")[0]) - 1)
        elif tab.phase == "your-turn":
            tab.key("h")
            if not solo:
                open_cups.clear()
        tab.step()
    return tab.saved.game.record.actions


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("wild-ones+dice=3", (Player(), MEDIUM, MEDIUM, MEDIUM)),
        ("dudo+dice=2+anyone-calls=yes", (MEDIUM, Player(), MEDIUM, MEDIUM)),
        ("spot-on+dice=3", (Player(), Player())),
        ("wild-ones", (Player(), Player("zora-1"))),
    ],
)
def test_the_interface_is_given_nothing_of_a_hidden_cup(monkeypatch, rules, players):
    true_hand, true_sight = SeededDice.hand, Session.sight
    frames, open_cups, opening, chance = [], set(), [], random.Random(1)

    def sight(session, seat=None):
        frames.append(true_sight(session, seat))
        return frames[-1]

    monkeypatch.setattr(Session, "sight", sight)
    actions = play(rules, players, frames, open_cups)
    honest = frames.copy()
    frames.clear()
    open_cups.clear()

    def lifting(advance):
        """Only while the game advances are cups lifted for all to see."""

        def watched(state, step):
            opening.append(step)
            try:
                return advance(state, step)
            finally:
                opening.pop()

        return watched

    def hand(dice, round_number, seat, count):
        if opening or seat in open_cups:
            return true_hand(dice, round_number, seat, count)
        return tuple(chance.choices(range(1, 7), k=count))

    monkeypatch.setattr(State, "play", lifting(State.play))
    monkeypatch.setattr(State, "after", lifting(State.after))
    monkeypatch.setattr(SeededDice, "hand", hand)
    # A computer player's moves do follow its dice, so here they follow the first game's.
    monkeypatch.setattr(ComputerSeat, "answer", lambda _, sight: actions[sight.table.move_count])
    play(rules, players, frames, open_cups)
    assert len(frames) == len(honest) > 100
    for rerolled, expected in zip(frames, honest, strict=True):
        assert rerolled == expected
