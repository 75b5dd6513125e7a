"""Just a cup."""

from tests.browser.scenes.scene import Scene


def scenes(tab):
    yield Scene("cup", "cup", ("Roll",))
    yield Scene("cup-lifted", "cup", ("Lift", "4s", "Drop"), shows=".counting")
