"""Puts the whole site together."""

from tools.build.assets import program_assets
from tools.build.folder_edition import folder_edition
from tools.build.one_file_edition import one_file_edition
from tools.build.toolchain import packages
from tools.build.workspace import ROOT, SITE, Files, read_files


def build_site() -> Files:
    """Every file of the site. The same source gives the same bytes."""
    assets = program_assets()
    licences = _licences()
    one_file = one_file_edition(assets, licences)
    return folder_edition(assets) | {"liarsdice.html": one_file, "licences.txt": licences.encode()}


def _licences() -> str:
    texts = {
        "Liar's Dice": (ROOT / "LICENSE").read_bytes(),
        **read_files(SITE / "licences", "*.txt"),
        "PyScript": (packages() / "@pyscript/core/LICENSE").read_bytes(),
        **{"The display font": text for text in read_files(SITE, "fonts/OFL.txt").values()},
    }
    return "\n".join(
        f"===== {title.removesuffix('.txt')} =====\n\n{text.decode().strip()}\n"
        for title, text in texts.items()
    )
