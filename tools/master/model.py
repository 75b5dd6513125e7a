"""The network in floating point. `liarsdice.bots.master.network` is its integer twin."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from liarsdice.bots.master import features as f
from tools.master.compiled import Array

FACE_UNITS, TABLE_UNITS = 64, 128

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
_FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Model(nn.Module):
    """Two layers shared by the six faces, with two for the whole table between them."""

    def __init__(self) -> None:
        super().__init__()
        self.face_in = nn.Linear(f.WIDTH, FACE_UNITS, bias=False)
        self.table_in = nn.Linear(f.WIDTH, FACE_UNITS)
        self.gather = nn.Linear(2 * FACE_UNITS + f.WIDTH, TABLE_UNITS)
        self.think = nn.Linear(TABLE_UNITS, TABLE_UNITS)
        self.scatter = nn.Linear(TABLE_UNITS, FACE_UNITS)
        self.face_mid = nn.Linear(FACE_UNITS, FACE_UNITS, bias=False)
        self.face_out = nn.Linear(FACE_UNITS, FACE_OUTPUTS)
        self.table_out = nn.Linear(TABLE_UNITS, TABLE_OUTPUTS)
        for head in (self.face_out, self.table_out):
            nn.init.zeros_(head.weight)
            nn.init.zeros_(head.bias)

    def forward(self, features: Tensor, dtype: torch.dtype = _FAST) -> tuple[Tensor, Tensor]:
        """From features[row, position, column] to the faces' outputs and the table's."""

        def through(layer: nn.Linear, inputs: Tensor) -> Tensor:
            bias = None if layer.bias is None else layer.bias.to(dtype)
            return linear(inputs, layer.weight.to(dtype), bias)

        rows = features.to(dtype).mul_(1 / f.UNIT)
        faces = (through(self.face_in, rows[:6]) + through(self.table_in, rows[6])).relu_()
        table = through(self.gather, torch.cat([faces.sum(0), faces[0], rows[6]], 1)).relu_()
        table = table + through(self.think, table).relu_()
        faces = (through(self.face_mid, faces) + through(self.scatter, table)).relu_()
        return through(self.face_out, faces).float(), through(self.table_out, table).float()

    @torch.no_grad()
    def outputs(self, features: Array, dtype: torch.dtype = _FAST) -> tuple[Array, Array]:
        """The same for features[position, feature], between numpy arrays."""
        # The CPU kernels are built anew for each batch size, so keep to a few sizes.
        count = len(features)
        grain = max(16, 1 << max(count.bit_length() - 3, 0))
        rows = np.zeros((7, -(-count // grain) * grain, f.WIDTH), np.uint8)
        rows[:, :count] = features.reshape(count, 7, f.WIDTH).swapaxes(0, 1)
        faces, table = self(torch.from_numpy(rows), dtype)
        return faces.numpy(), table.numpy()
