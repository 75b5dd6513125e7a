"""The page's CSS: for the first paint, for Python's first page, and for each bundle."""

import re
from collections.abc import Callable

from liarsdice.ui.words import ENGLISH
from tools.build.toolchain import esbuild
from tools.build.workspace import SITE, read_files


def first_styles(address: Callable[[str], str]) -> str:
    """The CSS of the first paint. `address` says where a file of `site/` will be found."""
    return _styles([*read_files(SITE, "css/first/*.css"), "css/boot.css"], address)


def later_styles(address: Callable[[str], str]) -> str:
    """The CSS that is in place before Python draws."""
    return _styles(list(read_files(SITE, "css/ui/*.css")), address)


def feature_styles(feature: str) -> str:
    """The CSS that comes with a feature's bundle. It follows the others, and refers to no file."""
    paths = list(read_files(SITE, f"css/{feature}/*.css"))
    return _minified(paths) if paths else ""


def language_styles(language: str, address: Callable[[str], str]) -> str:
    """The CSS that a translation adds. It follows all the rest."""
    if language == ENGLISH:
        return ""
    return _styles(["css/translated.css", *read_files(SITE, f"words/{language}/*.css")], address)


def _styles(paths: list[str], address: Callable[[str], str]) -> str:
    link = r"url\((?:\.\./)+([^)]+)\)"
    return re.sub(link, lambda found: f"url({address(found[1])})", _minified(paths))


def _minified(paths: list[str]) -> str:
    source = "\n".join((SITE / path).read_text("utf-8") for path in paths)
    return esbuild("--loader=css", source=source)
