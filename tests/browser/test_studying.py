"""What the board and the review keep in view."""

from playwright.sync_api import expect

from tests.browser.player import NOON, PHONE, button, go, play_out, visit_at


def test_on_a_phone_each_tapped_move_brings_its_reason_into_view(visit):
    page = visit_at(visit, NOON, "#analyse/wild-ones/4,5,5,5/23456/5x5/then/liar", **PHONE)
    reason = page.locator(".why")
    expect(reason).to_contain_text("Liar!")
    assert page.evaluate("scrollY") == 0
    for action, name in ("6x2", "six 2s"), ("8x3", "eight 3s"):
        page.evaluate("scrollTo(0, 0)")
        move = page.locator(f'[data-action="{action}"]')
        move.click()
        expect(reason).to_contain_text(name, ignore_case=True)
        box = reason.bounding_box()
        assert box["y"] + box["height"] <= page.get_by_role("navigation").bounding_box()["y"]
        expect(move).to_be_in_viewport()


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
