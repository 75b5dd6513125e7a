"""How fast the built page works out a year: `python -m tools.benchmark.groups SITE`."""

import argparse
from collections.abc import Mapping
from contextlib import ExitStack
from datetime import date
from itertools import groupby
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
from liarsdice.relay.orders import LIMITS
from liarsdice.store import MemoryStorage, Store
from liarsdice.store.history import month_of
from tools.benchmark.league import PASTE, year_of
from tools.browsers import launch_windowless_chromium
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
ALL_PLACED = "[data-member]:nth-child(30):not([data-points='0'])"
# The site's own carrier signs each sheet, and gives it to the relay.
PUBLISH = """async ([script, relay, topic, key, limits, sheets]) => {
  const { obey } = await import(script), awaited = new Map();
  const tell = (reports) => reports.forEach((it) => awaited.get(it[0])?.(it));
  const order = (answer, ...words) => new Promise((done) => {
    awaited.set(answer, done);
    obey(words, tell);
  });
  await order("opened", "open", 0, topic, key, sheets[0][0], limits);
  await order("up", "connect", 1, relay);
  obey(["ask", 1, 0, 1, 1, 0, null, true], tell);
  const signed = [];
  for (const [secret, slot, text, ago] of sheets) {
    await order("opened", "open", 1, topic, key, secret, limits);
    const event = await order("event", "publish", 1, 1, 1, [["", slot, text, ""]], ago, true);
    signed.push([event[2], event[4]]);
  }
  obey(["hang up", 1], tell);
  return signed;
}"""
MEMBERS = range(30)

Draft = tuple[str, str, str, int]
"""A sheet's signing secret, slot and text, and how many seconds old it is."""


def sheet(member: int, games: Mapping[date, str]) -> Draft:
    """Of one month's moves."""
    start, ago = min(games).replace(day=1), date.today() - max(games)
    written = (write_game(start, day, Entry("", moves)) for day, moves in games.items())
    run = run_of(f"{member:05}", f"Member {member}", written)
    text = VERSION + write_sheet(Sheet(start, (run,)))
    return derived("", str(member)), month_of(start), text, int(ago.total_seconds())


def publish(page: Page, invitation: Invitation, sheets: list[Draft]) -> list[list[str]]:
    """Each one's author and seal. The page is the carrier's script, then `#` and the relay."""
    script = page.url.split("#")
    sent = [(secret, slot, text.encode().hex(), ago) for secret, slot, text, ago in sheets]
    channel = invitation.topic, invitation.key.hex(), LIMITS
    return list(page.evaluate(PUBLISH, [*script, *channel, sent]))


def group_of_thirty(page: Page) -> tuple[Invitation, dict[str, str], dict[date, str]]:
    """A year up to yesterday, on the relay and as it is stored; and this month's moves."""
    store, year = Store(storage := MemoryStorage()), year_of(1)[:-1]
    invitation = Invitation.new("0" * 32, "founder", year[0].day, "Thirty")
    membership = Membership(invitation, derived("", "me"), year[0].day, True, Charter(0, "Thirty"))
    store.set_setting(SECRET, "0")
    store.part(Groups).join(membership._replace(fetched=year[-1].day))
    months = {
        month: {it.day: it.moves for it in links}
        for month, links in groupby(year, lambda it: month_of(it.day))
    }
    for month, games in months.items():
        sheets, kept = [sheet(n, games) for n in MEMBERS], []
        for n, (author, seal) in enumerate(publish(page, invitation, sheets)):
            figures = "".join(f"{1 + (n * day // 3 + day) % 4}000" for day in range(len(games)))
            kept.append(read_signed(f"{author} {month} {seal} {sheets[n][2]} {figures}"))
        store.part(Groups).signed.add(key_of(invitation.id, month), kept)
    return invitation, storage.items, months.get(month_of(date.today()), {})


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


def thirty(browser: Browser, url: str, carrier: str) -> None:
    """The day's first visit finds today's daily from each of them, on a relay that has the year."""
    others, today = browser.new_page(), date.today()
    others.goto(carrier)
    invitation, stored, month = group_of_thirty(others)
    page, group = page_with(browser, url, stored), f"group/{invitation.id}"
    size = sum(len(key + value) for key, value in stored.items())
    report(f"Thirty ({size:,} characters), drawn", page, f"{group}/week", "[data-member]")
    report("Then, their head-to-heads", page, "", ".league-records")

    page.goto("about:blank")
    news = [sheet(n, month | {today: link_of(today, str(n), "").moves}) for n in MEMBERS]
    publish(others, invitation, news)
    page.goto(carrier)
    page.evaluate("items => Object.assign(localStorage, items)", stored)  # Yesterday's again.
    page.goto(f"{url}?pace=instant#{group}/day")
    page.wait_for_selector("body:not([data-phase=loading])")
    report("A day's news, from Python being up", page, "", ALL_PLACED)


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder that `build.py --out` has made")
    parser.add_argument("--only", choices=("thirty", "year"))
    options = parser.parse_args()
    paths = (path for path in options.site.rglob("*") if path.is_file())
    files = {path.relative_to(options.site).as_posix(): path.read_bytes() for path in paths}
    print("| Case | ms | Longest block, ms |")
    with ExitStack() as running:
        relay = LocalRelay(Path(executable))
        running.callback(relay.stop)
        host = running.enter_context(StaticHost(with_relays(files, [relay.url])))
        browser = launch_windowless_chromium(running.enter_context(sync_playwright()))
        if options.only != "year":
            script = next(name for name in files if name.startswith("assets/carrier-"))
            thirty(browser, host.url, f"{host.url}{script}#{relay.url}")
        if options.only != "thirty":
            pasted_year(browser, host.url)
        browser.close()


if __name__ == "__main__":
    main()
