"""How long a live game has stood still, as far as this device can vouch for it."""

from __future__ import annotations

from collections.abc import Callable

from liarsdice.features.live.protocol import LiveGame, Pace
from liarsdice.relay.channel import Channel, Status
from liarsdice.relay.client import Client
from liarsdice.ui.scheduler import Scheduler

_SLOW_SECONDS = 10


class Patience:
    """A lost connection begins a wait of seconds again. One of days goes on between visits.

    Given a game's `progress` and the time, `waited` says how long it has stood there, in all.
    """

    def __init__(
        self, client: Client, channel: Channel, later: Scheduler, waited: Callable[[str, int], int]
    ) -> None:
        self._client, self.channel, self._later, self._so_far = client, channel, later, waited
        self._moment: tuple[str, bool] | None = None
        self._begun = self._waited = False
        self.slow = False
        """Whether the game has stood still long enough for the stated wait to be worth telling."""

    @property
    def overdue(self) -> bool:
        """Whether the game has stood still for the stated wait, through no fault at this end."""
        return self._waited and self.channel.answering and not self.channel.unsent

    def follow(self, game: LiveGame | None) -> None:
        connected = self.channel.status in (Status.CONNECTED, Status.SLOW)
        moment = (game.progress, connected) if game and game.running else None
        if moment != self._moment:
            self._moment, self._begun, self._waited, self.slow = moment, False, False, False
        # Nobody is waited for until the move that they must answer has reached a relay.
        if self._begun or self.channel.unsent or not (game and moment and connected):
            return
        self._begun, moment = True, self._moment

        def after(seconds: float, action: Callable[[], None]) -> None:
            self._later.after(seconds * 1000, lambda: action() if self._moment is moment else None)

        pace, progress = game.settings.pace, game.progress

        def go_on_waiting(now: int) -> None:
            if self._moment is moment:
                # Whoever has only just come gives the slower relays time to answer.
                after(max(pace.wait - self._so_far(progress, now), _SLOW_SECONDS), self._run_out)

        if pace is Pace.NOW:
            after(_SLOW_SECONDS, self._grow_slow)
            after(pace.wait, self._run_out)
        else:  # The device's own clock may be days out, or be put right between two visits.
            self._client.time(go_on_waiting)

    def _grow_slow(self) -> None:
        self.slow = True

    def _run_out(self) -> None:
        self._waited = self.slow = True
        self._client.wake()  # The silence may be our own socket's.
