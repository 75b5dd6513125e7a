"""Opening and joining a live table in a Playwright page, as a person does."""

import re

from playwright.sync_api import Locator, Page


def _button(page: Page, start: str) -> Locator:
    return page.get_by_role("button", name=re.compile(f"^{start}"))


def open_table(page: Page, name: str, *choices: str) -> str:
    """From `#live`, with house rules such as `dice=2`. Returns the table's link."""
    page.get_by_role("textbox", name="Your name").fill(name)
    _button(page, "Open a table").click()
    link = page.locator("#table-link").inner_text()
    if choices:
        page.get_by_text("Change", exact=True).click()
        page.get_by_text("Hints and house rules").click()
    for choice in choices:
        page.locator(f'input[value="{choice}"]').check()
    return link


def join(page: Page, name: str) -> None:
    """From the table's link. It returns once the lobby shows."""
    page.get_by_role("textbox", name="Your name").fill(name)
    _button(page, "Join").click()
    page.locator("#table-link").wait_for()


def start(host: Page, seats: int) -> None:
    """Once the host sees that many at the table."""
    host.locator(".members li").nth(seats - 1).wait_for()
    _button(host, "Start").click()
