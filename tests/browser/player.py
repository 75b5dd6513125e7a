"""Plays the built page as a person would: by what it shows, and by its buttons' names."""

import json
import re
from datetime import datetime

from playwright.sync_api import expect

from tests.ui.driver import LOOK_MS

PHONE = {"viewport": {"width": 360, "height": 640}}
NOON = datetime.fromisoformat("2026-12-25T12:00:00+00:00")


def button(page, start):
    return page.get_by_role("button", name=re.compile("^" + re.escape(start)))


def look_and_press(page, start):
    """Press a button at a person's pace, which no guard refuses."""
    button(page, start).first.wait_for()
    page.wait_for_timeout(LOOK_MS)
    button(page, start).first.click()


def phase(page):
    """The phase, once the page is waiting for the player."""
    page.wait_for_selector("body:not([data-phase=waiting],[data-phase=loading])", state="attached")
    return page.get_attribute("body", "data-phase")


def expect_phase(page, name):
    expect(page.locator("body")).to_have_attribute("data-phase", name)


def play_until(page, goal):
    """Call every bid, which makes for a short game. It runs in the page, to be quick."""
    page.evaluate(
        """async goal => {
            for (let phase; (phase = document.body.dataset.phase) !== goal;) {
                if (phase === "failed") throw new Error("the page failed");
                const usable = name => `[data-do=${name}]:not([aria-disabled=true])`;
                ["next", "liar", "bid"].map(name => document.querySelector(usable(name)))
                    .find(Boolean)?.click();
                await new Promise(done => setTimeout(done, 2));
            }
        }""",
        goal,
    )


def click_until(page, goal):
    """The same, with the mouse, and by the buttons' names."""
    while (now := phase(page)) != goal:
        if now == "reveal":
            button(page, "Next").click()
        else:
            button(page, "Liar!" if button(page, "Liar!").is_enabled() else "Bid").click()


def play_out(page):
    play_until(page, "over")


def go(page, address):
    """Change the fragment, and wait until the page has taken it in."""
    page.evaluate(
        """address => new Promise(done => {
            if (location.hash.slice(1) === address) return done();
            addEventListener("hashchange", () => setTimeout(done), {once: true});
            location.hash = address;
        })""",
        address,
    )


def stored(page):
    """All of localStorage but the placeholders, which come and go while the page is idle."""
    items = page.evaluate("({...localStorage})").items()
    return {key: value for key, value in items if not key.startswith("liarsdice-placeholder ")}


def preload(storage):
    """An init script that fills an empty localStorage from a `MemoryStorage`."""
    entries = json.dumps({key: storage.get(key) for key in storage.keys()})  # noqa: SIM118
    return f"if (!localStorage.length) Object.assign(localStorage, {entries});"


def visit_at(visit, moment, address="", *, init_script=None, pace="instant", **options):
    """A page whose calendar stands still at `moment`, though its timers run."""
    context = visit.new_context(**{"timezone_id": "UTC", **options})
    context.clock.set_fixed_time(moment)
    return visit(address, context=context, init_script=init_script, pace=pace)
