"""Writing a network in the form that the page reads, and reading it back."""

import numpy as np
import torch
from torch import nn

from liarsdice.bots.master import features as f
from liarsdice.bots.master.network import HEADER, HIDDEN_BITS, ONE
from tools.training.bulk.compiled import Array
from tools.training.bulk.model import CALLS, CROWD, Model, Shape

_READ_FEATURES = ("face_in", "table_in", "gather")
"""The layers whose last inputs are features, which are in other units than outputs."""


def network_bytes(
    model: Model, face_outputs: int = f.STEPS, table_outputs: int = CALLS, bits: int = 8
) -> bytes:
    """A model in whole weights, with only its first few outputs. By default, its policy."""
    layers = {
        name: [layer.weight.detach().double().numpy().T.copy(), _bias(layer)]
        for name, layer in model.named_children()
        if isinstance(layer, nn.Linear)
    }
    for name in _READ_FEATURES:
        layers[name][0][-model.width :] *= ONE / f.UNIT
    for name, outputs in (("face_out", face_outputs), ("table_out", table_outputs)):
        layers[name] = [values[..., :outputs] for values in layers[name]]

    # A layer whose sums could overflow gives up bits, down to eight.
    sizes = dict.fromkeys(layers, bits)
    while True:
        shifts = {name: shift_for(w, sizes[name]) for name, (w, _) in layers.items()}
        # Layers whose sums are added together need the same scale.
        for one, other in (("face_in", "table_in"), ("face_mid", "scatter")):
            shifts[one] = shifts[other] = min(shifts[one], shifts[other])
        whole = {
            name: (np.rint(w * 2 ** shifts[name]), np.rint((b * ONE + 0.5) * 2 ** shifts[name]))
            for name, (w, b) in layers.items()
        }
        if not (overflowing := _overflowing(whole, shifts)):
            break
        for name in overflowing:
            sizes[name] -= 1
            if sizes[name] < 8:
                raise OverflowError(f"the sums of {name} may not fit in 31 bits")
    width = -(-bits // 8)
    return b"".join(layer_bytes(w, b, shifts[name], width) for name, (w, b) in whole.items())


@torch.no_grad()
def model_of(data: bytes, shape: Shape = CROWD) -> Model:
    """The model with exactly these weights. Any more columns and outputs in `shape` get zeros."""
    model, at, width = Model(shape), 0, HEADER.unpack_from(data)[0]
    for name, layer in model.named_children():
        assert isinstance(layer, nn.Linear)
        weights, bias, at = read_layer(data, at)
        if name in _READ_FEATURES:
            weights[-width:] *= f.UNIT / ONE
        layer.weight.zero_()[: len(bias), : len(weights)] = torch.from_numpy(weights.T)
        if layer.bias is not None:
            layer.bias[: len(bias)] = torch.from_numpy(bias)
    return model


def layer_bytes(weights: Array, bias: Array, shift: int, width: int) -> bytes:
    """A layer as `Layer` reads it, from whole numbers. A weight takes `width` bytes."""
    stored = (weights + 256**width // 2).astype(f"<u{width}", order="C")
    return (
        HEADER.pack(*weights.shape, shift, width)
        + bias.astype("<i4").tobytes()
        + stored.view(np.uint8).reshape(-1, width).T.tobytes()
    )


def read_layer(data: bytes, at: int, one: int = ONE) -> tuple[Array, Array, int]:
    """A stored layer's weights and biases in floating point, and where the next layer starts."""
    inputs, outputs, shift, width = HEADER.unpack_from(data, at)
    bias = np.frombuffer(data, "<i4", outputs, at + HEADER.size)
    at += HEADER.size + bias.nbytes
    stored = np.frombuffer(data, np.uint8, width * inputs * outputs, at)
    whole = 256 ** np.arange(width) @ stored.reshape(width, -1) - 256**width // 2
    weights = whole.reshape(inputs, outputs) / 2**shift
    return weights, (bias / 2**shift - 0.5) / one, at + stored.nbytes


def shift_for(weights: Array, bits: int = 8) -> int:
    """The power of two that best fits weights to `bits`, and leaves a lane room for its output."""
    largest = np.abs(weights).max(initial=1e-6)
    return min(int(np.log2((2 ** (bits - 1) - 1) / largest)), 31 - HIDDEN_BITS)


def _bias(layer: nn.Linear) -> Array:
    return np.zeros(layer.out_features) if layer.bias is None else layer.bias.detach().numpy()


def _overflowing(layers: dict[str, tuple[Array, Array]], shifts: dict[str, int]) -> list[str]:
    """The layers that any features at all could drive past a lane's 31 bits."""
    found: list[str] = []

    def most(**inputs: Array) -> Array:
        high, low = (
            sum(
                x @ np.maximum(sign * layers[n][0], 0) + abs(layers[n][1])
                for n, x in inputs.items()
            )
            for sign in (1, -1)
        )
        if np.max([high, low]) >= 2**31:
            found.extend(inputs)
        return np.minimum(np.asarray(high) / 2 ** shifts[next(iter(inputs))], 2**HIDDEN_BITS)

    row = np.full(len(layers["face_in"][0]), 255.0)
    face = most(face_in=row, table_in=row)
    table = most(gather=np.concatenate([6 * face, face, row]))
    table += most(think=table)
    most(table_out=table)
    most(face_out=most(face_mid=face, scatter=table))
    return found
