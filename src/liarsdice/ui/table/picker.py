"""Composing a bid. The picker only ever stands on a legal one."""

from __future__ import annotations

from liarsdice.rules import FACES, Bid, View

_SAFE_OPENING = 0.8
_NEARLY_AS_LIKELY = 0.8


class Picker:
    """A face and a quantity for one turn. `bid` is None when no bid is legal."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._legal = view.legal_bids()
        self._least: dict[int, Bid] = {}
        for bid in self._legal:
            self._least.setdefault(bid.face, bid)
        self.faces = sorted(self._least)
        self._wanted = 0
        """The quantity that the player has set, if any."""
        self.bid = self._raise() if view.bids else self._opening()

    def _raise(self) -> Bid | None:
        """The lowest raise that is nearly as likely as any. The very lowest can be hopeless."""
        chances = {bid: self.view.chance(bid) for bid in self._least.values()}
        enough = _NEARLY_AS_LIKELY * max(chances.values(), default=0)
        return next((bid for bid, chance in chances.items() if chance >= enough), None)

    def _opening(self) -> Bid:
        """A modest bid on the best face held, to save a climb from one 2."""
        view = self.view
        face = max(self.faces, key=lambda face: (view.ones.sides(face), view.held(face), face))
        on_face = [bid for bid in self._legal if bid.face == face]
        return max((b for b in on_face if view.chance(b) >= _SAFE_OPENING), default=on_face[0])

    def choose_face(self, face: int) -> None:
        """Move to another face: with the quantity that the player set, or else the least legal."""
        if self.bid and face != self.bid.face and face in self.faces:
            self.bid = Bid(max(self._wanted, self._least[face].quantity), face)

    def step_face(self, step: int) -> None:
        """Move to the nearest legal face on that side."""
        if self.bid:
            beyond = [face for face in FACES[::step] if (face - self.bid.face) * step > 0]
            self.choose_face(next((face for face in beyond if face in self.faces), self.bid.face))

    def stepped(self, step: int) -> Bid | None:
        """The bid with that many more dice, if it is legal."""
        bid = self.bid and Bid(self.bid.quantity + step, self.bid.face)
        return bid if bid in self._legal else None

    def step_quantity(self, step: int) -> None:
        """Change the quantity, as far as is legal."""
        if bid := self.stepped(step):
            self.bid, self._wanted = bid, bid.quantity
