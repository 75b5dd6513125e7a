"""Fills the HTML in `site/screens/` with what a screen says.

{name}              a field, in text or in an attribute. An attribute whose whole value is
                    None or False is left out; `aria-*` ones read "true" or "false"
{@key}              a sentence that needs no values
data-if="name"      only when the field is true; `!name` for the opposite. A field that is a
                    dict brings its own fields into scope
data-each="name"    once for each dict in the field, with its fields in scope
data-key="{name}"   a new value makes a new element, which restarts its animations
<slot name="x">     the template `x.html`
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from liarsdice.ui.nodes import VOID_TAGS, Node
from liarsdice.ui.words import Say, Words

Fields: TypeAlias = dict[str, Any]
Read: TypeAlias = Callable[[str], str]
"""Gives the text of a file, by its path in `site/`."""

_TOKEN = re.compile(r"<!--.*?-->|<(/?)([\w-]+)([^>]*)>|([^<]+)", re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_FIELD = re.compile(r"\{([@\w.-]+)\}")


class _Element:
    """An element of a template. Its texts are split: literal, field, literal, and so on."""

    def __init__(self, tag: str, key: str, attributes: dict[str, list[str]]) -> None:
        self.tag, self.key = tag, key
        self.each = attributes.pop("data-each", [""])[0]
        self.condition = attributes.pop("data-if", [""])[0]
        self.identity = attributes.pop("data-key", None)
        self.fixed = {name: parts[0] for name, parts in attributes.items() if len(parts) == 1}
        self.filled = [(name, parts) for name, parts in attributes.items() if len(parts) > 1]
        self.children: list[_Element | list[str]] = []


class Templates:
    """Reads each template once, when it is first needed."""

    def __init__(self, read: Read, words: Words) -> None:
        self._read, self._words = read, words
        self._parsed: dict[str, _Element] = {}

    def render(self, name: str, fields: Fields) -> Node:
        """The template's elements, as the children of a bare node."""
        root = Node("div", name, {}, [])
        self._fill(self._template(name), fields, root.children)
        return root

    def _template(self, name: str) -> _Element:
        if name not in self._parsed:
            self._parsed[name] = self._parse(name)
        return self._parsed[name]

    def _parse(self, name: str) -> _Element:
        stack = [_Element("", name, {})]
        tokens = _TOKEN.findall(self._read(f"screens/{name}.html"))
        for number, (closing, tag, inside, text) in enumerate(tokens):
            if closing:
                if stack.pop().tag != tag:
                    raise SyntaxError(f"{name}.html: </{tag}> closes another element")
            elif tag:
                attributes = {key: self._split(value) for key, value in _ATTRIBUTE.findall(inside)}
                element = _Element(tag, f"{name}:{number}", attributes)
                stack[-1].children.append(element)
                if tag not in VOID_TAGS and not inside.endswith("/"):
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

    def _text(self, parts: list[str], fields: Fields) -> str:
        text = parts[0]
        for at in range(1, len(parts), 2):
            text += self._words(fields[parts[at]]) + parts[at + 1]
        return text

    def _fill(self, parent: _Element, fields: Fields, into: list[Node | str]) -> None:
        for child in parent.children:
            if isinstance(child, list):
                into.append(self._text(child, fields))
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
                    self._add(child, {**scope, **item}, f"/{number}", into)
            else:
                self._add(child, scope, "", into)

    def _add(self, element: _Element, fields: Fields, number: str, into: list[Node | str]) -> None:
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
        if element.tag == "slot":
            self._fill(self._template(attributes["name"]), fields, into)
            return
        identity = "/" + self._text(element.identity, fields) if element.identity else number
        node = Node(element.tag, element.key + identity, attributes, [])
        self._fill(element, fields, node.children)
        into.append(node)
