"""Building blocks for rows of features, which hold one small whole number in each byte."""

from bisect import bisect_right
from collections.abc import Sequence


def one_hot(index: int, width: int) -> bytes:
    """The last place stands for every larger index too."""
    index = min(index, width - 1)
    return bytes(place == index for place in range(width))


def steps(value: float, edges: Sequence[float]) -> bytes:
    """A one for each edge that the value has not reached."""
    return bytes(value < edge for edge in edges)


def bucket(value: float, edges: Sequence[float]) -> bytes:
    """A one for the span between edges in which the value lies."""
    return one_hot(bisect_right(edges, value), len(edges) + 1)


def packed(row: bytes, offset: int = 0) -> int:
    """A row as an integer, since one addition of those then adds up whole rows."""
    return int.from_bytes(row, "little") << 8 * offset


CARD_COUNTS = tuple(steps(count, (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14)) for count in range(21))
