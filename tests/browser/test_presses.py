"""Real fingers, mouse buttons and keys against the guard, and a page that others meddle with."""

import time

from playwright.sync_api import expect

from liarsdice.ui.context import NAME
from tests.browser.player import (
    NOON,
    PHONE,
    button,
    expect_phase,
    go,
    look_and_press,
    phase,
    visit_at,
)
from tests.browser.test_table import store_of
from tests.ui.driver import LOOK_MS

# The gaps are made in the page: a busy machine could stretch those of the test's own taps.
TWICE = """async ([selector, gap]) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    const at = {bubbles: true, clientX: box.right - 30, clientY: box.y + 20, detail: 1};
    const tap = () => {
        const target = document.elementFromPoint(at.clientX, at.clientY);
        target.dispatchEvent(new PointerEvent("pointerdown", {...at, pointerType: "touch"}));
        target.dispatchEvent(new MouseEvent("click", {...at, cancelable: true}));
    };
    const first = performance.now();
    tap();
    while (performance.now() - first < gap);
    tap();
}"""


def test_a_mouse_button_held_on_the_disabled_call_does_not_call(visit):
    page = visit_at(visit, NOON, "#settings", pace="relaxed", **PHONE)
    go(page, "daily")
    box = button(page, "Liar!").bounding_box()
    page.mouse.move(box["x"] + 30, box["y"] + 20)
    page.evaluate("addEventListener('pointerdown', () => window.at = document.body.dataset.phase)")
    page.mouse.down()
    assert (page.evaluate("at"), phase(page)) == ("waiting", "your-turn")
    page.wait_for_timeout(LOOK_MS)
    page.mouse.up()
    assert phase(page) == "your-turn"
    look_and_press(page, "Liar!")
    expect_phase(page, "reveal")


def test_second_presses_keep_friends_dice_hidden_with_reduced_motion(visit):
    page = visit("#table", reduced_motion="reduce", **PHONE)
    button(page, "Remove seat 3").click()
    button(page, "Start").click()
    look_and_press(page, "Show")
    page.wait_for_timeout(LOOK_MS)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert (phase(page), page.locator(".dice").count()) == ("handover", 0)
    page.wait_for_timeout(LOOK_MS)
    page.evaluate(TWICE, ["[data-do=show]", 450])
    assert phase(page) == "your-turn"
    look_and_press(page, "Liar!")
    page.wait_for_timeout(LOOK_MS)
    page.evaluate(TWICE, ["[data-do=next]", 450])
    assert (phase(page), page.locator(".dice").count()) == ("handover", 0)


MEDDLE = """() => {
    for (const element of document.querySelectorAll("#root :is(main, div, button, ul)"))
        element.prepend(document.createElement("x-extension"));
    const field = document.querySelector("#root :is(output, h1)");
    const wrapper = document.createElement("x-extension");
    field.replaceWith(wrapper);
    wrapper.append(field);
}"""


def test_elements_added_by_an_extension_change_nothing_that_is_drawn(visit):
    seen = []
    for script in (None, f"addEventListener('DOMContentLoaded', {MEDDLE})"):
        page = visit_at(visit, NOON, init_script=script)
        expect(page.get_by_role("link", name="Today’s daily")).to_be_visible()
        go(page, "daily")
        frames = []
        for name in ("One more", "Hint", "Liar!", "Next"):
            phase(page)
            if script:
                page.evaluate(MEDDLE)
            button(page, name).dispatch_event("click")
            phase(page)
            frames.append(page.locator("#root").text_content())
        seen.append(frames)
    assert seen[0] == seen[1]


def touches(page, *taps):
    """Real touches, each a point and the pause before it, stamped so that no load stretches it."""
    devtools, at = page.context.new_cdp_session(page), time.time()
    for (x, y), pause_ms in taps:
        at += pause_ms / 1000
        time.sleep(max(at + 0.03 - time.time(), 0))
        for kind, points, after in ("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.03):
            event = {"type": kind, "touchPoints": points, "timestamp": at + after}
            devtools.send("Input.dispatchTouchEvent", event)
    page.evaluate("new Promise(requestAnimationFrame)")


def near(page, name, left=0.5):
    box = button(page, name).bounding_box()
    return box["x"] + 2 + (box["width"] - 4) * left, box["y"] + box["height"] / 2


def test_real_touches_land_when_they_are_meant_and_only_then(visit):
    page = visit_at(visit, NOON, "#daily", pace="brisk", has_touch=True, **PHONE)
    expect_phase(page, "your-turn")
    liar = near(page, "Liar!")
    touches(page, (liar, LOOK_MS), (liar, 450), (liar, 450))
    assert phase(page) == "reveal"
    touches(page, (liar, LOOK_MS))
    expect_phase(page, "your-turn")
    log = page.locator(".history").text_content()
    touches(page, (near(page, "One more", 1), LOOK_MS), (near(page, "Bid", 0), 250))
    expect(page.locator(".history")).not_to_have_text(log)
    if phase(page) == "your-turn":
        touches(page, (liar, LOOK_MS))
    page.wait_for_function("() => getComputedStyle(primary).opacity === '1'")
    touches(page, (liar, 0))
    expect(page.locator(".verdict")).to_have_count(0)


def test_an_ime_composes_in_peace_and_its_enter_presses_nothing(visit):
    page = visit("#league", **PHONE)
    look_and_press(page, "Start a group")
    page.get_by_label("Group name").fill("Office")
    field, ime = page.get_by_label("Your name"), page.context.new_cdp_session(page)
    field.focus()
    # As it is spelt, this is longer than a name may be.
    for text in ("ou", "ou yang xiao ming da wang"):
        end = len(text)
        ime.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
        )
        expect(field).to_have_value(text)
    assert store_of(page).setting(NAME) is None
    ime.send("Input.insertText", {"text": "欧阳小明大王"})
    # Safari's order: the Enter that chose the characters comes after them.
    ime.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    expect(field).to_have_value("欧阳小明大王")
    assert store_of(page).setting(NAME) == "欧阳小明大王"
    page.wait_for_timeout(LOOK_MS)
    field.press("Enter")
    expect(field).to_have_count(0)
