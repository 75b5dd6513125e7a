"""What the browser tells the UI, and the effects that the UI asks for in return."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, TypeAlias


class Navigate(NamedTuple):
    """The address's fragment, without its "#". `inner`: the entry before it is also ours."""

    address: str
    inner: bool = False


class Press(NamedTuple):
    """A click or a changed input, by its `data-do`; a tap elsewhere has no name."""

    name: str
    value: str = ""
    again: bool = False
    """The second half of a double click or tap."""


class Key(NamedTuple):
    """A key pressed outside any text field, with no Ctrl, Cmd or Alt."""

    key: str
    code: str = ""
    held: bool = False
    on_control: bool = False
    """Focus is on a button or link that was not reached by pointing at it."""


class Wake(NamedTuple):
    """A wait that ran out, with the screen and the turn that it belongs to."""

    screen: int
    name: str
    turn: int


class Refresh(NamedTuple):
    """Storage or the date may have changed behind our back."""


class Outcome(NamedTuple):
    """How an effect that takes time came out."""

    name: str
    ok: bool


class Upload(NamedTuple):
    """A chosen file; of one that is too large, only enough to tell so."""

    data: bytes


Message: TypeAlias = Navigate | Press | Key | Wake | Refresh | Outcome | Upload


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


class Sound(NamedTuple):
    name: str
    after_ms: int = 0


class Copy(NamedTuple):
    text: str


class Share(NamedTuple):
    text: str


class Download(NamedTuple):
    filename: str
    text: str


class Command(Enum):
    """An effect with no arguments."""

    BACK = auto()
    HUSH = auto()
    LOAD_LATE = auto()
    PERSIST = auto()
    TO_TOP = auto()
    CONSUME_KEY = auto()


Effect: TypeAlias = Wait | Go | Rename | Focus | Sound | Copy | Share | Download | Command
