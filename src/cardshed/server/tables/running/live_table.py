"""A table in memory, with the people at it and the connections that follow it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter

from cardshed.rules.display import Displays
from cardshed.rules.texts import Text
from cardshed.server.platform.denials import Denied
from cardshed.server.platform.http.clients import Client
from cardshed.server.platform.http.sockets import Outbox
from cardshed.server.tables.running.backdrop import Backdrop
from cardshed.server.tables.running.showing import Sent
from cardshed.server.tables.state.schedule import Chore, Moment, chores
from cardshed.server.tables.state.table import Table
from cardshed.server.tables.store.presence import Socket
from cardshed.server.tables.store.seating import Person, Roster


class Follower(Outbox):
    """One socket on this node. A visitor's has no account, and is not stored."""

    __slots__ = ("account", "admitted_to", "client", "last_sent", "socket", "takes_changes")

    def __init__(
        self,
        client: Client,
        takes_changes: bool,
        account: str | None = None,
        socket: Socket | None = None,
    ) -> None:
        super().__init__()
        self.client = client
        self.takes_changes = takes_changes
        self.account = account
        self.socket = socket
        self.last_sent: Sent | None = None
        """Only if it takes changes instead of the whole table."""
        self.admitted_to: Backdrop | None = None
        """While that lasts, nothing has changed that bears on whether it may stay."""


@dataclass(eq=False)
class LiveTable:
    table: Table
    revision: int
    """Of `roster` and `sockets`."""
    roster: Roster
    sockets: dict[str, str]
    """By id, the account of each socket that is open here, on any node."""
    away_since: dict[int, float] = field(init=False)
    _seats: dict[str | None, int] = field(init=False)
    """`set_company` works these out from `roster` and `sockets`, and alone changes any of them."""
    followers: set[Follower] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from checking a change until it is stored, and by whoever reads `table`."""
    door: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Those who come to look queue here first, so that a move waits for only one of a crowd."""
    arriving: set[Follower] = field(default_factory=set)
    """Those whose sockets are still to be stored."""
    checked: float = 0
    """When the latest look at the database began, by `perf_counter`."""
    needs_reload: bool = False
    """`table` holds a change that may not have been stored, and has to be loaded again."""
    led_elsewhere: bool = False
    """Another node stored the latest event, and so has the timer for what comes next."""
    kept_until: float = 0
    displays: Displays | None = None
    """The latest, of which the next can take over most."""
    _backdrop: Backdrop | None = None
    _chores: tuple[object, list[Chore]] = (None, [])

    def __post_init__(self) -> None:
        self.set_company(self.roster, self.sockets)

    def set_company(self, roster: Roster, sockets: dict[str, str]) -> None:
        self.roster, self.sockets, self._backdrop = roster, sockets, None
        people, connected = roster.people.items(), set(sockets.values())
        self._seats = {person.account: seat for seat, person in people if person.account}
        self.away_since = {
            seat: person.seen
            for seat, person in people
            if person.seen is not None and person.account not in connected
        }

    def vacate(self, seat: int) -> None:
        others = {number: person for number, person in self.people.items() if number != seat}
        self.set_company(Roster(others, self.roster.unseated), self.sockets)

    @asynccontextmanager
    async def held_for_a_look(self) -> AsyncIterator[bool]:
        """Says whether to check the database. Those who have queued together share one check."""
        asked = perf_counter()
        async with self.door, self.lock:
            yield self.checked <= asked

    def backdrop(self) -> Backdrop:
        if self._backdrop is None or self._backdrop.seq < self.table.more_than_a_move:
            self._backdrop = Backdrop(self.table, self.roster, self.away_since)
        return self._backdrop

    def chores(self, moment: Moment) -> list[Chore]:
        """A move needs them three times: to store its deadline, to show clocks, and for a timer."""
        basis = self.table, self.table.seq, moment.up_since, moment.away_since
        if self._chores[0] != basis:
            self._chores = basis, list(chores(self.table, moment))
        return self._chores[1]

    @property
    def people(self) -> dict[int, Person]:
        return self.roster.people

    def seat_of(self, account: str | None) -> int | None:
        return self._seats.get(account)

    def own_seat(self, account: str) -> int:
        seat = self.seat_of(account)
        if seat is None:
            raise Denied("not_seated", Text("denied.not_seated"))
        return seat

    def admits(self, account: str | None) -> bool:
        table = self.table
        return table.setup.spectators or not table.match.deals or self.seat_of(account) is not None

    def check_admits(self, account: str | None) -> None:
        if not self.admits(account):
            raise Denied("no_spectators", Text("denied.no_spectators"))

    def still_admits(self, follower: Follower) -> bool:
        """A socket is gone from `sockets` once its token has ended, or its node was given up."""
        counts = follower.socket is None or follower.socket.id in self.sockets
        setup = self.table.setup
        # The host may have chosen rules that its client can't show. It is told so when it is back.
        can_show = follower.client.can_show(setup.game, setup.options)
        return counts and can_show and self.admits(follower.account)

    @property
    def company(self) -> object:
        """What followers are shown of the people. They are told when it changes."""
        return set(self.away_since), [(seat, p.account, p.name) for seat, p in self.people.items()]
