"""A screen in one state, and how to bring it up."""

from typing import NamedTuple

from tests.browser.player import go, look_and_press, phase

LONG_NAMES = ["W" * 20, "Wolfeschlegelsteinha"]
"""The only names that may be cut short."""


class Scene(NamedTuple):
    name: str
    address: str
    presses: tuple[str, ...] = ()
    table: bool = False
    shows: str = ""
    """A selector for what the presses must bring up."""
    unfolds: str = ""
    """A selector for a `<summary>` to open first."""


def stage(page, scene):
    go(page, "settings")
    go(page, scene.address)
    if scene.address != "lesson":
        phase(page)
    if scene.unfolds:
        page.click(scene.unfolds)
    for name in scene.presses:
        look_and_press(page, name)
    if scene.shows:
        page.wait_for_selector(scene.shows)
