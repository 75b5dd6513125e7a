"""How soon the analysis board answers, in the built page: `python -m tools.benchmark.board`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice, product
from statistics import quantiles

from playwright.sync_api import sync_playwright

from liarsdice.bots import bot
from liarsdice.engine import Match, choose, draw
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS, View
from liarsdice.ui.board_address import board_address
from tools.benchmark.figures import median_with_interval
from tools.browsers import launch_windowless_chromium
from tools.build.assemble import build_site
from tools.static_host import StaticHost

_RULES = (*PRESETS, "wild-ones+anyone-calls=yes")
_OPEN = "Open a position"
# Each time runs from the input to the end of the next frame.
_VISIT = """async ([address, opening]) => {
  const times = [], find = (selector) => document.querySelector(selector);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const time = async (name, act) => {
    await painted();
    const began = performance.now();
    await act();
    await painted();
    times.push([name, performance.now() - began]);
    return began;
  };
  const replies = async () => { while (find("[aria-busy=true]")) await painted(); };
  const go = (address) => new Promise((done) => {
    addEventListener("hashchange", done, {once: true});
    location.hash = address;
  });

  await time(opening, () => go(address));
  const move = find("[data-action*=x][data-shade='4']") ?? find("[data-action]");
  const tapped = await time("Try a move", () => move.click());
  if (find("[aria-busy]")) {
    await replies();
    times.push(["The same, until its replies are listed", performance.now() - tapped]);
  }
  const menu = find("[data-do=versus]");
  if (menu) await time("Compare with another", () => {
    menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
    menu.dispatchEvent(new Event("input", {bubbles: true}));
  });
  for (let reply; (reply = find("[data-do=reply]:is([data-value*=x], [data-value=pass])"));) {
    await time("Follow a reply", () => reply.click());
    await replies();
  }
  await time("Take back a move", () => find("[data-do=earlier]").click());
  await go(`${address}/edit`);
  await time("Change the set-up", () => find("[data-do=drop]").click());
  return times;
}"""


def positions() -> Iterator[View]:
    """One from each of a run of games between Mediums, at every preset and size of table."""
    tables = cycle(product(range(MAX_SEATS, MIN_SEATS - 1, -1), _RULES))
    for number, (seats, rules) in enumerate(tables):
        seed = f"board-{number}"
        match, views = Match.start(rules, seats=seats, seed=seed), []
        while match.winner is None:
            views.append(view := match.view())
            match = match.play(choose(seed, len(match.reveals), view, bot("medium").policy(view)))
        yield views[draw(seed) % len(views)]


def main() -> None:
    """Print the board's times, for docs/speed.md."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=50)
    views = list(islice(positions(), parser.parse_args().positions))
    times = defaultdict[str, list[float]](list)
    with StaticHost(build_site()) as host, sync_playwright() as playwright:
        browser = launch_windowless_chromium(playwright)
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.goto(f"{host.url}?pace=instant#analyse")
        page.wait_for_selector("body[data-offline=ready] #typed")
        page.context.set_offline(True)
        for view in views:
            for name, ms in page.evaluate(_VISIT, [board_address(view), _OPEN]):
                times[name].append(ms)
    print(f"The first position after the page loads: {times[_OPEN].pop(0):.0f} ms\n")
    print("| Input | Times | Median, ms | 95th percentile | Most |\n|---|---|---|---|---|")
    for name, taken in times.items():
        high = quantiles(taken, n=20, method="inclusive")[-1]
        middle = median_with_interval(taken, ".0f")
        print(f"| {name} | {len(taken)} | {middle} | {high:.0f} | {max(taken):.0f} |")


if __name__ == "__main__":
    main()
