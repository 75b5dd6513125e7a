"""How fast the built page reads a chat: `python -m tools.league.benchmark SITE`."""

import argparse
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from liarsdice.formats import Link, Purpose, write_link
from liarsdice.formats.daily_link import DailyLink
from liarsdice.play import daily_game
from liarsdice.play.own_moves import own_moves
from tools.browsers import launch_light_chromium
from tools.league.chats import PAGE, chat
from tools.league.games import played
from tools.static_host import StaticHost

BYTES = 2_000_000
# A timer that is due every few milliseconds is late by as long as input would have waited.
WATCH = """() => {
  const now = () => performance.now();
  let began, last, read, longest = 0;
  const tick = (done) => {
    [longest, last] = [Math.max(longest, now() - last), now()];
    if (!read && document.querySelector(".league-report")) {
      [read, longest] = [[last - began, longest], 0];
    }
    if (read && last > began + read[0] + 3000) done([...read, longest]);
    else setTimeout(tick, 4, done);
  };
  globalThis.read = new Promise((done) => {
    const start = () => ((began = last = now()), setTimeout(tick, 4, done));
    for (const name of ["click", "input"]) addEventListener(name, start, { capture: true });
  });
}"""
PASTE = """(text) => new Promise((done) => {
  const began = performance.now();
  const clipboardData = new DataTransfer(), field = document.querySelector("textarea");
  clipboardData.setData("text/plain", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  if (field.dispatchEvent(paste)) field.value = text;
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
})"""


@cache
def year_of(members: int) -> list[DailyLink]:
    """Reading replays no moves, so the members share each day's."""
    days = [date.today() - timedelta(ago) for ago in reversed(range(365))]
    moves = {day: own_moves(played(day)) for day in days}
    return [
        DailyLink(day, f"{n:05}", f"Member {n}", moves[day])
        for day in moves
        for n in range(members)
    ]


def old_chat() -> str:
    """Six friends' links for 100 days, as release 1.0.0 wrote them, among talk."""
    days = [date.today() - timedelta(ago) for ago in range(100)]
    games = {
        played(day, "easy-1", str(n)): (n, daily_game(day).players)
        for day in days
        for n in range(6)
    }
    talk = "[25/12/2026, 09:00:00] Ann: Ha, well played.\n" * 69
    return "".join(
        f"{talk}[25/12/2026, 09:01:00] Member {n}: {PAGE}#"
        f"{write_link(Link(Purpose.CHALLENGE, players, game))}\n"
        for game, (n, players) in games.items()
    )


def new_chat(members: int, talk: int) -> str:
    whole = chat(year_of(members), talk=talk).encode()
    return whole[:BYTES].decode(errors="ignore").rpartition("\u200e")[0]


def measure(browser: Browser, url: str, text: str, pasted: bool) -> list[float]:
    """In milliseconds: the reading, its longest block, the league's in the next 3 s, the paste."""
    context = browser.new_context(viewport={"width": 360, "height": 640})
    page = context.new_page()
    page.goto(f"{url}?pace=instant#open")
    page.wait_for_selector("body[data-offline=ready][data-phase=page]")
    layout = page.evaluate(PASTE, text) if pasted else 0
    page.evaluate(WATCH)
    if pasted:
        page.evaluate("document.querySelector('[data-do=open]').click()")
    else:
        file = {"name": "chat.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.set_input_files("input[type=file]", file)
    found = page.evaluate("read")
    if not page.inner_text(".league-report").startswith(f"Added {text.count('/v1/')} results"):
        raise RuntimeError(page.inner_text(".league-report"))
    context.close()
    return [*found, layout]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder that `build.py --out` has made")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    paths = (path for path in options.site.rglob("*") if path.is_file())
    files = {path.relative_to(options.site).as_posix(): path.read_bytes() for path in paths}
    print("| Results | Given as | Read in | Longest block | Then, in the league | The paste |")
    with StaticHost(files) as host, sync_playwright() as playwright:
        browser = launch_light_chromium(playwright)
        six = new_chat(6, 9)
        cases = (six, True), (six, False), (new_chat(30, 0), False), (old_chat(), False)
        for text, pasted in cases:
            runs = [measure(browser, host.url, text, pasted) for _ in range(options.runs)]
            figures = (
                f"{median(f):.0f} ({min(f):.0f}–{max(f):.0f})" for f in zip(*runs, strict=True)
            )
            how = "pasted" if pasted else "file"
            print(f"| {text.count('/v1/')} | {how} | {' | '.join(figures)} |", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
