"""Accessibility and layout, on every screen and state."""

from pathlib import Path

import pytest

from tests.browser.player import NOON, PHONE, button, go, phase, preload, visit_at
from tests.browser.scenes import LONG_NAMES, stage, tour

SIZES = [(320, 568), (360, 640), (412, 915), (568, 320), (640, 360), (768, 1024), (1280, 800)]
# The browser's own text size, in pixels, with the screens on which each is tried.
TEXT_SIZES = {
    16: SIZES,
    24: [(360, 640), (640, 360), (1280, 800)],
    32: [(360, 640), (640, 360), (1280, 800)],
}
FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


def touring(visit, **options):
    storage, scenes = tour()
    options = {**PHONE, "reduced_motion": "reduce", **options}
    page = visit_at(visit, NOON, "#settings", init_script=preload(storage), **options)
    for scene in scenes:
        stage(page, scene)
        yield page, scene


@pytest.mark.parametrize(("theme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing(visit, axe_source, theme, width):
    found = []
    for page, scene in touring(visit, color_scheme=theme, viewport={"width": width, "height": 740}):
        if not page.evaluate("!!window.axe"):
            page.evaluate(axe_source)
        violations = page.evaluate(
            """axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
                .then(results => results.violations)"""
        )
        found += [(scene.name, v["id"], v["nodes"][0]["html"][:90]) for v in violations]
    assert not found, "\n".join(map(str, found))


def test_every_screen_fits_and_can_be_read_at_every_size(visit):
    found, devtools = [], None
    for page, scene in touring(visit):
        devtools = devtools or page.context.new_cdp_session(page)
        for text, sizes in TEXT_SIZES.items():
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            # With larger text, a table may grow taller than the screen.
            limits = {"mustFit": scene.table and text == 16, "longNames": LONG_NAMES}
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                found += [(scene.name, width, text, f) for f in page.evaluate(FAULTS, limits)]
            assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
    assert not found, "\n".join(map(str, found))


def test_the_dice_and_controls_stay_put_between_turns(visit):
    page = visit(**PHONE)
    go(page, "play/spot-on/medium")
    places = set()
    for _ in range(8):
        if phase(page) == "reveal":
            button(page, "Next").click()
            continue
        button(page, "Hint").click()
        fixed = page.locator(".own .pot, .dock button").all()
        places.add(str([locator.bounding_box() for locator in fixed]))
        button(page, "Bid").click()
    assert len(places) == 1
