"""Fills the HTML in `site/screens/` with what a screen says.

{name}              a field, in text or in an attribute. An attribute whose whole value is
                    None or False is left out; `aria-*` ones read "true" or "false"
{@file.name}        a sentence that needs no values
data-if="name"      only when the field is true; `!name` for the opposite. A field that is a
                    dict brings its own fields into scope
data-each="name"    once for each value in the field, as `{item}`. A dict brings its own fields
data-key="{name}"   a new value makes a new element, which restarts its animations
<slot name="x">     the template `x.html`

An element whose fields are as they were is not made again, so a move costs only what it changes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from liarsdice.ui.nodes import VOID_TAGS, Node
from liarsdice.ui.words import Say, Words

Fields: TypeAlias = Mapping[str, object]
Read: TypeAlias = Callable[[str], str]
"""Gives the text of a file, by its path in `site/`."""
_Scope: TypeAlias = Mapping[str, Any]

_TOKEN = re.compile(r"<!--.*?-->|<(/?)([\w-]+)([^>]*)>|([^<]+)", re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_FIELD = re.compile(r"\{([@\w.-]+)\}")


class Element:
    """An element of a template. Its texts are split: literal, field, literal, and so on."""

    def __init__(self, tag: str, key: str, attributes: dict[str, list[str]]) -> None:
        self.tag, self.key = tag, key
        self.each = attributes.pop("data-each", [""])[0]
        self.condition = attributes.pop("data-if", [""])[0]
        self.identity = attributes.pop("data-key", None)
        self.fixed = {name: parts[0] for name, parts in attributes.items() if len(parts) == 1}
        self.filled = [(name, parts) for name, parts in attributes.items() if len(parts) > 1]
        self.children: list[Element | list[str]] = []
        self.names: set[str] | None = None
        """The fields named in it and below it, once that has been worked out."""
        self.made: dict[int, tuple[list[object], list[Node | str]]] = {}
        """By place in a list, the values of `names` when it was last made, and what came of it."""

    def own_names(self) -> set[str]:
        """The fields in its attributes and its text."""
        texts = [parts for _, parts in self.filled] + [self.identity or []]
        texts += [child for child in self.children if isinstance(child, list)]
        return {name for parts in texts for name in parts[1::2]}


class Templates:
    """Reads each template once, when it is first needed."""

    def __init__(self, read: Read, words: Words) -> None:
        self._read, self._words = read, words
        self._parsed: dict[str, Element] = {}
        self._wording = words.language, words.stars

    @property
    def stars(self) -> bool:
        """Whether a 1 is a star."""
        return self._words.stars

    def render(self, name: str, fields: Fields) -> list[Node | str]:
        """The template's elements."""
        if self._wording != (wording := (self._words.language, self._words.stars)):
            # The same fields now make other words.
            self._wording, self._parsed = wording, {}
        return self._children(self.template(name), fields)

    def template(self, name: str) -> Element:
        """A bare element, around those of the file."""
        if name not in self._parsed:
            self._parsed[name] = self._parse(name)
        return self._parsed[name]

    def _parse(self, name: str) -> Element:
        stack = [Element("", name, {})]
        tokens = _TOKEN.findall(self._read(f"screens/{name}.html"))
        for number, (closing, tag, inside, text) in enumerate(tokens):
            if closing:
                if stack.pop().tag != tag:
                    raise SyntaxError(f"{name}.html: </{tag}> closes another element")
            elif tag:
                attributes = {key: self._split(value) for key, value in _ATTRIBUTE.findall(inside)}
                element = Element(tag, f"{name}:{number}", attributes)
                stack[-1].children.append(element)
                if tag == "slot":
                    element.children = self.template(element.fixed["name"]).children
                elif tag not in VOID_TAGS and not inside.endswith("/"):
                    stack.append(element)
            elif text.strip():
                stack[-1].children.append(self._split(text))
        return stack[0]

    def _split(self, text: str) -> list[str]:
        if "{" not in text:
            return [text]
        pieces = _FIELD.split(text)
        parts = pieces[:1]
        for field, literal in zip(pieces[1::2], pieces[2::2], strict=True):
            if field[0] == "@":
                parts[-1] += self._words(Say(field[1:])) + literal
            else:
                parts += [field, literal]
        return parts

    def _text(self, parts: list[str], fields: _Scope) -> str:
        text = parts[0]
        for at in range(1, len(parts), 2):
            text += self._words(fields[parts[at]]) + parts[at + 1]
        return text

    def _children(self, parent: Element, fields: _Scope) -> list[Node | str]:
        nodes: list[Node | str] = []
        for child in parent.children:
            if isinstance(child, list):
                nodes.append(self._text(child, fields))
                continue
            scope = fields
            if name := child.condition:
                value = fields[name.lstrip("!")]
                if bool(value) == (name[0] == "!"):
                    continue
                if isinstance(value, dict):
                    scope = {**fields, **value}
            if child.each:
                for number, item in enumerate(scope[child.each]):
                    own = item if isinstance(item, dict) else {"item": item}
                    nodes += self._reused(child, {**scope, **own}, number)
            else:
                nodes += self._reused(child, scope, 0)
        return nodes

    def _reused(self, element: Element, fields: _Scope, number: int) -> list[Node | str]:
        values = list(map(fields.get, _names(element)))
        made = element.made.get(number)
        if made is None or made[0] != values:
            made = element.made[number] = values, self._make(element, fields, number)
        return made[1]

    def _make(self, element: Element, fields: _Scope, number: int) -> list[Node | str]:
        children = self._children(element, fields)
        if element.tag == "slot":
            return children
        attributes = dict(element.fixed)
        for name, parts in element.filled:
            value = fields[parts[1]] if len(parts) == 3 and not (parts[0] or parts[2]) else ""
            if value is True or value is False:
                if name.startswith("aria-"):
                    attributes[name] = "true" if value else "false"
                elif value:
                    attributes[name] = ""
            elif value is not None:
                attributes[name] = self._text(parts, fields)
        identity = self._text(element.identity, fields) if element.identity else number
        return [Node(element.tag, f"{element.key}/{identity}", attributes, children)]


def _names(element: Element) -> set[str]:
    if element.names is None:
        element.names = element.own_names()
        for child in element.children:
            if isinstance(child, Element):
                element.names |= _names(child) | {child.each, child.condition.lstrip("!")}
    return element.names
