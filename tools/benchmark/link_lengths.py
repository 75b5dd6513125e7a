"""How long daily links are: `python -m tools.benchmark.link_lengths`."""

import argparse

from liarsdice.bots import LEVELS
from liarsdice.formats.daily_link import write_daily_link
from tools.league.games import days, link_of

NAMES = ("Jonathan", "Zuzannah", "Светлана")
TARGET = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=300)
    count = parser.parse_args().days
    print(f"| Player | Name | Median | 95th percentile | Longest | Within {TARGET} |")
    for bot_id in LEVELS.values():
        links = [link_of(day, "abcde", "", bot_id) for day in days(count)]
        for name in NAMES:
            # The `#` is counted too.
            sizes = sorted(1 + len(write_daily_link(link._replace(name=name))) for link in links)
            within = sum(size <= TARGET for size in sizes) / count
            middle, high = sizes[count // 2], sizes[count * 95 // 100]
            print(f"| {bot_id} | {name} | {middle} | {high} | {sizes[-1]} | {within:.1%} |")


if __name__ == "__main__":
    main()
