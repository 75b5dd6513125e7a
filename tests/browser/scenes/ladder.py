"""The ladder, part of the way up, and a duel's result."""

from tests.browser.scenes.scene import Scene
from tests.ui.ladder import climb, finish


def scenes(tab):
    finish(climb(tab, 2), "otto", won=False)
    won = finish(tab, "otto")
    tab.go("ladder/ines")
    yield Scene("ladder", "ladder")
    yield Scene("duel-result", won)
