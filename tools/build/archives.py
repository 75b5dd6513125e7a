"""The page's Python, as archives: what Python starts on, the game, and each bundle."""

import gzip
import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tools.build.bundles import FIRST, NOT_SENT, SHARED, Plan, page_sources
from tools.build.bytecode import compiled, library_files
from tools.build.imports import check_imports, library_imports, needed_imports
from tools.build.styles import feature_styles
from tools.build.toolchain import packages
from tools.build.words import compiled_words
from tools.build.workspace import SITE, Files, cached, digest, read_files

BUILT_IN = "page"
"""The sentences that the build puts in the page itself."""
_UNUSED_PYSCRIPT = ("fs", "media", "web")
"""Its modules that neither we nor its own start import."""


class Archives(NamedTuple):
    """Each of the `files` unpacks into a folder on Python's path."""

    files: Files
    bundles: dict[str, list[str]]
    """The files that each bundle needs."""


def python_archives() -> Archives:
    """All of the page's Python, with its data, templates, sentences and later styles."""
    sources = page_sources()
    check_imports(sources, NOT_SENT)
    plan = Plan(sources)
    library, owners, needs = _library(plan)
    texts = {f"liarsdice/site/{path}": data for path, data in page_texts().items()}
    archives: dict[str, Files] = defaultdict(dict)
    for path, data in (compiled(library) | compiled(sources) | texts).items():
        archives[_in_language(owners.get(path) or plan.archive_of(path), path)][path] = data
    for bundle in plan.needs:
        if styles := feature_styles(bundle):
            archives[bundle][f"{bundle}.css"] = styles.encode()
    return Archives(
        {f"{name}.bin": pack(files) for name, files in archives.items()},
        {
            bundle: [f"{name}.bin" for name in sorted(plan.needs[bundle] | needs[bundle])]
            for bundle in plan.needs
        },
    )


def word_archives(language: str) -> tuple[str, str]:
    """The sentences that go with the first download, and those that go with the bundles."""
    return f"words-{language}", f"more-words-{language}"


def _in_language(archive: str, path: str) -> str:
    """Sentences travel apart from the code, so that a player gets only their own language's."""
    if not path.startswith("liarsdice/site/words/"):
        return archive
    first, more = word_archives(path.split("/")[3])
    return first if archive == FIRST else more


def page_texts() -> Files:
    """The templates and the sentences, by their paths in `site/`."""
    return read_files(SITE, "screens/**/*.html") | {
        f"words/{path}": data
        for path, data in compiled_words().items()
        if path.endswith(".json") and Path(path).stem != BUILT_IN
    }


def _library(plan: Plan) -> tuple[Files, dict[str, str], dict[str, set[str]]]:
    """The library's files that are used, the archive of each, and the archives by bundle."""
    pyscript = read_files(packages() / "@pyscript/core/src/stdlib", "pyscript/*.py")
    for name in _UNUSED_PYSCRIPT:
        del pyscript[f"pyscript/{name}.py"]
    first = needed_imports(plan.sources_of(FIRST)) | library_imports(pyscript)
    later = [needed_imports(plan.sources_of(bundle)) for bundle in plan.needs]
    starting, usual, *rest = library_files([], first, *later)
    used = dict(zip(plan.needs, rest, strict=True))
    files, owners = usual | pyscript, {"snippets.bin": "library"}
    needs: dict[str, set[str]] = {bundle: set() for bundle in used}
    for bundle, paths in used.items():
        for path in paths.keys() - usual.keys():
            alone = sum(path in other for other in used.values()) == 1
            owners[f"{path}c"] = bundle if alone else SHARED
            needs[bundle].add(owners[f"{path}c"])
        files |= paths
    return files, owners | {f"{path}c": "library" for path in starting}, needs


def pack(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's size by path, and then the files, as gzip.

    The loader unpacks it, so no host has to compress it. A tar's headers would add 3%.
    """
    paths = sorted(files)
    index = json.dumps({path: len(files[path]) for path in paths}, separators=(",", ":"))
    return gzipped(b"".join([f"{index}\n".encode(), *map(files.__getitem__, paths)]))


def gzipped(data: bytes) -> bytes:
    """`data` as gzip, with no date or system in its header."""

    def make(folder: Path) -> None:
        with (
            (folder / "gzip").open("wb") as file,
            gzip.GzipFile(filename="", fileobj=file, mode="wb", mtime=0) as packed,
        ):
            packed.write(data)

    return (cached("gzip", digest(data), make) / "gzip").read_bytes()
