"""The code that no first move needs. It arrives in bundles, and cannot be imported until then.

A feature's bundle has the feature's name. Any other module or package names its own in `BUNDLE`.
A bundle arrives together with all that its modules import at the top of their files.
"""

from collections.abc import Callable

from liarsdice.ui.messages import Fetch, Fetched

PLAYERS = "players"
"""Every computer player but the `FIRST_LEVELS`."""
FIRST_LEVELS = ("easy", "medium")
COACH = "coach"
"""What values moves, and explains them."""


def language_bundle(language: str) -> str:
    """All of a language, for a player who changes to it."""
    return f"words-{language}"


class MissingError(Exception):
    """Work cannot go on until a bundle has arrived."""

    def __init__(self, bundle: str) -> None:
        super().__init__(bundle)
        self.bundle = bundle


class Bundles:
    """`has` says whether a bundle can be imported now."""

    def __init__(self, has: Callable[[str], bool], ask: Callable[[Fetch], object]) -> None:
        self.has, self._ask = has, ask
        self._coming: set[str] = set()

    def fetch(self, bundle: str) -> bool:
        """Whether it is here. If not, it is sent for."""
        if self.has(bundle):
            return True
        if bundle not in self._coming:
            self._coming.add(bundle)
            self._ask(Fetch(bundle))
        return False

    def require(self, *bundles: str) -> None:
        """For a screen that cannot open without these."""
        if missing := [bundle for bundle in bundles if not self.fetch(bundle)]:
            raise MissingError(missing[0])

    def fetched(self, message: Fetched) -> None:
        """A fetch is over. If it failed, the next one tries again."""
        self._coming.discard(message.bundle)
