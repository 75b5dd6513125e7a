"""Whole games in the built site, by mouse, by keys, and by roles and names."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from liarsdice.engine import Record
from liarsdice.rules import Bid, Rules, parse_action
from liarsdice.store import MemoryStorage, Store
from tests.browser.player import (
    NOON,
    PHONE,
    button,
    click_until,
    expect_phase,
    go,
    look_and_press,
    phase,
    play_until,
    stored,
    visit_at,
)
from tests.ui.driver import LOOK_MS

GOLDEN = json.loads((Path(__file__).parents[1] / "play" / "golden_dailies.json").read_text())


def store_of(page):
    storage = MemoryStorage()
    for key, value in stored(page).items():
        storage.set(key, value)
    return Store(storage)


def my_moves(page):
    match = store_of(page).load("daily/2026-12-25").game.record.replay()
    return [move.action for move in match.moves if move.seat == 0]


@pytest.mark.parametrize("rules", ["Wild 1s", "Spot On"])
def test_a_whole_game_by_roles_and_names(visit, rules):
    page = visit(**PHONE)
    page.get_by_role("link", name="Choose an opponent").click()
    page.get_by_text("Rules:").click()
    page.get_by_role("button", name=re.compile(f"^{rules}")).click()
    page.get_by_role("link", name="Easy").click()
    expect(page.get_by_role("heading", name=f"{rules} · Easy")).to_be_focused()
    click_until(page, "your-turn")
    expect(page.get_by_role("img", name=re.compile("dice: "))).to_have_count(1)
    button(page, "Hint").click()
    expect(page.get_by_text(re.compile(r"^You hold \d")).first).to_be_visible()
    assert button(page, "Spot On!").count() == (rules == "Spot On")
    page.get_by_role("button", name="6s", exact=True).click()
    button(page, "One more").click()
    button(page, "Bid").click()
    click_until(page, "reveal")
    expect(page.get_by_role("img", name=re.compile("dice: "))).to_have_count(3)
    click_until(page, "over")
    expect(page.locator(".podium")).to_contain_text(re.compile("You (win|came)"))
    expect(page.locator(".podium").get_by_role("heading")).to_be_focused()
    button(page, "Play again").click()
    expect(page.get_by_role("heading", name=f"{rules} · Easy")).to_be_visible()


def tab_to(page, selector):
    page.wait_for_selector(selector)
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("it => document.activeElement.matches(it)", selector):
            return
    raise AssertionError(f"Tab does not reach {selector}")


@pytest.mark.parametrize(("rules", "call"), [("wild-ones", "l"), ("spot-on", "s")])
def test_a_whole_game_by_keys_alone_never_loses_focus(visit, rules, call):
    page = visit()
    for selector in ("#ladder", "summary", f"[data-value={rules}]", f"#play/{rules}/easy"):
        tab_to(page, f'[href="{selector}"]' if selector[0] == "#" else selector)
        page.keyboard.press("Enter")
    expect(page.locator(".felt")).to_be_visible()
    while (now := phase(page)) != "over":
        assert page.evaluate("document.activeElement !== document.body")
        if now == "reveal":
            page.keyboard.press("n")
        elif button(page, "Liar!").is_enabled():
            page.keyboard.press(call)
        else:
            for key in ("4", "ArrowUp", "h", "Enter"):
                page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_keys_and_clicks_make_exactly_the_move_meant(visit):
    page = visit_at(visit, NOON, "#daily")
    keyboard = page.keyboard
    assert phase(page) == "your-turn"
    for chord in ("Control+l", "Meta+l", "Alt+l"):
        keyboard.press(chord)
    keyboard.press("Numpad2")
    expect(button(page, "Bid")).to_contain_text(" 2s")

    # Enter on a button reached by Tab presses that button only.
    keyboard.press("Shift+Tab")
    quantity = int(page.locator("output").inner_text())
    keyboard.press("Enter")
    expect(page.locator("output")).to_have_text(str(quantity + 1))
    assert my_moves(page) == []

    # After a click on a face, a held Enter bids once.
    page.get_by_role("button", name="1s", exact=True).click()
    quantity = int(page.locator("output").inner_text())
    for _ in range(4):
        keyboard.down("Enter")
        phase(page)
    keyboard.up("Enter")
    assert my_moves(page) == [Bid(quantity, 1)]

    while not (phase(page) == "your-turn" and button(page, "Liar!").is_enabled()):
        button(page, "Next" if phase(page) == "reveal" else "Bid").click()
    before = len(my_moves(page))
    button(page, "Liar!").dblclick(delay=40)
    assert (phase(page), len(my_moves(page))) == ("reveal", before + 1)
    button(page, "Next").dblclick(delay=40)
    phase(page)
    assert len(my_moves(page)) == before + 1


def test_a_double_tap_does_not_skip_the_reveal(visit):
    page = visit_at(visit, NOON, "#daily", has_touch=True, **PHONE)
    phase(page)
    # Safari reports every tap as a first click.
    page.evaluate(
        """() => {
            const box = document.querySelector("[data-do=liar]").getBoundingClientRect();
            const tap = {bubbles: true, clientX: box.x + 30, clientY: box.y + 20, detail: 1};
            const touch = {...tap, pointerType: "touch"};
            const downs = [1, 2].map(() => new PointerEvent("pointerdown", touch));
            // Under a set clock, an event gets its time when that is first read.
            for (const down of downs) down.timeStamp;
            for (const down of downs) {
                const target = document.elementFromPoint(tap.clientX, tap.clientY);
                target.dispatchEvent(down);
                target.dispatchEvent(new MouseEvent("click", tap));
            }
        }"""
    )
    assert phase(page) == "reveal"


def test_the_golden_dailies_are_the_same_in_the_page(visit):
    page = visit_at(visit, NOON.replace(year=2040))
    for day, golden in GOLDEN.items():
        go(page, f"daily/{day}")
        actions = [parse_action(move) for move in golden["moves"].split()]
        match = Record(Rules(), 4, day, tuple(actions)).replay()
        mine = [move.action for move in match.moves if move.seat == 0]
        page.evaluate(
            """async moves => {
                const press = selector => document.querySelector(selector).click();
                for (let phase; (phase = document.body.dataset.phase) !== "over";) {
                    if (phase === "reveal") press("[data-do=next]");
                    else if (phase === "your-turn") {
                        const bid = moves.shift();
                        if (!bid) press("[data-do=liar]");
                        else {
                            press(`[data-do=face][data-value="${bid[1]}"]`);
                            const off = bid[0] - document.querySelector("output").value;
                            for (let n = Math.abs(off); n--;)
                                press(`[data-do=step][data-value="${Math.sign(off)}"]`);
                            press("[data-do=bid]");
                        }
                    }
                    await new Promise(done => setTimeout(done));
                }
            }""",
            [list(action) if isinstance(action, Bid) else None for action in mine],
        )
        result = store_of(page).result(day)
        assert (list(result.record.actions), result.place) == (actions, golden["place"])


LISTEN = """
    window.heard = window.felt = 0;
    navigator.vibrate = () => felt++;
    const create = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () { heard++; return create.call(this); };
