"""Draws the UI's page into the document."""

from __future__ import annotations

from collections.abc import Iterable

from pyscript import document, window
from pyscript.ffi import is_none, to_js

from liarsdice.browser import loader
from liarsdice.ui.nodes import Change, Insert, Node, Remove, SetAttribute, SetContent, changes, html


class Page:
    """The element `#root`, which already holds `first`."""

    def __init__(self, first: Node) -> None:
        self._page, self._label = first, ("", "")
        if loader.drawing.adopt() != _count_inside(first):
            # An extension was here before Python.
            _apply([SetContent((), first.children)])

    def draw(self, page: Node) -> None:
        """Change only what differs from the last page."""
        _apply(changes(self._page, page))
        self._page = page

    def label(self, phase: str, title: str) -> None:
        """Set the page's phase and its tab's name."""
        if (phase, title) != self._label:
            document.body.dataset.phase, document.title = self._label = phase, title


def _count_inside(node: Node) -> int:
    return sum(1 + _count_inside(child) for child in node.children if not isinstance(child, str))


def _apply(found: Iterable[Change]) -> None:
    if listed := list(map(_listed, found)):
        loader.drawing.apply(to_js(listed))


def _listed(change: Change) -> tuple[object, ...]:
    """As `site/loader/drawing.js` takes it."""
    match change:
        case SetAttribute(path, name, value):
            return "attribute", path, name, value
        case SetContent(path, [str(text)]):
            return "text", path, text
        case SetContent(path, children):
            return "content", path, "".join(map(html, children))
        case Insert(path, position, node):
            return "insert", path, position, html(node)
        case Remove(path):
            return "remove", path


def focus(element_id: str, select: bool = False) -> bool:
    """Move focus to an element, and perhaps select its text; False if there is none."""
    element = document.getElementById(element_id)
    if is_none(element):
        return False
    element.focus()
    if select and element.tagName == "TEXTAREA":
        element.select()
    elif select:
        window.getSelection().selectAllChildren(element)
    return True


def has_focus() -> bool:
    """Whether any element of the page has focus."""
    return bool(document.activeElement != document.body)
