"""Single positions to solve."""

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY


def scenes(tab):
    at = tab.store.daily(TODAY).scores.mistakes[0].at
    yield Scene("retry", f"retry/{TODAY}/{at}", table=True)
    yield Scene("retry-answer", f"retry/{TODAY}/{at}", ("Bid",), table=True)
