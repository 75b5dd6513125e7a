"""The script for live tables, with the parts of nostr-tools and uqr that it uses."""

from tools.build.toolchain import esbuild, packages
from tools.build.workspace import SITE

IMPORTS = {
    "nostr-tools/nip44": "nostr-tools/lib/esm/nip44.js",
    "nostr-tools/pure": "nostr-tools/lib/esm/pure.js",
    "nostr-tools/utils": "nostr-tools/lib/esm/utils.js",
    "uqr": "uqr/dist/index.mjs",
}


def carrier_script() -> bytes:
    """One module. Its libraries' licences are in the site's own file of them."""
    aliases = (f"--alias:{name}={packages() / path}" for name, path in IMPORTS.items())
    entry = str(SITE / "carrier/main.js")
    return esbuild(entry, "--bundle", "--format=esm", "--legal-comments=none", *aliases).encode()
