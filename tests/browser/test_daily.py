"""Dates, storage and sharing, where a real browser has its say."""

import base64
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from liarsdice.formats.headings import daily_number
from tests.browser.player import (
    NOON,
    PHONE,
    button,
    expect_phase,
    go,
    phase,
    play_out,
    play_until,
    preload,
    stored,
    visit_at,
)
from tests.browser.test_every_screen import layout_faults
from tests.ui.driver import TODAY, FakeClock, Tab


def played(*days):
    storage = None
    for day in days:
        storage = Tab("daily", storage, FakeClock(day)).play_out().storage
    return storage


def pass_time(page, moment):
    page.context.clock.set_fixed_time(moment)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.parametrize(
    ("zone", "midnights"),
    [
        (
            "America/New_York",
            {"2027-03-14T00:00-05:00": "23 h 0", "2027-11-07T00:00-04:00": "25 h 0"},
        ),
        (
            "Australia/Lord_Howe",
            {"2027-04-04T00:00+11:00": "24 h 30", "2027-10-03T00:00+10:30": "23 h 30"},
        ),
        ("Pacific/Kiritimati", {"2027-01-01T00:00+14:00": "24 h 0"}),
    ],
)
def test_the_daily_follows_the_local_calendar(visit, zone, midnights):
    moments = {datetime.fromisoformat(text): left for text, left in midnights.items()}
    storage = played(*(moment.date() - timedelta(n) for moment in moments for n in (1, 0)))
    page = visit_at(visit, NOON, timezone_id=zone, init_script=preload(storage))
    for midnight, left in moments.items():
        for moment, countdown in ((midnight - timedelta(minutes=1), "0 h 1"), (midnight, left)):
            pass_time(page, moment)
            go(page, "")
            go(page, "daily")
            expect(page.locator("#share-text")).to_contain_text(
                f"No. {daily_number(moment.date())}"
            )
            expect(page.get_by_text(f"Next daily in {countdown} min")).to_be_visible()


def test_a_game_begun_at_2359_keeps_its_date_through_a_reload(visit):
    page = visit_at(visit, NOON.replace(hour=23, minute=59), "#daily")
    play_until(page, "reveal")
    felt = page.locator(".felt").aria_snapshot()
    pass_time(page, NOON + timedelta(hours=13))
    page.reload()
    expect_phase(page, "reveal")
    assert page.locator(".felt").aria_snapshot() == felt
    play_out(page)
    expect(page.locator("#share-text")).to_contain_text("No. 9856")
    page.get_by_role("link", name="Today’s daily is ready").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("26 Dec")


def test_a_second_tab_follows_the_first_and_one_result_is_counted(visit):
    first = visit_at(visit, NOON, "#daily")
    second = visit("#daily", context=first.context)
    play_until(first, "reveal")
    expect_phase(second, "reveal")
    play_out(second)
    expect_phase(first, "over")
    expect(first.locator("#share-text")).to_have_text(second.locator("#share-text").inner_text())
    go(first, "stats")
    expect(first.locator(".figures dd").first).to_have_text("1")


def test_with_storage_blocked_the_game_plays_on(visit):
    blocked = """Object.defineProperty(window, "localStorage",
        {get() { throw new DOMException("denied", "SecurityError"); }})"""
    page = visit("#daily", init_script=blocked)
    expect(page.get_by_text("Not saving")).to_be_visible()
    play_out(page)
    expect(page.locator("#share-text")).to_contain_text("Skill")


def test_with_storage_full_old_results_survive(visit):
    page = visit_at(visit, NOON, init_script=preload(played(TODAY - timedelta(1))))
    page.evaluate(
        """() => {
            for (const key of Object.keys(localStorage))  // Or a placeholder would make room.
                if (!key.startsWith("liarsdice/")) localStorage.removeItem(key);
            for (let size = 1 << 22, n = 0; size; )
                try { localStorage.setItem("x" + n++, "x".repeat(size)); } catch { size >>= 1; }
        }"""
    )
    before = stored(page)
    go(page, "daily")
    expect(page.get_by_text("Not saving")).to_be_visible()
    play_out(page)
    expect(page.locator("#share-text")).to_contain_text("2-day streak")
    assert before.items() <= stored(page).items()


def test_a_finished_daily_asks_the_browser_to_keep_its_storage(visit):
    script = "navigator.storage.persist = async () => window.asked = true;"
    page = visit_at(visit, NOON, "#daily", init_script=script)
    play_out(page)
    assert page.evaluate("window.asked")


