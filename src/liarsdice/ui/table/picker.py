"""Composing a bid. The picker only ever stands on a legal one."""

from __future__ import annotations

from liarsdice.rules import FACES, Bid, View

_SAFE_OPENING = 0.8


class Picker:
    """A face and a quantity for one turn. `bid` is None when no bid is legal."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._legal = view.legal_bids()
        self.faces = sorted({bid.face for bid in self._legal})
        self.bid = next(iter(self._legal), None) if view.bids else self._opening()

    def _opening(self) -> Bid:
        """A modest bid on the best face held, to save a climb from one 2."""
        view = self.view
        face = max(self.faces, key=lambda face: (view.ones.sides(face), view.held(face), face))
        on_face = [bid for bid in self._legal if bid.face == face]
        return max((b for b in on_face if view.chance(b) >= _SAFE_OPENING), default=on_face[0])

    def choose_face(self, face: int) -> None:
        """Move to the least legal quantity of another face."""
        if self.bid and face != self.bid.face and face in self.faces:
            self.bid = next(bid for bid in self._legal if bid.face == face)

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
        self.bid = self.stepped(step) or self.bid
