"""The Muon optimiser. PyTorch's always works in bfloat16, which crawls on a CPU without it."""

from collections.abc import Iterable

import torch

from tools.training.bulk.model import FAST

_MOMENTUM, _DECAY = 0.95, 0.01
_QUINTIC, _REPEATS = (3.4445, -4.775, 2.0315), 5
"""A polynomial that, repeated, takes every singular value to about 1."""


class Muon(torch.optim.Optimizer):
    """Steps along each matrix's orthogonalised momentum, about as far as Adam would."""

    def __init__(self, matrices: Iterable[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    def step(self) -> None:  # type: ignore[override]
        """Take one step down the gradients."""
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            way = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.data.mul_(1 - group["lr"] * _DECAY)
            matrix.data.sub_(way, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    if len(matrix) > len(matrix.T):
        return _orthogonalised(matrix.T).T
    first, third, fifth = _QUINTIC
    matrix = matrix.to(FAST)
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_REPEATS):
        square = matrix @ matrix.T
        matrix = matrix.addmm(
            square.addmm(square, square, beta=third, alpha=fifth), matrix, beta=first
        )
    return matrix
