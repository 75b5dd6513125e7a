"""The sentences of `site/words/`, compiled for the page and typed for mypy.

The other modules here need Fluent's parser and Babel, so they run in a process of their own.
"""

from functools import cache
from pathlib import Path

from tools.build.toolchain import pin, python_with
from tools.build.workspace import SITE, STEPS, Files, cached, digest_files, read_files, run

PACKAGES = ("babel", "fluent.syntax")


@cache
def compiled_words(folder: Path = SITE / "words") -> Files:
    """`LANGUAGE/NAME.json` for each file of sentences in `folder`, and `_sentences.pyi`."""

    def make(out: Path) -> None:
        command = [python_with(*PACKAGES), "-m", __name__, folder, out]
        run(command, failure="The sentences have faults:")

    inputs = read_files(folder, "*/*.ftl", "*/*.css") | read_files(STEPS, "words/*.py")
    inputs |= read_files(SITE, "css/translated.css")
    pins = {"pins": " ".join(map(pin, PACKAGES)).encode()}
    return read_files(cached("words", digest_files(inputs | pins), make), "**/*")


def languages() -> list[str]:
    """The tag of each folder that has sentences."""
    return sorted({path.parent.name for path in SITE.glob("words/*/*.ftl")})


def site_text(path: str) -> str:
    """The text of the file at `path` under `site/`, as the page reads it."""
    if path.startswith("words/"):
        return compiled_words()[path.removeprefix("words/")].decode()
    return (SITE / path).read_text("utf-8")
