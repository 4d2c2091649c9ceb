"""All the wrong answers folded onto one hexagon, or around one circle."""

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.patches import Patch, Polygon
from matplotlib.projections.polar import PolarAxes
from matplotlib.ticker import MaxNLocator

from ..inputs.plots import Floats, Plot
from ..inputs.scenes import Hexes
from .bins import bin_size, paint_squares, ring_lonely
from .heatmap import BELOW, LEFT, LONG_LABEL, SIDE, add_colour_bar, fit
from .palette import FALSE_HIT, FALSE_MISS, HEAT, INK
from .scales import heat_scale, set_ticks, tick_words
from .sheet import NARROW, Heading, Sheet


def hexagon(hexes: Hexes) -> Polygon:
    half, tip, side = hexes.half_width, hexes.tip, hexes.half_side
    corners = [(0, -tip), (half, -side), (half, side), (0, tip), (-half, side), (-half, -side)]
    return Polygon([hexes.turn(*corner) for corner in corners], fill=False, ec=INK, zorder=3)


def draw_hex_fold(plot: Plot, hexes: Hexes, heading: Heading) -> Sheet:
    left, top, right, bottom = plot.fold.extent
    width, height = fit(right / bottom, SIDE, SIDE)
    above = max(LONG_LABEL - height, 0) / 2
    sheet = Sheet(heading, NARROW, above + height + BELOW)
    axes = sheet.axes(LEFT + (SIDE - width) / 2, above, width, height)
    axes.set(xlim=(1.08 * left, 1.08 * right), ylim=(1.08 * bottom, 1.08 * top))
    axes.set(xlabel="x from the cell's centre (units)", ylabel="y from the cell's centre (units)")
    axes.locator_params(nbins=5)
    counts, extent = plot.fold.wrong.dense(), (left, right, bottom, top)
    # A grid's points may be further apart than the bins, which would leave stripes.
    size = bin_size(counts, extent)
    step = (plot.lattice.step or 0) if plot.lattice else 0
    size *= np.clip(np.ceil(step / size), 1, 8)
    scale = heat_scale(counts)
    paint_squares(axes, counts, extent, size, HEAT, scale)
    ring_lonely(axes, counts, extent)
    outline = hexagon(hexes)
    outline.set_linewidth(0.7)
    axes.add_patch(outline)
    add_colour_bar(sheet, above + height, scale, "errors (per bin)", whole=True)
    return sheet


def spokes(counts: Floats, colour: str) -> PolyCollection:
    angles = np.linspace(-np.pi, np.pi, len(counts) + 1)
    boxes = [
        [(angles[i], 0), (angles[i + 1], 0), (angles[i + 1], counts[i]), (angles[i], counts[i])]
        for i in np.flatnonzero(counts)
    ]
    return PolyCollection(boxes, color=colour, linewidths=0.5, zorder=2)


def draw_circle_fold(plot: Plot, heading: Heading) -> Sheet:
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


def draw_fold(plot: Plot, heading: Heading) -> Sheet:
    if isinstance(plot.scene, Hexes):
        return draw_hex_fold(plot, plot.scene, heading)
    return draw_circle_fold(plot, heading)
