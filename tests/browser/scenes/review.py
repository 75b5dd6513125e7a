"""Looking back at a game."""

from tests.browser.scenes.scene import Scene
from tests.ui.driver import TODAY


def scenes(tab):
    yield Scene("review", f"review/{TODAY}", shows=".review-moves")
    yield Scene("review-answer", f"review/{TODAY}", ("Answer",), shows=".truth")
    yield Scene("replay", f"history/{TODAY}/3", table=True, shows=".felt")
    yield Scene("replay-reveal", f"history/{TODAY}", ("Next call",), table=True)
    yield Scene("proof", f"history/{TODAY}/3", ("Fair",))
