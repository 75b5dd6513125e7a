"""This device's secrets, and what it has already given away."""

from liarsdice.engine import Chain
from liarsdice.engine.chains import MAX_LINKS, digest
from liarsdice.live.messages import Open
from liarsdice.live.position import Position


class Device:
    def __init__(self, key: str, secret: str, topic: str) -> None:
        self.key, self._secret = key, f"{secret}/{topic}/{key}"
        self._opened: dict[str, set[tuple[int, str]]] = {}

    def chain(self, game_number: int, computer_seat: int = 0) -> Chain:
        """The whole chain of this device's person, or of a computer seat. Each game has its own."""
        return Chain(MAX_LINKS, self._derived("chain", game_number, computer_seat))

    def choice_seed(self, game_number: int, computer_seat: int) -> str:
        """What a computer seat's choices are drawn from. It is never sent."""
        return self._derived("choices", game_number, computer_seat)

    def note(self, cup: Open) -> None:
        """This device has opened those links."""
        self._opened.setdefault(cup.game, set()).add((cup.number, cup.at))

    def has_opened_in(self, game_id: str) -> bool:
        return game_id in self._opened

    def may_open(self, game_id: str, position: Position) -> bool:
        """Whether the dice that an opening there would settle or deal are still secret."""
        number = game_id.partition("-")[0]
        if any(other != game_id and other.startswith(f"{number}-") for other in self._opened):
            return False
        return not any(
            opened > position.number
            or (opened == position.number and at != position.id and not position.shaking)
            for opened, at in self._opened.get(game_id, ())
        )

    def _derived(self, purpose: str, game_number: int, seat: int) -> str:
        return digest(f"liarsdice-{purpose}/{self._secret}/{game_number}/{seat}")
