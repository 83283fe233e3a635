"""From what someone wants at a table to the events that it comes to. Nothing here changes it."""

from collections.abc import Sequence
from secrets import SystemRandom

from cardshed.bots import BOT_NAMES, make_bot
from cardshed.rules import PASS, Action, Match, Reason, Refused, SeatView, make_game
from cardshed.rules.reading import quote
from cardshed.rules.texts import Text
from cardshed.server.platform.denials import Denied
from cardshed.server.tables.state import events as ev
from cardshed.server.tables.state.schedule import (
    AWAY_UNTIL_STAND_IN,
    Moment,
    is_resting,
    votes_open,
)
from cardshed.server.tables.state.table import Table

DEFAULT_BOT = "medium"
"""It fills free seats, and stands in for people."""
TIMEOUTS_UNTIL_STAND_IN = 2

Events = list[ev.Event]


# Before the first deal


def seat_first(table: Table, bots: Sequence[str]) -> Events:
    """Whoever opens a table takes seat 0, and the bots that they asked for the last ones."""
    _check_listing(table.setup)
    players = table.setup.players
    if len(bots) >= players:
        raise Refused(Reason.BAD_OPTIONS, Text("denied.bots", players=players, most=players - 1))
    seated = [_bot_at(players - len(bots) + index, bot) for index, bot in enumerate(bots)]
    return _start_if_full(table, [ev.Seated(0), *seated])


def sit_down(table: Table, bot: str | None = None) -> Events:
    _check_waiting(table)
    if not table.free_seats:
        raise Denied("table_full", Text("denied.table_full"))
    seated = _bot_at(table.free_seats[-1], bot) if bot else ev.Seated(table.free_seats[0])
    return _start_if_full(table, [seated])


def vacate(table: Table, number: int, cause: ev.UnseatCause | None = None) -> Events:
    _check_waiting(table)
    if number not in table.seats:
        return []
    return [ev.Vacated(number, cause), *([ev.Closed()] if set(table.people) == {number} else [])]


def change_setup(table: Table, setup: ev.Setup) -> Events:
    _check_waiting(table)
    _check_listing(setup)
    match = Match(make_game(setup.game, setup.options), setup.players)
    if max(table.people) >= setup.players:
        raise Denied("seat_taken", Text("denied.seat_taken"))
    beyond = [number for number in table.seats if number >= setup.players]
    free = [number for number in range(setup.players) if number not in table.seats]
    moved = [ev.Seated(to, table.seats[n].bot) for n, to in zip(beyond, free[::-1], strict=False)]
    starts = setup.auto_start and len(moved) == len(free)
    return [*map(ev.Vacated, beyond), ev.SetUp(setup), *moved, *([_dealt(match)] if starts else [])]


def start(table: Table) -> Events:
    """Bots take the seats that are still free."""
    _check_waiting(table)
    return [*(_bot_at(number, DEFAULT_BOT) for number in table.free_seats), *deal(table)]


def check_host(table: Table, number: int) -> None:
    if number != table.host:
        raise Denied("not_host", Text("denied.not_host"))


def check_may_start(table: Table, number: int, moment: Moment) -> None:
    """The host may; and anyone, where there is none or they have been gone for a while."""
    if table.host is None:
        return
    if moment.now < moment.away_since.get(table.host, moment.now) + AWAY_UNTIL_STAND_IN:
        check_host(table, number)


def _check_listing(setup: ev.Setup) -> None:
    if setup.club and setup.listed:
        raise Refused(Reason.BAD_OPTIONS, Text("denied.club_table_listed"))


def _check_waiting(table: Table) -> None:
    if table.status == "playing":
        raise Denied("already_started", Text("denied.match_started"))
    if table.status != "waiting":
        raise Denied("table_closed", Text("denied.table_closed"))


def _bot_at(number: int, bot: str) -> ev.Seated:
    if bot not in BOT_NAMES:
        raise Refused(
            Reason.BAD_OPTIONS, Text("denied.no_bot", given=quote(bot), bots=", ".join(BOT_NAMES))
        )
    return ev.Seated(number, bot)


