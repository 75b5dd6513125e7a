"""What the tests of loading, offline play and updates share."""

import re
from fnmatch import fnmatch

from playwright.sync_api import expect

from liarsdice.ui.words import ENGLISH
from tests.browser.player import stored
from tools.build.packs import manifest_path
from tools.build.words import languages

# Fixed dice: a free game's first round may end before the player's turn.
GAME = "#daily/2025-01-01"


def path_of(files, pattern):
    """The one path whose last part matches `pattern`."""
    (path,) = (path for path in files if fnmatch(path.rpartition("/")[2], pattern))
    return path


def files_for(files, language):
    """The paths that the page and its service worker ask for, in one language."""
    unasked = {"index.html", "service-worker.js", "liarsdice.html", "licences.txt"}
    for tag in set(languages()) - {language}:
        unasked |= {path_of(files, f"{it}-{tag}-*") for it in ("page", "words", "more-words")}
        unasked.add(manifest_path(tag))
    if language == ENGLISH:
        unasked |= {path for path in files if "fraunces-accents" in path}
    return files.keys() - unasked


def expect_body(page, name, value):
    """Wait until `<body>` has `data-NAME="value"`."""
    expect(page.locator("body")).to_have_attribute(f"data-{name}", value, timeout=60_000)


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def bid_once(page):
    """Make a bid, and return what the table shows once the others have answered."""
    expect_body(page, "phase", "your-turn")
    before = table(page)
    button(page, "Bid").click()
    expect(page.locator("main")).not_to_have_text(before, use_inner_text=True)
    expect_body(page, "phase", re.compile("your-turn|reveal"))
    return stored(page)


def table(page):
    return page.locator("main").inner_text()
