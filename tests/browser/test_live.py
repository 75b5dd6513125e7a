"""Whole live games, in real browsers over real relays."""

from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.browser.player import PHONE, button, click_until, expect_phase
from tests.browser.scenes.live import live_pages
from tests.browser.test_every_screen import SHOW
from tests.browser.test_other_browsers import firefox, shown_text, wait_for
from tools.live_page import join, open_table, start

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
        expect_phase(page, "over")
    headlines = sorted(page.get_by_role("heading", level=1).inner_text() for page in pages)
    assert headlines[0] == headlines[1] != headlines[2] == "You win!"

    host.get_by_role("link", name="Review").click()
    expect(host.locator(".verdicts")).to_contain_text("Skill")
    host.go_back()
    for page in pages:
        button(page, "Rematch").click()
    expect(host.get_by_text("Start when everyone is here")).to_be_visible()
    expect(host.locator(".members")).to_contain_text("1 win")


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
    page, places = visit("#settings", reduced_motion="reduce", **PHONE), {}
    for name, markup, table in live_pages():
        if table and name != "live-reveal":
            page.evaluate(SHOW, markup)
            places[name] = page.locator(".stage").bounding_box()
    assert len(places) == 5
    assert places == dict.fromkeys(places, places["live-turn"])
