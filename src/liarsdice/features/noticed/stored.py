"""An erasing is made here. It is defined in `play`, which needs it to deal a game."""

from liarsdice.play.erasing import ERASED

__all__ = ["ERASED"]
