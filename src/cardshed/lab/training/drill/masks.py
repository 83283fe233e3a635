"""`features.masks` and `features.plans` for an array of hands, without house rules."""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np

from cardshed.bots.features import masks
from cardshed.bots.features import plans as plan
from cardshed.bots.features.masks import FIRST_SUIT, RANK_SLOTS
from cardshed.bots.features.plans import FLUSH, RUN_COST, SET_COSTS, STRAIGHT
from cardshed.lab.training.rooms import Array, matrix

# These only shift and combine bits, so they take arrays as they are.
ranks_held, without_lowest_suits, straight_tops, suited_tops = cast(
    list[Callable[[Array], Array]],
    [masks.ranks_held, masks.without_lowest_suits, plan.straight_tops, plan.suited_tops],
)
_STRAIGHT_TOPS = [1 << 4 * rank for rank in range(4, 12)]
_RUN_TYPES = np.array([STRAIGHT] * len(_STRAIGHT_TOPS) + [FLUSH] * 4)
_COSTS = np.array([(0,) * RANK_SLOTS, *SET_COSTS])[:, ::-1]
_FOUR_COUNTS = matrix([masks.rank_counts(mask)[-4:] for mask in range(1 << 16)]).view(np.uint32)
_LOW_HALVES = 0x0F0F0F0F0F0F0F0F


def bit_length(mask: Array) -> Array:
    length: Array = np.frexp(mask.astype(float))[1].astype(np.uint64)
    return length


def bar_above(mask: Array, suit_order: bool) -> Array:
    return bit_length(mask) if suit_order else bit_length(mask) + 3 & 0xFC


def mirrored(mask: Array, where: Array) -> Array:
    swapped = mask.byteswap()
    turned = ((swapped & _LOW_HALVES) << 4 | swapped >> 4 & _LOW_HALVES) >> 64 - masks.MASK_BITS
    return np.where(where, turned, mask)


def rank_counts(mask: Array) -> Array:
    quarters = np.ascontiguousarray(mask).view(np.uint16).reshape(-1, 4)[:, ::-1]
    counts: Array = _FOUR_COUNTS.take(quarters).view(np.uint8)
    return counts[:, -RANK_SLOTS:]


def rank_shape(mask: Array) -> list[Array]:
    counts = rank_counts(mask).copy()
    return [(counts == 1).view(np.uint8), (counts == 2).view(np.uint8), (counts - 2) * (counts > 2)]


class Plans(NamedTuple):
    cost: Array
    rest: Array
    """The cards that the runs leave."""
    runs: list[tuple[Array, Array, Array]]
    """Each names some hands, none of them twice, with the type and the cards of a run in each."""


def plans(hands: Array) -> Plans:
    """The cheapest way to take straights and flushes out of each hand."""
    cost, rest = _COSTS[rank_counts(hands), np.arange(RANK_SLOTS)].sum(1), hands.copy()
    [large] = (np.bitwise_count(hands) >= 5).nonzero()
    candidates = _five_cards(hands[large])
    which, slot = candidates.nonzero()
    if not len(which):
        return Plans(cost, rest, [])

    at, run = large[which], candidates[which, slot]
    then = plans(hands[at] ^ run)
    cheapest_first = np.lexsort((then.cost, at))
    best = cheapest_first[np.diff(at[cheapest_first], prepend=-1) > 0]
    best = best[then.cost[best] + RUN_COST < cost[at[best]]]
    cost[at[best]], rest[at[best]] = then.cost[best] + RUN_COST, then.rest[best]
    runs = [(at[best], _RUN_TYPES[slot[best]], run[best])]
    for owners, types, cards in then.runs:
        kept = np.isin(owners, best)
        runs.append((at[owners[kept]], types[kept], cards[kept]))
    return Plans(cost, rest, runs)


def _five_cards(hands: Array) -> Array:
    """For each hand a column for each of `_RUN_TYPES`, with 0 where it has no such run."""
    spares, tops = without_lowest_suits(hands), straight_tops(hands)
    runs = [(hands ^ spares) & (tops >> 16 & top >> 16) * 0xFFFFF for top in _STRAIGHT_TOPS]
    for suit in range(4):
        suited, paired = hands & FIRST_SUIT << suit, ranks_held(spares) << suit
        while len(at := (np.bitwise_count(suited) > 5).nonzero()[0]):
            spare = suited[at] & paired[at]
            suited[at] ^= 1 << bit_length(np.where(spare, spare, suited[at])) - 1
        runs.append(suited * (np.bitwise_count(suited) == 5))
    return np.column_stack(runs)
