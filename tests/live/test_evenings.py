"""Seeded evenings of two games over the real screens, storage and relay client.

`tools/live/simulation.py` plays far more games, but with its own model of all those.
"""

import random

import pytest

from liarsdice.ui.messages import Refresh
from tests.ui.party import RELAYS, Party

NAMES = ("Ann", "Ben", "Cy")


class Evening:
    def __init__(self, seed, pace):
        self.chance, self.party, self.days = random.Random(seed), Party(), pace == "Over days"
        self.tabs = [self.party.host(NAMES[0]), *map(self.party.guest, NAMES[1:])]
        self.tabs[0].choose("dice=2")
        self.party.press(self.tabs[0], pace, "Start")
        self.mishaps = []

    def play(self):
        """To the end, with a mishap before every few presses and nobody away for the whole wait."""
        while any(tab.phase != "over" for tab in self.party.tabs):
            if self.chance.random() < 0.3:
                self.mishaps = self.mishaps or self.chance.sample(MISHAPS, len(MISHAPS))
                self.mishaps.pop()(self, self.chance.choice(self.party.tabs))
            for tab in self.party.tabs:
                assert not (tab.control("End the game") or tab.control("Go on without"))
            self.party.step()

    def reload(self, tab):
        self.tabs[self.tabs.index(tab)] = self.party.reload(tab)

    def sleep(self, tab):
        tab.carrier.cut(silently=self.chance.random() < 0.5)
        if awake := [t for t in self.party.tabs if t.phase == "your-turn"]:
            awake[0].step()
        self.party.wait(2)
        tab.carrier.mend()
        tab.send(Refresh(returned=True))
        self.party.wait(6)

    def forget(self, tab):
        for name in RELAYS:
            self.party.relays.kill(name)
            self.party.relays.revive(name, empty=True)
        self.party.wait()
        for each in self.party.tabs:
            each.send(Refresh(returned=True))
        self.reload(tab)

    def limit(self, _):
        self.party.relays.limit(RELAYS[0], 2)

    def pause(self, _):
        """Over days, everyone closes the page until tomorrow."""
        if self.days:
            self.party.seconds += 20 * 3600
            for tab in list(self.party.tabs):
                self.reload(tab)
        self.party.wait(11)

    def winner(self):
        """On whom all who are here agree."""
        here = [pair for pair in zip(self.tabs, NAMES, strict=True) if pair[0] in self.party.tabs]
        (headline,) = {t.text(id="heading").replace("You win", f"{n} wins") for t, n in here}
        assert not any(tab.find(css="toast") for tab, _ in here)
        return NAMES.index(headline.removesuffix(" wins!"))


MISHAPS = [Evening.reload, Evening.sleep, Evening.forget, Evening.limit, Evening.pause]


@pytest.mark.parametrize(("seed", "pace"), [(0, "Now"), (1, "Over days")])
def test_through_every_mishap_all_agree_on_a_game_and_on_a_rematch_without_the_host(seed, pace):
    evening = Evening(seed, pace)
    party = evening.party
    evening.play()
    winners = [evening.winner()]
    party.close(evening.tabs[0])
    for tab in evening.tabs[1:]:
        party.press(tab, "Rematch")
    party.press(evening.tabs[2], "Start")
    evening.play()
    winners.append(evening.winner())
    for seat in (1, 2):
        results = evening.tabs[seat].store.recent(9)
        assert (len(results), sum(r.place == 1 for r in results)) == (2, winners.count(seat))
    assert party.relays[RELAYS[0]].refused
