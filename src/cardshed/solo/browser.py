"""Joins the bots to the arithmetic that the browser's worker brings, since it has no numpy."""

from types import SimpleNamespace
from typing import Any

from cardshed.bots.matrix import install_arithmetic


def use_javascript(arithmetic: Any) -> None:
    install_arithmetic(
        SimpleNamespace(
            from_bytes=arithmetic.from_bytes,
            from_floats=arithmetic.from_floats,
            to_floats=lambda matrix: arithmetic.to_floats(matrix).to_bytes(),
            dense=arithmetic.dense,
        )
    )
