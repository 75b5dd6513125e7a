"""The home screen, the lesson, and the pages beside them."""

from tests.browser.scenes.scene import Scene

LESSON = ("Next", "Next", "Next", "5s", "One more", "Bid")


def scenes(tab):
    yield Scene("lesson", "lesson", ("Next",), table=True)
    yield Scene("lesson-raise", "lesson", ("Next", "Next", "Next"), table=True)
    yield Scene("lesson-reveal", "lesson", (*LESSON, "Liar!"), table=True, shows=".showdown")
    yield from (Scene(name, name) for name in ("help", "table", "stats", "calendar"))
    yield Scene("chooser", "help/dahua", shows=".chooser[open]", unfolds="#chosen-rules")
    yield Scene("menu", "")
    yield Scene("discard", "", ("Give up",))
