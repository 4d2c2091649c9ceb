"""The types that inputs can have. All that differs between floats and doubles is here."""

from dataclasses import dataclass

import numpy as np

from .files import Node


@dataclass(frozen=True)
class Precision:
    name: str
    noun: str
    real: type[np.float32] | type[np.float64]
    bits: type[np.int32] | type[np.int64]  # as wide as `real`
    # The next three are blank for floats, which are the default.
    aside: str  # after a name, in a sentence
    suffix: str  # after a kernel, in the name of a case or a figure
    key_suffix: str  # after a key of verify.json

    def words(self, value: float) -> str:
        """The shortest text that reads back as the same number."""
        with np.errstate(over="ignore"):
            return str(self.real(value)).removesuffix(".0")

    def rank(self, value: float) -> int:
        """Counts the numbers from zero. A double could not hold the count of doubles."""
        bits = int(np.array(abs(value), dtype=self.real).view(self.bits))
        return -bits if value < 0 else bits

    def from_rank(self, rank: int) -> float:
        """Stops at the greatest finite number."""
        bits = min(abs(rank), self.rank(np.inf) - 1)
        size = float(np.array(bits, dtype=self.bits).view(self.real))
        return -size if rank < 0 else size


F32 = Precision("f32", "float", np.float32, np.int32, "", "", "")
F64 = Precision("f64", "double", np.float64, np.int64, " on doubles", "-f64", "_f64")

# In the order of the page.
PRECISIONS = (F32, F64)


def read_precision(node: Node) -> Precision:
    names = tuple(precision.name for precision in PRECISIONS)
    return PRECISIONS[names.index(node.otherwise(F32.name).choice(names))]
