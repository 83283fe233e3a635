import json
import socket as tcp

import pytest
from websockets.exceptions import ConnectionClosed

from cardshed.server.platform.http.sockets import MOST_UNSENT, Outbox
from tests.server.guests import Guest, on_turn, receive, seated
from tests.server.running import run


def test_a_socket_sends_the_table_takes_actions_and_explains_refusals(site):
    path, guests = seated(site, 2)
    mover, table = on_turn(path, guests)
    move = json.dumps({"seq": table["seq"], "action": table["view"]["legal"][0]})
    with mover.socket(path) as own, Guest(site).socket(path) as spectator:
        assert receive(own)["view"] == table["view"]
        assert receive(spectator)["view"]["seat"] is None
        own.send(move)
        assert receive(own)["seq"] == receive(spectator)["seq"] == table["seq"] + 1
        for message, reason in [(move, "stale"), ("{", "malformed"), (b"\xff", "malformed")]:
            own.send(message)
            assert receive(own)["reason"] == reason
        spectator.send(move)
        assert receive(spectator)["reason"] == "not_seated"


def test_the_others_see_who_is_away_and_who_is_back(site):
    path, [first, second] = seated(site, 2)
    with first.socket(path) as watching:
        with second.socket(path) as leaving:
            receive(leaving)
        receive(watching, lambda table: table["seats"][1]["away"])
        with second.socket(path):
            receive(watching, lambda table: not table["seats"][1]["away"])


@pytest.mark.parametrize("program", [True, False], ids=["program", "page"])
def test_only_a_program_that_goes_on_by_http_alone_counts_as_present(site, program):
    path, guests = seated(site, 2)
    mover, table = on_turn(path, guests)
    with mover.socket(path) as once:
        receive(once)
    mover.wait_for(path, lambda now: now["seats"][table["seat"]]["away"])
    if not program:
        del mover.http.headers["authorization"]
        mover.http.cookies["cardshed"] = mover.token
    assert mover.act(path, table).json()["seats"][table["seat"]]["away"] is not program


def test_a_socket_for_no_table_is_told_so(site):
    with Guest(site).socket("/tables/nowhere") as socket:
        assert receive(socket)["reason"] == "not_found"


def test_a_message_over_the_limit_ends_the_socket(site):
    path, [guest, _] = seated(site, 2)
    with guest.socket(path) as socket:
        socket.send("x" * 5000)
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket, lambda _: False)
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(site):
    path, [talker, deaf] = seated(site, 2)
    with tcp.socket() as line:
        line.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 1024)
        line.connect(("127.0.0.1", site.port))
        line.sendall(
            f"GET /api{path}/socket HTTP/1.1\r\nHost: test\r\n"
            f"Authorization: Bearer {deaf.token}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: Y2FyZHNoZWQtY2FyZHNoZQ==\r\n\r\n".encode()
        )
        assert line.recv(12) == b"HTTP/1.1 101"
        tables = (talker.call("POST", f"{path}/phrases", phrase="hello") for _ in range(10_000))
        assert any(table["seats"][1]["away"] for table in tables)


def test_an_outbox_that_overflows_drops_its_client_without_waiting_for_the_system():
    async def is_dropped_after(messages):
        outbox = Outbox()
        for _ in range(messages):
            outbox.send("{}")
        return outbox.dropped.done()

    assert not run(is_dropped_after(MOST_UNSENT))
    assert run(is_dropped_after(MOST_UNSENT + 1))
