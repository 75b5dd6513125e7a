"""Puts the whole site together."""

from collections.abc import Sequence

from liarsdice.host import with_relays
from tools.build.assets import program_assets
from tools.build.folder_edition import folder_edition
from tools.build.one_file_edition import one_file_edition
from tools.build.toolchain import packages
from tools.build.workspace import ROOT, SITE, Files, read_files

NOT_SHIPPED = ("@esbuild/", "@types/", "axe-core/", "binaryen/", "esbuild/", "ws/", "@scure/bip")


def build_site(relays: Sequence[str] = ()) -> Files:
    """Every file of a site that reaches just `relays`. The same source gives the same bytes."""
    assets = program_assets()
    licences = _licences()
    one_file = one_file_edition(assets, licences)
    files = folder_edition(assets) | {"liarsdice.html": one_file, "licences.txt": licences.encode()}
    return with_relays(files, relays)


def _licences() -> str:
    """Ours, and those of everything that the site includes, each text once."""
    bundled = read_files(packages(), "[!@]*/LICENSE*", "@*/*/LICENSE*")
    texts = {
        "Liar's Dice": (ROOT / "LICENSE").read_bytes(),
        **read_files(SITE / "licences", "*.txt"),
        **{
            path.rpartition("/")[0]: text
            for path, text in bundled.items()
            if not path.startswith(NOT_SHIPPED)
        },
        "The display font": (SITE / "fonts" / "OFL.txt").read_bytes(),
    }
    owners: dict[str, list[str]] = {}
    for title, text in texts.items():
        owners.setdefault(text.decode().strip(), []).append(title.removesuffix(".txt"))
    return "\n".join(f"== {', '.join(titles)} ==\n\n{text}\n" for text, titles in owners.items())
