"""Just a cup, under a real finger and a pretended shake."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, button, go

SHAKE = """([force, times]) => {
    for (let n = 0; n < times; n++) {
        const acceleration = {x: n % 2 ? force : -force, y: 0, z: 0};
        dispatchEvent(new DeviceMotionEvent("devicemotion", {acceleration}));
    }
}"""


def test_shake_hold_and_let_go(visit):
    page = visit("#cup", **PHONE)
    dice, rolls = page.locator(".big-dice .die"), page.locator(".rolls")
    page.evaluate(SHAKE, [8, 40])
    expect(rolls).to_be_empty()
    page.evaluate(SHAKE, [25, 40])
    expect(rolls).to_contain_text("Rolled once.")
    button(page, "Hold here").hover()
    page.mouse.down()
    expect(dice).to_have_count(5)
    page.mouse.move(1, 1)
    page.mouse.up()
    expect(dice).to_have_count(0)
    page.keyboard.down(" ")
    expect(dice).to_have_count(5)
    page.keyboard.up(" ")
    expect(dice).to_have_count(0)

    go(page, "help")
    page.wait_for_timeout(1000)
    page.evaluate(SHAKE, [25, 40])
    go(page, "cup")
    expect(rolls).to_contain_text("Rolled once.")
