"""The network's arithmetic in numpy. The browser has no numpy, and never imports this."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]


class NumpyArithmetic:
    def from_bytes(self, data: bytes) -> Floats:
        return np.frombuffer(data, np.uint8).astype(np.float32)

    def from_floats(self, data: bytes) -> Floats:
        return np.frombuffer(data, "<f4")

    def to_floats(self, matrix: Floats) -> bytes:
        return matrix.astype("<f4").tobytes()

    def dense(
        self, rows: Floats, weights: Floats, width: int, addend: Floats, relu: bool
    ) -> Floats:
        weights = weights.reshape(-1, width)
        result: Floats = rows.reshape(-1, len(weights)) @ weights
        result += addend.reshape(-1, width)
        return np.maximum(result, 0, out=result) if relu else result


NUMPY = NumpyArithmetic()
