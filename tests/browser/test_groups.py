"""A group, in real browsers over real relays."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, button, play_out


def test_a_friend_joins_plays_and_closes_the_page_and_the_founder_sees_it(visit, live):
    founder = visit("#league", origin=live.url, **PHONE)
    button(founder, "Start a group").click()
    founder.get_by_role("textbox", name="Group name").fill("Office")
    founder.get_by_role("textbox", name="Your name").fill("Ann")
    button(founder, "Start").click()
    link = founder.locator("#group-link").inner_text()
    assert link.startswith(f"{live.url}#join/")
    expect(founder.get_by_text("Up to date")).to_be_visible()
    context = founder.context
    founder.close()

    friend = visit(link[link.index("#") :], origin=live.url, **PHONE)
    friend.get_by_role("textbox", name="Your name").fill("Ben")
    button(friend, "Join").click()
    expect(friend.locator("[data-member]")).to_have_count(2)
    friend.get_by_role("link", name="Play today’s daily").click()
    play_out(friend)
    friend.close()

    founder = visit(origin=live.url, context=context)
    expect(founder.get_by_role("main")).to_contain_text("Ben", timeout=30_000)
    founder.goto(f"{live.url}#league")
    row = founder.locator("[data-member]", has_text="Ben")
    expect(row).not_to_have_attribute("data-points", "0")