def _start_if_full(table: Table, seated: Sequence[ev.Seated]) -> Events:
    full = len(seated) == len(table.free_seats)
    return [*seated, *(deal(table) if full and table.setup.auto_start else [])]


# Playing


def deal(table: Table) -> Events:
    return [_dealt(table.match)]


def _dealt(match: Match) -> ev.Dealt:
    drawn = Match(match.game, match.players, earlier=match.results).next_deal(SystemRandom())
    return ev.Dealt(drawn.dealt, drawn.starter)


def act(table: Table, number: int, seen: int, action: Action) -> Events:
    """`seen` is the table's `seq` as the player last saw it."""
    if not table.seats[number].fresh_from <= seen <= table.seq:
        raise Denied("stale", Text("denied.stale"))
    if table.status == "waiting":
        raise Refused(Reason.WRONG_PHASE, Text("denied.not_started"))
    if table.status == "closed":
        raise Refused(Reason.DEAL_OVER, Text("denied.table_closed"))
    table.match.deal.check(number, action)
    return [*take_back(table, number), ev.Acted(number, action.kind, action.cards, "player")]


def least_harmful(view: SeatView) -> Action:
    """A pass where one is allowed, and otherwise the weakest cards."""
    return PASS if PASS in view.legal else make_bot("greedy").choose(view)


def time_out(table: Table, number: int) -> Events:
    action = least_harmful(table.match.deal.view(number))
    events: Events = [ev.Acted(number, action.kind, action.cards, "clock")]
    if table.seats[number].timeouts + 1 >= TIMEOUTS_UNTIL_STAND_IN:
        events.append(ev.StoodIn(number, "timeouts"))
    return events


def get_ready(table: Table, number: int, after_deal: int) -> Events:
    """Naming the deal keeps a late repeat from skipping the next one's result."""
    if not table.between_deals or after_deal != len(table.match.deals):
        return []
    return [] if table.seats[number].ready else [*take_back(table, number), ev.Readied(number)]


# Coming and going


def leave(table: Table, number: int, cause: ev.StandInCause = "left") -> Events:
    if table.status == "waiting":
        return vacate(table, number)
    if table.status != "playing" or table.seats[number].stand_in in (cause, "removed"):
        return []
    return [ev.StoodIn(number, cause)]


def close(table: Table) -> Events:
    return [ev.Closed()] if table.is_unfinished else []


def may_give_up(table: Table, number: int) -> bool:
    for other, seat in table.people.items():
        if other != number and not seat.has_left:
            return False
    return table.setup.among_friends


def give_up(table: Table, number: int) -> Events:
    if table.is_unfinished and not may_give_up(table, number):
        raise Denied("others_playing", Text("denied.others_playing"))
    return close(table)


def end_offer(table: Table, rematch: Table) -> Events:
    if table.rematch != ev.Rematched(rematch.id):
        return []
    return [ev.Rematched(rematch.id, begun=True) if rematch.match.deals else ev.Rematched(None)]


def take_back(table: Table, number: int) -> Events:
    seat = table.seats[number]
    if seat.stand_in == "removed":
        raise Denied("removed", Text("denied.removed_from_tournament"))
    return [ev.Returned(number)] if table.status == "playing" and seat.stand_in else []


def arrive(table: Table, number: int, moment: Moment) -> Events:
    """The player is here again. `moment` is from just before."""
    seat = table.seats[number]
    if table.status != "playing" or seat.stand_in == "removed":
        return []
    events: Events = [ev.Resumed()] if is_resting(table, moment) else []
    return [*events, ev.Returned(number)] if seat.stand_in or seat.votes else events


def vote(table: Table, number: int, absentee: int, moment: Moment) -> Events:
    """A stand-in takes over at once if more than half of the people who are here have asked."""
    opens = votes_open(table, moment).get(absentee)
    if opens is None or moment.now < opens or absentee == number:
        raise Denied("not_gone", Text("denied.not_gone"))
    here = {n for n, seat in table.people.items() if seat.in_person and n not in moment.away_since}
    voters = (here - {absentee}) | {number}
    votes = table.seats[absentee].votes
    if 2 * len({*votes, number} & voters) > len(voters):
        return [ev.StoodIn(absentee, "vote")]
    return [] if number in votes else [ev.Voted(number, absentee)]
