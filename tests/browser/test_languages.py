"""The built site in other languages."""

import pytest

from liarsdice.ui.words import ENGLISH
from tests.browser.languages import drawings, laid_out
from tools.build.words import languages

TRANSLATIONS = [tag for tag in languages() if tag != ENGLISH]


@pytest.mark.skipif(not TRANSLATIONS, reason="English has tests of its own")
def test_every_scene_fits_a_phone_in_every_language(visit):
    page = visit.new_context().new_page()
    found = [
        f"{tag}: {name}, text at {text} px: {fault}"
        for tag, drawn in drawings(TRANSLATIONS).items()
        for name, text, faults in laid_out(page, tag, drawn)
        for fault in faults
    ]
    assert not found, "\n".join(found)
