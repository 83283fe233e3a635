"""Swiss pairing: like scores meet, at tables of four or three, and seldom twice."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from random import Random

# How far down the standings a table looks for someone whom it hasn't met.
_REACH = 12
# And with how many tables below it may swap a player afterwards.
_SWAP_REACH = 3

Met = Mapping[int, Collection[int]]


def table_sizes(entrants: int) -> list[int]:
    """As many tables of four as can be. Only 1, 2 and 5 entrants leave seats for bots."""
    if entrants < 3:
        return [4] if entrants else []
    threes = 2 if entrants == 5 else -entrants % 4
    return [4] * max(0, (entrants - 3 * threes) // 4) + [3] * threes


def pair(scores: Mapping[int, float], met: Met, rng: Random) -> list[list[int]]:
    """The entrants at each table of `table_sizes`, from the top table down."""
    waiting = list(scores)
    rng.shuffle(waiting)
    waiting.sort(key=scores.__getitem__)  # The leader is last, where taking one off is cheap.

    tables = []
    for size in table_sizes(len(waiting)):
        table = [waiting.pop()]
        while waiting and len(table) < size:
            nearest = range(-1, -1 - min(_REACH, len(waiting)), -1)
            index = min(nearest, key=lambda i: sum(waiting[i] in met[other] for other in table))
            table.append(waiting.pop(index))
        tables.append(table)

    # The last tables had to take whoever was left.
    for index in reversed(range(len(tables))):
        for above in reversed(tables[max(0, index - _SWAP_REACH) : index]):
            _swap_if_better(tables[index], above, met)
    for table in tables:
        rng.shuffle(table)
    return tables


def repeats(table: Sequence[int], met: Met) -> int:
    return sum(one in met[other] for one, other in combinations(table, 2))


def _swap_if_better(table: list[int], above: list[int], met: Met) -> None:
    for i, j in product(range(len(table)), reversed(range(len(above)))):
        if not (own := repeats(table, met)):
            return
        before = own + repeats(above, met)
        table[i], above[j] = above[j], table[i]
        if repeats(table, met) + repeats(above, met) >= before:
            table[i], above[j] = above[j], table[i]
