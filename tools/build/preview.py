"""The picture that a chat app shows with a link to the site."""

import argparse
import html
from urllib.parse import quote, urlsplit

from liarsdice.ui.words import Words, say
from tools.build.words import site_text
from tools.build.workspace import SITE, BuildError, Files

PICTURE = "preview.png"
WIDTH, HEIGHT = 1200, 630
_PLAIN_CARD = b'<meta name="twitter:card" content="summary">'


def site_address(text: str) -> str:
    """The site's folder, with its last slash. Raises `ArgumentTypeError` if `text` is none."""
    try:
        parts = urlsplit(text.strip())
        host, _ = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        parts, host = urlsplit(""), ""
    if parts.scheme not in ("http", "https") or not host or " " in host or parts.username:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a site's address: give one such as https://example.org/dice/"
        )
    folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%~+@")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def with_preview(files: Files, site_url: str) -> Files:
    """The site with the picture, which its page names in full, as those apps require.

    The game never loads it, so it is not kept for offline play. There is no `og:url`: some apps
    would open that in place of the link, and lose the game in its fragment.
    """
    if _PLAIN_CARD not in files["index.html"]:
        raise BuildError("site/index.html has no twitter:card to put a picture in.")
    picture = {
        "og:image": site_address(site_url) + PICTURE,
        "og:image:width": str(WIDTH),
        "og:image:height": str(HEIGHT),
        "og:image:alt": Words(site_text)(say.page.picture()),
    }
    tags = [f'<meta property="{name}" content="{html.escape(it)}">' for name, it in picture.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    page = files["index.html"].replace(_PLAIN_CARD, "\n".join(tags).encode(), 1)
    return files | {"index.html": page, PICTURE: (SITE / "icons" / PICTURE).read_bytes()}
