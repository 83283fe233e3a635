"""A table as its events leave it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from cardshed.rules import Action, Ending, Game, Match, make_game, to_record
from cardshed.rules.reading import Json
from cardshed.server.tables.state import events as ev
from cardshed.server.tables.state.places import Place, places

Status = Literal["waiting", "playing", "finished", "closed"]
UNFINISHED = ("waiting", "playing")
Absence = Literal["left", "removed", "away", "never_came"]

LONGEST_COUNTED_TURN = 30
"""In seconds, towards the time limit of a patient table."""


@dataclass
class Seat:
    bot: str | None = None
    """The bot's level; None where a person sits."""
    bot_number: int | None = None
    program: bool = False
    """To the table it is a person, but one who is always ready for the next deal."""
    stand_in: ev.StandInCause | None = None
    stand_in_since: float = 0
    timeouts: int = 0
    """In a row."""
    own_moves: int = 0
    other_moves: int = 0
    """Made by a bot, or by the clock."""
    ready: bool = False
    votes: dict[int, float] = field(default_factory=dict)
    """The seats that have voted for a stand-in here, and when."""
    fresh_from: int = 0
    """The `seq` at which it last acted or became awaited. An action chosen before that is stale."""
    awaited_since: float = 0

    @property
    def in_person(self) -> bool:
        return self.bot is None and self.stand_in is None

    @property
    def has_left(self) -> bool:
        return self.stand_in in ("left", "removed")

    @property
    def by_stand_in(self) -> bool:
        """Whether this is a person's seat at which most moves were not their own."""
        return self.bot is None and (self.own_moves < self.other_moves or not self.own_moves)

    @property
    def absence(self) -> Absence | None:
        if self.bot or (self.own_moves and not self.stand_in):
            return None
        if self.stand_in == "left" or self.stand_in == "removed":
            return self.stand_in
        return "away" if self.own_moves else "never_came"


@lru_cache(maxsize=256)
def _shared(game: Game) -> Game:
    """Tables with the same rules share one object, and so all that is worked out from it."""
    return game


_action = lru_cache(maxsize=1024)(Action)


