"""Whole tournaments on a real database, with the matches cut short by the time limit."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from cardshed.server.accounts import store as accounts
from cardshed.server.points import ledger
from cardshed.server.settlement import settle
from cardshed.server.storage.database import Database
from cardshed.server.tables import events as ev
from cardshed.server.tables import seating
from cardshed.server.tables import store as tables
from cardshed.server.tournaments import entries, rounds, store
from tests.server.test_storage import run


def play_table(db, table_id, absent, now):
    table, people = tables.load(db, table_id), seating.people_at(db, table_id)
    log = []
    while table.awaited:
        seat = table.awaited[0]
        view = table.match.deal.view(seat)
        action = max(view.legal, key=lambda legal: len(legal.cards))
        by = "player" if seat in people and people[seat].account not in absent else "bot"
        log.append(ev.Acted(seat, action.kind, action.cards, by))
        table.apply(log[-1], now)
    log.append(ev.TimeUp())
    table.apply(log[-1], now)
    assert tables.append(db, table, log, None)
    settle(db, table, pace=0)


def hold(db, size, fee, rng):
    tournament = store.Tournament("t", "site", "T", None, "bigtwo", {}, 3, 60, 30, fee, 10, 10)
    store.create(db, tournament)
    people = [accounts.create(db, 0).id for _ in range(size)]
    for account in people:
        entries.enter(db, tournament, account, 0)
    never = {account for account in people if rng.random() < 0.15}
    absent, now = set(never), 10

    while True:
        expected = {e.id for e in store.entrants_of(db, "t") if e.state == "in"}
        for _ in range(2):  # A step that is taken again, as after a crash, does nothing.
            rounds.advance(db, "t", now, rng)
        if store.get(db, "t").status != "playing":
            return people, never
        playing = store.still_playing(db, "t")
        assert Counter(seated.entrant for seated in playing) == dict.fromkeys(expected, 1)

        absent |= {account for account in people if rng.random() < 0.05}
        now += 100
        for table_id in dict.fromkeys(seated.table for seated in playing):
            assert store.get(db, "t").deadline is None, "the next round waits for every table"
            play_table(db, table_id, absent, now)
        assert all(e.state == "out" for e in store.entrants_of(db, "t") if e.account in absent)


@pytest.mark.parametrize("size", [*range(1, 14), 31, 77, 200])
def test_everyone_is_seated_once_a_round_it_ends_and_the_ledger_balances(tmp_path, size):
    fee = 0 if size % 4 == 0 and size < 200 else 37

    def check(db):
        people, never = hold(db, size, fee, Random(size))
        entrants = store.entrants_of(db, "t")
        assert store.get(db, "t").status == ("cancelled" if size == 1 else "finished")
        assert ledger.is_balanced(db)
        assert ledger.balance(db, ledger.pot("t")) == 0
        assert not any(e.prize for e in entrants if e.account in never)
        if size > 1 and any(e.played for e in entrants):
            assert sum(e.prize for e in entrants) == (fee * size or 60)
            assert all(ledger.balance(db, e.account) == 500 - fee + e.prize for e in entrants)
        else:
            assert all(ledger.balance(db, account) == 500 for account in people)

    with closing(Database(tmp_path)) as database:
        run(database.write(check))
