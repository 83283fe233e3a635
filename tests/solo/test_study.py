import json

import pytest

from cardshed.rules import LaRevolt, to_record
from cardshed.solo.study import MOST_RECORDS, answer
from tests.positions import finished_match

MATCH = finished_match(LaRevolt(), players=4, seed=1)
RECORD = to_record(MATCH)


def ask(progress=lambda share: None, **request):
    done, reply = answer(json.dumps(request), progress)
    return json.loads(reply) if done else json.loads(reply)["message"]


def test_a_replay_has_a_frame_for_each_move_with_the_standing_of_its_time():
    frames = ask(ask="replay", record=RECORD, deal=1, seat=2)["frames"]
    deal = MATCH.deals[1]
    assert [len(frame["view"]["actions"]) for frame in frames] == list(range(2, len(deal.log) + 1))
    assert frames[0]["view"]["standing"] == list(MATCH.deals[0].standing)
    assert frames[0]["view"]["match"]["deal"] == 2
    assert all(frame["hands"][2] == frame["view"]["hand"] for frame in frames)
    assert list(map(set, frames[-1]["hands"])) == list(map(set, deal.hands))


def test_a_review_reports_its_progress():
    shares = []
    review = ask(shares.append, ask="review", record=RECORD, deal=0, seat=0)
    assert len(shares) >= len(review["decisions"]) > 0
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] <= 1


def test_a_file_is_opened_however_it_is_laid_out():
    text = json.dumps(RECORD, indent=1).replace("\n", "\r\n") + "\n\n" + json.dumps(RECORD)
    assert ask(ask="open", text=text) == {"records": [RECORD, RECORD]}


def with_a_pass_on_lead():
    first = RECORD["deals"][0]
    return RECORD | {"deals": [first | {"actions": [{"seat": first["starter"], "type": "pass"}]}]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "the file is empty"),
        ("<html>", "not JSON at line 1"),
        ('{"format": 2}', "from a newer release"),
        (json.dumps(with_a_pass_on_lead()), "deal 1, move 1: The table is empty"),
        (json.dumps(RECORD) + "\n[]", "line 2: expected an object"),
        ("{}" * (MOST_RECORDS + 1), "more than 100 matches"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_opened_gets_its_cause(text, cause):
    assert cause in ask(ask="open", text=text)
