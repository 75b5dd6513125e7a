"""A shared replay opens at the move that was being looked at."""

from pathlib import Path

import pytest

from liarsdice.formats import read_link, write_link
from tests.ui.driver import Tab

FIXTURES = Path(__file__).parents[1] / "saves/fixtures"
PLAIN, AT = (
    (FIXTURES / name / "replay.txt").read_text("utf-8").strip() for name in ("v1", "v2-at")
)


def test_a_friend_sees_the_move_that_was_on_show():
    tab = Tab("play/pub/easy").call_everything()
    (result,) = tab.store.recent(1)
    captions = []
    for address in (f"history/{result.id}", f"history/{result.id}/5"):
        tab.go(address)
        tab.click("Share this replay")
        captions.append(Tab(tab.link).text(css="narration"))
    assert read_link(tab.shared).at == 5
    assert captions[0] != captions[1]
    tab.go(f"review/{result.id}")
    at = int(tab.find(css="graded")[-1].attributes["data-value"])
    tab.go(f"review/{result.id}/0/{at}")
    tab.click("Share this replay")
    assert read_link(tab.shared).at == at


def test_the_link_with_a_move():
    link = read_link(PLAIN)._replace(at=3)
    assert read_link(AT) == read_link(f"See {AT} 2 of us fell for it") == link
    assert write_link(link) == AT


@pytest.mark.parametrize("ending", ["/at", "/at00", "/at0006", "/at9999", " at 0003"])
def test_a_move_that_is_cut_short_or_past_the_end_opens_the_start(ending):
    assert read_link(PLAIN + ending) == read_link(PLAIN)
