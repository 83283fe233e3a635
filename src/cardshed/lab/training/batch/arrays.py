"""`bots.features.masks` and `rows`, for arrays of masks and of rows."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from cardshed.bots.features import masks, plans
from cardshed.bots.features.masks import FIRST_SUIT, RANK_SLOTS

Array: TypeAlias = NDArray[Any]

SHIFTS = 4 * np.arange(RANK_SLOTS)
"""Where each rank starts in a mask."""

# These are bit arithmetic alone, so they work on arrays as they are.
ranks_held = cast(Callable[[Array], Array], masks.ranks_held)
without_lowest_suits = cast(Callable[[Array], Array], masks.without_lowest_suits)
straight_tops = cast(Callable[[Array], Array], plans.straight_tops)


def sizes(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards)
    return counts


def bit_lengths(cards: Array) -> Array:
    lengths: Array = np.frexp(cards)[1].astype(np.int64)
    return lengths


def suits_by_rank(cards: Array) -> Array:
    """For each mask, the four bits of each rank, from the weakest up."""
    pairs = cards.astype("<i8").view(np.uint8).reshape(-1, 8).astype("<u2")
    suits: Array = ((pairs | pairs << 4) & 0x0F0F).view(np.uint8)[:, :RANK_SLOTS]
    return suits


def mirrored(cards: Array) -> Array:
    low = FIRST_SUIT // 0x11 * 0xF
    swapped: Array = (cards & low) << 4 | cards >> 4 & low
    return (swapped.view(np.uint64).byteswap() >> np.uint64(8)).view(np.int64)


def rank_counts(cards: Array) -> Array:
    return sizes(suits_by_rank(cards))[:, ::-1]


def rank_shape(cards: Array) -> Array:
    counts = np.ascontiguousarray(rank_counts(cards))
    return joined(counts == 1, counts == 2, np.maximum(counts, 2) - 2)


def joined(*parts: Array) -> Array:
    """Rows of features from blocks of columns and from single columns."""
    blocks = [part[:, None] if part.ndim == 1 else part for part in parts]
    return np.concatenate(blocks, axis=1, dtype=np.uint8, casting="unsafe")


def stacked(rows: Iterable[bytes]) -> Array:
    listed = list(rows)
    return np.frombuffer(b"".join(listed), np.uint8).reshape(len(listed), -1)
