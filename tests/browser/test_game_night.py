"""What a room full of phones needs: a code that scans, a television, and screens that stay on."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import PHONE, button, go
from tests.browser.scenes.scene import FAULTS
from tests.browser.test_live import address
from tools.live_page import open_table, start

# As a browser's: it answers later, may refuse, and takes every lock away from a hidden tab.
WAKE_LOCK = """
    window.locks = [];
    window.refusing = false;
    const request = async () => {
        await window.delay;
        if (refusing || document.hidden) throw new DOMException("", "NotAllowedError");
        const lock = {released: false, release: async () => { lock.released = true; }};
        locks.push(lock);
        return lock;
    };
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
    window.hide = hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        if (hidden) locks.forEach(lock => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def screenshot(page):
    return Image.open(io.BytesIO(page.screenshot(scale="css"))).convert("L")


def scanned(page):
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return [code.text for code in zxingcpp.read_barcodes(screenshot(page))]


def locks(page):
    """Whether each lock that was ever granted is held, once all that was asked is answered."""
    return page.evaluate("new Promise(setTimeout).then(() => locks.map(lock => !lock.released))")


def test_the_code_scans_in_every_theme_and_on_a_television(visit, live):
    host = visit("#live", origin=live.url, reduced_motion="reduce", **PHONE)
    link = open_table(host, "Ann")
    for theme in {"color_scheme": "dark"}, {"forced_colors": "active"}:
        host.emulate_media(**theme)
        assert scanned(host) == [link]
    host.emulate_media(color_scheme="light", forced_colors="none")
    assert scanned(host) == [link]
    light = screenshot(host).getpixel((200, 4))
    devtools = host.context.new_cdp_session(host)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert screenshot(host).getpixel((200, 4)) < light / 2
    assert scanned(host) == [link]

    size = {"width": 1920, "height": 1080}
    screen = visit(address(link), origin=live.url, reduced_motion="reduce", viewport=size)
    button(screen, "Just watch").click()
    assert scanned(screen) == [link]
    button(host, "Add Easy").click()
    start(host, 2)
    screen.locator(".felt").wait_for()
    assert scanned(screen) == [link]
    assert screen.locator(".name").first.bounding_box()["height"] > 50
    assert screen.evaluate(FAULTS, {"mustFit": True, "longNames": []}) == []


def test_the_screen_is_kept_on_taken_again_on_return_and_let_go_on_leaving(visit):
    page = visit(init_script=WAKE_LOCK, **PHONE)
    assert locks(page) == []
    go(page, "cup")
    button(page, "Roll").click()
    assert locks(page) == [True]
    page.evaluate("hide(true)")
    assert locks(page) == [False]
    page.evaluate("hide(false)")
    assert locks(page) == [False, True]
    go(page, "help")
    assert locks(page) == [False, False]

    page.evaluate("locks.length = 0; refusing = true")
    go(page, "cup")
    assert locks(page) == []
    page.evaluate("refusing = false")
    button(page, "Roll").click()
    assert locks(page) == [True]

    go(page, "help")
    page.evaluate("locks.length = 0; void (delay = new Promise(grant => window.grant = grant))")
    go(page, "cup")
    go(page, "help")
    page.evaluate("grant()")
    assert locks(page) == [False]
