"""The true boundaries, at any scale.

Floats near zero are finer than a double's rounding of a far corner, so each boundary is brought
into its window in long decimals.
"""

import math
from collections.abc import Iterator
from decimal import Decimal, localcontext
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from ..inputs.plots import Floats
from ..inputs.scenes import Circles, Hexes, Point
from .frame import Frame, Ruler
from .palette import INK

DIGITS = 100
MOST_CELLS = 3000  # more would be a grey smear
SAMPLES = 400

Span = tuple[Decimal, Decimal]
Edge = tuple[Span, Span]  # its x from end to end, and its y


def clip(edge: Edge, box: tuple[Span, Span]) -> Edge | None:
    start, stop = Decimal(0), Decimal(1)
    for (begin, end), (low, high) in zip(edge, box, strict=True):
        if begin != end:
            enter, leave = sorted((bound - begin) / (end - begin) for bound in (low, high))
            start, stop = max(start, enter), min(stop, leave)
        elif not low <= begin <= high:
            return None
    xs, ys = ((begin + start * (end - begin), begin + stop * (end - begin)) for begin, end in edge)
    return (xs, ys) if start < stop else None


def pointy_edges(hexes: Hexes, box: tuple[Span, Span]) -> Iterator[Edge]:
    """The edges near a box, each once, in the pointy-top frame and measured from the origin."""
    tip, side = Decimal(hexes.tip), Decimal(hexes.half_side)
    half = tip * Decimal(3).sqrt() / 2 if hexes.regular else Decimal(hexes.half_width)
    columns, rows = (
        (math.floor(low / pitch) - 1, math.ceil(high / pitch) + 2)
        for (low, high), pitch in zip(box, (half, tip + side), strict=True)
    )
    if (columns[1] - columns[0]) * (rows[1] - rows[0]) > 2 * MOST_CELLS:
        return
    for n, row in product(range(*columns), range(*rows)):
        if (n - row) % 2 == 0:
            left, middle, right, y = (n - 1) * half, n * half, (n + 1) * half, row * (tip + side)
            yield (left, middle), (y - side, y - tip)
            yield (middle, right), (y - tip, y - side)
            yield (right, right), (y - side, y + side)


def hex_edges(hexes: Hexes, zero: Point, xs: Point, ys: Point) -> Floats:
    """The edges within a box, as [edge, end, axis]. Box and edges are measured from `zero`."""
    order = -1 if hexes.flat else 1
    with localcontext() as context:
        context.prec = DIGITS
        shifts = [Decimal(a) - Decimal(b) for a, b in zip(zero, hexes.origin, strict=True)][::order]
        across, along = (
            (Decimal(min(span)) + shift, Decimal(max(span)) + shift)
            for span, shift in zip((xs, ys)[::order], shifts, strict=True)
        )
        inside = (clip(edge, (across, along)) for edge in pointy_edges(hexes, (across, along)))
        edges = [
            [[float(end - shift) for end in span] for span, shift in zip(edge, shifts, strict=True)]
            for edge in filter(None, inside)
        ]
    return np.array(edges).reshape(-1, 2, 2)[:, ::order].transpose(0, 2, 1)


def samples(ruler: Ruler, limits: tuple[float, float]) -> tuple[Floats, Floats]:
    """Places along an axis, ascending, and their offsets."""
    places = np.linspace(min(limits), max(limits), SAMPLES)
    return places, ruler.offset(places)


def circle_excess(frame: Frame, x_offsets: Floats, y_offsets: Floats) -> Floats:
    """The squared distance less the squared radius sum, as [y, x]. It is at most 0 for a hit."""
    circles = frame.scene
    assert isinstance(circles, Circles)
    with localcontext() as context:
        context.prec = DIGITS
        dx = Decimal(frame.x.zero) - Decimal(circles.centre[0])
        dy = Decimal(frame.y.zero) - Decimal(circles.centre[1])
        reach = Decimal(circles.a_radius) + Decimal(circles.b_radius)
        at_zero = float(dx * dx + dy * dy - reach * reach)
    across = x_offsets * (x_offsets + 2 * float(dx))
    down = y_offsets * (y_offsets + 2 * float(dy))
    return at_zero + np.add.outer(down, across)


def is_drawable(circles: Circles) -> bool:
    radii = (circles.a_radius, circles.b_radius)
    return all(map(math.isfinite, (*circles.centre, *radii))) and min(radii) >= 0


def draw_outlines(axes: Axes, frame: Frame, width: float = 1, colour: str = INK) -> bool:
    """Within the limits that the axes have. False if no boundary could be drawn."""
    x_places, xs = samples(frame.x, axes.get_xlim())
    y_places, ys = samples(frame.y, axes.get_ylim())
    if isinstance(frame.scene, Circles):
        excess = circle_excess(frame, xs, ys) if is_drawable(frame.scene) else np.zeros(1)
        crosses = bool(excess.min() < 0 < excess.max())
        if crosses:
            axes.contour(x_places, y_places, excess, [0], colors=colour, linewidths=width, zorder=3)
        return crosses
    edges = hex_edges(frame.scene, (frame.x.zero, frame.y.zero), (xs[0], xs[-1]), (ys[0], ys[-1]))
    # Where the spacing of floats changes, a straight edge bends.
    along = np.linspace(0, 1, SAMPLES if frame.x.counts_floats else 2)[:, np.newaxis]
    points = edges[:, :1] * (1 - along) + edges[:, 1:] * along
    places = [np.interp(points[..., 0], xs, x_places), np.interp(points[..., 1], ys, y_places)]
    lines = list(np.stack(places, axis=-1))
    axes.add_collection(LineCollection(lines, colors=colour, linewidths=width, zorder=3), False)
    return bool(lines)
