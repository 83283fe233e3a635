"""A game is a plug-in: one that the source has never heard of needs only a catalogue entry."""

import sys

import pytest

from cardshed.rules import replay
from cardshed.rules.catalogue import GAMES
from tests.plugin import ladders
from tests.rules.conformance import check_match
from tests.server.guests import play_out, seated
from tests.server.tournaments.entrants import play_until, tournament
from tests.servers import Server


@pytest.fixture(autouse=True)
def in_the_catalogue(monkeypatch):
    monkeypatch.setitem(GAMES, "ladders", ladders.Ladders)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("ladders"), (sys.executable, ladders.__file__)) as server:
        yield server


@pytest.mark.parametrize("players", ladders.Ladders.table_sizes)
def test_it_conforms(players):
    for seed in range(5):
        check_match(ladders.Ladders(), players, seed)


def test_it_is_played_online_with_bots_and_earns_points(site):
    path, guests = seated(site, 2, "ladders", options={"points": 3}, bots=["expert", "easy"])
    table = play_out(path, guests)
    assert max(replay(guests[0].call("GET", f"{path}/record")).standing) == 3
    assert guests[0].call("GET", "/me")["points"] == 500 + table["outcome"]["earned"] > 500


def test_it_has_a_tournament_with_prizes(site):
    path, guests = tournament(site, 5, game="ladders", options={}, rounds=2, entry_fee=10)
    guests[0].call("POST", f"{path}/start")
    assert sum(line["prize"] for line in play_until(path, guests)["standings"]) == 50
    assert site.faults() == []
