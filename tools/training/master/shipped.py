"""Master's networks, between PyTorch and the files that are shipped."""

from liarsdice.bots.master.data import read
from liarsdice.bots.master.player import FADING
from tools.training.bulk.export import model_of, network_bytes
from tools.training.bulk.model import CROWD, WORLD, Model
from tools.training.bulk.rollout import Rival, network_rival
from tools.training.master.heads_up.network import DUEL, duel_rival

WORLD_DUEL_BITS = 9
_SHAPES = {"crowd": CROWD, "duel": DUEL, "world": WORLD, "world-duel": DUEL}


def duel_bytes(model: Model, bits: int = 12) -> bytes:
    """The network for two seats, whole. In 8 bits, its rounding errors could be exploited."""
    return network_bytes(model, DUEL.face_outputs, DUEL.table_outputs, bits)


def shipped_model(name: str) -> Model:
    """One of the shipped networks."""
    return model_of(read(f"{name}.bin"), _SHAPES[name])


def shipped_rival(name: str) -> Rival:
    """One of the shipped networks, playing in bulk with Master's own cut-off for rare moves."""
    rival = duel_rival if _SHAPES[name] is DUEL else network_rival
    return rival(shipped_model(name), FADING[-1] / FADING[0])
