"""A guess at how a hand will be played out. It informs the network and decides nothing."""

from functools import cache, lru_cache
from typing import NamedTuple

from cardshed.bots.features.masks import (
    FIRST_SUIT,
    MASK_BITS,
    Order,
    rank_counts,
    rank_shape,
    ranks_held,
    without_lowest_suits,
)

TYPES = (
    *("single", "pair", "triple", "four"),
    *("straight", "flush", "two_pairs", "full_house", "straight_flush"),
)
SINGLE, PAIR, TRIPLE, FOUR, STRAIGHT, FLUSH = range(6)
TYPE_INDEX = {name: index for index, name in enumerate(TYPES)}

# Roughly how many leads it costs to get rid of a play. A strong one earns a lead instead.
SET_COSTS = (
    (20, 20, 19, 19, 18, 17, 16, 15, 13, 11, 8, 2, -10, 0),
    (14, 14, 13, 12, 11, 10, 9, 7, 5, 2, -2, -7, -20, 0),
    (7, 7, 6, 5, 4, 3, 2, 1, 0, -2, -6, -12, -30, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, -2, -4, -8, -16, -40, 0),
)
RUN_COST = 5
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (FIRST_SUIT << suit for suit in range(4))
_RUN_RANKS = FIRST_SUIT >> 8
"""The ranks that a straight may use: all of Big Two's but the 2."""

Piece = tuple[int, int]
"""A planned play: its type, and the lowest bit of a card that would beat it."""


class Plan(NamedTuple):
    pieces: tuple[Piece, ...]
    plays: int
    """How many plays it takes, where sets may be joined into two pairs and full houses."""
    shape: bytes
    """The hand by rank: every card, then the sets that the runs leave."""


@lru_cache(maxsize=1 << 15)
def plan(order: Order, hand: int) -> Plan:
    if not order.suits_matter:
        pieces = _sets(order, hand)
        return Plan(pieces, len(pieces), rank_counts(hand) + rank_shape(hand))

    _, runs, rest = _best_runs(order, hand) if _may_run(hand) else (0, (), hand)
    pieces = runs + _sets(order, rest)
    counts = rank_counts(rest)
    pairs = counts.count(2)
    full_houses = min(pairs, counts.count(3))
    plays = len(pieces) - full_houses - (pairs - full_houses) // 2
    return Plan(pieces, plays, rank_counts(hand) + rank_shape(rest))


def straight_tops(mask: int) -> int:
    """The lowest bit of each rank at which a straight ends."""
    ranks = ranks_held(mask) & _RUN_RANKS
    two = ranks & ranks << 4
    return two & two << 8 & ranks << 16


def _sets(order: Order, hand: int) -> tuple[Piece, ...]:
    """Each rank as one play. A few ranks at a time are few enough to remember for good."""
    return (
        _few_sets(order, hand & 0xFFF)
        + _few_sets(order, hand & 0xFFF000)
        + _few_sets(order, hand & 0xFFF000000)
        + _few_sets(order, hand & 0xFFF000000000)
        + _few_sets(order, hand & 0xFF000000000000)
    )


@cache
def _few_sets(order: Order, mask: int) -> tuple[Piece, ...]:
    groups = (mask & 0xF << shift for shift in range(0, MASK_BITS, 4))
    return tuple((group.bit_count() - 1, order.bar(group)) for group in groups if group)


def _may_run(hand: int) -> bool:
    """A quick test that spares most hands the search for straights and flushes."""
    return hand.bit_count() >= 5 and (
        straight_tops(hand) > 0
        or (hand & _CLUBS).bit_count() >= 5
        or (hand & _DIAMONDS).bit_count() >= 5
        or (hand & _HEARTS).bit_count() >= 5
        or (hand & _SPADES).bit_count() >= 5
    )


def _best_runs(order: Order, hand: int) -> tuple[int, tuple[Piece, ...], int]:
    """The cheapest way to take straights and flushes out: its cost, those, and the cards left."""
    cost = sum([SET_COSTS[size][(bar - 1) >> 2] for size, bar in _sets(order, hand)])
    best: tuple[int, tuple[Piece, ...], int] = (cost, (), hand)
    for kind, run in _runs(hand) if _may_run(hand) else ():
        cost, others, rest = _best_runs(order, hand ^ run)
        if cost + RUN_COST < best[0]:
            best = (cost + RUN_COST, ((kind, run.bit_length()), *others), rest)
    return best


def _runs(hand: int) -> list[tuple[int, int]]:
    """One straight for each top rank and one flush for each suit, of the most spare cards."""
    runs = []
    spares = without_lowest_suits(hand)
    tops = straight_tops(hand)
    while tops:
        top = tops & -tops
        runs.append((STRAIGHT, (hand ^ spares) & (top >> 16) * 0xFFFFF))
        tops ^= top

    for suit in range(4):
        suited = hand & FIRST_SUIT << suit
        if suited.bit_count() >= 5:
            paired = ranks_held(spares) << suit
            while suited.bit_count() > 5:
                suited ^= 1 << ((suited & paired or suited).bit_length() - 1)
            runs.append((FLUSH, suited))
    return runs
