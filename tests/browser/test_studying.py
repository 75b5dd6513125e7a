"""What the board and the review keep in view."""

from playwright.sync_api import expect

from tests.browser.player import NOON, PHONE, button, go, play_out, visit_at


def test_on_a_phone_the_reason_for_a_tapped_move_shows_and_the_grid_stays_put(visit):
    page = visit_at(visit, NOON, "#analyse/wild-ones/4,5,5,5/23456/5x5", **PHONE)
    move, reason = page.locator('[data-action="6x2"]'), page.locator(".why")
    before = move.bounding_box()
    move.click()
    expect(reason).to_contain_text("six 2s")
    box = reason.bounding_box()
    assert box["y"] + box["height"] <= page.get_by_role("navigation").bounding_box()["y"]
    assert move.bounding_box() == before
    # What it floats over can be scrolled clear of it.
    higher = button(page, "Higher bids")
    higher.focus()
    box = higher.bounding_box()
    assert box["y"] + box["height"] <= reason.bounding_box()["y"]


def test_on_a_desktop_the_list_of_moves_follows_the_card(visit):
    page = visit_at(visit, NOON, "#daily", viewport={"width": 1280, "height": 600})
    play_out(page)
    go(page, f"review/{NOON.date()}")
    last = page.locator(".graded").nth(11)
    last.wait_for()
    expect(last).not_to_be_in_viewport()
    for _ in range(10):
        button(page, "Your next move").click()
    expect(last).to_have_attribute("aria-current", "true")
    expect(last).to_be_in_viewport(ratio=0.9)
