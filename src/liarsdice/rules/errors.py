"""The two ways that input can be wrong."""

from enum import Enum

_LONGEST_SHOWN = 24


class NotationError(ValueError):
    """Text or values that do not describe rules, an action or a position."""


class RulesFault(Enum):
    """What can be wrong with the spelling of rules, each with an example of the word at fault."""

    UNKNOWN_PRESET = "unknown-preset"  # perudo
    UNKNOWN_OPTION = "unknown-option"  # aces
    REPEATED_OPTION = "repeated-option"  # dice
    UNKNOWN_VALUE = "unknown-value"  # dice=6
    NEEDS_MORE_DICE = "needs-more-dice"  # palifico=yes, beside dice=1
    CLASH = "clash"  # lives=2, beside loss=difference


class RulesError(NotationError):
    """Rules that cannot be read. `fault` and `word` let a page say why in its own sentences."""

    def __init__(self, message: str, fault: RulesFault, word: str) -> None:
        # Copying or pickling an exception calls its class with `args`.
        super().__init__(message, fault, word)
        self.fault, self.word = fault, _shortened(word)

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMoveError(ValueError):
    """A well-formed action that the rules forbid in this position."""


def quoted(text: str) -> str:
    """Outside text, cut short enough to stand in an error message."""
    return repr(_shortened(text))


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."
