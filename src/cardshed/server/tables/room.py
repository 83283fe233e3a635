"""A table in memory, with the people at it and the connections that follow it."""

import asyncio
from dataclasses import dataclass, field

from cardshed.server.http.errors import Denied
from cardshed.server.tables.seating import Person
from cardshed.server.tables.state import Table

MOST_UNSENT = 256


@dataclass(eq=False)
class Follower:
    """One socket."""

    account: str | None
    outbox: asyncio.Queue[str] = field(default_factory=lambda: asyncio.Queue(MOST_UNSENT))
    dropped: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: str) -> None:
        """Never waits: a client that doesn't read is dropped, and holds nobody up."""
        try:
            self.outbox.put_nowait(message)
        except asyncio.QueueFull:
            self.dropped.set()


@dataclass(eq=False)
class Room:
    table: Table
    people: dict[int, Person]
    followers: set[Follower] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from checking a change until it is stored, and by whoever reads `table`."""
    spoiled: bool = False
    """`table` holds a change that may not have been stored, and has to be loaded again."""
    last_used: float = 0

    def seat_of(self, account: str | None) -> int | None:
        if account is None:
            return None
        return next((n for n, person in self.people.items() if person.account == account), None)

    def own_seat(self, account: str) -> int:
        seat = self.seat_of(account)
        if seat is None:
            raise Denied(403, "not_seated", "You have no seat at this table.")
        return seat

    def admits(self, account: str | None) -> bool:
        table = self.table
        return table.setup.spectators or not table.match.deals or self.seat_of(account) is not None

    def check_admits(self, account: str | None) -> None:
        if not self.admits(account):
            raise Denied(403, "no_spectators", "The host of this table allows no spectators.")

    def is_connected(self, account: str | None) -> bool:
        return account is not None and any(f.account == account for f in self.followers)

    @property
    def away_since(self) -> dict[int, float]:
        return {
            seat: person.seen
            for seat, person in self.people.items()
            if person.seen is not None and not self.is_connected(person.account)
        }
