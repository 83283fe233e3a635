"""`bots.features.threats`, for arrays of hands."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cardshed.bots.features.masks import FIRST_SUIT, MASK_BITS
from cardshed.bots.features.plans import FLUSH, PAIR, SINGLE, STRAIGHT, TYPES
from cardshed.bots.features.rows import CARD_COUNTS
from cardshed.bots.features.threats import BALANCE, FEW, TALLY_WIDTH, tally_rows
from cardshed.lab.training.batch.arrays import (
    SHIFTS,
    Array,
    bit_lengths,
    joined,
    rank_counts,
    rank_shape,
    sizes,
    stacked,
    straight_tops,
    suits_by_rank,
    without_lowest_suits,
)
from cardshed.lab.training.batch.plans import best_runs

COUNT_ROWS = stacked(CARD_COUNTS)
_FEW, _BALANCE = stacked(FEW), stacked(BALANCE)
_MOST_STRONGER = 2 * MASK_BITS
_SUIT_LENGTHS = bit_lengths(np.arange(16))


class Threats(NamedTuple):
    """What some rivals could play. Both arrays have a column for each of `plans.TYPES`."""

    deciders: Array
    higher_types: Array
    """Under the house rule, how many cards count against a play of any strength."""

    @staticmethod
    def of(cards: Array, longest: Array, ladder: Array, suits_matter: bool) -> "Threats":
        pairs = without_lowest_suits(cards) * (longest >= 2)
        triples = without_lowest_suits(pairs) * (longest >= 3)
        fours = without_lowest_suits(triples) * (longest >= 4)
        two_pairs = (pairs & pairs - 1) * (longest >= 4)
        straights = flushes = houses = none = np.zeros_like(cards)
        if suits_matter:
            cards_for_five = cards * (longest >= 5)
            straights = cards & straight_tops(cards_for_five) * 0xF
            suited = cards_for_five[:, None] & FIRST_SUIT << np.arange(4)
            for _ in range(4):
                suited &= suited - 1
            flushes, houses = suited.sum(1), triples * (longest >= 5)

        higher_types = np.zeros((len(cards), len(TYPES)), np.int64)
        higher_types[:, STRAIGHT] = sizes(flushes | houses) * ladder
        higher_types[:, FLUSH] = sizes(houses) * ladder
        deciders = (cards, pairs, triples, fours, straights, flushes, two_pairs, houses, none)
        return Threats(np.stack(deciders, 1), higher_types)

    def stronger(self, facing: Array, types: Array, bars: Array) -> Array:
        """How many cards could beat each play. `facing` says which of the threats it meets."""
        places = facing * len(TYPES) + types
        counts: Array = sizes(self.deciders.take(places) >> bars) + self.higher_types.take(places)
        return counts

    def describe(self, facing: Array, hands: Array, suits_matter: bool) -> Array:
        """A row of HAND_WIDTH features for each hand."""
        rest, plays, pieces = _plans(hands, suits_matter)
        cards = sizes(self.deciders[:, SINGLE]).astype(np.int64)[facing]
        total = np.zeros((len(hands), _tallies().shape[1]), np.uint64)
        for owners, types, bars in pieces:
            stronger = self.stronger(facing[owners], types, bars)
            rows = (cards[owners] * len(TYPES) + types) * _MOST_STRONGER + stronger
            starts = np.flatnonzero(np.diff(owners, prepend=-1))
            total[owners[starts]] += np.add.reduceat(_tallies().take(rows, 0), starts)
        tally = total.view(np.uint8)[:, :TALLY_WIDTH]

        bars = bit_lengths(self.deciders[:, [SINGLE, PAIR]])
        single_bar, pair_bar = (bars if suits_matter else bars + 3 & ~3)[facing].T
        return joined(
            rank_counts(hands),
            rank_shape(rest),
            tally,
            _FEW.take(plays, 0),
            _BALANCE.take(tally[:, 0], 0),
            _BALANCE.take(tally[:, 1], 0),
            COUNT_ROWS.take(sizes(hands), 0),
            *(sizes(hands >> np.maximum(single_bar - below, 0)) for below in (0, 4, 8)),
            sizes(without_lowest_suits(hands) >> pair_bar),
        )


_Pieces = tuple[Array, Array, Array]
"""Planned plays, hand by hand: which hand, the type and the bar."""


def _plans(hands: Array, suits_matter: bool) -> tuple[Array, Array, list[_Pieces]]:
    """The cards outside runs, how many plays each hand takes, and those plays."""
    runs = best_runs(hands) if suits_matter else None
    rest = runs.rest if runs else hands
    suits = np.ascontiguousarray(suits_by_rank(rest))
    places = np.flatnonzero(suits > 0)
    owners, ranks = np.divmod(places, len(SHIFTS))
    held = suits.take(places)
    types = sizes(held).astype(np.int64) - 1
    plays = np.bincount(owners, minlength=len(hands))
    if runs is None:
        return rest, plays, [(owners, types, 4 * ranks + 4)]

    pairs, triples = (np.bincount(owners[types == n], minlength=len(hands)) for n in (1, 2))
    full_houses = np.minimum(pairs, triples)
    plays += (runs.bars > 0).sum(1) - full_houses - (pairs - full_houses) // 2
    taken = np.nonzero(runs.bars)
    sets = (owners, types, 4 * ranks + _SUIT_LENGTHS.take(held))
    return rest, plays, [sets, (taken[0], runs.types[taken], runs.bars[taken])]


@cache
def _tallies() -> Array:
    """`tally_rows` as words, since one addition of those adds up eight features."""
    width = TALLY_WIDTH + -TALLY_WIDTH % 8
    table = np.zeros((MASK_BITS, len(TYPES), _MOST_STRONGER, width), np.uint8)
    for cards in range(MASK_BITS):
        for kind, rows in enumerate(tally_rows(cards)):
            table[cards, kind, : len(rows)] = stacked(row.to_bytes(width, "little") for row in rows)
    return table.reshape(-1, width).view(np.uint64)
