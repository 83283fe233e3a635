"""A seat view as the network reads it.

Rows only ever grow at their end, so that weights which were trained on shorter ones still fit.
"""

from functools import cache
from typing import NamedTuple

from cardshed.bots.features.choices import HOLDING_WIDTH, NO_BEATERS, Choices
from cardshed.bots.features.house import OPTIONS_WIDTH
from cardshed.bots.features.masks import RANK_SLOTS, rank_counts, rank_shape
from cardshed.bots.features.memory import CONDUCT_WIDTH, MATCH_WIDTH, STANDING_WIDTH, Memory
from cardshed.bots.features.moves import DETAIL_WIDTH, MOVE_WIDTH, top_features
from cardshed.bots.features.rows import CARD_COUNTS
from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.bots.knowledge import exchanged_cards
from cardshed.rules import SeatView
from cardshed.rules.position import Position

RIVAL_SLOTS = 5

_SEAT_WIDTH = len(CARD_COUNTS[0]) + 6
RIVAL_WIDTH = _SEAT_WIDTH + CONDUCT_WIDTH + RANK_SLOTS + 1 + STANDING_WIDTH
STATE_WIDTH = sum(
    (
        *(MOVE_WIDTH, 11, _SEAT_WIDTH, HAND_WIDTH, 3 * RANK_SLOTS, len(NO_BEATERS)),
        *(DETAIL_WIDTH, 12, 2 * HOLDING_WIDTH, OPTIONS_WIDTH, MATCH_WIDTH, STANDING_WIDTH),
    )
)
_NO_RIVAL = bytes(RIVAL_WIDTH)
_NOTHING_KNOWN = rank_counts(0)


class Decision(NamedTuple):
    state: bytes
    """The table, the seat, its hand, the unseen cards, the options and the standing."""
    rivals: bytes
    """A row for each of `rival_slots`."""
    actions: list[bytes]
    """A row for each legal action."""


def encode(view: SeatView, memory: Memory) -> Decision:
    position, seat, house, order = view.position, view.seat, memory.house, memory.reversed
    assert seat is not None
    choices = Choices(view, house, order, memory.played)
    unseen = choices.unseen

    known = exchanged_cards(view)
    rivals: list[bytes] = []
    for rival in rival_slots(position.counts, seat):
        if rival is None:
            rivals.append(_NO_RIVAL)
            continue
        held = known.get(rival)
        rivals += (
            _seat_row(position, memory, rival),
            memory.conduct(rival),
            rank_counts(house.orders[order].mask(held) & unseen) if held else _NOTHING_KNOWN,
            b"\1" if rival in position.bound else b"\0",
            memory.standings[rival],
        )

    top, detail, beaters = bytes(MOVE_WIDTH), bytes(DETAIL_WIDTH), NO_BEATERS
    if position.top:
        _, _, top, detail, *_ = top_features(house, order, position.top)
        beaters = choices.beaters(position)
    table, more = table_rows(position, house.forms.ladder)
    state = (
        *(top, table, _seat_row(position, memory, seat), choices.own, rank_shape(unseen), beaters),
        *(detail, more, choices.holding(choices.hand, order), choices.holding(unseen, order)),
        *(house.options, memory.match, memory.standings[seat]),
    )
    return Decision(b"".join(state), b"".join(rivals), choices.rows())


def rival_slots(counts: tuple[int, ...], seat: int) -> tuple[int | None, ...]:
    """The rivals that hold cards: the next to play, the one after, the one before, and the rest.

    So a table that has lost a player reads like a smaller one.
    """
    return _slots(tuple(map(bool, counts)), seat)


@cache
def _slots(holding: tuple[bool, ...], seat: int) -> tuple[int | None, ...]:
    seats = [(seat + step) % len(holding) for step in range(1, len(holding))]
    first, *others = [rival for rival in seats if holding[rival]]
    last = others.pop() if others else None
    second, *between = others + [None] * (RIVAL_SLOTS - 2 - len(others))
    return (first, second, last, *between)


def _seat_row(position: Position, memory: Memory, seat: int) -> bytes:
    return CARD_COUNTS[position.counts[seat]] + seat_flags(position, seat) + memory.tributes[seat]


def seat_flags(position: Position, seat: int) -> bytes:
    return bytes((True, position.owner == seat, seat in position.passed, position.turn == seat))


def table_rows(position: Position, ladder: bool) -> tuple[bytes, bytes]:
    counts, places, passed = position.counts, len(position.places), len(position.passed)
    waiting = sum(map(bool, counts)) - len({*position.passed, *position.bound})
    first = (
        *(len(counts) == 2, len(counts) == 3, ladder, position.reversed_by is not None),
        *(places > 0, places > 1, passed > 0, passed > 1),
        position.owner is not None and not counts[position.owner],
        position.top is None,
        len(position.exchanges) > 0,
    )
    second = (
        *(len(counts) == 5, len(counts) == 6, places > 2, places > 3, len(position.last_places)),
        *(waiting < 2, waiting < 3, waiting < 4, waiting < 5, len(position.bound)),
        *(position.trick_reversed_by is not None, position.locked is not None),
    )
    return bytes(first), bytes(second)
