import json
import subprocess
import sys
from random import Random

import pytest

from cardshed.bots import BOT_NAMES
from cardshed.rules import BigTwo, LaRevolt
from tests.positions import moments
from tests.rules.test_records import damaged

VIEWS = [
    match.deal.view(match.deal.awaited[0]).to_json() | {"options": {}}
    for game in (LaRevolt(), BigTwo(limit=5))
    for match in moments(game, 4, seed=1)
    if match.deal.awaited
][::7]


def lines(views):
    return "".join(json.dumps(view) + "\n" for view in views)


@pytest.mark.parametrize("bot", BOT_NAMES)
def test_each_view_gets_the_same_legal_answer_in_any_order(cardshed, bot):
    forwards = cardshed("engine", "--bot", bot, stdin=lines(VIEWS)).stdout.splitlines()
    backwards = cardshed("engine", "--bot", bot, stdin=lines(VIEWS[::-1])).stdout.splitlines()
    assert forwards == backwards[::-1]
    for view, answer in zip(VIEWS, forwards, strict=True):
        assert json.loads(answer) in view["legal"]


def test_an_answer_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "cardshed", "engine", "--bot", "greedy"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(lines(VIEWS[:1]).encode())
        engine.stdin.flush()
        assert json.loads(engine.stdout.readline()) in VIEWS[0]["legal"]
    assert engine.returncode == 0


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_damaged_view_gets_an_answer_or_a_message_and_never_a_traceback(cardshed, bot):
    rng = Random(0)
    for view in VIEWS * 6:
        result = cardshed("engine", "--bot", bot, stdin=lines([damaged(view, rng)]))
        assert result.stdout if result.exit_code == 0 else result.stderr.startswith("line 1: ")


A_JOKER_IN_BIG_TWO = {"game": "bigtwo", "actions": [{"seat": 0, "type": "play", "cards": ["X1"]}]}


@pytest.mark.parametrize(
    "change", [{"hand": ["2C", "2C"]}, {"sizes": [30, 30, 30, 30]}, A_JOKER_IN_BIG_TWO], ids=str
)
def test_a_view_that_contradicts_itself_gets_a_message(cardshed, change):
    result = cardshed("engine", "--bot", "expert", stdin=lines([VIEWS[0] | change]))
    assert (result.exit_code, result.stderr[:8]) == (2, "line 1: ")
