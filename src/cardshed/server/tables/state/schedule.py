"""What a table does by itself, and when. This is why nobody can stall one."""

from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple
from zlib import crc32

from cardshed.server.tables.state.table import Table

# Seconds.
QUEUE_WAIT = 15
AWAY_FROM_QUEUE = 5
CALL_TO_THE_TABLE = 20
"""The last of a tournament's thousand entrants hears of their table so much later."""
BETWEEN_DEALS = 9
BOT_PAUSE = (0.8, 1.6)
EXTRA_BOT_PAUSE = 1.0
AWAY_UNTIL_STAND_IN = 40
AWAY_UNTIL_VOTE = 15
IDLE_UNTIL_VOTE = 60
VOTE_UNOPPOSED = 30
PUBLIC_TABLE_KEPT = 120
PRIVATE_TABLE_KEPT = 7 * 24 * 3600
CLUB_TABLE_KEPT = 30 * 24 * 3600
"""Those who meet once a week should find last week's table."""


class Moment(NamedTuple):
    """What a table's events don't say."""

    now: float
    up_since: float
    """When the server was last down. No clock counts from earlier."""
    away_since: Mapping[int, float]
    """The people whose connection is gone. A program that never opened one is not among them."""
    pace: float = 1


class Task(IntEnum):
    START = auto()
    UNQUEUE = auto()
    DEAL = auto()
    BOT_MOVE = auto()
    TIME_OUT = auto()
    STAND_IN = auto()
    CARRY_VOTE = auto()
    TIME_UP = auto()
    CLOSE = auto()


class Chore(NamedTuple):
    at: float
    task: Task
    seat: int = 0


def next_chore(table: Table, moment: Moment) -> Chore | None:
    return min(chores(table, moment), key=lambda chore: chore.at, default=None)


def chores(table: Table, moment: Moment) -> Iterator[Chore]:
    if not table.is_unfinished:
        return
    if table.setup.tournament is None:
        yield Chore(_closing_time(table, moment), Task.CLOSE)
    if table.status == "waiting":
        if table.setup.public:
            yield from _queue(table, moment)
    elif not is_resting(table, moment):
        yield from _moves(table, moment)
        yield from _stand_ins(table, moment)


def is_resting(table: Table, moment: Moment) -> bool:
    """A table of friends that everyone has left waits for them, clock or no clock."""
    for number, seat in table.people.items():
        if number not in moment.away_since and seat.stand_in != "left":
            return False
    return table.setup.among_friends


def votes_open(table: Table, moment: Moment) -> dict[int, float]:
    """The seats that give cause for a vote on a stand-in, and from when the others may vote."""
    opens: dict[int, float] = {}
    if table.status != "playing" or not table.setup.among_friends:
        return opens
    for number in (*(table.awaited or table.people), *moment.away_since):
        seat = table.people.get(number)
        if seat is None or seat.stand_in:
            continue
        if number in moment.away_since:
            since = moment.away_since[number]
            opens[number] = _counted_from(since, table, moment) + AWAY_UNTIL_VOTE
        elif not (table.setup.turn_seconds if table.awaited else seat.ready):
            since = seat.awaited_since if table.awaited else table.last_move
            opens[number] = _counted_from(since, table, moment) + IDLE_UNTIL_VOTE
    return opens


def time_runs_out(table: Table, moment: Moment) -> float | None:
    if not table.setup.time_limit:
        return None
    left = table.setup.time_limit - table.time_used
    return left + (moment.now if table.setup.patient else table.last_move)


def _queue(table: Table, moment: Moment) -> Iterator[Chore]:
    """Someone who has just left is not drawn into a rated match: they return, or are dropped."""
    start = table.opened + QUEUE_WAIT
    if not moment.away_since:
        yield Chore(start, Task.START)
    for number, since in moment.away_since.items():
        at = _counted_from(min(since, start), table, moment) + AWAY_FROM_QUEUE
        yield Chore(at, Task.UNQUEUE, number)


def _moves(table: Table, moment: Moment) -> Iterator[Chore]:
    present = [seat for seat in table.people.values() if seat.stand_in is None]
    # The other tables of a tournament are not kept waiting while bots play for nobody.
    pace = 0 if table.setup.tournament and not present else moment.pace

    if table.between_deals:
        limit = table.setup.time_limit
        if limit and table.time_used >= limit:
            yield Chore(table.last_move, Task.TIME_UP)
        elif present and all(seat.ready for seat in present):
            yield Chore(table.last_move, Task.DEAL)
        elif table.setup.auto_start:
            yield Chore(table.last_move + BETWEEN_DEALS * pace, Task.DEAL)

    for number in table.awaited:
        seat = table.seats[number]
        if not seat.in_person:
            pause = _bot_pause(table, seat.fresh_from) * pace
            yield Chore(seat.awaited_since + pause, Task.BOT_MOVE, number)
        elif table.setup.turn_seconds:
            start = _counted_from(seat.awaited_since, table, moment)
            if table.setup.tournament and not seat.own_moves:
                start = max(start, table.opened + CALL_TO_THE_TABLE * moment.pace)
            yield Chore(start + table.setup.turn_seconds, Task.TIME_OUT, number)


def _stand_ins(table: Table, moment: Moment) -> Iterator[Chore]:
    for_all = moment.away_since or table.setup.patient
    for number, seat in table.people.items():
        if not (for_all or seat.votes) or seat.stand_in:
            continue
        if table.setup.turn_seconds and number in moment.away_since:
            since = _counted_from(moment.away_since[number], table, moment)
            yield Chore(since + AWAY_UNTIL_STAND_IN, Task.STAND_IN, number)
        if table.setup.patient:
            yield Chore(table.updated + PRIVATE_TABLE_KEPT, Task.STAND_IN, number)
        # The other voters may be idle too, so in the end one vote has to be enough.
        if seat.votes:
            since = _counted_from(min(seat.votes.values()), table, moment)
            yield Chore(since + VOTE_UNOPPOSED, Task.CARRY_VOTE, number)


def _bot_pause(table: Table, seq: int) -> float:
    """It depends on nothing in the bot's hand, so a forced pass gives nothing away."""
    shortest, longest = BOT_PAUSE
    pause = shortest + (longest - shortest) * crc32(f"{table.id} {seq}".encode()) / 2**32
    position = table.match.deal.position
    had_effect = any(event.at == position.moves for event in position.events[-1:])
    # People need a moment more for new cards or a cleared table, and one for what a play has done.
    return pause + EXTRA_BOT_PAUSE * ((position.top is None) + had_effect)


def _closing_time(table: Table, moment: Moment) -> float:
    people = table.people.values()
    if table.setup.club:
        return table.updated + CLUB_TABLE_KEPT
    if not table.setup.public or any(seat.in_person for seat in people):
        return table.updated + PRIVATE_TABLE_KEPT
    if all(seat.stand_in == "left" for seat in people):
        return table.updated
    last_left = max(seat.stand_in_since for seat in people)
    return _counted_from(last_left, table, moment) + PUBLIC_TABLE_KEPT


def _counted_from(start: float, table: Table, moment: Moment) -> float:
    return max(start, table.resumed, moment.up_since)
