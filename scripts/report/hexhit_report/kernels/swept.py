"""Whether two moving circles touch during a step."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyBboxPatch, Patch
from matplotlib.ticker import MaxNLocator

from ..figures.frame import Frame
from ..figures.heatmap import LEFT, SIDE
from ..figures.palette import FALSE_HIT, FALSE_MISS, INK
from ..figures.scales import tick_words
from ..figures.sheet import NARROW, Heading, Sheet
from ..inputs.files import Node
from ..inputs.plots import Floats, Integers, Plot
from ..inputs.precisions import Precision
from ..words import point_words
from .hits import HitScene, bin_middles, hit_or_miss
from .interface import Kernel, Point

Exact = tuple[Fraction, Fraction]

PATH_LENGTH = 4  # in radius sums, as the verifier draws every scattered path
FOLD_HEIGHT = 2.8
FAR = 10**100  # windows away. Nothing changes sign between there and farther


@dataclass(frozen=True)
class Window:
    """Points at (xs, ys) times `unit` from some zero. No number of xs or ys is above 1."""

    xs: Floats
    ys: Floats
    unit: Fraction

    def squared_excess(self, zero: Exact, reach: Fraction) -> Floats:
        """A length with the sign of |point|^2 - reach^2, in units. The part that all points share
        is found in fractions, so that it cancels nothing."""
        size = max(abs(zero[0]), abs(zero[1]), reach, self.unit)
        shared = (zero[0] ** 2 + zero[1] ** 2 - reach**2) / (size * self.unit)
        slopes = [float(2 * part / size) for part in zero]
        bend = float(self.unit / size) * (self.xs**2 + self.ys**2)
        return within_reach(shared) + slopes[0] * self.xs + slopes[1] * self.ys + bend

    def along(self, way: Exact) -> Floats:
        return float(way[0]) * self.xs + float(way[1]) * self.ys


@dataclass(frozen=True)
class Movers(HitScene):
    centre: Point
    a_radius: float
    move: Point
    b_radius: float
    b_move: Point

    is_wide_zoom_on_worst = False  # it is centred on the path
    fold_words = "by time"

    def __str__(self) -> str:
        move = "({:g}, {:g})".format(*(a - b for a, b in zip(self.move, self.b_move, strict=True)))
        return f"radii {self.a_radius:g} and {self.b_radius:g}, motion {move}"

    @property
    def is_drawable(self) -> bool:
        radii = (self.a_radius, self.b_radius)
        numbers = (*self.centre, *self.move, *self.b_move, *radii)
        return all(map(math.isfinite, numbers)) and min(radii) >= 0

    def excess(self, frame: Frame, x_offsets: Floats, y_offsets: Floats) -> Floats:
        """From the start of A's path, from its end, or across it: whichever is nearest."""
        spans = [
            (offsets / widest, Fraction(widest) * ruler.unit)
            for ruler, offsets in ((frame.x, x_offsets), (frame.y, y_offsets))
            for widest in [float(np.abs(offsets).max()) or 1.0]
        ]
        unit = max(span for _, span in spans)
        xs, ys = np.meshgrid(*(offsets * float(span / unit) for offsets, span in spans))
        window = Window(xs, ys, unit)
        start = difference((frame.x.zero, frame.y.zero), self.centre)
        move = difference(self.move, self.b_move)
        end = start[0] - move[0], start[1] - move[1]
        reach = Fraction(self.a_radius) + Fraction(self.b_radius)
        if not any(move):
            return window.squared_excess(start, reach)

        longer = max(abs(move[0]), abs(move[1]))
        way = move[0] / longer, move[1] / longer
        is_behind = window.along(way) <= within_reach(-dot(way, start) / unit)
        is_past = window.along(way) >= within_reach(-dot(way, end) / unit)
        normal = -way[1], way[0]
        # Each point's offset from the line is a multiple of the normal.
        share = 1 / dot(normal, normal)
        across = window.along(normal) * float(share)
        sideways = Window(across * float(normal[0]), across * float(normal[1]), unit)
        off_line = dot(normal, start) * share
        beside = sideways.squared_excess((off_line * normal[0], off_line * normal[1]), reach)
        at_ends = [window.squared_excess(zero, reach) for zero in (start, end)]
        return np.select([is_behind, is_past], at_ends, beside)

    def map_tint(self, plot: Plot, frame: Frame) -> Integers:
        """At the middle of each bin. It only tints the ground: no verdict rests on it."""
        if not self.is_drawable:
            return super().map_tint(plot, frame)
        return (self.excess(frame, *bin_middles(plot, frame)) <= 0).astype(np.int64)

    def label_scatter_map(self, axes: Axes, plot: Plot) -> None:
        outline = FancyBboxPatch((0, 0), PATH_LENGTH, 0, "round,pad=1")
        for patch in (outline, *(Circle((end, 0), 1, ls=":") for end in (0, PATH_LENGTH))):
            patch.set(fill=False, edgecolor=INK, linewidth=0.5, zorder=3)
            axes.add_patch(patch)
        axes.set_xticks([-1, 0, PATH_LENGTH, PATH_LENGTH + 1], ["−1", "start", "end", "+1"])
        axes.set_xlabel("B along A's path (past the ends, in radius sums)")
        axes.set_ylabel("B across A's path (radius sums)")
        axes.locator_params(axis="y", nbins=4)

    def draw_fold(self, plot: Plot, heading: Heading) -> Sheet:
        sheet = Sheet(heading, NARROW, FOLD_HEIGHT + 0.6, legend_rows=1)
        axes = sheet.axes(LEFT, 0, SIDE, FOLD_HEIGHT)
        false_hits = plot.fold.false_hits.dense()[0]
        false_misses = plot.fold.wrong.dense()[0] - false_hits
        edges = np.linspace(0, 1, len(false_hits) + 1)
        axes.stairs(false_hits, edges, fill=True, color=FALSE_HIT)
        axes.stairs(-false_misses, edges, fill=True, color=FALSE_MISS)
        axes.axhline(0, color=INK, lw=1)
        axes.set(xlabel="time of the closest approach (steps)", ylabel="errors per 1% of the step")
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.yaxis.set_major_formatter(lambda count, _: tick_words(abs(count)))
        entries = [(FALSE_HIT, "false hits (upwards)"), (FALSE_MISS, "false misses (downwards)")]
        sheet.legend([(Patch(color=colour), text) for colour, text in entries], 2)
        return sheet


