"""What was asked: the layout or the circles, and the points."""

import math
from dataclasses import dataclass, field

from .files import Node

Point = tuple[float, float]
Answer = tuple[int, int] | bool | None  # a cell, a hit or a miss, or nonsense

KERNELS = ("hex", "circle")
NO_CELL = -(1 << 31)
LEAST_LENGTH = 2.0**-10
OFF_MAP = {"any": "any answer", "none": "no cell", "clamp": "a cell of the rim"}  # what is due


@dataclass(frozen=True)
class Map:
    """The cells of a bounded map, by the two numbers of their names."""

    names: tuple[range, range]
    off_map: str  # a key of OFF_MAP


@dataclass(frozen=True)
class Hexes:
    """Lengths are those of the pointy-top frame: a flat layout has x and y swapped."""

    half_width: float
    tip: float
    half_side: float
    regular: bool
    flat: bool
    origin: Point
    pixel_centres: bool
    first: int = field(default=0, compare=False)  # the number that names count from
    map: Map | None = field(default=None, compare=False)

    def turn(self, x: float, y: float) -> Point:
        return (y, x) if self.flat else (x, y)

    @property
    def half_box(self) -> Point:
        return self.turn(self.half_width, self.tip)

    def __str__(self) -> str:
        tiles = f"{2 * self.half_box[0]:g}×{2 * self.half_box[1]:g} tiles"
        text = f"hexagons of size {self.tip:g}" if self.regular else tiles
        text += f" named from {self.first}" if self.first else ""
        if self.map and self.map.off_map != "any":
            text += f", with {OFF_MAP[self.map.off_map]} due off the map"
        return text

    def due_off_map(self, cell: Answer) -> str:
        """Empty for a cell on the map. One off it has the name that it would have on a larger."""
        if not self.map or not isinstance(cell, tuple):
            return ""
        is_on_map = all(part in names for part, names in zip(cell, self.map.names, strict=True))
        return "" if is_on_map else OFF_MAP[self.map.off_map]


@dataclass(frozen=True)
class Circles:
    centre: Point
    a_radius: float
    b_radius: float

    def __str__(self) -> str:
        return f"radii {self.a_radius:g} and {self.b_radius:g}"


Scene = Hexes | Circles


@dataclass(frozen=True)
class Lattice:
    width: int
    height: int
    anchor: Point  # a grid's first point, or the middle of consecutive floats
    step: float | None  # None for consecutive floats


def read_map(layout: Node, first: int) -> Map | None:
    if not layout["map"]:
        return None
    cols, rows = (range(first, first + side.count()) for side in layout["map"].items(2))
    off_map = layout["off_map"].otherwise("any").choice(tuple(OFF_MAP))
    return Map((rows, cols) if layout["swap"].flag() else (cols, rows), off_map)


def read_scene(kernel: str, node: Node) -> Scene | None:
    """None for a check that has no one layout."""
    if not node.value:
        return None
    if kernel == "circle":
        x, y, radius = (part.any_number() for part in node["a"].items(3))
        return Circles((x, y), radius, node["radius"].any_number())
    flat = node["flat"].flag()
    if node["size"]:
        size = node["size"].number(LEAST_LENGTH)
        lengths = (math.sqrt(3) * size / 2, size, size / 2)
    else:
        across, along, side = (
            node[key].number(LEAST_LENGTH) / 2
            for key in (("height", "width", "side") if flat else ("width", "height", "side"))
        )
        lengths = (across, along, side)
    origin, centres = node["origin"].pair(), node["pixel_centres"].flag()
    first = node["first"].otherwise(0).count(least=NO_CELL)
    return Hexes(*lengths, bool(node["size"]), flat, origin, centres, first, read_map(node, first))


def read_lattice(node: Node) -> Lattice | None:
    kind = node["kind"].text()
    if kind == "at":
        x, y = (part.any_number() for part in node["at"].items(2))
        return Lattice(1, 1, (x, y), 1)
    if kind not in ("grid", "ulps"):
        return None
    width, height = node["width"].count(least=1), node["height"].count(least=1)
    if kind == "ulps":
        return Lattice(width, height, node["around"].pair(), None)
    return Lattice(width, height, node["from"].pair(), node["step"].number(math.ulp(0)))


def read_answer(node: Node) -> Answer:
    if not node or type(node.value) is bool:
        return node.flag() if node else None
    col, row = (part.count(least=NO_CELL) for part in node.items(2))
    return col, row
