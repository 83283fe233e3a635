"""A measured figure with its error."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev


@dataclass(frozen=True)
class Figure:
    mean: float
    standard_error: float | None
    """None for a single sample."""

    @staticmethod
    def of(samples: Sequence[float]) -> "Figure":
        """From samples that are independent of each other."""
        error = stdev(samples) / len(samples) ** 0.5 if len(samples) > 1 else None
        return Figure(fmean(samples), error)

    def __format__(self, spec: str) -> str:
        if self.standard_error is None:
            return format(self.mean, spec)
        return f"{self.mean:{spec}} ± {self.standard_error:{spec.lstrip('+')}}"
