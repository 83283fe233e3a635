"""A seat view as the network reads it."""

from functools import cache
from typing import NamedTuple

from cardshed.bots.features.masks import (
    RANK_SLOTS,
    Order,
    mirrored,
    order_of,
    rank_counts,
    rank_shape,
    ranks_held,
)
from cardshed.bots.features.memory import CONDUCT_WIDTH, Memory
from cardshed.bots.features.plans import TYPE_INDEX, TYPES
from cardshed.bots.features.rows import CARD_COUNTS, bucket, one_hot
from cardshed.bots.features.threats import HAND_WIDTH, Threats, deciders
from cardshed.bots.knowledge import exchanged_cards
from cardshed.rules import Cards, Game, Kind, SeatView

RIVAL_SLOTS = 3
_KINDS = (Kind.PASS, Kind.GIVE, Kind.PICK)
BEATERS = tuple(bucket(count, (1, 2, 3, 4, 6, 9, 13, 18, 25)) for count in range(110))
_NO_BEATERS = bytes(len(BEATERS[0]))
_PLAY_WIDTH = len(_KINDS) + len(TYPES) + RANK_SLOTS + 2

SEAT_WIDTH = len(CARD_COUNTS[0]) + 6
TABLE_WIDTH = _PLAY_WIDTH + 11
RIVAL_WIDTH = SEAT_WIDTH + CONDUCT_WIDTH + RANK_SLOTS
STATE_WIDTH = TABLE_WIDTH + SEAT_WIDTH + HAND_WIDTH + 3 * RANK_SLOTS + len(_NO_BEATERS)
ACTION_WIDTH = HAND_WIDTH + _PLAY_WIDTH + len(_NO_BEATERS) + 1


class Decision(NamedTuple):
    state: bytes
    """The table, the seat, its hand and the unseen cards. It starts with the table's features."""
    rivals: bytes
    """A row for each of `rival_slots`. It starts with the seat's features."""
    actions: list[bytes]
    """A row for each legal action: the hand that it would leave, and the play itself."""


def encode(view: SeatView, memory: Memory) -> Decision:
    game, position, seat = view.game, view.position, view.seat
    assert seat is not None
    order = memory.order
    hand = order.mask(view.hand)
    unseen = order.deck ^ hand ^ memory.played
    slots = rival_slots(position.counts, seat)
    longest = max([position.counts[rival] for rival in slots if rival is not None])
    threats = Threats(order, deciders(order, unseen, longest, has_ladder(game)))

    known = exchanged_cards(view)
    rivals = []
    for rival in slots:
        if rival is None:
            rivals.append(bytes(RIVAL_WIDTH))
        else:
            held = order.mask(known[rival]) & unseen if rival in known else 0
            rivals += (_seat_row(view, rival), memory.conduct(rival), rank_counts(held))

    own = threats.describe(hand)
    actions = []
    for action in view.legal:
        mask, ranks, row, kind, bar, reverses = move_features(
            type(game), order, action.kind, action.cards
        )
        left = hand ^ mask
        breaks_set = b"\1" if left & ranks else b"\0"
        facing = threats
        if reverses:
            after = order_of(type(game), True)
            facing = Threats(after, deciders(after, mirrored(unseen), longest, False))
            left = mirrored(left)
        beaters = BEATERS[(facing.deciders[kind] >> bar).bit_count()] if bar else _NO_BEATERS
        actions.append(b"".join((facing.describe(left) if mask else own, row, beaters, breaks_set)))

    top, top_beaters = _top(view, order, threats)
    state = (top, _table_row(view), _seat_row(view, seat), own, rank_shape(unseen), top_beaters)
    return Decision(b"".join(state), b"".join(rivals), actions)


def has_ladder(game: Game) -> bool:
    return getattr(game, "five_card_ladder", False)


def rival_slots(counts: tuple[int, ...], seat: int) -> tuple[int | None, ...]:
    """The rivals that hold cards: the next to play, the one across and the one before.

    So a table of four that has lost a player reads like a table of three.
    """
    return _slots(tuple(map(bool, counts)), seat)


@cache
def _slots(holding: tuple[bool, ...], seat: int) -> tuple[int | None, ...]:
    seats = [(seat + step) % len(holding) for step in range(1, len(holding))]
    first, *others = [rival for rival in seats if holding[rival]]
    return (first, *[None] * (RIVAL_SLOTS - 1 - len(others)), *others)


def _seat_row(view: SeatView, seat: int) -> bytes:
    position = view.position
    paid = received = 0
    for tribute in view.game.tributes(view.previous) if view.previous else ():
        paid += tribute.size * (tribute.payer == seat)
        received += tribute.size * (tribute.receiver == seat)
    flags = (
        True,
        position.owner == seat,
        seat in position.passed,
        position.turn == seat,
        received,
        paid,
    )
    return CARD_COUNTS[position.counts[seat]] + bytes(flags)


def _table_row(view: SeatView) -> bytes:
    position, players = view.position, len(view.sizes)
    return bytes(
        (
            players == 2,
            players == 3,
            has_ladder(view.game),
            position.reversed_order,
            len(position.places) > 0,
            len(position.places) > 1,
            len(position.passed) > 0,
            len(position.passed) > 1,
            position.owner is not None and not position.counts[position.owner],
            position.top is None,
            len(position.exchanges) > 0,
        )
    )


def _top(view: SeatView, order: Order, threats: Threats) -> tuple[bytes, bytes]:
    """The play on the table, and how many unseen cards could beat it."""
    top = view.position.top
    if top is None:
        return bytes(_PLAY_WIDTH), _NO_BEATERS
    _, _, row, kind, bar, _ = move_features(type(view.game), order, Kind.PLAY, top.cards)
    return row, BEATERS[(threats.deciders[kind] >> bar).bit_count()]


class MoveFeatures(NamedTuple):
    mask: int
    ranks: int
    """Every card of the ranks that it uses."""
    row: bytes
    type: int = 0
    bar: int = 0
    """The lowest bit of a card that would beat it; 0 for anything but a play."""
    reverses: bool = False


@cache
def move_features(game_type: type[Game], order: Order, kind: Kind, cards: Cards) -> MoveFeatures:
    game, mask = game_type(), order.mask(cards)
    ranks = ranks_held(mask) * 0xF
    kinds = bytes(kind is other for other in _KINDS)
    play = game.combination(cards) if kind is Kind.PLAY else None
    if play is None:
        return MoveFeatures(mask, ranks, kinds + bytes(len(TYPES)) + rank_counts(mask) + bytes(2))

    reverses = game.reverses(play)
    after = order_of(game_type, True) if reverses else order
    decider = after.mask([play.decider])
    high_suit = game.suits_matter and play.decider[1] in "HS"
    index = TYPE_INDEX[play.type]
    row = kinds + one_hot(index, len(TYPES)) + rank_counts(decider) + bytes((high_suit, reverses))
    return MoveFeatures(mask, ranks, row, index, after.bar(decider), reverses)
