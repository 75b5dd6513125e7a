"""How fast the built page works out a year: `python -m tools.benchmark.groups SITE`."""

import argparse
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from sys import executable

from playwright.sync_api import Browser, Page, sync_playwright

from liarsdice.features.league import SECRET
from liarsdice.features.league.charter import Charter
from liarsdice.features.league.invitation import Invitation, derived
from liarsdice.features.league.lines import Entry
from liarsdice.features.league.memberships import Groups, Membership, key_of
from liarsdice.features.league.sheets import Sheet, run_of, write_game, write_sheet
from liarsdice.features.league.signed import VERSION, read_signed
from liarsdice.formats.daily_link import DailyLink
from liarsdice.host import with_relays
from liarsdice.host.local_relay import LocalRelay
from liarsdice.store import MemoryStorage, Store
from liarsdice.store.history import month_of
from tools.benchmark.league import PASTE, year_of
from tools.browsers import launch_light_chromium
from tools.league.chats import chat
from tools.league.games import link_of
from tools.static_host import StaticHost

# Goes to an address, and gives the time until a selector matches and the longest block meanwhile.
UNTIL = """([address, selector]) => new Promise((done) => {
  const began = performance.now();
  let last = began, longest = 0;
  const tick = () => {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    if (document.querySelector(selector)) done([last - began, longest]);
    else setTimeout(tick, 4);
  };
  if (address) location.hash = address;
  tick();
})"""
FINAL = "[data-phase=page] .league-table:not(:has(progress))"


def group_of_thirty() -> tuple[Membership, dict[str, str]]:
    """A year as it is stored once worked out. Its seals are the real size, but prove nothing."""
    store, year = Store(storage := MemoryStorage()), year_of(1)
    invitation = Invitation.new("0" * 32, "founder", year[0].day, "Thirty")
    membership = Membership(invitation, derived("", "me"), year[0].day, True, Charter(0, "Thirty"))
    store.set_setting(SECRET, "0")
    store.part(Groups).join(membership._replace(fetched=date.today()))
    for month in {month_of(it.day) for it in year}:
        start, sheets = date.fromisoformat(f"{month}-01"), []
        days = [it for it in year if month_of(it.day) == month]
        games = [write_game(start, it.day, Entry("", it.moves)) for it in days]
        for n in range(30):
            text = write_sheet(Sheet(start, (run_of(f"{n:05}", f"Member {n}", games),)))
            figures = "".join(f"{1 + (n * day // 3 + day) % 4}000" for day in range(len(games)))
            seal = f"1000000000,0,{'A' * 43}=,{'A' * 86}==,{month}"
            line = f"{derived('', str(n))} {month} {seal} {VERSION}{text} {figures}"
            sheets.append(read_signed(line))
        store.part(Groups).signed.add(key_of(invitation.id, month), sheets)
    return membership, storage.items


def page_with(browser: Browser, url: str, stored: dict[str, str]) -> Page:
    page = browser.new_context(viewport={"width": 360, "height": 640}).new_page()
    page.set_default_timeout(300_000)
    page.goto(f"{url}?pace=instant#settings")
    page.wait_for_selector("body[data-offline=ready][data-phase=page]")
    page.evaluate("items => Object.assign(localStorage, items)", stored)
    return page


def report(what: str, page: Page, address: str, selector: str) -> None:
    took, block = page.evaluate(UNTIL, [address, selector])
    print(f"| {what} | {took:.0f} | {block:.0f} |", flush=True)


def thirty(browser: Browser, url: str) -> None:
    membership, stored = group_of_thirty()
    page, group = page_with(browser, url, stored), f"group/{membership.invitation.id}"
    size = sum(len(key + value) for key, value in stored.items())
    report(f"Thirty ({size:,} characters), drawn", page, f"{group}/week", "[data-member]")
    report("Then, their head-to-heads", page, "", ".league-records")

    friend = page_with(browser, url, {})
    page.goto("about:blank")
    friend.evaluate("address => location.hash = address", str(membership.invitation))
    friend.fill("#your-name", "Newcomer")
    friend.click("#primary")
    friend.get_by_text("Up to date").wait_for()
    page.goto(f"{url}?pace=instant#{group}/week")
    page.wait_for_selector("body:not([data-phase=loading])")
    report("Their news, from Python being up", page, "", "[data-member]:nth-child(32)")


def pasted_year(browser: Browser, url: str) -> None:
    days = [it.day for it in year_of(1)]
    links: list[DailyLink] = [link_of(d, f"{n:05}", f"Member {n}") for d in days for n in range(6)]
    page = page_with(browser, url, {})
    page.evaluate("location.hash = 'open'")
    page.wait_for_selector("textarea")
    page.evaluate(PASTE, chat(links, talk=8))
    page.click("[data-do=open]")
    report("A pasted year of six, until final", page, "", FINAL)
    report("Then, all time with its champions", page, "league/all", f"{FINAL}:not(:has(.tool))")


def main() -> None:
    cases = {"thirty": thirty, "year": pasted_year}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder that `build.py --out` has made")
    parser.add_argument("--only", choices=cases)
    options = parser.parse_args()
    paths = (path for path in options.site.rglob("*") if path.is_file())
    files = {path.relative_to(options.site).as_posix(): path.read_bytes() for path in paths}
    print("| Case | ms | Longest block, ms |")
    with ExitStack() as running:
        relay = LocalRelay(Path(executable))
        running.callback(relay.stop)
        host = running.enter_context(StaticHost(with_relays(files, [relay.url])))
        browser = launch_light_chromium(running.enter_context(sync_playwright()))
        for name in [options.only] if options.only else cases:
            cases[name](browser, host.url)
        browser.close()


if __name__ == "__main__":
    main()
