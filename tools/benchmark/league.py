"""How fast the built page reads a chat: `python -m tools.benchmark.league SITE`."""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.sync_api import Browser, sync_playwright

from liarsdice.formats.daily_link import DailyLink
from liarsdice.play.own_moves import own_moves
from tools.browsers import launch_light_chromium
from tools.league.chats import chat
from tools.league.games import played
from tools.static_host import StaticHost

PHOTOS = 5_000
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


def cases(folder: Path) -> Iterator[tuple[str, str | Path, int]]:
    """What each is, its text to paste or its file, and how many results it has."""
    six, thirty = year_of(6), year_of(30)
    long, file, archive = chat(six, talk=265), folder / "chat.txt", folder / "chat.zip"
    yield "pasted", chat(six, talk=8), len(six)
    for text, results in ((chat(thirty, talk=0), thirty), (long, six)):
        file.write_text(text, "utf-8")
        yield "a file", file, len(results)
    photo = Random(0).randbytes(200_000)
    with ZipFile(archive, "w") as export:
        for number in range(PHOTOS):
            export.writestr(f"{number:08}-PHOTO-2026-12-25-10-02-11.jpg", photo)
        export.writestr("_chat.txt", long, ZIP_DEFLATED)
    yield f"a ZIP with {PHOTOS:,} photos", archive, len(six)


def measure(browser: Browser, url: str, given: str | Path, results: int) -> list[float]:
    """In milliseconds: the reading, its longest block, the league's in the next 3 s, the paste."""
    context = browser.new_context(viewport={"width": 360, "height": 640})
    page = context.new_page()
    page.goto(f"{url}?pace=instant#open")
    page.wait_for_selector("body[data-offline=ready][data-phase=page]")
    pasted = isinstance(given, str)
    layout = page.evaluate(PASTE, given) if pasted else 0
    page.evaluate(WATCH)
    if pasted:
        page.evaluate("document.querySelector('[data-do=open]').click()")
    else:
        page.set_input_files("input[type=file]", given)
    found = page.evaluate("read")
    if not page.inner_text(".league-report").startswith(f"Added {results} results"):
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
    print("| Results | MB | Given as | Read in | Longest block | Then, in the league | The paste |")
    with StaticHost(files) as host, sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = launch_light_chromium(playwright)
        for how, given, results in cases(Path(folder)):
            runs = [measure(browser, host.url, given, results) for _ in range(options.runs)]
            figures = (
                f"{median(f):.0f} ({min(f):.0f}–{max(f):.0f})" for f in zip(*runs, strict=True)
            )
            size = len(given.encode()) if isinstance(given, str) else given.stat().st_size
            print(f"| {results} | {size / 1e6:.0f} | {how} | {' | '.join(figures)} |", flush=True)
        browser.close()


if __name__ == "__main__":
    main()
