"""Draws the UI's page into the document."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from pyscript import document, window
from pyscript.ffi import is_none, to_js

from liarsdice.browser import JsObject
from liarsdice.ui.nodes import Change, Insert, Node, Remove, SetAttribute, SetContent, changes, html

_LIVE_PROPERTIES = ("checked", "selected")


class _Drawn:
    """An element that we made, and those that we made inside it.

    Browser extensions add elements and wrap ours, so a position in the document means nothing.
    `made` lists the elements that were made along with this one, as they stood then.
    """

    __slots__ = ("_index", "_made", "children")

    def __init__(self, node: Node, made: JsObject, indexes: Iterator[int]) -> None:
        self._made, self._index = made, next(indexes)
        self.children = _drawn(node.children, made, indexes)

    @property
    def element(self) -> JsObject:
        return self._made.item(self._index)


def _drawn(nodes: list[Node | str], made: JsObject, indexes: Iterator[int]) -> list[_Drawn]:
    return [_Drawn(node, made, indexes) for node in nodes if not isinstance(node, str)]


class Page:
    """The element `#root`, which already holds `first`."""

    def __init__(self, first: Node) -> None:
        self._page, self._added = first, False
        self._label = "", ""
        self._range = document.createRange()
        made, indexes = document.querySelectorAll("#root, #root *"), count()
        self._root = _Drawn(first, made, indexes)
        if made.length != next(indexes):
            # An extension was here before Python.
            self._apply([SetContent((), first.children)])

    def draw(self, page: Node) -> None:
        """Change only what differs from the last page."""
        self._apply(changes(self._page, page))
        self._page = page

    def label(self, phase: str, title: str) -> None:
        """Set the page's phase and its tab's name."""
        if (phase, title) != self._label:
            document.body.dataset.phase, document.title = self._label = phase, title

    def _apply(self, found: Iterable[Change]) -> None:
        focused = document.activeElement
        edits = [self._edit(change, focused) for change in found]
        for edit in edits:
            edit()
        if self._added:
            self._added = False
            self._wake_new_elements()

    def _edit(self, change: Change, focused: JsObject) -> Callable[[], object]:
        """What makes `change` in the document, which is left as it is until then.

        An element that is to go gives up its focus now. Chromium lays the page out to take focus
        away, and half-way through the edits that would double the cost of a reveal.
        """
        parent = drawn = self._root
        for position in change.path:
            parent, drawn = drawn, drawn.children[position]
        element = drawn.element
        match change:
            case SetAttribute(_, name, value):
                return partial(_set_attribute, element, name, value)
            case SetContent(_, [str(text)]):
                drawn.children = []
                return partial(setattr, element, "textContent", text)
            case SetContent(_, children):
                if element != focused and element.contains(focused):
                    focused.blur()
                fragment, drawn.children = self._make(element, children)
                return partial(element.replaceChildren, fragment)
            case Insert(_, position, node):
                fragment, made = self._make(element, [node])
                place = drawn.children[position - 1].element.after if position else element.prepend
                drawn.children[position:position] = made
                return partial(place, fragment)
            case Remove(path):
                if element.contains(focused):
                    focused.blur()
                del parent.children[path[-1]]
                return partial(element.remove)

    def _make(self, parent: JsObject, nodes: list[Node | str]) -> tuple[JsObject, list[_Drawn]]:
        self._added = True
        # Markup means different things inside a table, a picture and the rest of a page.
        self._range.selectNodeContents(parent)
        fragment = self._range.createContextualFragment("".join(map(html, nodes)))
        return fragment, _drawn(nodes, fragment.querySelectorAll("*"), count())

    def _wake_new_elements(self) -> None:
        # The content security policy refuses style attributes in markup, but not the CSSOM.
        for element in document.querySelectorAll("#root [data-style]:not([style])"):
            element.style.cssText = element.getAttribute("data-style")
        for dialog in document.querySelectorAll("#root dialog:not([open])"):
            dialog.showModal()
        for mark in document.querySelectorAll("#root [data-in-view='']"):
            mark.setAttribute("data-in-view", "done")
            mark.scrollIntoView(to_js({"block": "nearest"}))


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
