"""The whole domain: where the wrong answers are, and how deep."""

import math
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, Normalize
from matplotlib.patches import Rectangle

from ..inputs.plots import Floats, Plot
from .bins import Extent, bin_size, centres, paint, ring_lonely
from .frame import Frame
from .palette import BLUE, GRID, HEAT, INK, QUIET
from .scales import (
    LEAST_PLOTTED,
    MOST_PLOTTED,
    PLAIN_POWER,
    colour_bar,
    heat_scale,
    tick_words,
    unit_power,
    unit_words,
)
from .sheet import NARROW, WIDE, Heading, Sheet

LEFT, SIDE = 0.95, 4.7  # of the plot on a narrow sheet
BELOW = 1.25  # the room for the x axis and the colour bar
LONG_LABEL = 2.6  # on the y axis, which a low plot must leave room for
SLIVER = 12  # the greatest ratio of two sides that is drawn true
DETAIL_SIDE = 3.1
DETAIL_CELLS = 2.25


@dataclass(frozen=True)
class Measure:
    """What the colours stand for."""

    title: str
    values: Floats


def points_per_bin(plot: Plot) -> Floats:
    if not plot.lattice:
        return plot.points.dense()
    # The last row and column may be cut short.
    rows, columns = (
        np.minimum(plot.bin_side, length - np.arange(0, length, plot.bin_side, dtype=np.float64))
        for length in (plot.lattice.height, plot.lattice.width)
    )
    return np.outer(rows, columns)


def share_wrong(plot: Plot) -> Measure:
    share = plot.map.wrong.dense() / np.maximum(points_per_bin(plot), 1)
    return Measure("errors (% of each bin)", 100 * share)


def depth(plot: Plot) -> Measure:
    """Depths that are all extreme get a unit of their own. A span of extremes is cut short."""
    depths = plot.map.depth.dense()
    shown = depths[depths > 0]
    power = unit_power(shown.max()) if shown.size else 0
    if power and math.log10(shown.max()) - math.log10(shown.min()) < PLAIN_POWER:
        depths[depths > 0] = 10 ** (np.log10(shown) - power)
        return Measure(f"greatest depth in each bin ({unit_words(power)})", depths)
    depths[depths > 0] = shown.clip(LEAST_PLOTTED, MOST_PLOTTED)
    cut = f", cut off at {tick_words(MOST_PLOTTED)}" if np.any(shown > MOST_PLOTTED) else ""
    return Measure(f"greatest depth in each bin (units{cut})", depths)


def other_ties(plot: Plot) -> Measure:
    return Measure("ties answered by another rule (per bin)", plot.map.ties_other.dense())


def add_colour_bar(
    sheet: Sheet, top: float, scale: Normalize, title: str, *, whole: bool = False
) -> None:
    """Under a plot that ends at `top`."""
    colour_bar(sheet.axes(LEFT + 0.35, top + 0.66, SIDE - 0.7, 0.12), scale, title, whole=whole)


def fit(aspect: float, width: float, height: float) -> tuple[float, float]:
    """The greatest box of this width over height. A sliver is widened until it can be seen."""
    aspect = 2 if aspect > SLIVER else 0.5 if aspect < 1 / SLIVER else aspect
    return min(width, height * aspect), min(height, width / aspect)


def detail_points(frame: Frame, plot: Plot) -> int | None:
    """The side of a close-up, if the tiles are small in the whole but plain in the bins."""
    if not frame.scene.repeat or frame.x.unit != 1:
        return None
    side = math.ceil(DETAIL_CELLS * frame.scene.repeat / frame.x.step)
    is_small = 3 * side <= frame.x.length and side <= frame.y.length
    return side if is_small and side >= 20 * plot.bin_side else None


