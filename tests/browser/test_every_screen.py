"""Accessibility and layout, on every screen and state."""

import pytest

from tests.browser.player import NOON, PHONE, button, go, phase, preload, visit_at
from tests.browser.scenes import stage, tour

SIZES = [(320, 568), (360, 640), (412, 915), (568, 320), (640, 360), (768, 1024), (1280, 800)]

FAULTS = """table => {
    const faults = [], root = document.documentElement;
    if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
    if (table && root.scrollHeight > innerHeight) faults.push("scrolls");
    for (const target of document.querySelectorAll("#root :is(a, button, input, select)")) {
        const {width, height} = target.getBoundingClientRect();
        if (width > 1 && Math.min(width, height) < 43.9) faults.push(`small: ${target.outerHTML}`);
    }
    const box = selector => document.querySelector(selector)?.getBoundingClientRect();
    const apart = [".seats .said", ".standing", ".tally", ".ruling", ".card", ".history li",
                   ".own .pot", ".telling > :first-child", ".telling > :last-child", "#primary"];
    for (const [n, one] of apart.entries())
        for (const other of apart.slice(n + 1)) {
            const [a, b] = [box(one), box(other)];
            if (!a?.height || !b?.height || one.slice(0, 8) === other.slice(0, 8)) continue;
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`${one} covers ${other}`);
        }
    return faults;
}"""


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


def test_every_screen_fits_every_size(visit):
    found = []
    for page, scene in touring(visit):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found += [(scene.name, width, fault) for fault in page.evaluate(FAULTS, scene.table)]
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
