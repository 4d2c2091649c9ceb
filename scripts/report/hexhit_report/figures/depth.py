"""Depth against distance: how large a world an implementation can serve."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ..inputs.plots import Field, Floats, Plot
from .heatmap import LEFT, SIDE
from .palette import BLUE, INK, QUIET, SERIES, series_style
from .scales import LEAST_PLOTTED, MOST_PLOTTED, least_typical, log_x, log_y, open_frame
from .sheet import NARROW, Heading, Sheet, label, rows_for

Curve = tuple[Floats, Floats]  # sizes, ascending, and a depth at each

# Smaller sizes are taken together, or a few tiny inputs would take up most of the axis.
LEAST_OCTAVE = -8
ROUNDING = 1.011  # depths are stored to three digits


def profile(plot: Plot, field: Field) -> Curve:
    """At the middle of each bin that has a value, but for the last: it has no upper end."""
    values = field.dense()[0]
    edges = np.linspace(plot.profile.extent[0], plot.profile.extent[2], len(values) + 1)
    first = min(int(np.searchsorted(edges, LEAST_OCTAVE)), len(values) - 1)
    values[first] = values[: first + 1].max()
    values[:first] = 0
    values[-1] = 0
    sizes = np.exp2(((edges[:-1] + edges[1:]) / 2)[values > 0])
    return sizes, values[values > 0].clip(LEAST_PLOTTED, MOST_PLOTTED)


def past_the_end(plot: Plot) -> tuple[int, float]:
    """How many errors are in the last bin, and the size at which it starts."""
    counts = plot.profile.wrong.dense()[0]
    start, _, stop, _ = plot.profile.extent
    return int(counts[-1]), float(np.exp2(stop - (stop - start) / len(counts)))


def has_profile(plot: Plot) -> bool:
    """A few bins show no trend."""
    return len(profile(plot, plot.profile.depth)[0]) >= 4


def on_scale(curve: Curve) -> Curve:
    """Less the bins whose depth is nothing beside that of the next few."""
    sizes, depths = curve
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
        axes.text(0.01, 1, "one unit", transform=across, size=8, color=QUIET, va="bottom")


def draw_depth(plot: Plot, heading: Heading) -> Sheet:
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=1)
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    sizes, depths = profile(plot, plot.profile.depth)
    measured, bound = on_scale((sizes, depths)), on_scale(profile(plot, plot.profile.allowed))
    set_scales(axes, plot, [measured, bound])
    lines = axes.plot(*measured, "o", color=BLUE, ms=4, label="measured")
    floor = axes.get_ylim()[0]
    if len(low := sizes[depths < floor].clip(*axes.get_xlim())):
        marks = np.full_like(low, floor)
        lines += axes.plot(low, marks, "v", color=BLUE, ms=5, clip_on=False, label="off the scale")
    if len(bound[0]):
        lines += axes.plot(*bound, "--", color=INK, lw=1.2, label="allowed")
        beyond = depths > ROUNDING * np.interp(sizes, *bound)
        if beyond.any():
            lines += axes.plot(
                sizes[beyond], depths[beyond], "X", c=SERIES[1], ms=7, label="too deep"
            )
    sheet.legend([(line, str(line.get_label())) for line in lines], 4)
    return sheet


def draw_depths(named: Sequence[tuple[str, Plot]], heading: Heading) -> Sheet:
    """Each line is the greatest depth so far, from left to right."""
    columns = 3 if max(len(name) for name, _ in named) <= 18 else 2
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=rows_for(len(named), columns))
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    profiles = [on_scale(profile(plot, plot.profile.depth)) for _, plot in named]
    curves = [(sizes, np.maximum.accumulate(depths)) for sizes, depths in profiles]
    entries = []
    for index, ((name, _), curve) in enumerate(zip(named, curves, strict=True)):
        colour, marker = series_style(index)
        (line,) = axes.plot(*curve, color=colour, marker=marker, ms=3, lw=1, drawstyle="steps-post")
        entries.append((line, label(name)))
    set_scales(axes, named[0][1], curves)
    sheet.legend(entries, columns)
    return sheet
