"""`features.threats` for an array of hands, without house rules."""

import numpy as np

from cardshed.bots.features.choices import BEATERS, HOLDING_WIDTH
from cardshed.bots.features.masks import FIRST_SUIT, MASK_BITS, RANK_SLOTS
from cardshed.bots.features.plans import FLUSH
from cardshed.bots.features.rows import CARD_COUNTS
from cardshed.bots.features.threats import BALANCE, FEW, TALLY_WIDTH, tally_rows
from cardshed.lab.training.drill.masks import (
    bar_above,
    bit_length,
    plans,
    rank_counts,
    rank_shape,
    straight_tops,
    suited_tops,
    without_lowest_suits,
)
from cardshed.lab.training.rooms import Array, matrix

CARD_COUNT_ROWS = matrix(CARD_COUNTS)
_BEATERS, _FEW, _BALANCE = matrix(BEATERS), matrix(FEW), matrix(BALANCE)
_MOST_CARDS = MASK_BITS
_KINDS = FLUSH + 2
"""Of a planned play: none, and then its type."""
_CARDS_BY_TYPE = (1, 2, 3, 4, 5, 5, 4, 5, 5)
_STRAIGHT_FLUSH_HELD = HOLDING_WIDTH - 2
_BARS = np.array([suits.bit_length() for suits in range(16)], np.uint64)


def _tallies() -> Array:
    """By the rivals' cards, a play's kind and the stronger cards. Eight bytes add up at a time."""
    table = np.zeros((_MOST_CARDS, _KINDS, _MOST_CARDS, -(-TALLY_WIDTH // 8) * 8), np.uint8)
    for cards in range(_MOST_CARDS):
        for kind, rows in enumerate(tally_rows(cards), start=1):
            as_bytes = [row.to_bytes(table.shape[-1], "little") for row in rows[: cards + 1]]
            table[cards, kind, : cards + 1] = matrix(as_bytes)
    return table.reshape(-1, table.shape[-1]).view(np.uint64)


_TALLIES = _tallies()


def deciders(cards: Array, longest: Array) -> Array:
    """A row for each set of cards, and a column for each of `plans.TYPES`."""
    pairs = without_lowest_suits(cards)
    triples = without_lowest_suits(pairs)
    flushes = np.zeros_like(cards)
    for suit in range(4):
        suited = cards & FIRST_SUIT << suit
        for _ in range(4):
            suited &= suited - 1
        flushes |= suited
    fours, straights = without_lowest_suits(triples), cards & straight_tops(cards) * 0xF
    two_pairs, full_houses, straight_flushes = pairs & pairs - 1, triples, np.zeros_like(cards)
    found = (
        cards,
        pairs,
        triples,
        fours,
        straights,
        flushes,
        two_pairs,
        full_houses,
        straight_flushes,
    )
    rows: Array = np.stack(found, -1) * (longest[..., None] >= _CARDS_BY_TYPE)
    return rows


def beaters(theirs: Array, types: Array, bars: Array) -> Array:
    """Nothing, where the bar is 0."""
    stronger = np.bitwise_count(theirs[np.arange(len(bars)), types] >> bars)
    rows: Array = _BEATERS.take(stronger, 0) * (bars > 0)[:, None]
    return rows


def holding(cards: Array, suit_order: bool) -> Array:
    rows, tops = np.zeros((len(cards), HOLDING_WIDTH), np.uint8), suited_tops(cards)
    rows[:, _STRAIGHT_FLUSH_HELD] = suit_order & (tops & tops << 8 > 0)
    return rows


def describe(hands: Array, theirs: Array, suit_order: bool) -> list[Array]:
    """The parts of `Threats.describe`, each with a row for each hand."""
    _, rest, runs = plans(hands) if suit_order else (None, hands, [])
    shape = rank_shape(rest)
    first, flat = np.arange(len(hands)) * theirs.shape[1], theirs.ravel()
    table = np.bitwise_count(theirs[:, 0]).astype(np.int32) * _KINDS

    def tallied(kinds: Array, bars: Array | int, at: Array | slice = np.s_[:]) -> Array:
        stronger = np.bitwise_count(flat.take(first[at] + kinds - 1) >> bars)
        rows: Array = _TALLIES.take((table[at] + kinds) * _MOST_CARDS + stronger, 0)
        return rows

    counts = rank_counts(rest).T[::-1].copy()
    total, plays = np.zeros((len(hands), _TALLIES.shape[1]), np.uint64), (counts > 0).sum(0)
    for rank in range(RANK_SLOTS):
        bars = _BARS.take(rest.view(np.int64) >> 4 * rank & 0xF) if suit_order else 4
        total += tallied(counts[rank], 4 * rank + bars)
    for at, types, cards in runs:
        total[at] += tallied(types + 1, bit_length(cards), at)
        plays[at] += 1
    if suit_order:
        pairs, triples = (counts == 2).sum(0), (counts == 3).sum(0)
        plays -= (pairs + np.minimum(pairs, triples)) // 2

    tally = total.view(np.uint8)[:, :TALLY_WIDTH]
    near_top = hands << 8 >> bar_above(theirs[:, 0], suit_order)
    high_pairs = without_lowest_suits(hands) >> bar_above(theirs[:, 1], suit_order)
    return [
        *(rank_counts(hands), *shape, tally, _FEW.take(plays, 0)),
        *(_BALANCE.take(tally[:, 0], 0), _BALANCE.take(tally[:, 1], 0)),
        CARD_COUNT_ROWS.take(np.bitwise_count(hands), 0),
        np.bitwise_count(np.column_stack((near_top >> 8, near_top >> 4, near_top, high_pairs))),
    ]
