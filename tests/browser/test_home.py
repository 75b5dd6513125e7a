"""What the menu puts in view on a small phone, and how it uses a desktop."""

from playwright.sync_api import expect

from tests.browser.hosting import path_of
from tests.browser.player import NOON, PHONE, go, preload, visit_at
from tests.browser.test_every_screen import axe_faults, layout_faults
from tests.ui.driver import Tab


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_a_newcomer_reads_three_pictures_while_the_game_loads(visit, host, axe_source):
    host.hold(path_of(host.files, "*.wasm"))
    for address, theme, offered in ("", "light", True), ("#daily", "dark", False):
        page = visit(address, origin=host.url, wait=False, color_scheme=theme, **PHONE)
        expect(page.locator(".picture:visible")).to_have_count(3)
        lesson = page.get_by_role("link", name="New here?")
        assert lesson.is_visible() == offered
        last = lesson if offered else page.locator(".welcome")
        assert bottom(last) <= page.locator("#boot").bounding_box()["y"]
        assert axe_faults(page, address, axe_source) == []
        page.locator("#boot").evaluate("bar => bar.hidden = true")  # It lies over the page's foot.
        assert layout_faults(page, address) == []
    host.release_all()


def test_waiting_games_are_in_view_on_a_phone_and_a_desktop_has_two_columns(visit):
    tab = Tab(lacks="players")
    for address in "daily/2026-12-24", "play/dudo/medium", "play/wild-ones/easy":
        tab.go(address)
        tab.step()
    page = visit_at(visit, NOON, init_script=preload(tab.storage), **PHONE)
    waiting = page.get_by_role("region", name="Waiting for you").get_by_role("link")
    expect(waiting).to_have_count(3)
    assert bottom(waiting.last) <= 640
    page.get_by_role("button", name="No lesson").click()
    page.set_viewport_size({"width": 1280, "height": 800})
    assert bottom(page.get_by_role("link", name="Statistics")) <= 800
    for address, heading in ("", "With friends"), ("stats", "Latest games"):
        go(page, address)
        assert page.get_by_role("heading", name=heading).bounding_box()["x"] > 600
