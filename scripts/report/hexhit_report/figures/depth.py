"""Depth against distance: how large a world an implementation can serve.

A mark is the deepest error in half an octave of sizes. No line crosses a bin that has none.
"""

from collections.abc import Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from ..inputs.plots import Field, Floats, Plot
from .heatmap import LEFT, SIDE
from .palette import BLUE, INK, PAPER, QUIET, SERIES, SKIPPED, series_style
from .scales import LEAST_PLOTTED, MOST_PLOTTED, least_typical, log_x, log_y, open_frame
from .sheet import NARROW, Heading, Sheet, label, rows_for

Curve = tuple[Floats, Floats]  # sizes, ascending, and a depth at each

# Smaller sizes are taken together, or a few tiny inputs would take up most of the axis.
LEAST_OCTAVE = -8
LEAST_DEPTH = 1e-25  # only subnormal inputs beside an axis give less, and would flatten the rest
ROUNDING = 1.011  # depths are stored to three digits

# The deepest of fewer errors, or the errors among fewer points, may be far short of the worst.
LEAST_ERRORS, LEAST_POINTS = 12, 32


def bin_edges(plot: Plot) -> Floats:
    start, _, stop, _ = plot.profile.extent
    return np.exp2(np.linspace(start, stop, plot.profile.depth.shape[1] + 1))


def binned(plot: Plot, field: Field) -> Curve:
    """At the middle of each bin. The last is left empty: it has no upper end."""
    values, edges = field.dense()[0], bin_edges(plot)
    first = min(int(np.searchsorted(edges, 2.0**LEAST_OCTAVE)), len(values) - 1)
    values[first] = values[: first + 1].max()
    values[:first] = 0
    values[-1] = 0
    return np.sqrt(edges[:-1] * edges[1:]), values


def profile(plot: Plot, field: Field) -> Curve:
    """Of the bins that have a depth."""
    sizes, depths = binned(plot, field)
    return sizes[depths > 0], depths[depths > 0].clip(LEAST_PLOTTED, MOST_PLOTTED)


def joined(plot: Plot, curve: Curve, least_errors: int = LEAST_ERRORS) -> Curve:
    """Over all the bins, with NaN to break the line where the curve has too little to go on."""
    sizes, errors = binned(plot, plot.profile.wrong)
    depths = np.full_like(sizes, np.nan)
    depths[np.isin(sizes, curve[0])] = curve[1]
    return sizes, np.where(errors >= least_errors, depths, np.nan)


def ending(plot: Plot, reach: float) -> str:
    """Why no error is drawn further out. `reach` is that of the promise."""
    beyond = 2 * profile(plot, plot.profile.depth)[0][-1]
    if beyond >= reach:
        return "its stated reach ends"
    if plot.sizes and not plot.sizes.dense()[0][bin_edges(plot)[:-1] > beyond].any():
        return "the points end"
    return "no more errors found"


def past_the_end(plot: Plot) -> tuple[int, float]:
    """How many errors are in the last bin, and the size at which it starts."""
    return int(plot.profile.wrong.dense()[0][-1]), float(bin_edges(plot)[-2])


def has_profile(plot: Plot) -> bool:
    """A few bins show no trend."""
    return bool(np.sum(profile(plot, plot.profile.depth)[1] >= LEAST_DEPTH) >= 4)


def on_scale(curve: Curve) -> Curve:
    """Less the bins whose depth is nothing beside that of the next few."""
    sizes, depths = (part[curve[1] >= LEAST_DEPTH] for part in curve)
    kept = np.array(
        [depths[i] >= least_typical(depths[max(i - 4, 0) : i + 5]) for i in range(len(sizes))],
        dtype=bool,
    )
    return sizes[kept], depths[kept]


def set_scales(axes: Axes, plot: Plot, curves: Sequence[Curve]) -> None:
    sizes, depths = (np.concatenate(part) for part in zip(*curves, strict=True))
    log_x(axes, sizes.min() / 1.5, sizes.max() * 1.5, plot.kernel.size_axis)
    log_y(axes, depths.min() / 3, depths.max() * 3, "greatest depth of an error (units)")
    open_frame(axes)
    if depths.min() / 3 < 1 < depths.max() * 2:
        axes.axhline(1, color=QUIET, lw=0.7, ls=":")
        across = axes.get_yaxis_transform()
        axes.text(0.01, 0.9, "one unit", transform=across, size=8, color=QUIET, va="top")


def shade_gaps(axes: Axes, plot: Plot) -> list[tuple[Artist, str]]:
    """Returns an entry for the legend, if a gap is in view."""
    if not plot.sizes:
        return []
    edges, (left, right) = bin_edges(plot), axes.get_xlim()
    is_gap = binned(plot, plot.sizes)[1] < LEAST_POINTS
    is_gap &= (edges[:-1] >= left) & (edges[1:] <= right)
    spans = edges[np.flatnonzero(np.diff(is_gap, prepend=False, append=False))].reshape(-1, 2)
    for start, stop in spans:
        axes.axvspan(start, stop, color=SKIPPED, alpha=0.35, linewidth=0, zorder=0)
    return [(Patch(color=SKIPPED, alpha=0.35), "few points or none")] if len(spans) else []


def trace(axes: Axes, plot: Plot, curve: Curve, style: tuple[str, str], size: float) -> Artist:
    """Marks that rest on few errors are hollow, and no line joins them."""
    colour, marker = style
    (line,) = axes.plot(*joined(plot, curve), color=colour, marker=marker, ms=size, lw=1, zorder=3)
    axes.plot(*curve, marker, color=colour, ms=size, mfc=PAPER, mew=0.7)
    return line


def draw_depth(plot: Plot, heading: Heading) -> Sheet:
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=2)
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    sizes, depths = profile(plot, plot.profile.depth)
    measured, bound = on_scale((sizes, depths)), on_scale(profile(plot, plot.profile.allowed))
    set_scales(axes, plot, [measured, bound])
    entries = [(trace(axes, plot, measured, (BLUE, "o"), 4), "measured")]
    floor = axes.get_ylim()[0]
    if len(low := sizes[depths < floor].clip(*axes.get_xlim())):
        marks = axes.plot(low, np.full_like(low, floor), "v", color=BLUE, ms=5, clip_on=False)
        entries.append((marks[0], "off the scale"))
    if len(bound[0]):
        entries.append((axes.plot(*joined(plot, bound, 1), "--", c=INK, lw=1.2)[0], "allowed"))
        beyond = depths > ROUNDING * np.interp(sizes, *bound)
        if beyond.any():
            marks = axes.plot(sizes[beyond], depths[beyond], "X", c=SERIES[1], ms=7, zorder=4)
            entries.append((marks[0], "too deep"))
    sheet.legend(entries + shade_gaps(axes, plot), 3)
    return sheet


def draw_depths(named: Sequence[tuple[str, str, Plot]], heading: Heading) -> Sheet:
    """Each has a name, and why its line ends. They share a domain."""
    columns = 2 if max(len(label(name)) + len(why) for name, why, _ in named) <= 38 else 1
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=rows_for(len(named) + 1, columns))
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    curves = [on_scale(profile(plot, plot.profile.depth)) for *_, plot in named]
    set_scales(axes, named[0][2], curves)
    entries = [
        (trace(axes, plot, curve, series_style(index), 3), f"{label(name)}: {why}")
        for index, ((name, why, plot), curve) in enumerate(zip(named, curves, strict=True))
    ]
    sheet.legend(entries + shade_gaps(axes, named[0][2]), columns)
    return sheet
