"""Scores, tie-breaks and ranks."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

TOP_SCORE = 6


@dataclass(frozen=True)
class Seating:
    """An entrant at a table."""

    entrant: int
    round: int
    table: str
    seat: int
    score: float | None
    """None while the table is playing."""


@dataclass(frozen=True)
class Standing:
    entrant: int
    rank: int
    score: float
    tiebreak: float


def place_score(place: float, players: int) -> float:
    """6, 4, 2, 0 at a table of four and 6, 3, 0 at one of three: the same on average."""
    return TOP_SCORE * (players - place) / (players - 1)


def by_table(seatings: Iterable[Seating]) -> dict[str, list[Seating]]:
    tables = defaultdict(list)
    for seating in seatings:
        tables[seating.table].append(seating)
    return tables


def standings(entrants: Iterable[int], seatings: list[Seating]) -> list[Standing]:
    """From the leader down. The tie-break adds up, for each round, the opponents' mean score."""
    scores: dict[int, Fraction] = defaultdict(Fraction)
    for seating in seatings:
        scores[seating.entrant] += Fraction(seating.score or 0)

    tiebreaks: dict[int, Fraction] = defaultdict(Fraction)
    for table in by_table(s for s in seatings if s.score is not None).values():
        total = sum(scores[seating.entrant] for seating in table)
        for entrant in (seating.entrant for seating in table if len(table) > 1):
            tiebreaks[entrant] += (total - scores[entrant]) / (len(table) - 1)

    merits = {entrant: (scores[entrant], tiebreaks[entrant]) for entrant in entrants}
    ranks: dict[tuple[Fraction, Fraction], int] = {}
    ordered = sorted(merits.items(), key=lambda item: item[1], reverse=True)
    return [
        Standing(entrant, ranks.setdefault(merit, position), float(merit[0]), float(merit[1]))
        for position, (entrant, merit) in enumerate(ordered, start=1)
    ]
