"""The arithmetic behind the network: numpy natively, and whatever the browser installs.

A matrix is a flat run of float32 values in row-major order. It has no shape of its own, and it is
opaque to Python, so it can stay on the JavaScript side as a `Float32Array`.
`web/src/solo/arithmetic.ts` is that side.
"""

from typing import Any, Protocol, TypeVar

Matrix = TypeVar("Matrix")


class Arithmetic(Protocol[Matrix]):
    def from_bytes(self, data: bytes, /) -> Matrix:
        """A matrix with one value, from 0 to 255, for each byte."""

    def from_floats(self, data: bytes, /) -> Matrix:
        """A matrix from little-endian float32 values."""

    def to_floats(self, matrix: Matrix, /) -> bytes:
        """The reverse of `from_floats`."""

    def dense(
        self, rows: Matrix, weights: Matrix, width: int, addend: Matrix, relu: bool, /
    ) -> Matrix:
        """`rows @ weights + addend`, with negative values made zero if `relu`.

        `weights` has `width` columns, which fixes the shape of `rows`. `addend` is one row, which
        is added to every row of the product, or as many rows as the product has.
        """


_installed: Arithmetic[Any] | None = None


def install_arithmetic(replacement: Arithmetic[Any] | None) -> None:
    """Use this instead of numpy from now on; None goes back to numpy."""
    global _installed
    _installed = replacement


def arithmetic() -> Arithmetic[Any]:
    if _installed is not None:
        return _installed
    from cardshed.bots.numpy_matrix import NUMPY

    return NUMPY
