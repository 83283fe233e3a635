"""A table as one seat, or a spectator, is shown it. Every route and socket sends this."""

from cardshed.rules.display import Displays
from cardshed.rules.reading import Json
from cardshed.server.tables.running.live_table import Follower, LiveTable
from cardshed.server.tables.running.showing import Seats, Showing
from cardshed.server.tables.state.schedule import Moment, Task, time_runs_out, votes_open

_STARTS = (Task.START, Task.DEAL)


class Rendering:
    """Cards appear in the seat view and nowhere else."""

    def __init__(self, live: LiveTable, moment: Moment) -> None:
        match = live.table.match
        live.displays = Displays(match, live.displays) if match.deals else None
        self.backdrop = live.backdrop()
        ticking, timed = _ticking(live, moment)
        self._showing = Showing(ticking, self.backdrop.seats, timed, live.displays)

    def for_account(self, account: str | None) -> str:
        viewer = self.backdrop.viewers.get(account, self.backdrop.spectator)
        return self._showing.whole(viewer).decode()

    def send_to(self, follower: Follower) -> None:
        viewer = self.backdrop.viewers.get(follower.account, self.backdrop.spectator)
        if follower.takes_changes:
            message, follower.last_sent = self._showing.since(follower.last_sent, viewer)
        else:
            message = self._showing.whole(viewer)
        follower.send(message)


def _ticking(live: LiveTable, moment: Moment) -> tuple[Json, Seats]:
    """What time and any move change: of the table, and of each seat at which a clock runs."""
    table, starts = live.table, None
    timed: Seats = [None] * table.setup.players
    for at, task, number in live.chores(moment):
        if task is Task.TIME_OUT:
            timed[number] = {"clock_ms": _until(at, moment)}
        elif task in _STARTS:
            starts = _until(at, moment)
    for number, at in votes_open(table, moment).items():
        timed[number] = dict(timed[number] or (), vote_ms=_until(at, moment))
    ends = time_runs_out(table, moment)
    ticking = {
        "seq": table.seq,
        "starts_ms": starts,
        "ends_ms": None if ends is None else _until(ends, moment),
        "said": table.said and {"seat": table.said.seat, "phrase": table.said.phrase},
    }
    return ticking, timed


def _until(when: float, moment: Moment) -> int:
    """In milliseconds. Not a time of day, since a phone's clock may be wrong."""
    return max(0, round((when - moment.now) * 1000))
