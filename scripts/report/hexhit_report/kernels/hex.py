"""Which hexagon is under a point."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import Polygon
from matplotlib.ticker import MaxNLocator

from ..figures.bins import bin_size, paint_squares, ring_lonely
from ..figures.frame import Frame
from ..figures.heatmap import BELOW, LEFT, LONG_LABEL, SIDE, add_colour_bar, fit
from ..figures.outlines import SAMPLES, samples
from ..figures.palette import HEAT, INK, MISTAKES, PAPER, WRONG
from ..figures.scales import heat_scale, tick_words
from ..figures.sheet import NARROW, Heading, Sheet
from ..figures.squares import Layer
from ..inputs.files import Node
from ..inputs.plots import Floats, Outcome, Plot, Zoom
from ..words import due_words, point_words
from .interface import Answer, Kernel, Point, Scene

NO_CELL = -(1 << 31)
LEAST_LENGTH = 2.0**-10
OFF_MAP = {"any": "any answer", "none": "no cell", "clamp": "a cell of the rim"}  # what is due

SPARE_DIGITS = 100  # beyond those that it takes to tell a box's sides apart
LINEAR = 0.6  # up to here, asinh is within 6% of linear
MOST_CELLS = 3000  # more would be a grey smear
LEAST_NAMED_SHARE = 0.025  # of the window, for a cell's name to fit in it
NAME_SIZE, LEAST_NAME_SIZE = 9, 6  # points
MOST_NAME_WIDTH = 0.8  # of its cell, so that its backing leaves the edges in sight
LETTER_WIDTH = 0.0073  # inches, per point of size
RING_RADIUS = 0.1  # inches

Span = tuple[Decimal, Decimal]
Edge = tuple[Span, Span]  # its x from end to end, and its y


@dataclass(frozen=True)
class Map:
    """The cells of a bounded map, by the two numbers of their names."""

    names: tuple[range, range]
    off_map: str  # a key of OFF_MAP


@dataclass(frozen=True)
class Hexes(Scene):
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

    fold_words = "folded onto one hexagon"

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

    def due_instead(self, want: Answer) -> str:
        """A cell off the map comes with the name that it would have if the map went on."""
        if not self.map or not isinstance(want, tuple):
            return ""
        is_on_map = all(part in names for part, names in zip(want, self.map.names, strict=True))
        return "" if is_on_map else OFF_MAP[self.map.off_map]

    @property
    def is_everyday(self) -> bool:
        """The gate also tries hexagons that are specks, needles or continents."""
        shortest, longest = sorted(self.half_box)
        is_near = max(map(abs, self.origin)) <= 1024
        return longest <= 3 * shortest and 4 <= longest <= 128 and is_near

    @property
    def point_shift(self) -> float:
        return 0.5 if self.pixel_centres else 0

    @property
    def repeat(self) -> float:
        return 2 * max(self.half_box)

    @property
    def fold_box(self) -> Point:
        return self.half_box

    def draw_outlines(self, axes: Axes, frame: Frame, width: float, colour: str) -> bool:
        x_places, xs = samples(frame.x, axes.get_xlim())
        y_places, ys = samples(frame.y, axes.get_ylim())
        zero, units = (frame.x.zero, frame.y.zero), (frame.x.unit, frame.y.unit)
        edges = hex_edges(self, zero, (xs[0], xs[-1]), (ys[0], ys[-1]), units)
        # Where the spacing of floats changes, a straight edge bends.
        along = np.linspace(0, 1, SAMPLES if frame.x.counts_floats else 2)[:, np.newaxis]
        points = edges[:, :1] * (1 - along) + edges[:, 1:] * along
        places = [np.interp(points[..., 0], xs, x_places), np.interp(points[..., 1], ys, y_places)]
        lines = list(np.stack(places, axis=-1))
        axes.add_collection(LineCollection(lines, colors=colour, linewidths=width, zorder=3), False)
        return bool(lines)

    def label_scatter_map(self, axes: Axes, plot: Plot) -> None:
        """The axes are asinh(offset / unit). Outlines are drawn where that is nearly linear."""
        unit = plot.unit
        spans = unit * np.sinh(np.sort([axes.get_xlim(), axes.get_ylim()]).clip(-100, 100))
        xs, ys = spans.clip(-LINEAR * unit, LINEAR * unit).tolist()
        edges = np.arcsinh(hex_edges(self, self.origin, xs, ys) / unit)
        axes.add_collection(
            LineCollection(list(edges), colors=INK, linewidths=0.5, zorder=3), False
        )
        scale = "units" if np.abs(spans).max() <= LINEAR * unit else "units, logarithmic far out"
        for axis, name, (least, most) in zip((axes.xaxis, axes.yaxis), "xy", spans, strict=True):
            offsets = [tick for tick in squeezed_ticks(least, most, unit) if least <= tick <= most]
            labels = [*map(tick_words, offsets)]
            if len(set(labels)) < len(labels):  # a small place, far out
                labels = [f"{tick:,.15g}".replace("-", "−") for tick in offsets]
            axis.set_ticks([math.asinh(tick / unit) for tick in offsets], labels)
            axis.set_label_text(f"{name} from the origin ({scale})")
        axes.yaxis.labelpad = 0

    def draw_fold(self, plot: Plot, heading: Heading) -> Sheet:
        left, top, right, bottom = plot.fold.extent
        width, height = fit(right / bottom, SIDE, SIDE)
        above = max(LONG_LABEL - height, 0) / 2
        sheet = Sheet(heading, NARROW, above + height + BELOW)
        axes = sheet.axes(LEFT + (SIDE - width) / 2, above, width, height)
        axes.set(xlim=(1.08 * left, 1.08 * right), ylim=(1.08 * bottom, 1.08 * top))
        axes.set(
            xlabel="x from the cell's centre (units)", ylabel="y from the cell's centre (units)"
        )
        axes.locator_params(nbins=5)
        counts, extent = plot.fold.wrong.dense(), (left, right, bottom, top)
        # A grid's points may be further apart than the bins, which would leave stripes.
        size = bin_size(counts, extent)
        step = (plot.lattice.step or 0) if plot.lattice else 0
        size *= np.clip(np.ceil(np.minimum(step, 8 * size) / size), 1, 8)
        scale = heat_scale(counts)
        paint_squares(axes, counts, extent, size, HEAT, scale)
        ring_lonely(axes, counts, extent)
        outline = hexagon(self)
        outline.set_linewidth(0.7)
        axes.add_patch(outline)
        add_colour_bar(sheet, above + height, scale, "errors (per bin)", whole=True)
        return sheet

    def map_errors(self, plot: Plot) -> list[Layer]:
        return [Layer("another cell", WRONG, plot.map.wrong.dense() > 0)]

    def zoom_errors(self, zoom: Zoom) -> list[Layer]:
        wrong = zoom.outcome == Outcome.WRONG
        pairs = Counter(zip(zoom.got[wrong], zoom.want[wrong], strict=True))
        if len(pairs) > len(MISTAKES):
            return [Layer("another cell", WRONG, wrong)]
        return [
            Layer(
                f"{cell_name(zoom.answers[got])} given, "
                f"{due_words(zoom.answers[want], KERNEL, self)} due",
                colour,
                wrong & (zoom.got == got) & (zoom.want == want),
            )
            for ((got, want), _), colour in zip(pairs.most_common(), MISTAKES, strict=False)
        ]

    def label_zoom(self, axes: Axes, zoom: Zoom, frame: Frame) -> None:
        """Names each cell that has the room, and always the one at the middle."""
        middle = zoom.want[frame.y.length // 2, frame.x.length // 2]
        shares = np.bincount(zoom.want.flat) / zoom.want.size
        for want in np.flatnonzero(shares >= LEAST_NAMED_SHARE).tolist():
            lines = cell_words(zoom, want)
            places = np.argwhere(zoom.want == want)
            room = SIDE * (np.ptp(places[:, 1]) + 1) / frame.x.length
            width = LETTER_WIDTH * max(map(len, lines))
            size = min(NAME_SIZE, MOST_NAME_WIDTH * room / width)
            if size < LEAST_NAME_SIZE and want != middle:
                continue
            size = max(size, LEAST_NAME_SIZE)
            row, column = places.mean(axis=0)
            reach = (width * size / 2 + RING_RADIUS) / SIDE
            if (
                abs(row / frame.y.length - 0.5) < 0.04
                and abs(column / frame.x.length - 0.5) < reach
            ):
                # Clear of the ring around the worst point.
                row = (0.42 if self.due_instead(zoom.answers[want]) else 0.44) * frame.y.length
            axes.text(
                float(frame.x.place(column)),
                float(frame.y.place(row)),
                "\n".join(lines),
                size=size,
                color=INK,
                ha="center",
                va="center",
                zorder=4.5,
                bbox={"facecolor": PAPER, "alpha": 0.8, "linewidth": 0, "pad": 1.5},
            )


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


def hex_edges(
    hexes: Hexes,
    zero: Point,
    xs: Point,
    ys: Point,
    units: tuple[Fraction, Fraction] = (Fraction(1), Fraction(1)),
) -> Floats:
    """The edges within a box, as [edge, end, axis]. Both are measured from `zero`, in `units`."""
    order = -1 if hexes.flat else 1
    with localcontext() as context:
        context.prec = SPARE_DIGITS
        scales = [Decimal(unit.numerator) / unit.denominator for unit in units][::order]
        farthest = Decimal(max(map(abs, (*zero, *hexes.origin, *hexes.half_box))))
        context.prec += max(farthest.adjusted() - min(scales).adjusted(), 0)
        shifts = [Decimal(a) - Decimal(b) for a, b in zip(zero, hexes.origin, strict=True)][::order]
        rulers = list(zip(shifts, scales, strict=True))
        across, along = (
            (Decimal(min(span)) * scale + shift, Decimal(max(span)) * scale + shift)
            for span, (shift, scale) in zip((xs, ys)[::order], rulers, strict=True)
        )
        inside = (clip(edge, (across, along)) for edge in pointy_edges(hexes, (across, along)))
        edges = [
            [
                [float((end - shift) / scale) for end in span]
                for span, (shift, scale) in zip(edge, rulers, strict=True)
            ]
            for edge in filter(None, inside)
        ]
    return np.array(edges).reshape(-1, 2, 2)[:, ::order].transpose(0, 2, 1)


def squeezed_ticks(least: float, most: float, unit: float) -> list[float]:
    """Round offsets between these two: powers of ten, if they span enough of them."""
    reach = max(-least, most)
    is_narrow = min(abs(least), abs(most)) > reach / 10 and least * most > 0
    if reach < 20 * unit or is_narrow:
        return [
            float(tick)
            for tick in MaxNLocator(3 if is_narrow else 5, steps=[1, 2, 5]).tick_values(least, most)
        ]
    first, last = math.ceil(math.log10(unit)), math.floor(math.log10(reach))
    powers = range(first, last + 1, max(1, math.ceil((last - first + 1) / 3)))
    return [0, *(sign * 10.0**power for power in powers for sign in (-1, 1))]


def hexagon(hexes: Hexes) -> Polygon:
    half, tip, side = hexes.half_width, hexes.tip, hexes.half_side
    corners = [(0, -tip), (half, -side), (half, side), (0, tip), (-half, side), (-half, -side)]
    return Polygon([hexes.turn(*corner) for corner in corners], fill=False, ec=INK, zorder=3)


def cell_name(answer: Answer) -> str:
    return str(answer) if isinstance(answer, tuple) and NO_CELL not in answer else "no cell"


def cell_words(zoom: Zoom, want: int) -> list[str]:
    """The answer due in a cell and, if most of the cell gets another, that one too."""
    due = cell_name(zoom.answers[want])
    answered = (zoom.want == want) & (zoom.outcome != Outcome.SKIPPED)
    got = int(np.bincount(zoom.got[answered]).argmax()) if answered.any() else want
    given = f"{cell_name(zoom.answers[got])} given"
    if zoom.scene.due_instead(zoom.answers[want]):
        wrong = np.unique(zoom.got[answered & (zoom.outcome == Outcome.WRONG)])
        if len(wrong) > 1:
            return ["off the map", "several cells given"]
        return ["off the map", *(f"{cell_name(zoom.answers[one])} given" for one in wrong)]
    return [due] if got == want else [f"{due} due", given]


def read_map(layout: Node, first: int) -> Map | None:
    if not layout["map"]:
        return None
    starts = [first, first]
    sides = [side.count() for side in layout["map"].items(2)]
    if layout["map_from"]:
        starts = [start.count(least=NO_CELL) for start in layout["map_from"].items(2)]
    elif layout["map_radius"]:  # ranges that hold its cells under any naming
        reach = 3 * layout["map_radius"].count()
        starts, sides = [first - reach] * 2, [2 * reach + 1] * 2
    cols, rows = (range(start, start + side) for start, side in zip(starts, sides, strict=True))
    off_map = layout["off_map"].otherwise("any").choice(tuple(OFF_MAP))
    return Map((rows, cols) if layout["swap"].flag() else (cols, rows), off_map)


def read_hexes(node: Node) -> Hexes:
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


def read_cell(node: Node) -> Answer:
    return tuple(part.count(least=NO_CELL) for part in node.items(2))


KERNEL = Kernel(
    title="Hexagons",
    read_scene=read_hexes,
    read_answer=read_cell,
    input_words=point_words,
    answer_words=cell_name,
    size_word="distance",
    sizes_words="distances from (0, 0)",
    size_axis="distance from (0, 0): max(|x|, |y|) (units)",
    bound_letters={
        "M": "the greatest coordinate of the point or the origin, and at least half a hexagon",
        "B": "half the distance between neighbours in a row",
        "P": "the distance between rows",
    },
)
