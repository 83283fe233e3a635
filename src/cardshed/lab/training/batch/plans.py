"""`bots.features.plans`, for arrays of hands."""

from typing import NamedTuple

import numpy as np

from cardshed.bots.features.masks import FIRST_SUIT, RANK_SLOTS
from cardshed.bots.features.plans import FLUSH, RUN_COST, SET_COSTS, STRAIGHT
from cardshed.lab.training.batch.arrays import (
    SHIFTS,
    Array,
    bit_lengths,
    ranks_held,
    sizes,
    straight_tops,
    suits_by_rank,
    without_lowest_suits,
)

_MOST_RUNS = 2
_SUITS = FIRST_SUIT << np.arange(4)
_COSTS = np.array([[0] * RANK_SLOTS, *SET_COSTS], np.int16).T.ravel()
_COST_ROWS = (len(SET_COSTS) + 1) * np.arange(RANK_SLOTS, dtype=np.uint8)


class Runs(NamedTuple):
    """The straights and flushes that are taken out of each hand."""

    cost: Array
    rest: Array
    types: Array
    bars: Array
    """Like `types`, it has a column for each run. A missing run has 0."""


def best_runs(hands: Array) -> Runs:
    cost = _COSTS.take(sizes(suits_by_rank(hands)) + _COST_ROWS).sum(1)
    types, bars = np.zeros((2, len(hands), _MOST_RUNS), np.int64)
    best = Runs(cost, hands.copy(), types, bars)
    found = zip(_straights(hands), _flushes(hands), strict=True)
    owners, run_types, runs = map(np.concatenate, found)
    if not len(owners):
        return best

    after = best_runs(hands[owners] ^ runs)
    ranked = np.lexsort((after.cost, owners))
    chosen = ranked[np.diff(owners[ranked], prepend=-1) > 0]
    chosen = chosen[after.cost[chosen] + RUN_COST < cost[owners[chosen]]]
    better = owners[chosen]
    cost[better], best.rest[better] = after.cost[chosen] + RUN_COST, after.rest[chosen]
    types[better] = np.column_stack((run_types[chosen], after.types[chosen, :-1]))
    bars[better] = np.column_stack((bit_lengths(runs[chosen]), after.bars[chosen, :-1]))
    return best


def _straights(hands: Array) -> tuple[Array, Array, Array]:
    owners, tops = np.nonzero(suits_by_rank(straight_tops(hands)))
    lowest = (hands ^ without_lowest_suits(hands))[owners]
    return owners, np.full_like(owners, STRAIGHT), lowest & 0xFFFFF << SHIFTS[tops] - 16


def _flushes(hands: Array) -> tuple[Array, Array, Array]:
    owners, suits = np.nonzero(sizes(hands[:, None] & _SUITS) >= 5)
    suited = hands[owners] & _SUITS[suits]
    paired = ranks_held(without_lowest_suits(hands[owners])) << suits
    while (long := sizes(suited) > 5).any():
        spare = np.where(suited & paired, suited & paired, suited)
        suited ^= long.astype(np.int64) << bit_lengths(spare) - 1
    return owners, np.full_like(owners, FLUSH), suited
