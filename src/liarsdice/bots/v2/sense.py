"""Which of the network's offers a person would consider. Training compiles this with numba."""

from collections.abc import Sequence

from liarsdice.bots.master import features as f


def is_sensible(position: Sequence[int], total: int, offer: int) -> bool:
    """Whether a legal offer is not far below the average count, nor ruled out by the mover's dice.

    Over a bid that they know to be false, only Liar! is.
    """
    hidden = total - position[f.COUNTS + position[f.MOVER]]
    quantity, face = divmod(f.standing_bid(position), 8)
    needed = quantity - f.held_of(position, face) if quantity else 0
    if offer == f.LIAR:
        return needed > 0
    if needed > hidden:
        return False
    if offer > f.LIAR:
        return offer == f.PASS or needed >= 0
    face = f.face_of(position, offer // f.STEPS)
    quantity = f.offered(position, total, face, offer % f.STEPS)
    average = (total * f.sides_of(position, face) + 3) // 6
    return average - 1 <= quantity <= f.held_of(position, face) + hidden
