"""What the interface is told about where it runs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal, Protocol

from liarsdice.play import secure_token
from liarsdice.ui.words import ENGLISH


class Clock(Protocol):
    """The player's own calendar."""

    def today(self) -> date: ...

    def seconds_to_midnight(self) -> int: ...

    def zone(self) -> str:
        """Its name, such as `Europe/Madrid`."""

    def utc_offset(self, seconds: int) -> int:
        """How many minutes the player's clocks are ahead of UTC, that long after 1970 began."""

    def now(self) -> float:
        """Seconds since 1970, by a clock that may be wrong or be set back."""

    def ticks(self) -> float:
        """Milliseconds that never run backwards, on the clock of a `Gesture`."""


@dataclass(frozen=True)
class Device:
    clock: Clock
    page: str
    """The page's address, without query or fragment."""
    can_share: bool = False
    reduced_motion: bool = False
    token: Callable[[], str] = secure_token
    """The source of fresh seeds."""
    pace: str = ""
    """The pace that the address asks for, if any."""
    language: str = ENGLISH
    """The tag of the language in which the page opens."""
    relays: tuple[str, ...] = ()
    """Where live tables meet."""
    install: Literal["ios", "ios-app", "browser"] | None = "browser"
    """How the game is installed as an app here. An iPhone's app is "ios-app"; any other, and a
    file, is None."""
    has_bundle: Callable[[str], bool] = lambda _: True
    """Whether a bundle's code can be imported now."""

    @property
    def scripted(self) -> bool:
        """Whether the address says that a script may be playing."""
        return self.pace == "instant"

    @property
    def web_page(self) -> str:
        """The page's address, unless it is a file's: that path is nobody else's business."""
        return self.page if self.page.startswith("http") else ""

    @property
    def public_page(self) -> str:
        """The page's address if a friend could open it; otherwise empty."""
        scheme, _, rest = self.page.partition("://")
        host = rest.partition("/")[0]
        name = host.partition(":")[0]
        local = name in ("localhost", "0.0.0.0") or name.endswith(".localhost")
        local = local or host.startswith(("127.", "[::1]"))
        return self.page if scheme in ("http", "https") and not local else ""
