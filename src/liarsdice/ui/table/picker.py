"""Composing a bid. The picker only ever stands on a legal one."""

from __future__ import annotations

from liarsdice.rules import FACES, Bid, View

_SAFE_OPENING = 0.8
_NEARLY_AS_LIKELY = 0.8


class Picker:
    """A face, a quantity and perhaps zhai, for one turn. `bid` is None when no bid is legal."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._legal = view.legal_bids()
        self._least: dict[tuple[int, bool], Bid] = {}
        for bid in self._legal:
            self._least.setdefault((bid.face, bid.zhai), bid)
        self.faces = sorted({face for face, _ in self._least})
        self._wanted = 0
        """The quantity that the player has set, if any."""
        self.bid = self._raise() if view.bids else self._opening()
        self._zhai = self.zhai
        """How the player left the switch. A face that allows only the other way overrides it."""

    def _raise(self) -> Bid | None:
        """The lowest raise that is nearly as likely as any. The very lowest can be hopeless."""
        chances = {bid: self.view.chance(bid) for bid in self._least.values()}
        enough = _NEARLY_AS_LIKELY * max(chances.values(), default=0)
        return next((bid for bid, chance in chances.items() if chance >= enough), None)

    def _opening(self) -> Bid:
        """A modest bid on the best face held, to save a climb from one 2."""
        view, suits = self.view, [bid.suit for bid in self._least.values()]
        suit = max(suits, key=lambda suit: (view.ones.sides(suit), view.held(suit), suit))
        in_suit = [bid for bid in self._legal if bid.suit == suit]
        return max((b for b in in_suit if view.chance(b) >= _SAFE_OPENING), default=in_suit[0])

    def _on(self, face: int, zhai: bool) -> Bid | None:
        """With the quantity that the player set, or else the least legal."""
        least = self._least.get((face, zhai))
        return least and least.at(max(self._wanted, least.quantity))

    def choose_face(self, face: int) -> None:
        """Move to another face, if it has a legal bid."""
        if self.bid and face != self.bid.face:
            self.bid = self._on(face, self._zhai) or self._on(face, not self._zhai) or self.bid

    def step_face(self, step: int) -> None:
        """Move to the nearest legal face on that side."""
        if self.bid:
            beyond = [face for face in FACES[::step] if (face - self.bid.face) * step > 0]
            self.choose_face(next((face for face in beyond if face in self.faces), self.bid.face))

    @property
    def zhai(self) -> bool:
        """Whether the switch is on. Where there is one, it always is for a bid on 1s."""
        return bool(self.bid and self.view.ones.is_zhai(self.bid.suit))

    def switched(self) -> Bid | None:
        """The bid with the switch the other way, if there is a legal one on this face."""
        return self.bid and self._on(self.bid.face, not self.bid.zhai)

    def switch(self) -> None:
        """Turn zhai on or off, if that is legal."""
        if bid := self.switched():
            self.bid, self._zhai = bid, bid.zhai

    def stepped(self, step: int) -> Bid | None:
        """The bid with that many more dice, if it is legal."""
        bid = self.bid and self.bid.at(self.bid.quantity + step)
        return bid if bid in self._legal else None

    def step_quantity(self, step: int) -> None:
        """Change the quantity, as far as is legal."""
        if bid := self.stepped(step):
            self.bid, self._wanted = bid, bid.quantity
