"""Draws the UI's page into the document."""

from pyscript import document, window
from pyscript.ffi import is_none

from liarsdice.browser import JsObject
from liarsdice.ui.nodes import Insert, Node, Path, Remove, SetAttribute, SetContent, changes

_LIVE_PROPERTIES = ("checked", "selected")


class Page:
    """The element `#root`, which already holds `first`."""

    def __init__(self, first: Node) -> None:
        self._root, self._drawn = document.getElementById("root"), first

    def draw(self, page: Node) -> None:
        """Change only what differs from the last page."""
        added = False
        # Each step down is a call into JavaScript, so the way to the last change is kept.
        path: Path = ()
        trail = [self._root]
        for change in changes(self._drawn, page):
            while change.path[: len(path)] != path:
                path = path[:-1]
            del trail[len(path) + 1 :]
            for position in change.path[len(path) :]:
                trail.append(trail[-1].children[position])
            path, element = change.path, trail[-1]
            match change:
                case SetAttribute(_, name, value):
                    _set_attribute(element, name, value)
                case SetContent(_, html):
                    element.innerHTML, added = html, True
                case Insert(_, 0, html):
                    element.insertAdjacentHTML("afterbegin", html)
                    added = True
                case Insert(_, position, html):
                    element.children.item(position - 1).insertAdjacentHTML("afterend", html)
                    added = True
                case Remove():
                    element.remove()
                    path = path[:-1]
        self._drawn = page
        if added:
            self._wake_new_elements()

    def _wake_new_elements(self) -> None:
        # The content security policy refuses style attributes in markup, but not the CSSOM.
        for element in self._root.querySelectorAll("[data-style]:not([style])"):
            element.style.cssText = element.getAttribute("data-style")
        for dialog in self._root.querySelectorAll("dialog:not([open])"):
            dialog.showModal()


def _set_attribute(element: JsObject, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)
    # Once a control has been used, its attributes no longer reach what it shows.
    if name in _LIVE_PROPERTIES:
        setattr(element, name, value is not None)
    elif name == "value" and element.tagName == "INPUT" and element.value != value:
        element.value = value
    elif name == "data-style":
        element.style.cssText = value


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
