"""Single positions to solve."""

from datetime import timedelta

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY


def _call_all_five(tab, address):
    tab.go(address)
    for onward in ["Next position"] * 4 + ["See your score"]:
        tab.click("Liar!")
        tab.click(onward)


def scenes(tab):
    at, yesterday = tab.store.daily(TODAY).scores.mistakes[0].at, TODAY - timedelta(1)
    _call_all_five(tab, f"five/{yesterday}")
    _call_all_five(tab, "drills/ones")
    yield Scene("retry", f"retry/{TODAY}/{at}", table=True)
    yield Scene("five", "five", table=True)
    yield Scene("five-answer", f"five/{yesterday}/5")
    yield Scene("five-score", f"five/{yesterday}")
    yield Scene("drills", "drills")
    yield Scene("drills-score", "drills/ones/score")
