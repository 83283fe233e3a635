"""A socket that takes changes always comes to the table that a fresh look would give."""

import json
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import orjson
import pytest

from cardshed.rules import BigTwo, LaRevolt, Match, President
from cardshed.server.tables.running.live_table import LiveTable
from cardshed.server.tables.running.rendering import Rendering
from cardshed.server.tables.state import events as ev
from cardshed.server.tables.state.schedule import Moment
from cardshed.server.tables.state.table import Table
from cardshed.server.tables.store.seating import Person, Roster
from tests.positions import mixed_table
from tests.rules.conformance import random_action
from tests.server.changes import AS_A_PAGE, rebuilt
from tests.server.guests import Guest, on_turn, receive, seated
from tests.server.tables.test_secrecy import checked_and_rebuilt


class Page:
    takes_changes = True

    def __init__(self, account):
        self.account, self.last_sent, self.table, self.changes = account, None, None, 0

    def send(self, message):
        self.table = checked_and_rebuilt(self.table, message)
        self.changes += message.startswith(b"[")


def happenings(live, rng):
    """The events of two deals and a bit. People come, go and change seats between them."""
    table, players = live.table, live.table.setup.players

    def sit(people):
        live.set_company(Roster(live.people | people, live.roster.unseated), {})

    for seat in range(players):
        sit({seat: Person(f"account {seat}", "Ada", None, None)})
        yield ev.Seated(seat)
    live.roster.unseated["account 1"] = "removed"
    live.vacate(1)
    yield ev.Vacated(1, "removed")
    sit({1: Person("newcomer", "Bo", None, None)})
    yield ev.Seated(1)
    while table.is_unfinished and len(table.match.deals) < 3:
        drawn = Match(table.match.game, players, earlier=table.match.results).next_deal(rng)
        yield ev.Dealt(drawn.dealt, drawn.starter)
        while table.awaited and (len(table.match.deals) < 3 or len(table.match.deal.log) < 8):
            seat = rng.choice(table.awaited)
            action = random_action(table.match.deal.view(seat), rng)
            [by] = rng.choices(["player", "bot", "clock"], [8, 1, 1])
            yield ev.Acted(seat, action.kind, action.cards, by)
            other = rng.randrange(players)
            if rng.random() < 0.05:
                person = replace(live.people[seat], seen=None if live.people[seat].seen else 1)
                sit({seat: live.people[other], other: person})
            if rng.random() < 0.15:
                absent = [ev.StoodIn(seat, "left"), ev.Returned(seat), ev.Voted(other, seat)]
                yield rng.choice([ev.Said(seat, "wow"), *absent])
        yield ev.Readied(0)
    if table.is_unfinished:
        yield rng.choice([ev.TimeUp(), ev.Closed()])


@pytest.mark.parametrize(
    ("game", "players", "seed"),
    [
        (LaRevolt(), 4, 0),
        (BigTwo(limit=500), 4, 1),
        (BigTwo(limit=1), 3, 1),
        (President(**President.presets["daifugo"]), 5, 2),
        *((*mixed_table(seed), seed) for seed in range(3)),
    ],
)
def test_changes_rebuild_the_whole_table_at_every_step(game, players, seed):
    rng, setup = Random(seed), ev.Setup(game.name, players, game.options, turn_seconds=30)
    live = LiveTable(Table("table", None, setup, 0), 0, Roster({}, {}), {})
    accounts = [None, "newcomer", *(f"account {seat}" for seat in range(players))]
    steady, coming_back = [Page(account) for account in accounts], Page(None)

    for now, event in enumerate(happenings(live, rng)):
        assert orjson.dumps(event) == ev.EVENT_JSON.dump_json(event), "It is stored as it is read"
        live.table.apply(event, now)
        moment = Moment(now, 0, live.away_since)
        if rng.random() < 0.1:
            coming_back = Page(rng.choice(accounts))
        rendering = Rendering(live, moment)
        afresh = Rendering(LiveTable(live.table, 0, live.roster, {}), moment)
        # It misses some, as a socket does when a node catches up on several events at once.
        for page in [*steady, *[coming_back] * (rng.random() < 0.7)]:
            rendering.send_to(page)
            whole = json.loads(afresh.for_account(page.account))
            assert page.table == whole == json.loads(rendering.for_account(page.account))

    assert all(page.changes > live.table.seq / 2 for page in steady)


def test_a_crowd_that_arrives_together_is_stored_shown_the_table_and_told_of_a_move(site):
    path, guests = seated(site, 2)
    mover, table = on_turn(path, guests)
    crowd = [Guest(site) for _ in range(3)] * 4
    with ExitStack() as stack:
        sockets = [stack.enter_context(guest.socket(path, AS_A_PAGE)) for guest in crowd]
        shown = [receive(socket) for socket in sockets]
        table_id = path.rpartition("/")[2]
        assert len(site.query(f"SELECT id FROM sockets WHERE table_id = '{table_id}'")) == 12
        assert mover.act(path, table).is_success
        now = crowd[0].call("GET", path)
        for before, socket in zip(shown, sockets, strict=True):
            assert isinstance(changes := receive(socket), list)
            assert rebuilt(before, changes)["view"] == now["view"] != before["view"]
