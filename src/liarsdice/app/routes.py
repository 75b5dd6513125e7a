"""From an address to its screen."""

from __future__ import annotations

import sys
from importlib import import_module

from liarsdice.app.features import FEATURES, OWNERS, ROUTES
from liarsdice.formats import is_link
from liarsdice.rules import RulesError
from liarsdice.ui.addresses import bare_address
from liarsdice.ui.bundles import MissingError
from liarsdice.ui.context import Context, RefusedError
from liarsdice.ui.feature import LINKS
from liarsdice.ui.notice import Fetching, refusal
from liarsdice.ui.screen import Screen
from liarsdice.ui.words import say


def open_address(context: Context, address: str) -> Screen:
    """The screen for a fragment, or one that says why there is none."""
    try:
        return _open(context, address)
    except MissingError as error:
        return Fetching(context, error.bundle)
    except RefusedError as error:
        return refusal(context, error.reason)
    except RulesError as error:
        return refusal(context, say.ui.refused_rules(fault=error.fault.value, word=error.word))


def import_for(context: Context, address: str) -> bool:
    """Import the code that opens a fragment, if it is here. Returns whether that was needed."""
    word, _ = _split(address)
    if word not in ROUTES or (module := _opener(word)[0]) in sys.modules:
        return False
    if here := FEATURES[OWNERS[word]].first or context.bundles.has(OWNERS[word]):
        import_module(module)
    return here


def _open(context: Context, address: str) -> Screen:
    word, rest = _split(address)
    if word not in ROUTES:
        raise RefusedError(say.ui.refused_address())
    if not FEATURES[OWNERS[word]].first:
        context.bundles.require(OWNERS[word])
    module, function = _opener(word)
    screen: Screen = getattr(import_module(module), function)(
        context, address if ROUTES[word].raw else rest
    )
    return screen


def _split(address: str) -> tuple[str, str]:
    """The word that chooses the route, and the rest."""
    word, _, rest = bare_address(address).partition("/")
    return LINKS if is_link(address) else word, rest


def _opener(word: str) -> list[str]:
    """Its module and its name."""
    return f"liarsdice.features.{OWNERS[word]}.{ROUTES[word].opener}".rsplit(".", 1)