def test_sharing_says_only_what_happened(visit):
    script = preload(played(TODAY)) + "navigator.share = data => window.sheet(data);"
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit_at(visit, NOON, "#daily", init_script=script, permissions=permissions)
    page.get_by_role("textbox", name="Your name").fill("Ann")
    text, status = page.locator("#share-text").inner_text(), page.locator(".share .status")
    assert "http" not in text

    button(page, "Copy").click()
    expect(status).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == text

    refuse = "() => Promise.reject(new DOMException('no', '%s'))"
    for sheet, said in [
        ("async data => { window.shared = data.text; }", ""),
        (refuse % "AbortError", ""),
        ("() => new Promise(() => {})", ""),
        (refuse % "NotAllowedError", re.compile("Could not share")),
    ]:
        page.evaluate(f"() => {{ window.sheet = {sheet}; }}")
        button(page, "Share").click()
        # Time for a wrong complaint to appear.
        page.wait_for_timeout(300)
        expect(status).to_have_text(said)
    assert page.evaluate("shared") == text

    for clipboard in [
        f"{{writeText: {refuse % 'NotAllowedError'}}}",
        "{writeText: () => new Promise(() => {})}",
        "undefined",
    ]:
        page.evaluate(
            f"""() => {{
                const value = {clipboard};
                Object.defineProperty(navigator, "clipboard", {{value, configurable: true}});
                getSelection().removeAllRanges();
                window.sheet = async () => {{}};
            }}"""
        )
        button(page, "Share").click()
        button(page, "Copy").click()
        expect(status).to_contain_text("Could not copy")
        assert page.evaluate("getSelection().toString()").strip() == text


def test_a_backup_file_restores_results_in_an_empty_browser(visit, tmp_path):
    old = visit_at(visit, NOON, "#backup", init_script=preload(played(TODAY)))
    with old.expect_download() as download:
        button(old, "Save a file").click()
    new = visit_at(visit, NOON, "#backup", **PHONE)
    (tmp_path / "huge").write_bytes(b"x" * 30_000_000)
    new.get_by_label("Choose a file").set_input_files(tmp_path / "huge")
    expect(new.locator("#report")).to_contain_text("too large")
    expect(new.locator("#report")).to_be_in_viewport(ratio=0.9)
    new.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(new.locator("#report")).to_contain_text("Restored 1 new result.")
    go(new, "daily")
    assert phase(new) == "over"


def test_a_daily_leads_to_its_review_and_to_a_friends_game(visit):
    page = visit_at(visit, NOON, "#daily")
    play_out(page)
    scores = re.search(r"Skill (\d+)", page.locator("#share-text").inner_text())
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".verdicts b").first).to_have_text(scores[1])
    page.go_back()
    page.get_by_role("textbox", name="Your name").press_sequentially("Ann Lee")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Friends see you as Ann Lee.")).to_be_focused()
    expect(page.get_by_role("textbox")).to_have_count(0)
    link = page.locator("#share-text").inner_text().partition("#")[2]

    friend = visit_at(visit, NOON, f"#{link}).")
    play_out(friend)
    expect(friend.locator("#share-text")).to_contain_text(scores[0])
    friend.get_by_role("link", name="Compare").click()
    expect(friend.get_by_text("Every move was the same.")).to_be_visible()


def test_the_picture_is_shared_and_saved_as_it_is_shown(visit):
    script = preload(played(TODAY)) + "navigator.share = async data => { window.sent = data; };"
    page = visit_at(visit, NOON, "#daily", init_script=script)
    page.get_by_label("What to send").select_option("picture")
    card = page.get_by_role("img", name="Liar's Dice No. 9856")
    assert card.evaluate("card => card.getContext('2d').getImageData(60, 540, 1, 1).data[1]") == 80
    with page.expect_download() as download:
        button(page, "Save").click()
    saved = download.value.path().read_bytes()
    assert saved == base64.b64decode(card.evaluate("card => card.toDataURL()").partition(",")[2])
    button(page, "Share").click()
    sent = page.evaluate("sent.files.map(file => [file.name, file.type, file.size])")
    assert sent == [[download.value.suggested_filename, "image/png", len(saved)]]
    page.get_by_text("More", exact=True).click()
    assert not layout_faults(page, "picture")


def test_the_browsers_offer_to_install_is_kept_and_used_once(visit):
    offer = """addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), {prompt: async () => { window.asked = true; }})))"""
    page = visit("#settings", init_script=offer)
    button(page, "Install").click()
    assert page.evaluate("window.asked")
    button(page, "Install").click()
    expect(page.get_by_text("In the browser’s menu")).to_be_visible()


def test_an_iphone_is_given_the_steps_and_a_calendar_file(visit):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"
    page = visit("#settings", user_agent=iphone, timezone_id="America/Chicago")
    expect(page.get_by_text("then Add to Home Screen")).to_be_visible()
    page.get_by_label("Remind me daily at").select_option("20:00")
    with page.expect_download() as download:
        button(page, "Add to calendar").click()
    assert download.value.suggested_filename.endswith(".ics")
    text = download.value.path().read_text("utf-8")
    assert re.search(r"DTSTART;TZID=America/Chicago:\d{8}T200000\n", text)
    assert "TZOFFSETFROM:-0600\nTZOFFSETTO:-0500\nRRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=2SU" in text
    assert not layout_faults(page, "steps")
