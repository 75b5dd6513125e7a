"""What can be wrong with stored or shared text, as data: sentences are made elsewhere."""

from enum import Enum


class Cause(Enum):
    """Why a backup or a link was refused."""

    EMPTY = "empty"
    NOT_OURS = "not-ours"
    CUT_SHORT = "cut-short"
    DAMAGED = "damaged"
    ILLEGAL = "illegal"
    """A move that the rules forbid."""
    NEWER = "newer"
    """Written by a later release."""
    TOO_LARGE = "too-large"
    NO_ROOM = "no-room"
    """The backup is sound, but storage is too full for it, or blocked."""


class FormatError(ValueError):
    """A backup or a link that cannot be used.

    `changed` is true only if storage failed during a restore and would not be put back either.
    Part of the backup is then stored, and nothing that was here is lost.
    """

    def __init__(self, cause: Cause, changed: bool = False) -> None:
        super().__init__(cause.value)
        self.cause, self.changed = cause, changed


class NewerError(ValueError):
    """A well-formed word that only a later release knows, such as a new preset."""


class Problem(Enum):
    """Why a stored entry was set aside."""

    DAMAGED = "damaged"
    NEWER = "newer"
