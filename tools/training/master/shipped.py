"""Master's networks, between PyTorch and the files that are shipped."""

from liarsdice.bots.master.data import read
from liarsdice.bots.master.player import FADING
from tools.training.bulk.export import model_of, network_bytes
from tools.training.bulk.model import CROWD, WORLD, Model
from tools.training.bulk.rollout import Rival, network_rival
from tools.training.master.heads_up.network import DUEL, duel_rival


def duel_bytes(model: Model) -> bytes:
    """The network for two seats, whole. In 8 bits, its rounding errors could be exploited."""
    return network_bytes(model, DUEL.face_outputs, DUEL.table_outputs, bits=12)


def world_bytes(model: Model) -> bytes:
    """The policy for the other games. It plays duels too, so it has the same 12 bits."""
    return network_bytes(model, bits=12)


def shipped_model(name: str) -> Model:
    """One of the shipped networks."""
    return model_of(read(f"{name}.bin"), {"duel": DUEL, "crowd": CROWD, "world": WORLD}[name])


def shipped_rival(name: str) -> Rival:
    """One of the shipped networks, playing in bulk with Master's own cut-off for rare moves."""
    rival = duel_rival if name == "duel" else network_rival
    return rival(shipped_model(name), FADING[-1] / FADING[0])