"""


def test_sound_waits_for_a_gesture_and_a_tap_finishes_the_reveal(visit):
    page = visit_at(visit, NOON, "#daily", pace=None, init_script=LISTEN)
    assert phase(page) == "your-turn"
    assert page.evaluate("heard") == 0
    page.wait_for_timeout(LOOK_MS)
    moved = page.evaluate(
        """() => {
            document.querySelector("[data-do=liar]").click();
            const frames = document.getAnimations().flatMap(one => one.effect.getKeyframes());
            const keys = frames.flatMap(Object.keys);
            document.querySelector(".centre").click();
            return [[...new Set(keys)], document.querySelector("[data-motion]")];
        }"""
    )
    bookkeeping = {"offset", "computedOffset", "easing", "composite"}
    assert (set(moved[0]) - bookkeeping, moved[1]) == ({"opacity", "transform"}, None)
    expect_phase(page, "reveal")
    page.wait_for_function("() => heard > 0")
    assert page.evaluate("felt") > 0


def test_no_dice_reach_the_page_during_a_handover_or_after_a_reload(visit):
    page = visit("#table", **PHONE)
    page.get_by_label("Name in seat 1").fill("<img src=x>")
    page.get_by_label("Name in seat 2").fill("ليلى")
    button(page, "Start").click()
    expect_phase(page, "handover")
    expect(page.locator(".dice")).to_have_count(0)
    look_and_press(page, "Show")
    expect(page.locator(".dice")).to_have_count(1)
    page.add_init_script(
        """new MutationObserver(() => window.flashed ||= !!document.querySelector("#root .dice"))
            .observe(document, {childList: true, subtree: true})"""
    )
    page.reload()
    expect_phase(page, "handover")
    assert not page.evaluate("flashed")
    expect(page.locator(".name", has_text="<img src=x>")).to_be_visible()


def test_back_escape_and_reload_keep_their_meaning(visit):
    page = visit()
    page.get_by_role("link", name="Choose an opponent").click()
    page.get_by_role("link", name="Medium").click()
    play_until(page, "reveal")
    felt = page.locator(".felt").aria_snapshot()
    page.get_by_role("link", name="How to play").click()
    expect_phase(page, "page")
    page.reload()
    expect_phase(page, "page")
    page.keyboard.press("Escape")
    expect_phase(page, "reveal")
    assert page.locator(".felt").aria_snapshot() == felt
    page.evaluate("history.go(-2)")
    expect_phase(page, "menu")
    button(page, "Give up").click()
    expect(button(page, "Keep it")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Give up")).to_be_focused()
    page.evaluate("history.go(2)")
    expect_phase(page, "reveal")


def test_quick_clicks_at_a_table_select_no_text(visit):
    page = visit("#play/wild-ones/easy")
    expect_phase(page, "your-turn")
    page.locator(".titles h1").click(click_count=3)
    assert page.evaluate("getSelection().toString()") == ""
