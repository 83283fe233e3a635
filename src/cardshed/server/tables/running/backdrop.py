"""What a table shows that an ordinary move leaves as it is, so it is kept from move to move.

Whatever a move can change here has to make `Table._act` set `more_than_a_move`.
"""

from collections.abc import Container
from typing import NamedTuple

from orjson import dumps

from cardshed.rules.reading import Json
from cardshed.server.tables.state.commands import may_give_up
from cardshed.server.tables.state.events import UnseatCause
from cardshed.server.tables.state.table import Table
from cardshed.server.tables.store.results import Outcome
from cardshed.server.tables.store.seating import Roster


class Viewer(NamedTuple):
    """Someone who is shown the table. All spectators are the same one."""

    seat: int | None
    fields: bytes
    """Those of the table that aren't about its seats or its time, as JSON without the brackets."""


class Backdrop:
    def __init__(self, table: Table, roster: Roster, away: Container[int]) -> None:
        self.seq = table.seq
        """Of the table when this was made."""
        self.seats = _seats(table, roster, away)
        """With no clock running."""
        shared = _shared(table)

        def viewer(
            seat: int | None, outcome: Outcome | None = None, unseated: UnseatCause | None = None
        ) -> Viewer:
            own = {
                "seat": seat,
                # It is the key to a private table, and this one may be public.
                "rematch": None if seat is None else table.rematch.table,
                "unseated": unseated,
                "may_close": seat is not None and may_give_up(table, seat),
                "outcome": outcome,
            }
            return Viewer(seat, dumps(shared | own)[1:-1])

        self.spectator = viewer(None)
        self.viewers = {who: viewer(None, unseated=why) for who, why in roster.unseated.items()}
        """By account, for all who are more than spectators."""
        for number, person in roster.people.items():
            if person.account:
                self.viewers[person.account] = viewer(number, person.outcome)


def _shared(table: Table) -> Json:
    shared = {
        "id": table.id,
        "status": table.status,
        **vars(table.setup),
        "options": table.options,
        "host": table.host,
        "code": table.code if table.is_unfinished else None,
        "rematch_begun": table.rematch.begun,
    }
    del shared["rematch_of"]
    return shared


def _seats(table: Table, roster: Roster, away: Container[int]) -> list[Json | None]:
    placed = table.places if table.status == "finished" else {}
    seats: list[Json | None] = [None] * table.setup.players
    for number, seat in table.seats.items():
        person = roster.people.get(number)
        seats[number] = {
            "name": person and person.name,
            "bot": seat.bot,
            "bot_number": seat.bot_number,
            "program": seat.program,
            "stand_in": seat.stand_in,
            "timeouts": seat.timeouts,
            "away": number in away,
            "ready": seat.ready,
            "votes": sorted(seat.votes),
            "place": placed[number].best if placed else None,
            "absence": seat.absence if placed else None,
            "clock_ms": None,
            "vote_ms": None,
        }
    return seats
