"""What the top of the table says about a game."""

import pytest

from tests.ui.driver import Tab


@pytest.mark.parametrize(
    ("address", "titles"),
    [
        ("daily", "Daily · 25 Dec 2026 Round 1 · Medium"),
        ("daily/2026-12-20", "Daily · 20 Dec 2026 Round 1 · Medium"),
        ("play/pub/easy", "Pub · Easy Round 1"),
    ],
)
def test_the_level_is_named_once(address, titles):
    assert Tab(address).text(css="titles") == titles