def draw_detail(
    axes: Axes, whole: Axes, frame: Frame, plot: Plot, side: int, measure: Measure
) -> None:
    """Around the highest bin, and of those the nearest to the middle."""
    values = measure.values
    highest = np.argwhere(values >= 0.99 * values.max())
    row, column = highest[np.abs(highest - np.array(values.shape) / 2).sum(axis=1).argmin()]
    (left, right), (top, bottom) = (
        ruler.edges(start, start + side)
        for ruler, index in ((frame.x, column), (frame.y, row))
        for start in [min(max(index * plot.bin_side - side // 2, 0), ruler.length - side)]
    )
    axes.set(xlim=(left, right), ylim=(bottom, top), title="close-up of the blue box")
    axes.locator_params(nbins=4)
    for spine in axes.spines.values():
        spine.set(color=BLUE, linewidth=1.4)
    paint(axes, values, frame.extent(values.shape, plot.bin_side), HEAT, heat_scale(values))
    frame.scene.draw_outlines(axes, frame, 1.1, INK)
    box = Rectangle((left, top), right - left, bottom - top, fill=False, ec=BLUE, lw=1.6, zorder=4)
    whole.add_patch(box)


def draw_grid_map(plot: Plot, measure: Measure, heading: Heading) -> Sheet:
    assert plot.lattice
    frame = Frame.of(plot.scene, plot.lattice)
    aspect = plot.lattice.width / plot.lattice.height
    detail = detail_points(frame, plot)
    is_fine = detail or (frame.scene.repeat and frame.x.length > 400)
    detail = detail if heading.title else None  # a bare figure has no room for it
    is_wide = (detail or aspect > 1.5) and not heading.is_for_phone
    room = WIDE - LEFT - 0.3 - (DETAIL_SIDE + 0.7 if detail else 0)
    width, height = fit(aspect, room, 6) if is_wide else fit(aspect, SIDE, SIDE)
    if is_wide:
        tallest, close_left = max(height, DETAIL_SIDE + 0.3 if detail else 0), LEFT + width + 0.7
    else:
        tallest = height + (DETAIL_SIDE + 0.9 if detail else 0)
        close_left = LEFT + (SIDE - DETAIL_SIDE) / 2
    sheet = Sheet(heading, WIDE if is_wide else NARROW, tallest + BELOW)
    axes = sheet.axes(LEFT, 0, width, height)
    frame.show(axes)
    scale, extent = heat_scale(measure.values), frame.extent(measure.values.shape, plot.bin_side)
    paint(axes, measure.values, extent, HEAT, scale)
    ring_lonely(axes, measure.values, extent)
    frame.scene.draw_outlines(axes, frame, 0.35 if is_fine else 0.9, QUIET if is_fine else INK)
    if detail:
        close = sheet.axes(close_left, tallest - DETAIL_SIDE, DETAIL_SIDE, DETAIL_SIDE)
        draw_detail(close, axes, frame, plot, detail, measure)
    add_colour_bar(sheet, tallest, scale, measure.title)
    return sheet


def show_occupied(axes: Axes, points: Floats, extent: Extent) -> None:
    """Limits the plot to a square around the bins that hold points."""
    places = centres(points, extent) if points.any() else np.zeros((1, 2))
    least, most = places.min(axis=0), places.max(axis=0)
    half = max((most - least).max() + (size := bin_size(points, extent)[0]), 8 * size) / 2
    x, y = (least + most) / 2
    axes.set(xlim=(x - half, x + half), ylim=(y + half, y - half))


def draw_scatter_map(plot: Plot, measure: Measure, heading: Heading) -> Sheet:
    sheet = Sheet(heading, NARROW, SIDE + BELOW)
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    left, top, right, bottom = plot.map.extent
    extent: Extent = (left, right, bottom, top)
    show_occupied(axes, plot.points.dense(), extent)
    scale = heat_scale(measure.values)
    paint(axes, plot.points.dense(), extent, ListedColormap([GRID]), Normalize(0, 1))
    paint(axes, measure.values, extent, HEAT, scale)
    ring_lonely(axes, measure.values, extent)
    plot.scene.label_scatter_map(axes, plot)
    add_colour_bar(sheet, SIDE, scale, measure.title)
    return sheet


def draw_heatmap(plot: Plot, measure: Measure, heading: Heading) -> Sheet:
    return (draw_grid_map if plot.lattice else draw_scatter_map)(plot, measure, heading)
