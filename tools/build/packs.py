"""What puts the page into a language before Python is up: see `site/loader/language.js`."""

import json
from collections.abc import Callable

from liarsdice.ui.words import ENGLISH, Say, Words
from tools.build.archives import BUILT_IN
from tools.build.first_screen import first_parts
from tools.build.styles import language_styles
from tools.build.words import site_text


def manifest_path(language: str) -> str:
    """Not by hash: an installed app looks there for its updates."""
    return "manifest.webmanifest" if language == ENGLISH else f"manifest-{language}.webmanifest"


def pack(language: str, address: Callable[[str], str]) -> dict[str, object]:
    """`address` says where a file of `site/` will be found."""
    words = Words(site_text, language)
    keys = json.loads(site_text(f"words/{language}/{BUILT_IN}.json"))
    return {
        "say": {key.partition(".")[2]: words(Say(key)) for key in keys},
        "styles": language_styles(language, address),
        "manifest": manifest_path(language),
        # The page itself has the English first screen.
        **({} if language == ENGLISH else first_parts(site_text, language)),
    }


def pack_script(language: str, address: Callable[[str], str]) -> bytes:
    """A pack as a file. A host may not say that it is UTF-8, but the page that loads it does."""
    text = json.dumps([language, pack(language, address)], ensure_ascii=False)
    return f"liarsdiceLanguage.add({text[1:-1]})".encode()
