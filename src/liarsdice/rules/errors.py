"""The two ways that input can be wrong."""


class NotationError(ValueError):
    """Text or values that do not describe rules, an action or a position."""


class IllegalMoveError(ValueError):
    """A well-formed action that the rules forbid in this position."""


def quoted(text: str) -> str:
    """Outside text, cut short enough to stand in an error message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")
