import sys
from functools import partial

import pytest

from cardshed.lab.arena import measure
from cardshed.lab.contest import Contest
from cardshed.lab.entrants import BadEntrant
from cardshed.rules import BigTwo, LaRevolt


@pytest.fixture
def train(cardshed):
    return partial(cardshed, "train")


def test_a_run_leaves_weights_for_the_arena_and_is_not_repeated(train, tmp_path):
    first = train("bigtwo", "--deals", 1, "--out", tmp_path)
    assert first.exit_code == 0
    assert "Saved after" in first.output
    bot = f"weights:{tmp_path / 'bigtwo.safetensors'}"
    assert bot in first.output
    assert measure(Contest(BigTwo(), 4, bot, "greedy", deals=4), jobs=1).deals == 4
    with pytest.raises(BadEntrant, match="not trained for LaRevolt"):
        measure(Contest(LaRevolt(), 4, bot, "greedy", deals=4), jobs=1)
    other = train("larevolt", "--from", tmp_path / "bigtwo.safetensors", "--out", tmp_path)
    assert (other.exit_code, "not trained for LaRevolt" in other.stderr) == (2, True)

    again = train("bigtwo", "--deals", 1, "--out", tmp_path)
    assert "Resuming after" in again.output
    assert "Saved after" not in again.output


def test_a_damaged_checkpoint_is_named_and_left_alone(train, tmp_path):
    checkpoint = tmp_path / "larevolt.checkpoint"
    checkpoint.write_text("not a checkpoint")
    result = train("larevolt", "--out", tmp_path)
    assert result.exit_code == 2
    assert str(checkpoint) in result.stderr
    assert checkpoint.read_text() == "not a checkpoint"


@pytest.mark.parametrize("content", [None, b"", b"not weights"])
def test_weights_to_start_from_are_named_if_missing_or_damaged(train, tmp_path, content):
    weights = tmp_path / "earlier.safetensors"
    if content is not None:
        weights.write_bytes(content)
    result = train("larevolt", "--from", weights, "--out", tmp_path)
    assert result.exit_code == 2
    assert str(weights) in result.stderr


def test_a_file_cannot_be_the_folder(train, tmp_path):
    (tmp_path / "file").touch()
    result = train("bigtwo", "--out", tmp_path / "file")
    assert result.exit_code == 2
    assert "can't be used" in result.stderr


def test_without_torch_it_says_what_to_install(train, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "cardshed.lab.training.trainer", raising=False)
    result = train("bigtwo", "--out", tmp_path)
    assert result.exit_code == 2
    assert "pip install '.[train]'" in result.stderr
