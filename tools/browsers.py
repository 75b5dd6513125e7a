"""Finds and starts the Chromium that tests, benchmarks and the icon tool drive."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # check.py comes here before it has installed anything.
    from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"  # Chromium without its windows, which are slow to open.
# Whatever a page asks for, it reaches nothing beyond this machine.
STAY_HERE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def installed_chromium(names: tuple[str, ...] = NAMES) -> str | None:
    """The program that `CHROMIUM` names, or one on the path. `None` means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright: "Playwright") -> "Browser":
    """A headless Chromium, as fast as a player's."""
    return playwright.chromium.launch(executable_path=installed_chromium(), args=[STAY_HERE])


def launch_windowless_chromium(playwright: "Playwright") -> "Browser":
    """As fast as a player's, and without the work of opening a window for each new visitor."""
    return playwright.chromium.launch(executable_path=installed_chromium((SHELL, *NAMES)))


def launch_light_chromium(playwright: "Playwright") -> "Browser":
    """A headless Chromium for many short visits, at half the cost of each. Not for timing."""
    # Each new visitor would optimise Python's WebAssembly anew, and leave before it paid.
    flags = [STAY_HERE, "--disable-gpu", "--js-flags=--liftoff-only"]
    program = installed_chromium((SHELL, *NAMES))
    return playwright.chromium.launch(executable_path=program, args=flags)


def page_player() -> str:
    """A JavaScript expression that plays the page's game out, and promises its share text."""
    script = Path(__file__).with_name("page_player.js").read_text("utf-8")
    return script[script.index("(async") :].rstrip(";\n")
