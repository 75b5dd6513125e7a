"""Where a pasted result leads: by its link in any language, or by the heading that was released."""

import pytest

from liarsdice.app.features import ROUTES
from liarsdice.ui.addresses import address_in


@pytest.mark.parametrize(
    ("message", "address"),
    [
        ("Liar's Dice 2026-12-20: I won!\nNo hints\nhttps://a.example/#daily", "daily/2026-12-20"),
        ("Liar's Dice 2026-12-23\n⭐ 2nd of 4 · Par 4\n✅🟥⬜\nNo hints", "daily/2026-12-23"),
        ("Liar’s Dice 2026-12-23: I came 2nd of 4. Par was 4th.", "daily/2026-12-23"),
        ("Liar's Dice, Five a day 2026-12-25: 4/5\n✅✅🟥✅✅", "five/2026-12-25"),
        ("每日五题 2026-12-25 4/5\nhttps://a.example/#five/2026-12-25", "five/2026-12-25"),
        ("Dudo, 20 dic: ¡gané! https://a.example/#daily/2026-12-20", "daily/2026-12-20"),
        ("Liar's Dice No. 9854\n2nd of 4, ahead of Ann\n✅🟥⬜\nSkill 76", "daily/2026-12-23"),
        ("Liar’s Dice No. 1: I came 2nd of 4.", "daily/2000-01-01"),
        ("Liar's Dice No. 99999999", None),
        ("Liar's dice, 8 tonight?", None),
        ("Dinner on 2026-12-20?", None),
    ],
)
def test_a_message_leads_to_its_own_date(message, address):
    assert address_in(message, ROUTES) == address
