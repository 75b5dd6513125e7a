"""A returning player sees their own page before Python is up."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import GAME, bid_once, button, expect_body, path_of, stored
from tests.browser.player import NOON, PHONE, go

BOXES = """(root) => [...root.querySelectorAll("main, main :is(a, button, h1, .die)")]
  .map((it) => it.getBoundingClientRect().toJSON())"""
KEPT = "Object.keys(localStorage).filter((key) => !key.startsWith('liarsdice/'))"
LEAVE = "dispatchEvent(new Event('pagehide'))"
FILL = """() => {
  for (let size = 1 << 22, n = 0; size;) {
    try { localStorage.setItem("x" + n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def player(visit, host):
    """A page on which a bid has been made, at noon."""
    context = visit.new_context(timezone_id="UTC", **PHONE)
    context.clock.set_fixed_time(NOON)
    page = visit(GAME, origin=host.url, context=context)
    bid_once(page)
    return page


def come_back(visit, host, page, address=GAME):
    """Another tab, which gets everything but Python."""
    page.context.route("**/library-*", lambda route: route.continue_())  # Turns the cache off.
    host.hold(path_of(host.files, "library-*"))
    page = visit(address, origin=host.url, context=page.context, wait=False)
    page.wait_for_function(
        "() => self.liarsdiceLoading && document.body.dataset.placeholder !== 'pending'"
    )
    return page


def moves(page):
    return {key: value for key, value in stored(page).items() if key != "liarsdice/settings"}


def shows_one(page):
    return page.locator("#placeholder").is_visible()


def test_the_table_is_there_at_once_takes_no_press_and_does_not_jump(visit, host, player):
    player.goto("about:blank")
    page = come_back(visit, host, player)
    placeholder = page.locator("#placeholder")
    seen, saved = placeholder.locator("main").inner_text(), moves(page)
    expect_body(page, "phase", "loading")
    page.evaluate("document.fonts.ready.then(() => {})")
    boxes = placeholder.evaluate(BOXES)
    placeholder.locator("a").first.click(force=True)
    page.evaluate("(self.heldBack = new MouseEvent('click', { bubbles: true })).timeStamp")
    placeholder.locator("a").first.hover(force=True)
    page.mouse.down()

    host.release_all()
    visit.wait(page)
    page.mouse.up()
    button(page, "One more").evaluate("(it) => it.dispatchEvent(heldBack)")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert not shows_one(page)
    assert page.locator("#root").evaluate(BOXES) == boxes
    assert page.locator("main").inner_text() == seen
    assert (moves(page), page.evaluate("location.hash")) == (saved, GAME)
    page.locator("main a").first.click()
    expect_body(page, "phase", "menu")


def test_it_is_never_stale(visit, host, player):
    player.evaluate(LEAVE)
    # The same storage, with no game running. For a page that names no icon, a browser with tabs
    # asks the host for /favicon.ico.
    host.files["blank.html"] = b'<!doctype html><link rel="icon" href="data:,">'
    player.goto(host.url + "blank.html")
    clock, saved = player.context.clock, player.evaluate("({ ...localStorage })")

    def shown(address=GAME):
        page = come_back(visit, host, player, address)
        markup = shows_one(page) and page.inner_html("#placeholder")
        assert markup or page.locator("#root").is_visible()
        # Or a player who follows their reminder would find their streak gone.
        expect(page.locator("#root .week")).to_be_hidden()
        page.close()
        return markup

    today = shown("")
    clock.set_fixed_time(NOON + timedelta(1))
    assert not shown()
    assert shown("") not in (False, today)
    clock.set_fixed_time(NOON)

    player.evaluate(f"{KEPT}.forEach((key) => localStorage[key] += '<p>Damaged</p>')")
    assert not shown()
    player.evaluate("(saved) => void Object.assign(localStorage, saved)", saved)

    waiting = come_back(visit, host, player)
    assert shows_one(waiting)
    player.evaluate("localStorage['liarsdice/settings'] = ''")  # As any release's tab might.
    expect(waiting.locator("#placeholder")).to_have_count(0)
    assert not shown()


def test_it_is_kept_while_the_player_thinks_and_makes_way_for_a_save(player):
    player.wait_for_function(f"() => {KEPT}.some((key) => key.endsWith(location.hash.slice(1)))")
    before = stored(player)
    player.evaluate(FILL)
    go(player, "daily")
    assert "liarsdice/" in "".join(stored(player).keys() - before.keys())
    expect(player.get_by_text("Not saving")).to_be_hidden()
    player.evaluate(LEAVE)
    assert not [key for key in player.evaluate(KEPT) if key.startswith("liarsdice")]
