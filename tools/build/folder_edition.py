"""The site as a folder for any static host, with the service worker that takes it offline."""

import json
from pathlib import PurePosixPath

from liarsdice.host.relays import NO_RELAYS
from tools.build.archives import word_archives
from tools.build.assets import Assets
from tools.build.packs import manifest_path, pack_script
from tools.build.page import inline_hashes, integrity, render_page, script, worded
from tools.build.styles import first_styles, later_styles
from tools.build.words import languages, site_text
from tools.build.workspace import Files, digest_files

ALLOWED = {
    "script-src": "'self'",
    "style-src": "'self'",
    "connect-src": "data: 'self'",  # Relays are written in before `data:`.
    "font-src": "'self'",
    "img-src": "'self' data:",
    "manifest-src": "'self'",
    "worker-src": "'self'",
}
# Stands for the release's name, which is a hash of everything, the page included.
UNNAMED = "unnamed-release"


def folder_edition(assets: Assets) -> Files:
    """Every file of the folder. Adds the styles, fonts and icons to `assets`."""
    program = [*assets.paths, "styles.css"]
    sheet = later_styles(lambda path: PurePosixPath(assets.add_from_site(path)).name)
    assets.add("styles.css", sheet.encode())
    contents = {name: assets.files[assets.paths[name]] for name in program}
    loaded = {
        **assets.about_bundles(),
        "files": {name: [assets.paths[name], len(data)] for name, data in contents.items()},
        "hashes": {
            name: integrity(data) for name, data in contents.items() if name.endswith(("js", "css"))
        },
    }
    styles = first_styles(assets.add_from_site)
    links = (
        f'<link rel="icon" href="{assets.add_from_site("icons/icon.svg")}" type="image/svg+xml">\n'
        f'<link rel="apple-touch-icon" href="{assets.add_from_site("icons/apple.png")}">\n'
        '<link rel="manifest" href="manifest.webmanifest">'
    )
    own = {tag: _add_language(assets, tag) for tag in languages()}
    packs = {tag: assets.paths[f"page-{tag}.js"] for tag in own}
    files = {manifest_path(tag): _manifest(assets, tag) for tag in own} | assets.files

    def page(name: str) -> bytes:
        return render_page(
            loader="loader.js",
            release={"name": name, **loaded},
            styles=styles,
            allowed=ALLOWED,
            links=links,
            packs=packs,
        )

    def worker(name: str) -> bytes:
        release = {
            "name": name,
            "hashes": {path: integrity(data) for path, data in sorted(files.items())},
            "inline": inline_hashes(page(name)),
            "relays": NO_RELAYS,
            "program": [assets.paths[each] for each in program] + list(packs.values()),
            "languages": own,
        }
        return script("service-worker.js", RELEASE=release).encode()

    name = digest_files({"page": page(UNNAMED), "worker": worker(UNNAMED)})
    return files | {"index.html": page(name), "service-worker.js": worker(name)}


def _add_language(assets: Assets, language: str) -> list[str]:
    """Publish its pack, and return the paths that a player needs only in that language."""
    paths = [assets.paths[f"{name}.bin"] for name in word_archives(language)]

    def address(path: str) -> str:
        paths.append(assets.add_from_site(path))
        return paths[-1]

    pack = assets.add(f"page-{language}.js", pack_script(language, address))
    return [*paths, pack, manifest_path(language)]


def _manifest(assets: Assets, language: str) -> bytes:
    text = worded(site_text("manifest.webmanifest"), lambda it: json.dumps(it)[1:-1], language)
    manifest = json.loads(text)
    for owner in [manifest, *manifest["shortcuts"]]:
        for icon in owner["icons"]:
            icon["src"] = assets.add_from_site(icon["src"])
    return json.dumps(manifest, separators=(",", ":")).encode()
