"""Whole live games, in real browsers over real relays."""

from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from liarsdice.host import with_relays
from tests.browser.player import PHONE, button, click_until, expect_phase
from tests.browser.relays import OtherRelay
from tests.browser.scenes.live import live_pages
from tests.browser.scenes.scene import drawing, show
from tests.browser.test_other_browsers import firefox, shown_text, wait_for
from tools.live_page import join, open_table, start
from tools.static_host import StaticHost

# Calls every bid, by itself, until it has pressed Next that many times or the game is over.
PLAY = """rounds => {
    const timer = setInterval(() => {
        const usable = it => document.querySelector(`[data-do=${it}]:not([aria-disabled=true])`);
        const control = ["next", "liar", "bid"].map(usable).find(Boolean);
        if (control?.dataset.do === "next" && !rounds--) return clearInterval(timer);
        control?.click();
    }, 20);
}"""


def address(link):
    return link[link.index("#") :]


def hand(page):
    return page.get_by_role("img", name="Your dice").get_attribute("aria-label")


def test_three_players_finish_through_a_reload_and_a_killed_relay(visit, live):
    host = visit("#live", origin=live.url, **PHONE)
    link = open_table(host, "Ann", "dice=3")
    assert link.startswith(f"{live.url}#live/")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    pages = [host]
    for name in ("Ben", "Cy"):
        pages.append(visit(address(link), origin=live.url, **PHONE))
        join(pages[-1], name)
    start(host, 3)
    for page in pages:
        expect(page.locator(".dice")).to_have_count(1)
        expect(button(page, "Liar!")).to_be_visible()
        expect(button(page, "Hint")).to_have_count(0)
    for page in pages:
        page.evaluate(PLAY, 1)
    for page in pages:
        expect(page.locator(".titles")).to_contain_text("Round 2")
        expect_phase(page, "reveal")

    live.relays[0].kill()
    button(host, "Next").click()
    before = hand(host)
    host.reload()
    assert hand(host) == before
    for page in pages:
        page.evaluate(PLAY, 99)
    for page in pages:
        page.wait_for_selector("[data-phase=over]")
    headlines = sorted(page.get_by_role("heading", level=1).inner_text() for page in pages)
    assert headlines[0] == headlines[1] != headlines[2] == "You win!"

    host.get_by_role("link", name="Review").click()
    expect(host.locator(".verdicts")).to_contain_text("Skill")
    host.go_back()
    for page in pages:
        button(page, "Rematch").click()
    expect(host.get_by_text("Start when everyone is here")).to_be_visible()
    expect(host.locator(".members")).to_contain_text("1 win")


def test_a_second_kind_of_relay_carries_a_game_and_is_given_it_again(visit, release, tmp_path):
    """Its own settings refuse any event over 4 KB, so the table goes back in short parcels."""
    visit.allow_sockets()
    with (
        OtherRelay(tmp_path / "first") as relay,
        StaticHost(with_relays(release, [relay.url])) as site,
    ):
        host = visit("#live", origin=site.url)
        link = open_table(host, "Ann", "dice=2")
        guest = visit(address(link), origin=site.url)
        join(guest, "Ben")
        start(host, 2)
        for page in host, guest:
            page.evaluate(PLAY, 99)
        for page in host, guest:
            page.wait_for_selector("[data-phase=over]")
        seen = {page.locator("h1").inner_text() for page in (host, guest)}
        assert seen in ({"You win!", "Ann wins!"}, {"You win!", "Ben wins!"})

        guest.close()
        relay.restart(tmp_path / "second")
        host.evaluate("dispatchEvent(new Event('online'))")
        late = visit(address(link), origin=site.url)
        button(late, "Just watch").click()
        late.get_by_role("heading", name=min(seen)).wait_for()


def test_firefox_plays_chromium(visit, live, tmp_path):
    host = visit("#live", origin=live.url)
    link = open_table(host, "Chromium", "dice=2")
    with firefox(tmp_path) as driver:
        driver.get(f"{live.url}?pace=instant{address(link)}")
        wait_for(driver, "#your-name")
        driver.find_element(By.ID, "your-name").send_keys("Firefox", Keys.ENTER)
        wait_for(driver, "#table-link")
        start(host, 2)
        driver.execute_script(f"({PLAY})(99)")
        host.locator(".felt").wait_for()
        click_until(host, "over")
        wait_for(driver, "[data-phase=over]")
        seen = {host.locator("h1").inner_text(), shown_text(driver, "#heading")}
    assert seen in ({"You win!", "Chromium wins!"}, {"You win!", "Firefox wins!"})


def test_the_felt_stays_put_whatever_the_news_and_the_dock_say(visit):
    page, places = visit("#live", reduced_motion="reduce", **PHONE), {}
    button(page, "Open a table").wait_for()  # The feature's styles are in place.
    for name, tab, table in live_pages():
        if table and not name.endswith("reveal"):
            show(page, drawing(tab))
            places[name] = page.locator(".stage").bounding_box()
    needed = "turn", "slow", "overdue", "watching", "long-wait", "lives"
    assert places.keys() >= {f"live-{name}" for name in needed}
    assert places == dict.fromkeys(places, places["live-turn"])
