"""What the whole table has seen each seat do in this deal, and how the match stood before it."""

from functools import cache

from cardshed.bots.features.house import house_of
from cardshed.bots.features.masks import RANK_SLOTS, Order, rank_counts
from cardshed.bots.features.plans import PAIR, SINGLE, TYPE_INDEX, TYPES
from cardshed.bots.features.rows import one_hot, packed, steps
from cardshed.bots.standing import prospects
from cardshed.rules import Move, SeatView
from cardshed.rules.actions import Kind
from cardshed.rules.position import Combination

_SINGLES, _SETS, _LED, _SKIPPED, _PASSED_SINGLE, _PASSED_PAIR, _LED_TYPE = range(
    0, 7 * RANK_SLOTS, RANK_SLOTS
)
_PASSED_TYPE = _LED_TYPE + len(TYPES)
CONDUCT_WIDTH = _PASSED_TYPE + len(TYPES)

_DEALS_LEFT = (0.8, 1.3, 2.3, 3.5, 6)
_BEHIND, _AHEAD = (-0.01, -0.3, -0.6, -1, -1.5, -2.5, -4), (0.01, 0.3, 0.6, 1, 1.5, 2.5)
_ROOM = (2, 3, 4, 6, 8, 11, 14, 21)
MATCH_WIDTH = len(_DEALS_LEFT) + 2
STANDING_WIDTH = len(_BEHIND) + len(_AHEAD) + len(_ROOM) + 2


class Memory:
    """It holds only what is public, so the seats of one deal can share it."""

    def __init__(self, view: SeatView) -> None:
        game, seats = view.game, range(view.players)
        self.house = house_of(game)
        self.reversed = False
        """By a Revolution. What lasts for one trick doesn't change how a hand is planned."""
        self.played = 0
        self._conduct = [0] * view.players
        self._moves = self._tricks = 0
        self._top: Combination | None = None

        tributes = game.tributes(view.previous) if view.previous else ()
        self.tributes = [bytearray(2) for _ in seats]
        """By seat, how many cards it received and paid."""
        for payer, receiver, size, _ in tributes:
            self.tributes[receiver][0] = self.tributes[payer][1] = size
        self.match, self.standings = _standing_rows(view)

    @staticmethod
    def of(view: SeatView) -> "Memory":
        memory = Memory(view)
        memory.catch_up(view)
        return memory

    def catch_up(self, view: SeatView) -> None:
        """Take in the moves since the last view of this deal."""
        tricks = view.position.tricks
        for move in view.actions[self._moves :]:
            if self._tricks < len(tricks) and tricks[self._tricks].end == self._moves:
                self._top, self._tricks = None, self._tricks + 1
            self._note(move)
            self._moves += 1

    def conduct(self, seat: int) -> bytes:
        """What the seat has played, led, jumped over and passed on: CONDUCT_WIDTH counts."""
        return self._conduct[seat].to_bytes(CONDUCT_WIDTH, "little")

    def _note(self, move: Move) -> None:
        game, order, top = self.house.game, self.house.orders[self.reversed], self._top
        if move.kind is Kind.PASS and top:
            self._conduct[move.seat] += conduct_of(order, top, None)
        elif move.kind is Kind.PLAY and (play := game.combination(move.cards, self.reversed)):
            self._top = play
            self.played |= order.mask(move.cards)
            self._conduct[move.seat] += conduct_of(order, top, play)
            if game.reverses(play):
                self.reversed, self.played = not self.reversed, order.mirrored(self.played)
                # What a seat spared under the old order would be misread under the new one.
                self._conduct = [0] * len(self._conduct)


def conduct_of(order: Order, top: Combination | None, play: Combination | None) -> int:
    """What a play, or with None a pass, adds to a seat's packed conduct."""
    if play is None:
        return _passing(top.type, order.rank(top.decider)) if top else 0
    conduct = _playing(order.mask(play.cards), play.type, top is None)
    if top and len(play.cards) == 1:
        conduct += _jumping(order.rank(top.decider), order.rank(play.decider))
    return conduct


def _standing_rows(view: SeatView) -> tuple[bytes, list[bytes]]:
    """A row for the match, and one for each seat."""
    game, outlook = view.game, prospects(view.game, view.standing)
    match = steps(outlook.deals_left, _DEALS_LEFT) + bytes((game.fixed_length, any(view.standing)))
    return match, [
        steps(lead, _BEHIND)
        + steps(-lead, [-edge for edge in _AHEAD])
        + steps(_ROOM[-1] if game.fixed_length else game.goal - total, _ROOM)
        + bytes((round(4 * chance), view.position.champion == seat))
        for seat, (total, lead, chance) in enumerate(
            zip(view.standing, outlook.leads, outlook.chances, strict=True)
        )
    ]


def _between(low: int, high: int) -> bytes:
    return bytes(low < rank < high for rank in range(RANK_SLOTS))


@cache
def _passing(type_name: str, rank: int) -> int:
    kind = TYPE_INDEX[type_name]
    row = packed(one_hot(kind, len(TYPES)), _PASSED_TYPE)
    if kind in (SINGLE, PAIR):
        row += packed(_between(rank, RANK_SLOTS), _PASSED_PAIR if kind else _PASSED_SINGLE)
    return row


@cache
def _playing(mask: int, type_name: str, led: bool) -> int:
    kind, rank = TYPE_INDEX[type_name], (mask.bit_length() - 1) // 4
    row = packed(rank_counts(mask), _SINGLES if kind == SINGLE else _SETS)
    if led:
        row += packed(one_hot(rank, RANK_SLOTS), _LED)
        row += packed(one_hot(kind, len(TYPES)), _LED_TYPE)
    return row


@cache
def _jumping(beaten: int, rank: int) -> int:
    """The ranks that a single card left out."""
    return packed(_between(beaten, rank), _SKIPPED)
