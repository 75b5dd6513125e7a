"""Remakes the README's picture from the built site: `python -m tools.screenshot`."""

import base64

from playwright.sync_api import Browser, sync_playwright

from liarsdice.ui.words import Words, say
from tools.browsers import launch_chromium
from tools.build.assemble import build_site
from tools.build.words import site_text
from tools.build.workspace import ROOT
from tools.static_host import StaticHost

DAILY = "daily/2026-12-25"
FRAME = """<body style="margin: 0; padding: 16px; display: flex; gap: 16px; background: #0b0805">
<style>img {{ height: 640px; border-radius: 14px; outline: 1px solid #4a2c16 }}</style>{}"""


def shoot(browser: Browser, address: str, language: str, width: int, call: bool) -> str:
    """An `<img>` of the daily's second round: on the player's turn, or at its reveal."""
    context = browser.new_context(color_scheme="dark", service_workers="block")
    context.clock.set_fixed_time("2026-12-25T12:00:00")
    page = context.new_page()
    page.set_viewport_size({"width": width, "height": 640})
    page.goto(f"{address}?lang={language}&pace=instant#{DAILY}")
    page.get_by_role("button", name=Words(site_text, language)(say.table.tip_stop())).click()
    reveals = 0
    while True:
        page.wait_for_selector("[data-phase=your-turn], [data-phase=reveal]")
        revealing = page.get_attribute("body", "data-phase") == "reveal"
        if reveals and revealing == call and (call or page.locator(".history li").count() > 1):
            break
        reveals += revealing
        page.keyboard.press("Enter")
    picture = base64.b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img src="data:image/png;base64,{picture}">'


def main() -> None:
    """Write `docs/screenshot.png`."""
    with StaticHost(build_site()) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        desktop = shoot(browser, host.url, "en", 1000, call=False)
        spanish = shoot(browser, host.url, "es", 360, call=True)
        chinese = shoot(browser, host.url, "zh", 360, call=False)
        page = browser.new_page(viewport={"width": 1784, "height": 672})
        page.set_content(FRAME.format(desktop + spanish + chinese))
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
