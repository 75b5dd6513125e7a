"""Finds and starts the Chromium that tests, benchmarks and the icon tool drive."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # check.py comes here before it has installed anything.
    from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed_chromium() -> str | None:
    """The program that `CHROMIUM` names, or one on the path. `None` means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch_chromium(playwright: "Playwright") -> "Browser":
    """A headless Chromium."""
    return playwright.chromium.launch(executable_path=installed_chromium())


def page_player() -> str:
    """A JavaScript expression that plays the page's game out, and promises its share text."""
    script = Path(__file__).with_name("page_player.js").read_text("utf-8")
    return script[script.index("(async") :].rstrip(";\n")
