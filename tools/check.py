#!/usr/bin/env python3
"""Set up what the checks need, a browser included, and run them all. Needs only Python 3.11+."""

import sys

# Before the other imports, which an older Python would fail on.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("check.py needs Python 3.11 or later.")

import argparse
import os
import shutil
import subprocess
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.browsers import SHELL, installed_chromium
from tools.build.toolchain import CONSTRAINTS, make_venv, venv_program
from tools.build.workspace import ROOT, BuildError, digest, run

VENV = ROOT / ".venv"
PYTHON = venv_program(VENV, "python")
AS_ROOT_WITH_APT = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
SCRIPTS = [
    "site/*.js",
    "site/carrier",
    "site/loader",
    "tools/*.js",
    "tools/build/*.mjs",
    "tools/build/patches/*.js",
    "tests/browser/*.js",
]
CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["deno", "lint", "--quiet", "--no-config", *SCRIPTS],
    ["deno", "fmt", "--check", "--no-config", "--line-width=100", *SCRIPTS],
    ["mypy"],
    ["lint-imports", "--no-logo"],
    ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "-rfEs"],
]


def install_packages(groups: list[str]) -> None:
    """Bring `.venv` up to date with these dependency groups, and with the project itself."""
    settings = (ROOT / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(settings)
    pins = project["build-system"]["requires"]
    pins += [pin for group in groups for pin in project["dependency-groups"][group]]
    stamp = VENV / f"installed-{digest(' '.join(pins).encode(), CONSTRAINTS.read_bytes())}"
    if stamp.exists():
        return
    print(f"Installing the packages for {' and '.join(groups)} in {VENV.name}...", flush=True)
    make_venv(VENV)
    # Most of PyTorch is never imported, and compiling it all is most of an install's time.
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--no-compile", "-c", CONSTRAINTS]
    failure = "Could not install the packages. Check the connection, and try again."
    run([*pip, *pins], failure=failure)
    run([*pip, "--no-build-isolation", "--editable", ROOT], failure=failure)
    for old in VENV.glob("installed-*"):
        old.unlink()
    stamp.touch()


def install_debians_chromium() -> None:
    """Try for Debian's Chromium, if there is none yet and apt-get can be used."""
    if not installed_chromium() and AS_ROOT_WITH_APT:
        print("Installing Chromium with apt-get...", flush=True)
        install = ["install", "--yes", "--no-install-recommends", "chromium", SHELL]
        for words in (["update"], install):
            subprocess.run(["apt-get", "-qq", *words], stdin=subprocess.DEVNULL, check=False)


def install_playwrights_chromium() -> None:
    """Make sure of Playwright's own Chromium, if there is no other."""
    if not installed_chromium():
        print("Making sure of Playwright's Chromium...", flush=True)
        libraries = ["--with-deps"] if AS_ROOT_WITH_APT else []
        run(
            [PYTHON, "-m", "playwright", "install", *libraries, "chromium"],
            failure="Could not download Chromium. Install it, or set CHROMIUM to its program.",
        )


def passes(check: list[str], env: dict[str, str]) -> bool:
    """Run one check, with its output on the terminal."""
    print(f"\n$ {' '.join(check)}", flush=True)
    command = [str(venv_program(VENV, check[0])), *check[1:]]
    return subprocess.run(command, cwd=ROOT, env=env, check=False).returncode == 0


def main() -> int:
    """Run every check, even after one fails. Returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--all",
        action="store_true",
        help="install the training packages too (large), and fail if any test is skipped",
    )
    everything = parser.parse_args().all
    started = time.monotonic()
    try:
        with ThreadPoolExecutor() as meanwhile:
            browser = meanwhile.submit(install_debians_chromium)
            install_packages(["checks", "training"] if everything else ["checks"])
            browser.result()
        install_playwrights_chromium()
    except BuildError as error:
        print(f"check.py: {error}", file=sys.stderr)
        return 1
    env = {**os.environ, "PYTEST_ADDOPTS": "--no-skips"} if everything else dict(os.environ)
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every process would compile the packages anew.
    failed = [" ".join(check[:2]) for check in CHECKS if not passes(check, env)]
    verdict = f"Failed: {', '.join(failed)}" if failed else "Every check passed"
    print(f"\n{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        print("check.py: interrupted", file=sys.stderr)
        sys.exit(130)
