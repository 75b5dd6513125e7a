"""A screen in one state, and how to bring it up."""

from pathlib import Path
from typing import NamedTuple

from liarsdice.ui.nodes import html
from tests.browser.player import go, look_and_press, phase

LONG_NAMES = ["W" * 20, "Wolfeschlegelsteinha"]
"""The only names that may be cut short."""
FAULTS = (Path(__file__).parents[1] / "layout_faults.js").read_text("utf-8")
_SHOW = """([markup, stars]) => {
    const root = document.getElementById("root");
    root.innerHTML = markup;
    root.toggleAttribute("data-stars", stars);
    for (const element of root.querySelectorAll("[data-style]"))
        element.style.cssText = element.dataset.style;
    root.querySelector("dialog")?.showModal();
    root.querySelector("details")?.setAttribute("open", "");
}"""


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


def drawing(tab):
    """What a tab with no browser shows now."""
    return ["".join(map(html, tab.page.children)), "data-stars" in tab.page.attributes]


def show(page, drawn):
    """Put a `drawing` in a browser's page."""
    page.evaluate(_SHOW, drawn)