def within_reach(number: Fraction) -> float:
    return float(max(Fraction(-FAR), min(number, Fraction(FAR))))


def difference(a: Point, b: Point) -> Exact:
    return Fraction(a[0]) - Fraction(b[0]), Fraction(a[1]) - Fraction(b[1])


def dot(a: Exact, b: Exact) -> Fraction:
    return a[0] * b[0] + a[1] * b[1]


def read_point(node: Node) -> Point:
    x, y = (part.any_number() for part in node.items(2))
    return x, y


def read_movers(node: Node) -> Movers:
    x, y, radius = (part.any_number() for part in node["a"].items(3))
    b_radius = node["radius"].any_number()
    return Movers((x, y), radius, read_point(node["move"]), b_radius, read_point(node["b_move"]))


def input_words(numbers: tuple[float, ...], precision: Precision) -> str:
    if len(numbers) != 10:
        return point_words(numbers, precision)
    mover = "({}, {}) r {} by ({}, {})"
    return f"A {mover}, B {mover}".format(*map(precision.words, numbers))


KERNEL = Kernel(
    title="Moving circles",
    read_scene=read_movers,
    read_answer=Node.flag,
    input_words=input_words,
    answer_words=hit_or_miss,
    size_word="distance",
    sizes_words="starting distances",
    size_axis="distance between the centres at the start (units)",
    bound_letters={"M": "the distance between the centres at the start"},
)
