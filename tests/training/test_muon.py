import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import torch

from tools.training.bulk.learner import descend
from tools.training.bulk.muon import Muon


@pytest.mark.parametrize("shape", [(8, 24), (24, 8)])
def test_it_steps_as_pytorchs_does(shape):
    torch.manual_seed(0)
    ours, theirs = (torch.zeros(shape, requires_grad=True) for _ in range(2))
    known = torch.optim.Muon([theirs], weight_decay=0.01, adjust_lr_fn="match_rms_adamw")
    optimisers = Muon([ours]), known
    for _ in range(5):
        theirs.grad = torch.randn(shape)
        ours.grad = theirs.grad.clone()
        descend(optimisers, 0.1)
    assert (ours - theirs).norm() < 0.05 * theirs.norm()
