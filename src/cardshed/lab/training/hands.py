"""What only the critic sees: every hand, and how it stands against the others."""

from functools import lru_cache, reduce
from operator import or_

from cardshed.bots.features.choices import BEATERS, NO_BEATERS
from cardshed.bots.features.house import House
from cardshed.bots.features.memory import STANDING_WIDTH, Memory
from cardshed.bots.features.moves import top_features
from cardshed.bots.features.rows import one_hot
from cardshed.bots.features.threats import HAND_WIDTH, Deciders, Threats, deciders
from cardshed.rules import Cards, Deal

SEATS = 6
HOLDING, _OUT = SEATS, SEATS + 1
PLACES = [one_hot(place, _OUT + 1) for place in range(_OUT + 1)]
CAME_FIRST = 0
RANK_COUNTS_AT = len(PLACES[0])
HIDDEN_WIDTH = len(PLACES[0]) + HAND_WIDTH + len(NO_BEATERS) + 3 + STANDING_WIDTH


class OpenHands:
    def __init__(self, deal: Deal, memory: Memory) -> None:
        self._deal, self._memory = deal, memory
        self._described: tuple[tuple[Cards, ...], list[bytes]] = ((), [])

    def rows(self, mover: int) -> bytes:
        """A row for each of SEATS, from the mover on."""
        position, house = self._deal.position, self._memory.house
        hands = tuple(
            hand * bool(count)
            for hand, count in zip(self._deal.hands, position.counts, strict=True)
        )
        # Half of all moves are passes, which leave the hands as they were.
        if hands != self._described[0]:
            self._described = (hands, self._describe(hands))

        beaters = [NO_BEATERS] * len(hands)
        if position.top:
            top = top_features(house, position.reversed_order, position.top)
            answers = self._deciders(hands, position.reversed_order)
            beaters = [BEATERS[(each[top.type] >> top.bar).bit_count()] for each in answers]

        rows: list[bytes] = []
        for seat in (*range(mover, len(hands)), *range(mover)):
            place = HOLDING if hands[seat] else _OUT
            rows += (
                PLACES[position.places.index(seat) if seat in position.places else place],
                self._described[1][seat],
                beaters[seat],
                bytes((position.owner == seat, seat in position.passed, seat in position.bound)),
                self._memory.standings[seat],
            )
        return b"".join(rows).ljust(SEATS * HIDDEN_WIDTH, b"\0")

    def _describe(self, hands: tuple[Cards, ...]) -> list[bytes]:
        """Each hand against the plays that its rivals really hold."""
        house, reversed_order = self._memory.house, self._memory.reversed
        held = self._deciders(hands, reversed_order)
        return [
            Threats(house.forms, reduce(_joined, held[:seat] + held[seat + 1 :])).describe(own[0])
            for seat, own in enumerate(held)
        ]

    def _deciders(self, hands: tuple[Cards, ...], reversed_order: bool) -> list[Deciders]:
        return [_hand_deciders(self._memory.house, reversed_order, hand) for hand in hands]


def _joined(one: Deciders, other: Deciders) -> Deciders:
    return tuple(map(or_, one, other))


@lru_cache(maxsize=1 << 13)
def _hand_deciders(house: House, reversed_order: bool, hand: Cards) -> Deciders:
    return deciders(house.forms, house.orders[reversed_order].mask(hand), len(hand))
