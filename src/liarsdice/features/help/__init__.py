"""How to play, and a first lesson."""

from liarsdice.ui.feature import Feature, Route

FEATURE = Feature(
    {
        "help": Route("screen.open_help"),
        "lesson": Route("lesson.open_lesson"),
    }
)
