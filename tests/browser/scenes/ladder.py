"""The ladder, part of the way up, a duel's result, and one that was given up."""

from tests.browser.scenes.scene import Scene
from tests.ui.ladder import climb, finish


def scenes(tab):
    finish(climb(tab, 2), "otto", won=False)
    won = finish(tab, "otto")
    tab.go("ladder/mabel")
    given_up = tab.address
    tab.go("ladder")
    tab.click("Give up")
    tab.click("Give it up")
    tab.go("ladder/ines")
    yield Scene("ladder", "ladder")
    yield Scene("duel-result", won)
    yield Scene("given-up", given_up)
