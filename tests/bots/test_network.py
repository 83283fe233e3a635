import struct
import subprocess
import sys
from pkgutil import get_data

import pytest

from cardshed.bots import estimate
from cardshed.bots.features.decision import encode
from cardshed.bots.features.memory import Memory
from cardshed.bots.matrix import install_arithmetic
from cardshed.bots.network import TRAINED_GAMES, Network
from cardshed.bots.numpy_matrix import NumpyArithmetic
from cardshed.rules import BigTwo, LaRevolt
from tests.bots.positions import DAIFUGO, TAIWAN, deal_of


class ListArithmetic:
    """The interface as its documentation gives it, over flat lists."""

    def from_bytes(self, data):
        return list(data)

    def from_floats(self, data):
        return struct.unpack(f"<{len(data) // 4}f", data)

    def to_floats(self, matrix):
        return struct.pack(f"<{len(matrix)}f", *matrix)

    def dense(self, rows, weights, width, addend, relu):
        inputs, result = len(weights) // width, []
        for start in range(0, len(rows), inputs):
            for column in range(width):
                terms = zip(rows[start : start + inputs], weights[column::width], strict=True)
                result.append(addend[len(result) % len(addend)] + sum(x * w for x, w in terms))
        return [max(value, 0) for value in result] if relu else result


def test_another_arithmetic_gives_the_same_estimates():
    view = deal_of(BigTwo(), "3C 3D 9H KS", "5C 6C 7D", "8C 9C TD").view(0)
    native = estimate(view)
    install_arithmetic(ListArithmetic())
    try:
        installed = estimate(view)
    finally:
        install_arithmetic(None)

    assert [e.action for e in installed] == [e.action for e in native]
    assert [e.first_place for e in installed] == pytest.approx(
        [e.first_place for e in native], abs=1e-4
    )


class UnevenArithmetic(NumpyArithmetic):
    """Rounds later rows up, as some processors' matrix routines do."""

    def dense(self, rows, weights, width, addend, relu):
        result = super().dense(rows, weights, width, addend, relu)
        for index, row in enumerate(result):
            row += 1e-5 * index
        return result


def test_rounding_does_not_decide_between_plays_that_look_the_same_to_the_network():
    view = deal_of(BigTwo(), "6D 7C 7H 8H 9D TC", "3C 4C 5D JC QD KH", "3D 4D 5C JD QC KS").view(0)
    rows = dict(zip(view.legal, encode(view, Memory.of(view)).actions, strict=True))
    first, second = (action for action in view.legal if len(action.cards) == 5)
    assert rows[first] == rows[second]

    install_arithmetic(UnevenArithmetic())
    try:
        ranking = {e.action: (e.first_place, e.setback) for e in estimate(view)}
    finally:
        install_arithmetic(None)

    assert ranking[first] == ranking[second]
    assert [action for action in ranking if action in (first, second)] == [first, second]


def test_the_bots_import_nothing_that_the_browser_lacks():
    script = "import sys, cardshed.bots; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "safetensors", "torch"}.intersection(modules)


@pytest.mark.parametrize("game", TRAINED_GAMES)
def test_the_weights_are_under_two_megabytes(game):
    assert len(get_data("cardshed.bots", f"weights/{game}.safetensors")) < 2_000_000


@pytest.mark.parametrize("game", [LaRevolt(), TAIWAN, DAIFUGO])
def test_the_shipped_weights_were_trained_under_house_rules(game):
    weights = get_data("cardshed.bots", f"weights/{game.name}.safetensors")
    assert b'"options":"all"' in weights[:4096]
    assert Network(weights).knows(game)


def test_anything_but_whole_weights_is_refused():
    weights = get_data("cardshed.bots", "weights/bigtwo.safetensors")
    for data in (b"", b"no weights at all", weights[:-4], (2).to_bytes(8, "little") + b"{}"):
        with pytest.raises(ValueError, match="weights"):
            Network(data)


@pytest.mark.parametrize(
    ("found", "put"),
    [(b'"hidden.weight"', b'"hiding.weight"'), (b'"shape":[128,3]', b'"shape":[3,128]')],
)
def test_weights_whose_later_layers_do_not_fit_are_refused_before_they_play(found, put):
    weights = get_data("cardshed.bots", "weights/president.safetensors")
    with pytest.raises(ValueError, match="not for this release's network"):
        Network(weights.replace(found, put))
