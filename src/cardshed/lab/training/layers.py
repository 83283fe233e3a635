"""The networks' kind of layer: exact for learning, and in bytes for playing and judging."""

from copy import deepcopy
from typing import TypeVar

import torch
from torch import Tensor, nn

CAN_ROUND = torch.backends.cpu.get_cpu_capability().startswith("AVX")
"""The arithmetic is that of x86 processors with AVX2 or later."""

_Model = TypeVar("_Model", bound=nn.Module)
_WEIGHT_STEPS = 127 if torch.cpu.get_capabilities().get("avx512_vnni") else 63
"""Either side of 0. Other processors add two products in 16 bits, which more would overflow."""


class Layer(nn.Linear):
    def forward(self, rows: Tensor, addend: Tensor | None = None, relu: bool = True) -> Tensor:
        """Rows may be narrower than the layer, as they are for a game with fewer seats."""
        sums = nn.functional.linear(rows.float(), self.weight[:, : rows.shape[-1]], self.bias)
        sums = sums if addend is None else sums.add_(addend)
        return sums.relu_() if relu else sums


@torch.no_grad()
def rounded(model: _Model, *example: object) -> _Model:
    """A copy with a byte for each weight and each unit, which is up to three times as fast.

    It can't learn, and its outputs are off by a few hundredths of their spread. What the model
    makes of the `example` sets the range of the units. Without `CAN_ROUND`, and on a GPU, this is
    the model itself.
    """
    if not (CAN_ROUND and next(model.parameters()).is_cpu):
        return model

    copy = deepcopy(model)
    inputs: dict[nn.Module, Tensor] = {}
    for layer in copy.children():
        if isinstance(layer, Layer):
            layer.register_forward_pre_hook(lambda each, given: inputs.update({each: given[0]}))
    copy(*example)
    unit = max(float(rows.max()) for rows in inputs.values() if rows.is_floating_point()) / 255
    for name, layer in copy.named_children():
        if isinstance(layer, Layer):
            setattr(copy, name, _ByteLayer(layer, inputs[layer], unit))
    return copy


class _ByteLayer(nn.Module):
    """Features are bytes as they are. What has passed a ReLU is a byte that counts in `unit`s."""

    def __init__(self, layer: Layer, example: Tensor, unit: float) -> None:
        super().__init__()
        weights = layer.weight[:, : example.shape[-1]]
        scales = weights.abs().amax(1).clamp(min=1e-9) / _WEIGHT_STEPS
        steps = (weights / scales[:, None]).round().to(torch.int8)
        packed = torch.ops.onednn.qlinear_prepack(steps, None)
        self._weights = (packed, scales, torch.zeros(len(scales), dtype=torch.long))
        self._bias, self._unit = layer.bias, unit
        self._input_unit = unit if example.is_floating_point() else 1.0

    def forward(self, rows: Tensor, addend: Tensor | None = None, relu: bool = True) -> Tensor:
        """An `addend` of bytes is overwritten."""
        product = torch.ops.onednn.qlinear_pointwise
        factors = (rows, self._input_unit, 0, *self._weights)
        output = (self._unit, 0, torch.uint8) if relu else (1.0, 0, torch.float32)
        then = ("relu" if relu else "none", (), "")
        if addend is None:
            sums: Tensor = product(*factors, self._bias, *output, *then)
        else:
            adding = (1.0, 0, "add") if addend.is_floating_point() else (self._unit, 0, "sum")
            sums = product.binary(*factors, addend, self._bias, *output, *adding, 1.0, *then)
        return sums
