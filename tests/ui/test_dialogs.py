"""Escape closes whichever dialog is open, and only then leaves the page."""

from tests.league.friends import link, with_league
from tests.ui.driver import SITE


def test_escape_at_remove_keeps_the_friend_and_the_page():
    tab = with_league(link("Ann"))
    (records,) = tab.find(css="league-records")
    tab.go(records.children[0].children[0].attributes["href"][1:])
    before = tab.address, tab.text()
    tab.click("Remove")
    assert tab.text() != before[1]
    tab.key("Escape")
    tab.key("Escape", after=30, held=True)
    assert (tab.address, tab.text()) == before
    tab.key("Escape")
    assert tab.address != before[0]


def test_every_dialog_has_the_close_that_escape_presses():
    pages = [path.read_text("utf-8") for path in SITE.glob("screens/**/*.html")]
    dialogs = [
        part.partition("</dialog>")[0] for page in pages for part in page.split("<dialog")[1:]
    ]
    assert dialogs
    assert all('data-do="close"' in dialog for dialog in dialogs)
