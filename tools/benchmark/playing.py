"""How quickly the page answers, and whether it grows, over many games in one tab."""

import itertools
import re
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

from tools.browsers import page_player
from tools.static_host import StaticHost

# From the browser's own stamp on the input to the first task after the next frame.
STOPWATCH = """
globalThis.waits = [];
for (const type of ["keydown", "click"]) {
  addEventListener(type, ({ timeStamp, isTrusted }) => isTrusted && requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => waits.push(performance.now() - timeStamp);
    channel.port2.postMessage(null);
  }), true);
}
"""
PYTHON_MEMORY = """async () => {
  const python = await liarsdiceInterpreter.loadPyodide();
  const objects = python.runPython("import gc, sys; gc.collect(); len(gc.get_objects())");
  return [python._module.HEAP8.length, objects];
}"""
BETWEEN_INPUTS_MS = 60


@dataclass(frozen=True)
class Memory:
    """What the tab holds after a collection."""

    runtime_bytes: int
    python_objects: int
    script_bytes: int
    nodes: int
    listeners: int


def input_waits(browser: Browser, host: StaticHost, inputs: int) -> list[float]:
    """Milliseconds from each of about `inputs` keys and taps to its paint, against Hard."""
    page = _open(browser, host)
    page.evaluate(STOPWATCH)
    for turn in itertools.count():
        settled = "body:is([data-phase=your-turn], [data-phase=reveal], [data-phase=over])"
        page.wait_for_selector(settled)
        phase = page.evaluate("document.body.dataset.phase")
        waits: list[float] = page.evaluate("waits")
        if len(waits) >= inputs:
            break
        if phase == "over":
            _new_game(page)
        elif phase == "reveal":
            _tap(page, "Next")
        else:
            for key in [
                str(2 + turn % 5),
                "ArrowUp",
                "ArrowDown",
                "h",
                "Enter" if turn % 3 else "l",
            ]:
                page.keyboard.press(key)
                page.wait_for_timeout(BETWEEN_INPUTS_MS)
    page.context.close()
    return waits


def memory_after(browser: Browser, host: StaticHost, games: tuple[int, ...]) -> list[Memory]:
    """The tab's memory at the end of each of these games, counted from 1."""
    page = _open(browser, host)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    readings = []
    for game in range(1, max(games) + 1):
        page.evaluate(page_player())
        _new_game(page)
        if game in games:
            # Twice, since each side's garbage can hold some of the other's.
            for _ in range(2):
                python = page.evaluate(PYTHON_MEMORY)
                session.send("HeapProfiler.collectGarbage")
            metrics = session.send("Performance.getMetrics")["metrics"]
            by_name = {metric["name"]: int(metric["value"]) for metric in metrics}
            tab = (by_name[name] for name in ("JSHeapUsedSize", "Nodes", "JSEventListeners"))
            readings.append(Memory(*python, *tab))
    page.context.close()
    return readings


def _open(browser: Browser, host: StaticHost) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    page.goto(f"{host.url}?pace=instant#play/wild-ones/hard")
    page.wait_for_selector("body[data-offline=ready]")
    return page


def _tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()
    page.wait_for_timeout(BETWEEN_INPUTS_MS)


def _new_game(page: Page) -> None:
    page.get_by_text("Play again").evaluate("(button) => button.click()")
    page.locator("body:not([data-phase=over])").evaluate("() => null")
