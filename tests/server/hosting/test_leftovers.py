from tests.server.clubs.friends import club_of, table_of
from tests.server.guests import until
from tests.server.tournaments.entrants import tournament
from tests.servers import Server


def test_tables_are_closed_after_a_crash_that_followed_a_cancellation_or_a_clubs_end(tmp_path):
    def in_a_tournament():
        path, [creator, _] = tournament(server, 2)
        table = creator.call("POST", f"{path}/start")["table"]
        return path.rpartition("/")[2], creator, f"/tables/{table}"

    def in_a_club():
        club, _, members = club_of(server, 2)
        return club["id"], members[0], table_of(club, members)

    with Server(tmp_path) as server:
        going_on = in_a_tournament(), in_a_club()
        ended = cancelled, closed = in_a_tournament(), in_a_club()
        server.kill()
        server.query(f"UPDATE tournaments SET status = 'cancelled' WHERE id = '{cancelled[0]}'")
        server.query(f"DELETE FROM clubs WHERE id = '{closed[0]}'")
        server.start()

        for _, _, table in ended:
            status = f"SELECT status FROM tables WHERE id = '{table.rpartition('/')[2]}'"
            until(lambda status=status: server.query(status) == [("closed",)])
        for _, guest, table in going_on:
            assert guest.call("GET", table)["status"] == "playing"
