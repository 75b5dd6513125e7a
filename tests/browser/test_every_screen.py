"""Accessibility and layout, on every screen and state."""

import pytest
from playwright.sync_api import expect

from liarsdice.ui.nodes import VOID_TAGS
from liarsdice.ui.templates import Element, Templates
from tests.browser.player import NOON, PHONE, button, go, look_and_press, phase, preload, visit_at
from tests.browser.scenes import tour
from tests.browser.scenes.live import live_pages
from tests.browser.scenes.scene import FAULTS, LONG_NAMES, drawing, show, stage
from tests.browser.scenes.tips import tip_pages
from tests.browser.scenes.world import world_pages
from tests.ui.driver import WORDS, read
from tools.build.workspace import ROOT

SIZES = [(320, 568), (360, 640), (412, 915), (568, 320), (640, 360), (768, 1024), (1280, 800)]
# The browser's own text size, in pixels, with the screens on which each is tried.
TEXT_SIZES = {
    16: SIZES,
    24: [(360, 640), (640, 360), (1280, 800)],
    32: [(360, 640), (640, 360), (1280, 800)],
}
# A page scrolls under its bar of buttons, so some control may happen to lie half beneath it.
# A target that fails is measured again, once scrolled to as the keyboard would.
AXE = """async () => {
    const run = async options => {
        const results = await axe.run({resultTypes: ["violations"], elementRef: true, ...options});
        return results.violations.flatMap(({id, nodes}) => nodes.map(node => ({id, ...node})));
    };
    const found = [], top = scrollY;
    for (const {id, element, html} of await run({rules: {"target-size": {enabled: true}}})) {
        if (id === "target-size") {
            element.scrollIntoView({block: "nearest"});
            const again = await run({runOnly: [id]});
            scrollTo(0, top);
            if (!again.some(node => node.element === element)) continue;
        }
        found.push([id, html]);
    }
    return found;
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
        found += axe_faults(page, scene.name, axe_source)
    assert not found, "\n".join(map(str, found))


def axe_faults(page, name, axe_source):
    if not page.evaluate("!!window.axe"):
        page.evaluate(axe_source)
    return [(name, rule, html[:90]) for rule, html in page.evaluate(AXE)]


def layout_faults(page, name, table=False):
    """What is wrong with the page as it stands, at every size of screen and of text."""
    found, devtools = [], page.context.new_cdp_session(page)
    for text, sizes in TEXT_SIZES.items():
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        # With larger text, a table may grow taller than the screen.
        limits = {"mustFit": table and text == 16, "longNames": LONG_NAMES}
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            found += [(name, width, text, fault) for fault in page.evaluate(FAULTS, limits)]
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
    return found


def test_every_screen_fits_and_can_be_read_at_every_size(visit):
    found = []
    for page, scene in touring(visit):
        found += layout_faults(page, scene.name, scene.table)
    assert not found, "\n".join(map(str, found))


def test_so_do_a_newcomers_screens_and_the_report_of_a_restore(visit):
    page, found = visit_at(visit, NOON, reduced_motion="reduce"), []
    for address in "", "stats", "backup":
        go(page, address)
        found += layout_faults(page, address or "menu")
    source = visit_at(visit, NOON, "#backup", init_script=preload(tour()[0]))
    with source.expect_download() as download:
        look_and_press(source, "Save a file")
    page.set_input_files("input[type=file]", download.value.path())
    expect(page.locator("#report")).to_contain_text("Restored")
    found += layout_faults(page, "report")
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("pages", [live_pages, tip_pages, world_pages])
def test_so_do_a_live_tables_screens_the_tips_and_the_worlds_games(visit, axe_source, pages):
    page, found = visit("#live", reduced_motion="reduce"), []
    button(page, "Open a table").wait_for()  # The feature's styles are in place.
    for name, tab, table in pages():
        show(page, drawing(tab))
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            found += axe_faults(page, name, axe_source)
        found += layout_faults(page, name, table)
    assert not found, "\n".join(map(str, found))


def tags_in(parent):
    """The markup of a template's elements, with every condition true and nothing else."""
    found = ""
    for child in parent.children:
        if isinstance(child, Element):
            tag, inside = child.tag, tags_in(child)
            end = "" if tag in VOID_TAGS else f"</{tag}>"
            found += inside if tag == "slot" else f"<{tag}>{inside}{end}"
    return found


def test_the_browser_nests_every_template_as_it_is_written(visit):
    """Changes are made by position, so a link inside a link, say, would send them astray."""
    templates, folder = Templates(read, WORDS), ROOT / "site" / "screens"
    names = (path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.html"))
    parse = "html => Object.assign(document.createElement('template'), {innerHTML: html}).innerHTML"
    page = visit()
    assert page.evaluate(parse, "<a><a></a></a>") == "<a></a><a></a>"
    for name in names:
        written = tags_in(templates.template(name))
        assert page.evaluate(parse, written) == written, name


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
