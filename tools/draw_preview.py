"""Redraws the picture for link previews from the game's own art: `python -m tools.draw_preview`."""

from playwright.sync_api import sync_playwright

from tools.browsers import launch_chromium
from tools.build.assets import data_url
from tools.build.preview import HEIGHT, PICTURE, WIDTH
from tools.build.styles import first_styles
from tools.build.words import site_text
from tools.build.workspace import SITE

# Some apps cut a square from the middle, so all that matters is there.
STYLE = """
.baize { position: fixed; inset: 0; display: grid; place-content: center; justify-items: center;
  border-radius: 0; box-shadow: inset 0 0 0 18px var(--wood), inset 0 0 0 22px var(--brass);
  background: var(--felt) }
h1 { margin-top: 18px; color: var(--brass-lit); font-size: 112px; text-shadow: 0 4px 12px #0008 }
p { font: 700 42px var(--display) }
.pieces { display: flex; align-items: end; gap: 22px; font-size: 100px }
.pieces .die { margin-bottom: 12px; rotate: -12deg }
.pieces .die:nth-child(even) { rotate: 9deg }
"""
PAGE = """<div class="baize">
<div class="pieces">{}{}<svg width="270" height="270"><use href="#cup"/></svg>{}{}</div>
<h1>Liar’s Dice</h1><p>Same dice. Who bluffs best?</p></div>"""


def main() -> None:
    """Write the picture beside the icons."""
    dice = (f'<svg class="die"><use href="#die-{pips}"/></svg>' for pips in (3, 5, 1, 5))
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": WIDTH, "height": HEIGHT})
        styles = f"<style>{first_styles(data_url)}{STYLE}</style>"
        page.set_content(styles + site_text("art/pieces.svg") + PAGE.format(*dice))
        page.screenshot(path=SITE / "icons" / PICTURE)


if __name__ == "__main__":
    main()