class Table:
    def __init__(self, table_id: str, code: str | None, setup: ev.Setup, at: float) -> None:
        """The table after its first event."""
        self.id = table_id
        self.code = code
        self.seq = self.more_than_a_move = 1
        """The number of its latest event, and of the latest that changed more than the cards."""
        self.opened = self.updated = self.last_move = self.resumed = at
        self._set_up(setup)
        self.status: Status = "waiting"
        self.awaited: tuple[int, ...] = ()
        self.seats: dict[int, Seat] = {}
        self.people: dict[int, Seat] = {}
        """The seats that are not bots'."""
        self.host: int | None = None
        self.said: ev.Said | None = None
        """Only while it is the latest event."""
        self.rematch = ev.Rematched(None)
        self.time_used = 0.0
        """Of its time limit, up to the last move."""

    def _set_up(self, setup: ev.Setup) -> None:
        self.setup = setup
        self.match = Match(_shared(make_game(setup.game, setup.options)), setup.players)
        self.options = self.match.game.options
        """With the defaults filled in."""

    def _follow_match(self) -> None:
        """Once it has been dealt or stopped."""
        self.awaited = () if self.match.ended else self.match.deal.awaited
        if self.match.ended is Ending.ABANDONED:
            self.status = "closed"
        else:
            self.status = "playing" if self.awaited or not self.match.is_over else "finished"

    @property
    def is_unfinished(self) -> bool:
        return self.status in UNFINISHED

    @property
    def is_listed(self) -> bool:
        """Whether the online page shows it: to join while it waits, and afterwards to watch."""
        if self.status == "waiting":
            return self.setup.listed
        return self.setup.spectators and (self.setup.listed or self.setup.rated)

    @property
    def between_deals(self) -> bool:
        return self.status == "playing" and not self.awaited

    @property
    def absences(self) -> dict[int, Absence]:
        """The people who have left their seat to a stand-in, or never took it."""
        return {number: seat.absence for number, seat in self.seats.items() if seat.absence}

    @property
    def places(self) -> dict[int, Place]:
        """Of a match that has ended. Every screen, point, rating and score follows from these."""
        return places(self.match, self.absences)

    @property
    def free_seats(self) -> list[int]:
        return [number for number in range(self.setup.players) if number not in self.seats]

    def record(self) -> Json:
        """With finished deals only: the hands of any other are still secret."""
        record = to_record(self.match)
        finished = [deal for deal in record["deals"] if deal["result"]]
        return record | {"id": self.id, "deals": finished}

    def apply(self, event: ev.Event, at: float) -> None:
        self.seq += 1
        self.updated, self.said = at, None
        if isinstance(event, ev.Acted):
            self._act(event, at)
            return
        self.more_than_a_move = self.seq
        match event:
            case ev.Dealt():
                self._deal(event, at)
            case ev.Said():
                self.said = event
            case ev.SetUp() | ev.Seated() | ev.Vacated():
                self._arrange(event)
            case ev.Readied() | ev.Voted() | ev.StoodIn() | ev.Returned():
                self._attend(event, at)
            case ev.Labelled():
                self.seats[event.seat].program = self.seats[event.seat].ready = True
            case ev.Resumed():
                self.resumed = at
            case ev.Rematched():
                self.rematch = event
            case ev.TimeUp() | ev.Closed():
                self.match.stop(Ending.TIME if isinstance(event, ev.TimeUp) else Ending.ABANDONED)
                self._follow_match()

    def _arrange(self, event: ev.SetUp | ev.Seated | ev.Vacated) -> None:
        match event:
            case ev.SetUp(setup):
                self._set_up(setup)
            case ev.Seated():
                self.seats[event.seat] = Seat(event.bot, event.bot_number)
            case ev.Vacated():
                del self.seats[event.seat]
        self.people = {number: seat for number, seat in self.seats.items() if seat.bot is None}
        if self.host not in self.people and self.setup.among_friends:
            self.host = min(self.people, default=None)

    def _deal(self, event: ev.Dealt, at: float) -> None:
        self.match.add_deal(event.hands, event.starter)
        for seat in self.seats.values():
            seat.ready = seat.program
            seat.votes.clear()
        self._move_on(at)

    def _act(self, event: ev.Acted, at: float) -> None:
        self.match.deal.apply(event.seat, _action(event.kind, event.cards))
        seat = self.seats[event.seat]
        seat.fresh_from = self.seq
        was_marked = bool(seat.timeouts or seat.votes)
        if event.by == "player":
            seat.own_moves += 1
            seat.timeouts = 0
            seat.votes.clear()
        else:
            seat.other_moves += 1
            seat.timeouts += event.by == "clock"
        self._move_on(at, event.seat)
        if was_marked or seat.timeouts or not self.awaited:
            self.more_than_a_move = self.seq

    def _move_on(self, at: float, mover: int | None = None) -> None:
        taken, waited = at - self.last_move, self.awaited
        self.time_used += min(taken, LONGEST_COUNTED_TURN) if self.setup.patient else taken
        self.last_move = at
        self._follow_match()
        for number in self.awaited:
            if number == mover or number not in waited:
                self.seats[number].fresh_from = self.seq
                self.seats[number].awaited_since = at

    def _attend(self, event: ev.Readied | ev.Voted | ev.StoodIn | ev.Returned, at: float) -> None:
        seat = self.seats[event.seat]
        match event:
            case ev.Readied():
                seat.ready = True
                seat.votes.clear()
            case ev.Voted():
                self.seats[event.absentee].votes[event.seat] = at
            case ev.StoodIn():
                seat.stand_in, seat.stand_in_since = event.cause, at
                seat.votes.clear()
            case ev.Returned():
                # Not after leaving by choice, or leaving and returning would stop the clock.
                if seat.stand_in not in (None, "left"):
                    seat.awaited_since = at
                seat.stand_in = None
                seat.votes.clear()
