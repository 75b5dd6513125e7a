"""Measure the computer players: `python -m tools.benchmark.players [REPORT ...]`."""

from tools.benchmark.players import in_page, levels, master, regulars
from tools.benchmark.reports import print_reports

if __name__ == "__main__":
    print_reports(__doc__, [*levels.REPORTS, *master.REPORTS, *regulars.REPORTS, in_page.page])
