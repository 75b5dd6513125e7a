"""What each patch to the runtime saves: the site as it is, against the site without that patch.

Pairs cannot tell 2% from 4%. Near the 3% that a patch must save, time its work inside the page, as
a share of the same visit. That is why `snippets` stays: 5.8% (5.3 to 7.2) over 12 visits.
"""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.benchmark.figures import Row, median_with_interval
from tools.benchmark.start_up import GAME, STOPWATCH, wait_until_playable
from tools.build.workspace import CACHE, ROOT, Files, read_files
from tools.static_host import StaticHost, compressed

FOLDER = "tools/build/patches"
Change = str | tuple[str, str, str]
"""A path to delete, or a path with some of its text and what replaces that."""

WITHOUT: dict[str, Sequence[Change]] = {
    "nothing": [],  # Shows what noise alone gives.
    "exports": [
        (
            "tools/build/runtime.py",
            "    wasm = without_unused_exports",
            "    without_unused_exports",
        )
    ],
    "codec-tables": [("tools/build/runtime.py", "    wasm = without_codec_tables(wasm)\n", "")],
    # Pyodide then fetches and compiles its interpreter for itself.
    "streaming": [
        (f"{FOLDER}/__init__.py", '"streaming.js", "database.js"', '"database.js",'),
        (
            "site/loader/boot.js",
            'source.download("pyodide.asm.wasm", compile)',
            'RELEASE.files["pyodide.asm.wasm"][0]',
        ),
        ("site/loader/runtime/pyodide.js", 'indexURL: "data:,"', "indexURL: `${module}#`"),
    ],
    "database": [(f"{FOLDER}/__init__.py", ' "database.js"', "")],
    "pyscript-source": [("site/loader/runtime/pyscript.js", "skipPackageSource(pyscript);", "")],
    "asyncio": [f"{FOLDER}/library/asyncio", f"{FOLDER}/library/pyodide/webloop.py"],
    "package-loader": [f"{FOLDER}/library/pyodide/_package_loader.py"],
    "importer": [(f"{FOLDER}/library/sitecustomize.py", "import _importer", "")],
    "snippets": [
        (f"{FOLDER}/library/sitecustomize.py", "import _snippets", ""),
        ("tools/build/in_pyodide.py", '(JOB / "bytecode" / "liarsdice" / "ui").exists()', "False"),
    ],
}
HEAD = ("Patch", "Pairs", "Work saved, ms", "Wait saved, %", "Download saved, KB")


class Start(NamedTuple):
    """The processor time of the page's main thread until the table is playable, and the clock's."""

    work_ms: float
    wait_ms: float


def patch_row(browser: Browser, game: StaticHost, patch: str, pairs: int) -> Row:
    """Start the two sites side by side, `pairs` times, and change each time which goes first."""
    work, wait = [], []
    with StaticHost(site_without(patch), compress=True) as other:
        for pair in range(pairs):
            starts = _side_by_side(browser, (game, other) if pair % 2 else (other, game))
            work.append(starts[other].work_ms - starts[game].work_ms)
            wait.append(100 * (1 - starts[game].wait_ms / starts[other].wait_ms))
    size = f"{(_size(other.files) - _size(game.files)) / 1e3:.0f}"
    return patch, str(pairs), *(median_with_interval(each, ".0f") for each in (work, wait)), size


def _side_by_side(browser: Browser, hosts: Sequence[StaticHost]) -> dict[StaticHost, Start]:
    """A first visit to each host at the same moment, so that a busy machine slows them alike."""
    tabs = []
    for host in hosts:
        # Or the first to finish would go on working.
        host.hold(next(path for path in host.files if path.startswith("assets/players-")))
        page = browser.new_page(service_workers="block")
        page.add_init_script(STOPWATCH)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        tabs.append((host, page, session))
    for host, page, _ in tabs:
        page.goto(host.url + GAME, wait_until="commit")
    starts = {}
    for host, page, session in tabs:
        wait = wait_until_playable(page)
        metrics = session.send("Performance.getMetrics")["metrics"]
        work = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
        starts[host] = Start(1000 * work, wait)
    for host, page, _ in tabs:
        page.context.close()
        host.release_all()
    return starts


def site_without(patch: str) -> Files:
    """The site, built from a copy of the project that lacks `patch`."""
    with TemporaryDirectory() as name:
        copy = Path(name)
        for folder in ("site", "src", "tools"):
            shutil.copytree(ROOT / folder, copy / folder)
        for file in ("build.py", "pyproject.toml", "LICENSE"):
            shutil.copy(ROOT / file, copy)
        (copy / CACHE.name).symlink_to(CACHE)
        for change in WITHOUT[patch]:
            apply(change, copy)
        subprocess.run([sys.executable, copy / "build.py"], stdout=sys.stderr, check=True)
        return read_files(copy / "dist/site", "index.html", "*.js", "*.webmanifest", "assets/*")


def apply(change: Change, root: Path) -> None:
    """Make one change to the copy at `root`. Raises an error if it no longer fits."""
    if isinstance(change, str):
        (shutil.rmtree if (root / change).is_dir() else Path.unlink)(root / change)
        return
    path, old, new = change
    before, after = (root / path).read_text("utf-8").split(old)
    (root / path).write_text(before + new + after, "utf-8")


def _size(files: Files) -> int:
    return sum(len(compressed(data)) for path, data in files.items() if path.startswith("assets/"))
