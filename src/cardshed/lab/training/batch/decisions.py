"""`bots.features.decision`, for the decision at every table, with what the critic sees."""

from typing import NamedTuple

import numpy as np

from cardshed.bots.features.decision import ACTION_WIDTH, BEATERS
from cardshed.lab.training.batch.arrays import (
    Array,
    joined,
    mirrored,
    rank_counts,
    rank_shape,
    sizes,
    stacked,
)
from cardshed.lab.training.batch.moves import NO_PLAY
from cardshed.lab.training.batch.tables import NOBODY, SEATS, Tables
from cardshed.lab.training.batch.threats import COUNT_ROWS, Threats

_BEATERS = stacked(BEATERS)
_HASH = np.random.default_rng(0).integers(1 << 63, size=ACTION_WIDTH, dtype=np.uint64) | 1


class Decisions(NamedTuple):
    state: Array
    rivals: Array
    actions: Array
    """Table by table. Of actions with the same row, which the network can't tell apart, one."""
    owners: Array
    """The table of each action."""
    moves: Array
    slots: Array
    """The deciding seat and its rivals."""
    hands: Array
    """For the critic: the hand in each slot, against what the others really hold."""


def encode(tables: Tables) -> Decisions:
    every, suits_matter = tables.all, tables.order.suits_matter
    slots = tables.slots(every, tables.seat)
    hands = _ordered(tables, tables.hands[every[:, None], slots])
    unseen = _ordered(tables, tables.order.deck ^ tables.played) ^ hands[:, 0]
    longest = sizes(hands[:, 1:]).max(1)
    # The second half is what a play faces that starts the Revolution.
    both = np.concatenate((unseen, mirrored(unseen)))
    threats = Threats.of(both, np.tile(longest, 2), np.tile(tables.ladder, 2), suits_matter)

    seats = _seat_rows(tables, slots, hands)
    top, order = tables.top, tables.reversed
    state = joined(
        tables.moves.row[order, top] * (top != NO_PLAY)[:, None],
        _table_rows(tables),
        seats[:, 0],
        threats.describe(every, hands[:, 0], suits_matter),
        rank_shape(unseen),
        _beaters(threats, every, tables.moves.type[top], tables.moves.bar[order, top]),
    )

    known = _ordered(tables, tables.known[every, tables.seat]) & unseen
    partners = slots[:, 1:] == tables.partner[every, tables.seat][:, None]
    held = rank_counts(known)[:, None] * partners[:, :, None]
    rivals = np.concatenate((seats[:, 1:], tables.conduct[every[:, None], slots[:, 1:]], held), 2)

    actions = _action_rows(tables, threats, hands[:, 0])
    kept = _distinct(actions, tables.owners) if suits_matter else slice(None)
    owners, moves = tables.owners[kept], tables.choices[kept]
    return Decisions(state, rivals, actions[kept], owners, moves, slots, _open(tables, hands))


def _ordered(tables: Tables, cards: Array) -> Array:
    """Masks by table, under the order that holds there."""
    return np.where(tables.reversed, mirrored(cards).T, cards.T).T


def _seat_rows(tables: Tables, slots: Array, hands: Array) -> Array:
    every = tables.all[:, None]
    flags = (
        slots != NOBODY,
        slots == tables.owner[:, None],
        tables.passed[every, slots],
        slots == tables.turn[:, None],
        tables.received[every, slots],
        tables.paid[every, slots],
    )
    rows = joined(COUNT_ROWS.take(sizes(hands.ravel()), 0), *(flag.ravel() for flag in flags))
    seated: Array = rows.reshape(len(slots), SEATS, -1) * (slots != NOBODY)[:, :, None]
    return seated


def _table_rows(tables: Tables) -> Array:
    passes = tables.passed.sum(1)
    return joined(
        tables.players == 2,
        tables.players == 3,
        tables.ladder,
        tables.reversed,
        tables.gone > 0,
        tables.gone > 1,
        passes > 0,
        passes > 1,
        (tables.owner != NOBODY) & (tables.hands[tables.all, tables.owner] == 0),
        tables.top == NO_PLAY,
        tables.pool.any(1),
    )


def _beaters(threats: Threats, facing: Array, types: Array, bars: Array) -> Array:
    rows: Array = _BEATERS.take(threats.stronger(facing, types, bars), 0) * (bars > 0)[:, None]
    return rows


def _action_rows(tables: Tables, threats: Threats, hands: Array) -> Array:
    owners, choices, moves = tables.owners, tables.choices, tables.moves
    order, reverses, cards = tables.reversed[owners], moves.reverses[choices], moves.mask[choices]
    left = hands[owners] ^ np.where(order, mirrored(cards), cards)
    facing = owners + len(hands) * reverses
    return joined(
        threats.describe(
            facing, np.where(reverses, mirrored(left), left), tables.order.suits_matter
        ),
        moves.row[order, choices],
        _beaters(threats, facing, moves.type[choices], moves.bar[order, choices]),
        left & moves.ranks[order, choices] > 0,
    )


def _distinct(rows: Array, owners: Array) -> Array:
    hashes = rows @ _HASH + owners.astype(np.uint64)
    return np.sort(np.unique(hashes, return_index=True)[1])


def _open(tables: Tables, hands: Array) -> Array:
    cards, suits_matter = hands.ravel(), tables.order.suits_matter
    own = Threats.of(cards, sizes(cards), tables.ladder.repeat(SEATS), suits_matter)
    # No card is in two hands, so a seat's part can be taken out of the sum again.
    by_slot = (part.reshape(len(hands), SEATS, -1) for part in own)
    others = Threats(*((p.sum(1, keepdims=True) - p).reshape(len(cards), -1) for p in by_slot))
    rows = others.describe(np.arange(len(cards)), cards, suits_matter) * (cards > 0)[:, None]
    described: Array = rows.reshape(len(hands), SEATS, -1)
    return described
