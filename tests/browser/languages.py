"""Every scene in other languages, played once in CPython and laid out in a page with no Python.

    python -m tests.browser.languages TAG [SCENE ...]

writes contact sheets of one language, and lists what does not fit.
"""

import argparse
import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from liarsdice.ui.words import ENGLISH
from tests.browser.scenes import tour
from tests.browser.scenes.live import live_pages
from tests.browser.scenes.scene import FAULTS, LONG_NAMES, drawing, show
from tests.browser.scenes.tips import tip_pages
from tests.browser.scenes.world import world_pages
from tests.ui.driver import Tab, read
from tools.browsers import launch_light_chromium
from tools.build.assets import data_url
from tools.build.first_screen import SPRITES
from tools.build.styles import feature_styles, first_styles, language_styles, later_styles
from tools.build.words import languages
from tools.build.workspace import ROOT, SITE, BuildError

WIDTH, HEIGHT = 360, 640
OVERLAP = 80  # Between two screens of a page, for what its bar of buttons covers.
TEXT_SIZES = (16, 24)
SHEET_WIDTH, SHEET_HEIGHT, GAP = 5, 2, 20


def scenes():
    """Each one's name, its tab as it then stands, and whether it must fit unscrolled."""
    for address in "", "stats", "backup":
        yield f"new-{address or 'menu'}", Tab(address), False
    storage, staged = tour.__wrapped__()
    tab = Tab(storage=storage)
    for scene in staged:
        tab.go("settings")
        tab.go(scene.address)
        for name in scene.presses:
            tab.click(name)
        yield scene.name, tab, scene.table
    for pages in live_pages, tip_pages, world_pages:
        yield from pages()


def drawings(tags):
    """Scenes are played by the English names of their buttons, and then drawn again."""
    found = {tag: [] for tag in tags}
    for name, tab, table in scenes():
        for tag in tags:
            found[tag].append((name, drawing(tab.redraw(tag)), table))
        tab.redraw(ENGLISH)
    return found


def laid_out(page, tag, drawn, sizes=TEXT_SIZES, painted=False):
    """Shows each scene at each size of text, and yields its name, that size and its faults."""
    features = [it.name for it in sorted(SITE.glob("css/*/")) if it.name not in ("first", "ui")]
    styles = [first_styles(data_url), later_styles(data_url), *map(feature_styles, features)]
    if not painted:  # Painting costs more than laying out.
        styles.append("html { background: none; clip-path: inset(50%) } body { background: none }")
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    page.emulate_media(reduced_motion="reduce")
    page.set_content(
        f'<!doctype html><html lang="{tag}"><style>{"".join(styles)}'
        f"{language_styles(tag, data_url)}</style>"
        f'<div id="app">{"".join(map(read, SPRITES))}<div id="root"></div></div>'
    )
    page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})")
    devtools = page.context.new_cdp_session(page)
    for text in sizes:
        for name, markup, table in drawn:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            show(page, markup)
            assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
            limits = {"mustFit": table and text == 16, "longNames": LONG_NAMES}
            yield name, text, page.evaluate(FAULTS, limits)


def screens(page, name):
    """At most three screens of the page. One picture of it all would put the text's size back."""
    height = page.evaluate("document.documentElement.scrollHeight")
    for top in range(0, height, HEIGHT - OVERLAP)[:3]:
        page.evaluate("top => scrollTo(0, top)", top)
        yield name, Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90)))
        if top + HEIGHT >= height - 2 * GAP:
            break
    page.evaluate("scrollTo(0, 0)")


def write_sheets(shots, stem):
    each = SHEET_WIDTH * SHEET_HEIGHT
    for start in range(0, len(shots), each):
        size = SHEET_WIDTH * (WIDTH + GAP), SHEET_HEIGHT * (HEIGHT + GAP)
        sheet = Image.new("RGB", size, "white")
        for number, (name, shot) in enumerate(shots[start : start + each]):
            down, across = divmod(number, SHEET_WIDTH)
            x, y = across * (WIDTH + GAP), down * (HEIGHT + GAP)
            ImageDraw.Draw(sheet).text((x + 2, y + 2), name, "black", font_size=14)
            sheet.paste(shot, (x, y + GAP))
        sheet.save(f"{stem}-{start // each + 1:02}.png", compress_level=1)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.browser.languages")
    parser.add_argument("tag", choices=languages())
    parser.add_argument("scenes", nargs="*", help="only those whose names start so")
    parser.add_argument("--text", type=int, nargs="+", default=TEXT_SIZES, help="sizes, in pixels")
    parser.add_argument("--faults", action="store_true", help="picture only scenes with a fault")
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "sheets")
    asked = parser.parse_args()
    starts = tuple(asked.scenes or [""])
    drawn = [it for it in drawings([asked.tag])[asked.tag] if it[0].startswith(starts)]
    shots, count = {text: [] for text in asked.text}, 0
    with sync_playwright() as playwright:
        page = launch_light_chromium(playwright).new_page()
        for name, text, faults in laid_out(page, asked.tag, drawn, asked.text, painted=True):
            count += len(faults)
            for fault in faults:
                print(f"{name}, text at {text} px: {fault}")
            if faults or not asked.faults:
                shots[text] += screens(page, name)
    asked.out.mkdir(parents=True, exist_ok=True)
    for old in asked.out.glob(f"{asked.tag}-*px-*.png"):
        old.unlink()
    for text, pictures in shots.items():
        write_sheets(pictures, asked.out / f"{asked.tag}-{text}px")
    print(f"Scenes: {len(drawn)}. Faults: {count}. Pictures: {asked.out}/{asked.tag}-*.png")
    return bool(count)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
