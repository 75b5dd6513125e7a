"""Every screen and state, set up in one store so that a single page can tour them all."""

from functools import cache

from tests.browser.scenes import (
    board,
    cup,
    dailies,
    friends,
    home,
    ladder,
    noticed,
    practice,
    results,
    review,
    tables,
)
from tests.ui.driver import Tab, seeds

AREAS = (tables, dailies, results, friends, review, board, practice, cup, ladder, home, noticed)


@cache
def tour():
    """The storage, and the scenes that it makes possible."""
    tab = Tab(token=seeds(7))
    return tab.storage, [scene for area in AREAS for scene in area.scenes(tab)]
