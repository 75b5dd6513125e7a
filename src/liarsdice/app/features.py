"""Every feature, by the name of its folder."""

import os
from importlib import import_module
from typing import Any

from liarsdice import features
from liarsdice.store import Collection
from liarsdice.ui.feature import Feature

# Not through pathlib or pkgutil, which are slow to import.
_NAMES = sorted(name for name in os.listdir(features.__path__[0]) if name.isidentifier())  # noqa: PTH208

FEATURES: dict[str, Feature] = {
    name: import_module(f"{features.__name__}.{name}").FEATURE
    for name in _NAMES
    if name != "__pycache__"
}
OWNERS = {word: name for name, feature in FEATURES.items() for word in feature.routes}
"""The feature that an address leads to, by its first word."""
ROUTES = {word: FEATURES[name].routes[word] for word, name in OWNERS.items()}
COLLECTIONS = [
    tuple(f"{features.__name__}.{name}.{path}".rsplit(".", 1))
    for name, feature in FEATURES.items()
    for path in feature.collections
]
"""The module and the name of each."""


def collections() -> list[Collection[Any]]:
    """Every feature's."""
    return [getattr(import_module(module), name) for module, name in COLLECTIONS]
