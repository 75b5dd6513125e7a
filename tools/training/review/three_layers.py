"""Networks of three plain layers, between PyTorch and the bytes that the review runs."""

from itertools import pairwise

import numpy as np
import torch
from torch import nn

from tools.training.bulk.export import layer_bytes, read_layer, shift_for

_BITS, _BYTES = 12, 2


def small_network(sizes: tuple[int, ...]) -> nn.Sequential:
    """With that many inputs, hidden units and outputs."""
    first, second, last = (nn.Linear(*size) for size in pairwise(sizes))
    return nn.Sequential(first, nn.ReLU(), second, nn.ReLU(), last)


def small_bytes(network: nn.Sequential, one: int) -> bytes:
    """The weights to ship, for inputs and outputs in which `one` stands for 1.0."""
    parts = []
    for layer in network[::2]:
        weight, bias = layer.weight.detach().numpy().T, layer.bias.detach().numpy()
        shift = shift_for(weight, _BITS)
        whole = np.rint(weight * 2**shift), np.rint((bias * one + 0.5) * 2**shift)
        parts.append(layer_bytes(*whole, shift, _BYTES))
    return b"".join(parts)


@torch.no_grad()
def load_small(data: bytes, sizes: tuple[int, ...], one: int) -> nn.Sequential:
    """The network that `small_bytes` wrote."""
    network, at = small_network(sizes), 0
    for layer in network[::2]:
        weights, bias, at = read_layer(data, at, one)
        layer.weight[:], layer.bias[:] = torch.from_numpy(weights.T), torch.from_numpy(bias)
    return network
