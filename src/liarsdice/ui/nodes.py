"""A page as plain data, and the least changes that turn one page into the next."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

VOID_TAGS = ("br", "input")


class Node(NamedTuple):
    """An element. Among its siblings, `key` says which element it is from one page to the next."""

    tag: str
    key: str
    attributes: dict[str, str]
    children: list[Node | str]


Path: TypeAlias = tuple[int, ...]


class SetAttribute(NamedTuple):
    path: Path
    name: str
    value: str | None


class SetContent(NamedTuple):
    path: Path
    children: list[Node | str]


class Insert(NamedTuple):
    path: Path
    position: int
    node: Node


class Remove(NamedTuple):
    path: Path


Change: TypeAlias = SetAttribute | SetContent | Insert | Remove


def has_tag(node: Node | str, tag: str) -> bool:
    """Whether a node is such an element, or holds one."""
    return isinstance(node, Node) and (
        node.tag == tag or any(has_tag(child, tag) for child in node.children)
    )


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def html(node: Node | str) -> str:
    """Markup for a node. Every text and value is escaped here, so text stays text."""
    if isinstance(node, str):
        return _escape(node)
    attributes = "".join([f' {name}="{_escape(v)}"' for name, v in node.attributes.items()])
    if node.tag in VOID_TAGS:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(html, node.children))}</{node.tag}>"


def changes(old: Node, new: Node, path: Path = ()) -> Iterator[Change]:
    """The changes, to be applied in order. Elements that stay keep their focus and animations."""
    if old is new:
        return
    if old.attributes != new.attributes:
        for name in {**old.attributes, **new.attributes}:
            if old.attributes.get(name) != new.attributes.get(name):
                yield SetAttribute(path, name, new.attributes.get(name))
    if old.children == new.children:
        return
    before = {child.key: child for child in old.children if isinstance(child, Node)}
    after = {child.key: child for child in new.children if isinstance(child, Node)}
    only_elements = len(before) == len(old.children) and len(after) == len(new.children)
    kept = [key for key in before if key in after]
    if not (only_elements and kept and kept == [key for key in after if key in before]):
        yield SetContent(path, new.children)
        return
    for position, key in reversed(list(enumerate(before))):
        if key not in after:
            yield Remove((*path, position))
    for position, (key, child) in enumerate(after.items()):
        if key in before:
            yield from changes(before[key], child, (*path, position))
        else:
            yield Insert(path, position, child)
