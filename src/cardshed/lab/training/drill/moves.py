"""What the engine and the features say about every move of a game, as arrays."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import combinations, compress, product, repeat

import numpy as np

from cardshed.bots.features.house import house_of
from cardshed.bots.features.masks import RANK_SLOTS, Order
from cardshed.bots.features.memory import CONDUCT_WIDTH, conduct_of
from cardshed.bots.features.moves import MoveFeatures, move_features, top_features
from cardshed.lab.training.rooms import Array, matrix
from cardshed.rules import Game
from cardshed.rules.actions import PASS
from cardshed.rules.cards import by_rank
from cardshed.rules.position import Combination, Position

_Plays = Sequence[Combination | None]
"""With None for the pass."""


class Described:
    """The fields of `MoveFeatures`, by order and move."""

    def __init__(self, features: list[MoveFeatures], moves: int) -> None:
        _, ranks, rows, details, types, bars, _ = zip(*features, strict=True)
        self.row, self.detail = (matrix(a, len(rows) // moves, moves) for a in (rows, details))
        self.ranks, self.bar = (np.array(a, np.uint64).reshape(-1, moves) for a in (ranks, bars))
        self.type = np.reshape(types, (-1, moves))


class Moves:
    """A move is a play or, as the last one, the pass. An order is 1 where it is reversed.

    Plays of one type and strength are of one grade, and the pass's stands for an empty table.
    A choice is a row of words, with a bit for each move.
    """

    def __init__(self, game: Game) -> None:
        house, plays = house_of(game), _every_play(game)
        actions = [*(play.action for play in plays), PASS]
        self.passing = len(plays)
        self.mask = np.array([house.orders[0].mask(each.cards) for each in actions], np.uint64)
        self.reverses = np.array([*map(game.reverses, plays), False])
        orders = (False, True) if self.reverses.any() else (False,)

        keys = [(play.type, game.power(play, False)) for play in plays]
        examples = dict(zip(keys, plays, strict=True))
        grades = {key: grade for grade, key in enumerate(examples)}
        self.grade = np.array([*map(grades.get, keys), len(grades)])
        follows = np.array([_follows(game, list(examples.values()), order) for order in orders])
        self.answers = _choices(follows[:, :, self.grade])
        """By order and the grade on the table, the choice of a seat that held every card."""
        rules = game.restrictions(Position(0, 0, (), (), None), game.deck)
        opens = [all(rule.allows(play.action) for rule in rules) for play in plays]
        self.opening = _choices(np.array([*opens, False]))
        """The same for the first move of a deal."""
        self.fitting = _choices(_fitting(self.mask, game.suits_matter))
        """By a rank and the suits of it that a seat holds, the choice that those leave it."""

        made = [
            move_features(house, o, each.kind, each.cards) for o, each in product(orders, actions)
        ]
        self.made = Described(made, len(actions))
        blank, tops = MoveFeatures(0, 0, bytes(len(made[0].row))), [*plays, None]
        lying = [top_features(house, o, top) if top else blank for o, top in product(orders, tops)]
        self.lying = Described(lying, len(actions))

        self._chart_conduct(house.orders[: len(orders)], tops, [*examples.values(), None], follows)

    def _chart_conduct(
        self, masks: Sequence[Order], moves: _Plays, graded: _Plays, follows: Array
    ) -> None:
        """In two parts, as a chart of every move on every other would be too large.

        A play that answers itself has jumped over nothing, which gives its own part.
        """
        self._alone = np.array(
            [(_conduct(m, moves, moves), _conduct(m, repeat(None), moves)) for m in masks]
        )
        self._between = np.zeros((*follows.shape, CONDUCT_WIDTH), np.uint8)
        for order, grade in np.ndindex(len(masks), len(graded) - 1):
            answers = list(compress(graded, follows[order, grade]))
            added = _conduct(masks[order], repeat(graded[grade]), answers)
            alone = _conduct(masks[order], answers, answers)
            self._between[order, grade, follows[order, grade]] = added - alone

    def conduct(self, order: Array, top: Array, move: Array) -> Array:
        """What a move adds to it: as a lead or an answer, and for what lies between two grades."""
        alone = self._alone[order, (top == self.passing).astype(int), move]
        added: Array = alone + self._between[order, self.grade[top], self.grade[move]]
        return added


@cache
def moves_of(game: Game) -> Moves:
    return Moves(game)


def listed(choices: Array) -> tuple[Array, Array]:
    """For each move of these choices, which choice has it and which move it is."""
    words = np.flatnonzero(choices != 0)
    bits = np.unpackbits(choices.ravel()[words].view(np.uint8), bitorder="little")
    word, bit = np.divmod(np.flatnonzero(bits.view(bool)), 64)
    choice, move = np.divmod(64 * words[word] + bit, 64 * choices.shape[1])
    return choice, move


def _choices(allowed: Array) -> Array:
    padding = np.zeros((*allowed.shape[:-1], -allowed.shape[-1] % 64), bool)
    bits = np.packbits(np.concatenate((allowed, padding), -1), -1, "little")
    return np.ascontiguousarray(bits).view(np.uint64)


def _every_play(game: Game) -> list[Combination]:
    """Where suits don't matter, a hand's plays name only its lowest ones."""
    ranks = by_rank(game.deck).values()
    parts = (p for cards in ranks for size in range(1, 4) for p in combinations(cards, size))
    hands = (game.deck,) if game.suits_matter else (game.deck, *parts)
    return list({p.cards: p for hand in hands for p in game.plays(hand, None, False)}.values())


def _follows(game: Game, examples: list[Combination], order: bool) -> list[list[bool]]:
    """Which grade may follow which. One may pass on any play, and lead any."""
    beating = [[not game.objection(play, top, order) for play in examples] for top in examples]
    return [*([*row, True] for row in beating), [True] * len(examples) + [False]]


def _fitting(masks: Array, suits_matter: bool) -> Array:
    used = (masks >> 4 * np.arange(RANK_SLOTS, dtype=np.uint64)[:, None, None] & 0xF).astype(
        np.uint8
    )
    held = np.arange(16, dtype=np.uint8)[:, None]
    looked_at = used if suits_matter else used | used >> 1 | used >> 2 | used >> 3
    fits: Array = held & looked_at == used
    return fits


def _conduct(
    order: Order, tops: Iterable[Combination | None], plays: Iterable[Combination | None]
) -> Array:
    packed = map(partial(conduct_of, order), tops, plays)
    return matrix([each.to_bytes(CONDUCT_WIDTH, "little") for each in packed])
