"""Whether two circles touch."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.patches import Circle, Patch
from matplotlib.projections.polar import PolarAxes
from matplotlib.ticker import MaxNLocator

from ..figures.frame import Frame
from ..figures.heatmap import BELOW, SIDE
from ..figures.palette import FALSE_HIT, FALSE_MISS, INK
from ..figures.scales import set_ticks, tick_words
from ..figures.sheet import NARROW, Heading, Sheet
from ..inputs.files import Node
from ..inputs.plots import Floats, Integers, Plot
from ..inputs.precisions import Precision
from ..words import point_words
from .hits import HitScene, bin_middles, hit_or_miss
from .interface import Kernel, Point


@dataclass(frozen=True)
class Circles(HitScene):
    centre: Point
    a_radius: float
    b_radius: float

    is_wide_zoom_on_worst = False  # it is centred on the circle that stays
    fold_words = "by direction"

    def __str__(self) -> str:
        return f"radii {self.a_radius:g} and {self.b_radius:g}"

    @property
    def is_drawable(self) -> bool:
        radii = (self.a_radius, self.b_radius)
        return all(map(math.isfinite, (*self.centre, *radii))) and min(radii) >= 0

    def excess_terms(
        self, frame: Frame, x_offsets: Floats, y_offsets: Floats
    ) -> tuple[list[Fraction], list[Fraction]]:
        """For each column and each row. Their sum is the squared distance less the squared radius
        sum, so at most 0 is a hit."""
        across, down = (
            [(start + Fraction(offset) * ruler.unit) ** 2 for offset in offsets.tolist()]
            for ruler, centre, offsets in zip(
                (frame.x, frame.y), self.centre, (x_offsets, y_offsets), strict=True
            )
            for start in [Fraction(ruler.zero) - Fraction(centre)]
        )
        reach = Fraction(self.a_radius) + Fraction(self.b_radius)
        # Neither list then holds a large part that the other cancels.
        least = min(across)
        return [term - least for term in across], [term + least - reach**2 for term in down]

    def excess(self, frame: Frame, x_offsets: Floats, y_offsets: Floats) -> Floats:
        """Those sums as [y, x], scaled into the range of a double."""
        terms = self.excess_terms(frame, x_offsets, y_offsets)
        scale = max(abs(term) for part in terms for term in part) or 1
        across, down = ([float(term / scale) for term in part] for part in terms)
        return np.add.outer(down, across)

    def label_scatter_map(self, axes: Axes, plot: Plot) -> None:
        axes.add_patch(Circle((0, 0), 1, fill=False, ec=INK, lw=0.5, zorder=3))
        axes.set(xlabel="B's x from A (radius sums)", ylabel="B's y from A (radius sums)")
        axes.locator_params(nbins=4)

    def draw_fold(self, plot: Plot, heading: Heading) -> Sheet:
        sheet = Sheet(heading, NARROW, SIDE + BELOW - 0.25, legend_rows=1)
        axes = sheet.axes((NARROW - SIDE) / 2, 0.3, SIDE, SIDE, polar=True)
        assert isinstance(axes, PolarAxes)
        false_hits = plot.fold.false_hits.dense()[0]
        false_misses = plot.fold.wrong.dense()[0] - false_hits
        most = max(false_hits.max(), false_misses.max(), 1)
        axes.add_collection(spokes(false_hits, FALSE_HIT), autolim=False)
        axes.add_collection(spokes(-false_misses, FALSE_MISS), autolim=False)
        axes.plot(np.linspace(0, 2 * np.pi, 361), np.zeros(361), color=INK, lw=1)
        axes.set(theta_direction=-1, ylim=(-1.05 * most, 1.05 * most), rorigin=-1.7 * most)
        axes.set_xlabel("direction of B from A, and errors per 2°")
        ticks = [t for t in MaxNLocator(2, integer=True).tick_values(0, most) if 0 < t <= most]
        set_ticks(axes.yaxis, [*ticks, *(-t for t in ticks)], lambda count: tick_words(abs(count)))
        axes.set_rlabel_position(292.5)
        for spine in axes.spines.values():
            spine.set_color("none")
        entries = [(FALSE_HIT, "false hits (outwards)"), (FALSE_MISS, "false misses (inwards)")]
        sheet.legend([(Patch(color=colour), text) for colour, text in entries], 2)
        return sheet

    def map_tint(self, plot: Plot, frame: Frame) -> Integers:
        """At the middle of each bin. It only tints the ground: no verdict rests on it."""
        if not self.is_drawable:
            return super().map_tint(plot, frame)
        across, down = self.excess_terms(frame, *bin_middles(plot, frame))
        ordered = sorted(across)
        ranks = [bisect_right(ordered, term) for term in across]
        hits = [bisect_right(ordered, -term) for term in down]
        return np.greater_equal.outer(hits, ranks).astype(np.int64)


def spokes(counts: Floats, colour: str) -> PolyCollection:
    angles = np.linspace(-np.pi, np.pi, len(counts) + 1)
    boxes = [
        [(angles[i], 0), (angles[i + 1], 0), (angles[i + 1], counts[i]), (angles[i], counts[i])]
        for i in np.flatnonzero(counts)
    ]
    return PolyCollection(boxes, color=colour, linewidths=0.5, zorder=2)


def read_circles(node: Node) -> Circles:
    x, y, radius = (part.any_number() for part in node["a"].items(3))
    return Circles((x, y), radius, node["radius"].any_number())


def input_words(numbers: tuple[float, ...], precision: Precision) -> str:
    if len(numbers) != 6:
        return point_words(numbers, precision)
    return "A ({}, {}) r {}, B ({}, {}) r {}".format(*map(precision.words, numbers))


KERNEL = Kernel(
    title="Circles",
    read_scene=read_circles,
    read_answer=Node.flag,
    input_words=input_words,
    answer_words=hit_or_miss,
    size_word="size",
    sizes_words="radius sums",
    size_axis="radius sum (units)",
    bound_letters={"M": "the sum of the radii"},
)
