"""What a feature declares about itself, as `FEATURE` in its `__init__.py`."""

from collections.abc import Mapping

LINKS = "#"
"""Stands for the first word of any address that holds a game, which a chat app may have mangled."""


class Route:
    """Where the addresses that begin with one word lead.

    `opener` names a function in the feature's folder, as `module.function`. It is given the
    `Context` and the rest of the address, and returns a screen. It is imported on demand.
    """

    def __init__(self, opener: str, *, personal: bool = False, raw: bool = False) -> None:
        self.opener = opener
        self.personal = personal
        """Whether the address means something only in this browser. No message leads to one."""
        self.raw = raw
        """Whether the opener is given the whole fragment instead, with nothing cleaned away."""


class Background:
    """Work behind every screen, for the players who have made a `setting`. Others never load it.

    `maker` names a function as a route's opener does. It is given the `Context`, and returns what
    to call with the address whenever the player may have changed something.
    """

    def __init__(self, maker: str, setting: str) -> None:
        self.maker, self.setting = maker, setting


class Feature:
    """`routes` are by an address's first word.

    `collections` names each `Collection` that it stores, as `module.NAME` in its folder, with any
    that belong to another after that one. They are imported when something is merged, and are in
    the first download, so that a restore waits for no bundle.
    """

    def __init__(
        self,
        routes: Mapping[str, Route],
        *,
        collections: tuple[str, ...] = (),
        first: bool = False,
        background: Background | None = None,
    ) -> None:
        self.routes, self.collections, self.background = routes, collections, background
        self.first = first
        """Whether it is in the first download. Otherwise it is a bundle of its own."""
