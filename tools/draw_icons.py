"""Redraws the PNG icons from `site/icons/icon.svg`: `python -m tools.draw_icons`."""

from playwright.sync_api import sync_playwright

from tools.browsers import launch_chromium
from tools.build.workspace import SITE

# Systems that cut their own shape want square felt, and the art well inside it.
CUT_BY_SYSTEM = "#felt {{ rx: 0 }} #art {{ transform-origin: center; scale: {} }}"
ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "maskable.png": (512, CUT_BY_SYSTEM.format(0.74)),
    "apple.png": (180, CUT_BY_SYSTEM.format(0.95)),
}


def main() -> None:
    """Write each icon beside the drawing."""
    drawing = (SITE / "icons" / "icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, (size, style) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>svg {{ position: fixed; inset: 0 }} {style}</style>{drawing}")
            page.screenshot(path=SITE / "icons" / name, omit_background=True)


if __name__ == "__main__":
    main()
