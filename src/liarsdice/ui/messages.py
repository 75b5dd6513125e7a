"""What the browser tells the UI, and the effects that the UI asks for in return."""

from __future__ import annotations

from enum import Enum, auto
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.formats.files import File
from liarsdice.relay.wire import WireEffect, WireMessage


class Navigate(NamedTuple):
    """The address's fragment, without its "#". `inner`: the entry before it is also ours."""

    address: str
    inner: bool = False


class Gesture(NamedTuple):
    """When and where a finger, a mouse button or a key went down and did its work."""

    began: float
    ended: float
    spot: tuple[float, float] | str = ""
    """A point on the screen, or a key's name. A script's click has neither."""
    double: bool = False
    """The second half of a double click or tap."""


LINK, FIELD = "<link>", "<field>"
"""The names of presses that the browser carries out itself, unless they are refused."""


class Press(NamedTuple):
    """A click or a changed input, by its `data-do`; a tap elsewhere has no name."""

    name: str
    value: str = ""
    gesture: Gesture | None = None
    typed: str = ""
    """What stands in the field that the control names with `data-from`."""


class Key(NamedTuple):
    """A key pressed outside any text field, with no Ctrl, Cmd or Alt."""

    key: str
    code: str = ""
    held: bool = False
    on_control: bool = False
    """Focus is on a button or link that was not reached by pointing at it."""
    gesture: Gesture | None = None


class Wake(NamedTuple):
    """A wait ran out."""

    serial: int


class Refresh(NamedTuple):
    """Storage or the date may have changed behind our back."""

    returned: bool = False
    """The tab has come back into view, or the network has come back."""


class Errand(Enum):
    """An effect that takes time, and may fail."""

    COPY = auto()
    SHARE = auto()
    SHARE_PICTURE = auto()
    INSTALL = auto()


class Reply(NamedTuple):
    """How an errand came out."""

    errand: Errand
    ok: bool


class Fetched(NamedTuple):
    """A bundle has arrived, or could not be had."""

    bundle: str
    ok: bool


class Upload(NamedTuple):
    """One or more files were chosen."""

    files: tuple[File, ...]


class Hold(NamedTuple):
    """A finger or a key went down on a control with `data-hold`, or came off it."""

    down: bool


class Shake(NamedTuple):
    """The phone was shaken, after `FEEL_SHAKES`."""


Message: TypeAlias = (
    Navigate | Press | Key | Wake | Refresh | Reply | Fetched | Upload | Hold | Shake | WireMessage
)


class Wait(NamedTuple):
    ms: int
    wake: Wake


class Go(NamedTuple):
    """Open an address, as a link would."""

    address: str


class Rename(NamedTuple):
    """Rewrite the current history entry's address."""

    address: str


class Focus(NamedTuple):
    element_id: str
    select: bool = False


SoundName: TypeAlias = Literal[
    "rattle", "thud", "bid", "call", "double", "tick", "won", "lost", "watched", "fanfare"
]


class Sound(NamedTuple):
    name: SoundName
    after_ms: int = 0


class Copy(NamedTuple):
    text: str


class Share(NamedTuple):
    text: str


class Download(NamedTuple):
    filename: str
    text: str
    media_type: str = "text/plain"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    radius: int
    colour: str


class Label(NamedTuple):
    """A line of text, centred on `x`, standing on `y`, and squeezed if it is over `width`."""

    text: str
    x: int
    y: int
    width: int
    font: str
    colour: str


Shape: TypeAlias = Box | Label


class Paint(NamedTuple):
    canvas_id: str
    shapes: tuple[Shape, ...]


class SharePicture(NamedTuple):
    canvas_id: str
    filename: str


class SavePicture(NamedTuple):
    canvas_id: str
    filename: str


class Fetch(NamedTuple):
    bundle: str


class Speak(NamedTuple):
    """The player has chosen this language, for the page around the game and for later visits."""

    language: str


class Command(Enum):
    """An effect with no arguments."""

    BACK = auto()
    HUSH = auto()
    FEEL_SHAKES = auto()
    """Until the address changes."""
    ASK_FOR_SHAKES = auto()
    PERSIST = auto()
    INSTALL = auto()
    TO_TOP = auto()
    CONSUME = auto()
    """The browser must not do what it usually does for this key or click."""


Handoff: TypeAlias = Copy | Share | Download | SharePicture | SavePicture
Effect: TypeAlias = (
    Wait | Fetch | Go | Rename | Focus | Sound | Paint | Speak | Handoff | Command | WireEffect
)
