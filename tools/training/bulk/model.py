"""The network in floating point. `liarsdice.bots.master.network` is its integer twin."""

import os
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from liarsdice.bots.master import features as f
from liarsdice.bots.master import world
from tools.training.bulk.compiled import Array

# A bid is too high, exact, or has dice to spare.
VERDICTS = 3
# A face's outputs: a logit for each step; then, by step and verdict, what the bid is worth given
# that verdict, and the verdict's logit. Only the first STEPS are shipped.
WORTH = f.STEPS
BELIEF = WORTH + f.STEPS * VERDICTS
FACE_OUTPUTS = BELIEF + f.STEPS * VERDICTS
# The table's outputs: the three calls' logits; then, by the standing bid's verdict, what a pass
# is worth, and the verdict's logit.
CALLS = f.OFFERS - f.LIAR
PASS_WORTH = CALLS
STANDING_BELIEF = PASS_WORTH + VERDICTS
TABLE_OUTPUTS = STANDING_BELIEF + VERDICTS

# bfloat16 doubles the speed where the CPU has it, and is far slower where it has not.
# It also changes which moves a seed draws, so FULL_PRECISION=1 turns it off.
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # noqa: SLF001
_HALVED = _HAS_BFLOAT16 and not os.environ.get("FULL_PRECISION")
FAST = torch.bfloat16 if _HALVED else torch.float32


class Shape(NamedTuple):
    """The sizes of a network's rows of features, hidden layers and outputs."""

    width: int
    face_units: int
    table_units: int
    face_outputs: int
    table_outputs: int


CROWD = Shape(f.WIDTH, 64, 128, FACE_OUTPUTS, TABLE_OUTPUTS)
WORLD = CROWD._replace(width=world.WIDTH)


class Model(nn.Module):
    """Two layers shared by the six faces, with two for the whole table between them."""

    def __init__(self, shape: Shape = CROWD) -> None:
        super().__init__()
        width, face, table = shape.width, shape.face_units, shape.table_units
        self.face_in = nn.Linear(width, face, bias=False)
        self.table_in = nn.Linear(width, face)
        self.gather = nn.Linear(2 * face + width, table)
        self.think = nn.Linear(table, table)
        self.scatter = nn.Linear(table, face)
        self.face_mid = nn.Linear(face, face, bias=False)
        self.face_out = nn.Linear(face, shape.face_outputs)
        self.table_out = nn.Linear(table, shape.table_outputs)
        for head in (self.face_out, self.table_out):
            nn.init.zeros_(head.weight)
            nn.init.zeros_(head.bias)

    @property
    def width(self) -> int:
        """The columns in each row of features."""
        return self.face_in.in_features

    def forward(self, features: Tensor, dtype: torch.dtype = FAST) -> tuple[Tensor, Tensor]:
        """From features[row, position, column] to the faces' outputs and the table's."""

        def through(layer: nn.Linear, inputs: Tensor) -> Tensor:
            bias = None if layer.bias is None else layer.bias.to(dtype)
            return linear(inputs, layer.weight.to(dtype), bias)

        rows = features.to(dtype).mul_(1 / f.UNIT)
        about_table = rows[f.TABLE_ROW]
        faces = (
            through(self.face_in, rows[: f.TABLE_ROW]) + through(self.table_in, about_table)
        ).relu_()
        table = through(self.gather, torch.cat([faces.sum(0), faces[0], about_table], 1)).relu_()
        table = table + through(self.think, table).relu_()
        faces = (through(self.face_mid, faces) + through(self.scatter, table)).relu_()
        return through(self.face_out, faces).float(), through(self.table_out, table).float()

    @torch.no_grad()
    def outputs(self, features: Array, dtype: torch.dtype = FAST) -> tuple[Array, Array]:
        """The same for features[position, feature], between numpy arrays."""
        faces, table = self(rows_of(features), dtype)
        return faces.numpy(), table.numpy()


def rows_of(features: Array) -> Tensor:
    """From features[position, feature] to what a model takes, with blank positions added."""
    # The CPU kernels are built anew for each batch size, so keep to a few sizes.
    count = len(features)
    grain = max(16, 1 << max(count.bit_length() - 3, 0))
    by_row = features.reshape(count, f.ROWS, -1).swapaxes(0, 1)
    rows = np.zeros((f.ROWS, -(-count // grain) * grain, by_row.shape[2]), np.uint8)
    rows[:, :count] = by_row
    return torch.from_numpy(rows)
