"""The domains whose points lie in rows."""

import math
from dataclasses import dataclass

from ..kernels.interface import Point
from .files import Node
from .precisions import Precision


@dataclass(frozen=True)
class Lattice:
    width: int
    height: int
    anchor: Point  # a grid's first point, or the middle of consecutive floats
    step: float | None  # None for consecutive floats
    precision: Precision


def read_lattice(node: Node, precision: Precision) -> Lattice | None:
    kind = node["kind"].text()
    if kind == "at":
        x, y = (part.any_number() for part in node["at"].items(2))
        return Lattice(1, 1, (x, y), 1, precision)
    if kind not in ("grid", "ulps"):
        return None
    width, height = node["width"].count(least=1), node["height"].count(least=1)
    if kind == "ulps":
        return Lattice(width, height, node["around"].pair(), None, precision)
    return Lattice(width, height, node["from"].pair(), node["step"].number(math.ulp(0)), precision)
