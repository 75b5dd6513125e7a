"""What surrounds every screen: its heading, notices, and what is read aloud."""

from __future__ import annotations

from typing import TypedDict

from liarsdice.ui.nodes import Node
from liarsdice.ui.templates import Fields, Templates
from liarsdice.ui.words import Say


class Heading(TypedDict):
    """What any screen's template may use, beside its own fields."""

    title: Say
    heading: str | None
    """The id of the heading, which takes focus when the screen opens."""


class ToastFields(TypedDict):
    name: str
    text: Say


class AnnouncementFields(TypedDict):
    serial: int
    text: str


class FrameFields(TypedDict):
    """For `ui/frame.html`."""

    notices: list[ToastFields]
    announcements: list[AnnouncementFields]


def framed(
    templates: Templates, template: str, title: Say, fields: Fields, frame: FrameFields
) -> Node:
    """A whole page."""
    heading: Heading = {"title": title, "heading": "heading"}
    screen = templates.render(template, {**heading, **fields})
    marks = {"data-stars": ""} if templates.stars else {}
    return Node("div", "page", marks, screen + templates.render("ui/frame", frame))
