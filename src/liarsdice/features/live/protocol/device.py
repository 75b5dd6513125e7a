"""This device's secrets, and what it has already given away."""

from liarsdice.engine import Chain
from liarsdice.engine.chains import MAX_LINKS, digest
from liarsdice.features.live.protocol.messages import Join, Open
from liarsdice.features.live.protocol.position import Position


class Device:
    def __init__(self, key: str, secret: str, topic: str) -> None:
        self.key, self._secret = key, f"{secret}/{topic}/{key}"
        self._opened: dict[str, set[tuple[int, str]]] = {}
        self.last_asked = 0
        """The number of the latest game that this device has asked for a seat in."""
        self._trusting: set[int] = set()

    def chain(self, game_number: int, computer_seat: int = 0) -> Chain:
        """The whole chain of this device's person, or of a computer seat. Each game has its own."""
        text = f"liarsdice-chain/{self._secret}/{game_number}/{computer_seat}"
        return Chain(MAX_LINKS, digest(text))

    def note(self, cup: Open) -> None:
        """This device has opened those links."""
        self._opened.setdefault(cup.game, set()).add((cup.number, cup.at))

    def note_join(self, join: Join) -> None:
        """Only a join from release 1.1.0 agrees to a start that leaves computer seats unchecked."""
        self.last_asked = max(self.last_asked, join.game_number)
        if join.version == 1:
            self._trusting.add(join.game_number)

    def last_opened(self, game_id: str) -> int:
        """The highest link number that this device has opened in that game; 0 if none."""
        return max((number for number, _ in self._opened.get(game_id, ())), default=0)

    def may_open(self, game_id: str, position: Position, trusting: bool) -> bool:
        """Whether the dice that an opening there would settle or deal are still secret."""
        number = game_id.partition("-")[0]
        if trusting and int(number) not in self._trusting:
            return False
        if any(other != game_id and other.startswith(f"{number}-") for other in self._opened):
            return False
        return not any(
            opened > position.number
            or (opened == position.number and at != position.id and not position.shaking)
            for opened, at in self._opened.get(game_id, ())
        )
