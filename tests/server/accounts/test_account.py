import pytest
from websockets.exceptions import ConnectionClosed

from cardshed.rules import replay
from tests.server.guests import Guest, play_out, receive, seated


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \t Lovelace ", "Ada Lovelace"),
        ("大老二", "大老二"),
        ("نرم\u200cافزار", "نرم\u200cافزار"),
        ("e\u0301", "é"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("<b>'; drop table--", "<b>'; drop table--"),
    ],
)
def test_a_name_in_any_script_reaches_the_table(site, typed, kept):
    path, [guest, other] = seated(site, 2)
    assert guest.call("PATCH", "/me", name=typed)["name"] == kept
    assert other.call("GET", path)["seats"][0]["name"] == kept


@pytest.mark.parametrize("typed", ["", "  ", "\u3164", "\u200d", "a\x00", "\u202eevil", "x" * 33])
def test_a_name_that_would_not_show_as_itself_is_refused(site, typed):
    assert Guest(site).refusal("PATCH", "/me", name=typed) == (422, "bad_name")


def test_deleting_an_account_leaves_the_others_match_and_record_whole(site):
    path, [stays, goes] = seated(site, 2, options={"limit": 5})
    account = goes.call("GET", "/me")["id"]
    assert goes.call("GET", "/me/export")["account"]["id"] == account
    goes.call("DELETE", "/me")
    assert goes.refusal("GET", "/me") == (401, "unauthorized")
    assert site.query(f"select * from tokens where account = '{account}'") == []

    assert play_out(path, [stays])["seats"][1]["name"] is None
    assert replay(stays.call("GET", "/me/export")["online_matches"][0]["record"]).winners


def test_signing_out_ends_the_token_and_its_sockets(site):
    path, [guest, _] = seated(site, 2)
    with guest.socket(path) as socket:
        receive(socket)
        guest.call("POST", "/sign-out")
        with pytest.raises(ConnectionClosed):
            receive(socket, lambda _: False)
    assert guest.refusal("GET", "/me") == (401, "unauthorized")
