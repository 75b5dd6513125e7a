"""The code that no first move needs, which the page fetches only once the table is playable."""

from collections.abc import Callable

from liarsdice.ui.messages import Command


class ExtrasMissingError(Exception):
    """A screen cannot open until the extras have arrived."""


class Extras:
    """Until they are `ready`, none of them can be imported."""

    def __init__(
        self, ask: Callable[[Command], object], command: Command = Command.FETCH_EXTRAS
    ) -> None:
        self._ask, self._command, self._fetching = ask, command, False
        self.ready = False

    def fetch(self) -> bool:
        """Whether they are here. If not, they are sent for."""
        if not (self.ready or self._fetching):
            self._fetching = True
            self._ask(self._command)
        return self.ready

    def require(self) -> None:
        """For a screen that cannot open without them."""
        if not self.fetch():
            raise ExtrasMissingError

    def arrived(self, ok: bool) -> None:
        """The fetch is over."""
        self.ready, self._fetching = ok, False
