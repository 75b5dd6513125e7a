"""Fills in `site/index.html`, which both editions share."""

import base64
import hashlib
import json
from collections.abc import Mapping
from string import Template

from liarsdice.ui import first_screen
from tools.build.assets import pyodide_lock
from tools.build.toolchain import esbuild
from tools.build.workspace import SITE

PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


def site_text(path: str) -> str:
    """The text of the file at `path` under `site/`."""
    return (SITE / path).read_text("utf-8")


def script(entry: str, **constants: object) -> str:
    """The script `site/ENTRY` with its imports, minified, and with `constants` defined."""
    defines = (f"--define:{name}={json.dumps(value)}" for name, value in constants.items())
    return esbuild(str(SITE / entry), "--bundle", *defines)


def integrity(data: bytes) -> str:
    """The hash by which a browser recognises `data`."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def render_page(
    *,
    loader: str,
    release: Mapping[str, object],
    styles: str,
    interpreter: str,
    allowed: Mapping[str, str],
    links: str,
    payload: str = "",
) -> bytes:
    """The page, under a policy that lets in its own script and styles, what is `allowed`, no more.

    `loader` is the entry script, and `release` is what it needs to know about the files.
    """
    code = script(loader, RELEASE=release, PYODIDE_LOCK=pyodide_lock())
    policy = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", **allowed}
    policy["script-src"] += f" 'wasm-unsafe-eval' '{integrity(code.encode())}'"
    policy["style-src"] = f"{policy.get('style-src', '')} '{integrity(styles.encode())}'".strip()
    no_plugins = {"plugins": [f"!{name}" for name in PLUGINS]}
    page = Template(site_text("index.html")).substitute(
        policy="; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        links=links,
        styles=styles,
        first_screen=first_screen(site_text),
        py_config=json.dumps({"interpreter": f"./{interpreter}", **no_plugins}),
        mpy_config=json.dumps(no_plugins),
        payload=payload,
        loader=code,
    )
    return page.encode()
