"""The whole game as one HTML file, which needs neither a server nor a network."""

import base64

from tools.build.archives import gzipped
from tools.build.assets import Assets, data_url
from tools.build.packs import pack
from tools.build.page import render_page
from tools.build.styles import first_styles, later_styles
from tools.build.words import languages

ALLOWED = {
    # The loader adds an import map and imports from blobs, none of which has a hash in advance.
    "script-src": "'strict-dynamic' blob:",
    "connect-src": "data:",
    "font-src": "data:",
    "img-src": "data:",
}


def one_file_edition(assets: Assets, licences: str) -> bytes:
    """The page with `assets` inside it, each as gzip in base64, and the `licences` they need."""
    blocks = [f'<script type="text/plain" id="licences">\n{licences}</script>']
    program = {}
    for name, path in assets.paths.items():
        data = assets.files[path]
        program[name] = [path, len(data)]
        text = base64.b64encode(data if name.endswith(".bin") else gzipped(data)).decode()
        blocks.append(f'<script type="application/gzip" id="{name}">{text}</script>')
    return render_page(
        loader="loader/one-file.js",
        release={"files": program, **assets.about_bundles()},
        styles=first_styles(data_url) + later_styles(data_url),
        allowed=ALLOWED,
        links=f'<link rel="icon" href="{data_url("icons/icon.svg")}">',
        packs={tag: pack(tag, data_url) for tag in languages()},
        payload="\n".join(blocks),
    )
