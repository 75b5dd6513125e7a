"""From an address to its screen."""

from __future__ import annotations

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


def _open(context: Context, address: str) -> Screen:
    word, _, rest = bare_address(address).partition("/")
    if is_link(address):
        word = LINKS
    if word not in ROUTES:
        raise RefusedError(say.ui.refused_address())
    feature, route = OWNERS[word], ROUTES[word]
    if not FEATURES[feature].first:
        context.bundles.require(feature)
    module, _, function = f"liarsdice.features.{feature}.{route.opener}".rpartition(".")
    screen: Screen = getattr(import_module(module), function)(
        context, address if route.raw else rest
    )
    return screen
