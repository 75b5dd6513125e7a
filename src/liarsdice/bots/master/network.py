"""A neural network on integers alone, so that every Python gives the same answer.

The weights that one input feeds are packed into one big integer, 32 bits to an output. A layer is
then one multiplication for each input that is not zero.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from struct import Struct

from liarsdice.bots.master.features import ROWS, STEPS, UNIT

ONE = 2 * UNIT
"""What 1.0 is, in every layer's output."""

HEADER = Struct("<HHBB")
"""A stored layer's inputs, outputs, shift and bytes a weight. Then come a 32-bit bias for each
output, the weights' low bytes input by input, and any high bytes. Half of the range is added."""

HIDDEN_BITS = 16
"""A hidden output keeps this many bits: far more than play needs, and it bounds the next sums."""

_LANE = 4


class Layer:
    """Signed weights. Sums must stay within 31 bits, which the exporter checks."""

    def __init__(self, data: bytes, start: int) -> None:
        inputs, outputs, self._shift, width = HEADER.unpack_from(data, start)
        self._lanes = Struct(f"<{outputs}i")
        size, start = self._lanes.size, start + HEADER.size
        self._ones = int.from_bytes((1).to_bytes(_LANE, "little") * outputs, "little")
        self._signs = self._ones << 31
        # With 2**31 added to every lane, none can borrow from its neighbour.
        self.bias = int.from_bytes(data[start : start + size], "little") ^ self._signs
        self.end, wide = start + size, bytearray(inputs * size)
        for byte in range(width):
            start, self.end = self.end, self.end + inputs * outputs
            wide[byte::_LANE] = data[start : self.end]
        half = self._ones << 8 * width - 1
        self._columns = [
            int.from_bytes(wide[at : at + size], "little") - half
            for at in range(0, len(wide), size)
        ]

    def weigh(self, inputs: Sequence[int], onto: int = 0) -> int:
        """The packed sums of weights times inputs, added to the packed sums `onto`."""
        products: Iterable[int] = map(mul, compress(self._columns, inputs), filter(None, inputs))
        return sum(products, onto)

    def rectified(self, sums: int) -> tuple[int, ...]:
        """Unpack sums that include one bias, with the negative ones made zero."""
        positive = sums & self._signs
        kept = (positive >> 31 - HIDDEN_BITS) - (positive >> 31)
        return self._lanes.unpack((sums >> self._shift & kept).to_bytes(self._lanes.size, "little"))

    def linear(self, inputs: Sequence[int]) -> list[int]:
        """The layer's outputs, which may be negative."""
        sums = self.weigh(inputs, self.bias) ^ self._signs
        lanes = self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))
        return [lane >> self._shift for lane in lanes]

    def hidden(self, inputs: Sequence[int]) -> tuple[int, ...]:
        """The layer's outputs, with the negative ones made zero."""
        return self.rectified(self.weigh(inputs, self.bias))


class Network:
    """Two layers shared by the six faces, with two for the whole table between them."""

    def __init__(self, data: bytes) -> None:
        layers = [Layer(data, 0)]
        while layers[-1].end < len(data):
            layers.append(Layer(data, layers[-1].end))
        (self._face_in, self._table_in, self._gather, self._think) = layers[:4]
        (self._scatter, self._face_mid, self._face_out, self._table_out) = layers[4:]

    def outputs(self, features: Sequence[int]) -> tuple[list[list[int]], list[int]]:
        """The outputs for each row's face, and for the table, in units of `1 / ONE`."""
        width = len(features) // ROWS
        *rows, about_table = (features[at : at + width] for at in range(0, len(features), width))
        shared = self._table_in.weigh(about_table, self._table_in.bias)
        faces = [self._table_in.rectified(self._face_in.weigh(row, shared)) for row in rows]
        table = self._gather.hidden([*map(sum, zip(*faces, strict=True)), *faces[0], *about_table])
        table = tuple(map(sum, zip(table, self._think.hidden(table), strict=True)))
        shared = self._scatter.weigh(table, self._scatter.bias)
        faces = [self._scatter.rectified(self._face_mid.weigh(face, shared)) for face in faces]
        return [self._face_out.linear(face) for face in faces], self._table_out.linear(table)

    def logits(self, features: Sequence[int]) -> list[int]:
        """A logit for each of the offers."""
        faces, table = self.outputs(features)
        return [logit for face in faces for logit in face[:STEPS]] + table
