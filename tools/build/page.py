"""Fills in `site/index.html`, which both editions share."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Callable, Mapping
from string import Template

from liarsdice.ui.words import ENGLISH, Say, Words
from tools.build.first_screen import first_screen
from tools.build.runtime import pyodide_info
from tools.build.toolchain import esbuild
from tools.build.words import languages, site_text
from tools.build.workspace import SITE


def worded(text: str, escape: Callable[[str], str], language: str = ENGLISH) -> str:
    """`text` with each `{@key}` in the language, and that as its `{lang}`."""
    words, text = Words(site_text, language), text.replace("{lang}", language)
    return re.sub(r"\{@([\w.-]+)\}", lambda found: escape(words(Say(found[1]))), text)


def _in_page(text: str) -> str:
    return html.escape(text, quote=False).replace('"', "&quot;").replace("$", "$$")


def _shell() -> str:
    """`index.html` in English, with a mark on each element for `loader/language.js` to reword."""
    head, tag, body = site_text("index.html").partition("</noscript>")
    body = re.sub(r">(\{@page\.([\w-]+)\})<", r' data-say="\2">\1<', body)
    return worded(head + tag + body, _in_page)


def _no_script() -> str:
    """With no script to choose a language, each has a line."""
    line = '<p lang="{lang}">{@page.no-script-title}</p>'
    return "".join(worded(line, html.escape, tag) for tag in languages() if tag != ENGLISH)


def script(entry: str, **constants: object) -> str:
    """The script `site/ENTRY` with its imports, minified, and with `constants` defined."""
    defines = (f"--define:{name}={json.dumps(value)}" for name, value in constants.items())
    return esbuild(str(SITE / entry), "--bundle", *defines)


def integrity(data: bytes) -> str:
    """The hash by which a browser recognises `data`."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def inline_hashes(page: bytes) -> list[str]:
    """The hashes of the scripts and styles that the page's policy lets in."""
    return re.findall(r"'(sha256-[^']+)'", page.decode())


def render_page(
    *,
    loader: str,
    release: Mapping[str, object],
    styles: str,
    allowed: Mapping[str, str],
    links: str,
    packs: Mapping[str, object],
    payload: str = "",
) -> bytes:
    """The page, under a policy that lets in its own script and styles, what is `allowed`, no more.

    `loader` is the entry script, and `release` is what it needs to know about the files.
    `packs` has each language's pack, or its path.
    """
    python = pyodide_info()["python"].rpartition(".")[0]
    code = script(loader, RELEASE=release, PYTHON_VERSION=python)
    early = site_text("loader/language.js") + site_text("loader/guard.js")
    guard = esbuild("--target=es5", source=f"(function(PACKS){{{early}}})({json.dumps(packs)})")
    policy = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", **allowed}
    policy["script-src"] += " 'wasm-unsafe-eval'"
    policy["script-src"] += "".join(f" '{integrity(each.encode())}'" for each in (guard, code))
    policy["style-src"] = f"{policy.get('style-src', '')} '{integrity(styles.encode())}'".strip()
    page = Template(_shell()).substitute(
        policy="; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        links=links,
        styles=styles,
        first_screen=first_screen(site_text),
        no_script=_no_script(),
        guard=guard,
        payload=payload,
        loader=code,
    )
    return page.encode()
