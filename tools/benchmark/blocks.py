"""How long input could be kept waiting, from the browser's own trace of the page's thread."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Page

_TASK = "ThreadControllerImpl::RunTask"


class Cost(NamedTuple):
    """Milliseconds of the processor's time, which a busy machine changes less than the clock's."""

    work: float
    longest_block: float


@contextmanager
def tracing(browser: Browser, page: Page) -> Iterator[dict[str, Cost]]:
    """Afterwards, it holds the cost of each `performance.measure` that was made, by name."""
    costs: dict[str, Cost] = {}
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    yield costs
    events = json.loads(browser.stop_tracing())["traceEvents"]
    edges = [event for event in events if event["cat"] == "blink.user_timing"]
    ends = {edge["name"]: edge["ts"] for edge in edges if edge["ph"] == "e"}
    for start in (edge for edge in edges if edge["ph"] == "b"):
        tasks = [
            event.get("tdur", 0) / 1000
            for event in events
            if (event["name"], event["tid"]) == (_TASK, start["tid"])
            and start["ts"] - event.get("dur", 0) <= event["ts"] <= ends[start["name"]]
        ]
        costs[start["name"]] = Cost(sum(tasks), max(tasks))
