"""A room of self-play is many tables that move in lockstep."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardshed.lab.training.hands import SEATS
from cardshed.lab.training.table import Table

Array: TypeAlias = NDArray[Any]


class Overview(NamedTuple):
    """The part of a `Sight` that the critic needs."""

    state: Array
    hidden: Array
    facts: Array


class Sight(NamedTuple):
    """A decision at each table, with room for as many seats as the game's largest table has."""

    state: Array
    rivals: Array
    hidden: Array
    actions: Array
    sizes: Array
    """How many of the rows in `actions` each decision has."""
    facts: Array

    @staticmethod
    def joined(parts: Sequence["Sight"]) -> "Sight":
        return Sight(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def overview(self) -> Overview:
        return Overview(self.state, self.hidden, self.facts)

    @property
    def starts(self) -> Array:
        """For each decision, the row of its first action."""
        rows: Array = self.sizes.cumsum() - self.sizes
        return rows

    def with_only(self, kept: Array) -> "Sight":
        """`kept` has a flag for each action."""
        sizes = np.add.reduceat(kept, self.starts, dtype=int)
        return self._replace(actions=self.actions.compress(kept, 0), sizes=sizes)


class Room(Protocol):
    @property
    def deals(self) -> int:
        """How many have ended."""

    def observe(self) -> Sight: ...

    def act(self, choice: Array) -> tuple[Array, Array]:
        """For each table a `Sequel`, and by seat what `Table.act` gives with a result."""


class EngineRoom:
    def __init__(self, tables: list[Table], seats: int) -> None:
        self._tables, self._seats = tables, seats

    @property
    def deals(self) -> int:
        return sum(table.deals for table in self._tables)

    def observe(self) -> Sight:
        state, rivals, hidden, actions, facts = zip(*map(Table.observe, self._tables), strict=True)
        return Sight(
            matrix(state),
            matrix(rivals, len(rivals), SEATS - 1)[:, : self._seats - 1],
            matrix(hidden, len(hidden), SEATS)[:, : self._seats],
            matrix([row for rows in actions for row in rows]),
            np.array(list(map(len, actions))),
            np.array(facts, np.float32),
        )

    def act(self, choice: Array) -> tuple[Array, Array]:
        sequels = np.zeros(len(choice), np.int8)
        outcomes = np.zeros((len(choice), self._seats, 3), np.float32)
        for index, (table, chosen) in enumerate(zip(self._tables, choice.tolist(), strict=True)):
            sequels[index], by_seat = table.act(chosen)
            if by_seat:
                outcomes[index, : len(by_seat)] = by_seat
        return sequels, outcomes


def seats_from(movers: Array, players: Array, seats: int) -> Array:
    """A row for each table: its seats from the mover on, and then the empty ones."""
    step, players = np.arange(seats), players[:, None]
    return np.where(step < players, (movers[:, None] + step) % players, step)


def matrix(rows: Sequence[bytes], *shape: int) -> Array:
    """Rows of equal length, in an array with an index for each row or with those of `shape`."""
    return np.frombuffer(bytearray().join(rows), np.uint8).reshape(*shape or [len(rows)], -1)
