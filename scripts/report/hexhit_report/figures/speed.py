"""Timings: ranked, against a setting, side by side, and against error."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from ..inputs.timings import ISAS, Timing, in_families, split_isa
from ..words import amount
from .heatmap import LEFT, SIDE
from .palette import BLUE, GRID, INK, OUTLINE, PAPER, QUIET, SERIES, series_style
from .scales import log_x, log_y, open_frame, set_ticks
from .sheet import NARROW, Heading, Sheet, label, rows_for

Curve = Mapping[float, Timing]

TIME = "time per point (ns)"
ROW = 0.24
COLUMN = 0.5  # of numbers beside the rows
HEIGHT = 4.0

DISPATCHING = ("simd", "exact", "autovec", "autovec-double", "copy")  # by their widest variant
PLAIN_C = "plain C"
ISA_STYLES = {
    PLAIN_C: (QUIET, "o"),
    "scalar": (SERIES[4], "v"),
    "sse2": (SERIES[5], "s"),
    "avx2": (BLUE, "D"),
    "avx512": (SERIES[1], "P"),
    "neon": (SERIES[2], "^"),
}


def spread(timings: Sequence[Timing]) -> tuple[list[float], list[list[float]]]:
    """The medians, and how far the repetitions reach below and above them."""
    medians = [timing.median for timing in timings]
    below = [timing.median - min(timing.times) for timing in timings]
    above = [max(timing.times) - timing.median for timing in timings]
    return medians, [below, above]


def time_limits(timings: Sequence[Timing]) -> tuple[float, float]:
    times = [time for timing in timings for time in timing.times]
    return min(times) / 1.3, max(times) * 1.3


def named_rows(sheet: Sheet, names: Sequence[str], height: float, right: float = 0.3) -> Axes:
    labels = [label(name) for name in names]
    left = 0.35 + 0.075 * max(map(len, labels))
    axes = sheet.axes(left, 0, NARROW - left - right, height)
    axes.set_yticks(range(len(labels)), labels, color=INK)
    for tick, name in zip(axes.get_yticklabels(), names, strict=True):
        tick.set_fontweight("bold" if name == "exact" else "normal")
    for row in range(0, len(names), 2):
        axes.axhspan(row - 0.5, row + 0.5, color=GRID, alpha=0.5, linewidth=0, zorder=0)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    open_frame(axes)
    axes.grid(visible=False, axis="y")
    return axes


def mark_rows(
    axes: Axes,
    rows: Sequence[float],
    timings: Sequence[Timing],
    style: tuple[str, str],
    size: float,
    fill: str | None = None,
) -> Line2D:
    """Returns a handle for the legend."""
    colour, marker = style
    medians, reach = spread(timings)
    axes.errorbar(
        medians, rows, xerr=reach, fmt=marker, color=colour, ms=size, mfc=fill, elinewidth=1
    )
    return Line2D([], [], color=colour, marker=marker, ms=size, lw=1)


def isa_of(name: str, widest_isa: str) -> str:
    family, isa = split_isa(name)
    isa = isa or (widest_isa if family in DISPATCHING else "")
    return isa if isa in ISAS else PLAIN_C


def draw_ranking(
    series: Mapping[str, Mapping[str, Timing]], widest_isa: str, heading: Heading
) -> Sheet:
    """The rows are ranked by the first series. A second has hollow marks, and its own numbers."""
    firsts = {name: own[name] for own in reversed([*series.values()]) for name in own}
    names = sorted(firsts, key=lambda name: firsts[name].median)
    isas = [isa_of(name, widest_isa) for name in names]
    shown = [isa for isa in ISA_STYLES if isa in isas]
    is_alone = len(series) == 1
    legend_rows = rows_for(len(shown) + (0 if is_alone else len(series)), 5)
    sheet = Sheet(heading, NARROW, ROW * len(names) + 0.6, legend_rows=legend_rows)
    axes = named_rows(sheet, names, ROW * len(names), right=0.7 + COLUMN * (len(series) - 1))
    column = COLUMN / (axes.get_position().width * NARROW)
    beside = axes.get_yaxis_transform()
    handles, keys = {}, {}
    for index, (title, timings) in enumerate(series.items()):
        fill, x = PAPER if index else None, 1.015 + index * column
        timed = [row for row, name in enumerate(names) if name in timings]
        for isa in shown:
            if rows := [row for row in timed if isas[row] == isa]:
                own = [timings[names[row]] for row in rows]
                handles[isa] = mark_rows(axes, rows, own, ISA_STYLES[isa], 6, fill)
        for row in timed:
            axes.text(
                x, row, amount(timings[names[row]].median), transform=beside, va="center", size=9
            )
        if not is_alone:
            axes.text(x, -0.6, title, transform=beside, va="bottom", size=8, color=QUIET)
            keys[title] = Line2D([], [], color=INK, marker="o", ms=6, mfc=fill, lw=0)
    log_x(axes, *time_limits([t for timings in series.values() for t in timings.values()]), TIME)
    sheet.legend([(handles[isa], isa) for isa in shown] + [(keys[k], k) for k in keys], 5)
    return sheet


def draw_side_by_side(
    series: Mapping[str, Mapping[str, Timing]], heading: Heading, scale: str = TIME
) -> Sheet:
    """A row for each implementation, and in it a mark for each series."""
    rows = in_families(name for timings in series.values() for name in timings)
    height = len(rows) * max(ROW, 0.075 * len(series) + 0.08)
    columns = 5 if max(map(len, series)) <= 8 else 1
    sheet = Sheet(heading, NARROW, height + 0.6, legend_rows=rows_for(len(series), columns))
    axes = named_rows(sheet, rows, height)
    entries = []
    for index, (name, timings) in enumerate(series.items()):
        shift = 0.8 * ((index + 0.5) / len(series) - 0.5)
        places = [rows.index(impl) + shift for impl in timings]
        handle = mark_rows(axes, places, list(timings.values()), series_style(index), 4)
        entries.append((handle, label(name, 72)))
    log_x(axes, *time_limits([t for timings in series.values() for t in timings.values()]), scale)
    sheet.legend(entries, columns)
    return sheet


def plot_curves(curves: Mapping[str, Curve], heading: Heading) -> tuple[Sheet, Axes]:
    columns = 3 if max(map(len, curves)) <= 18 else 2
    sheet = Sheet(heading, NARROW, HEIGHT + 0.62, legend_rows=rows_for(len(curves), columns))
    axes = sheet.axes(LEFT, 0, SIDE, HEIGHT)
    entries = []
    for index, name in enumerate(in_families(curves)):
        curve, (colour, marker) = curves[name], series_style(index)
        medians, reach = spread([curve[x] for x in sorted(curve)])
        axes.errorbar(sorted(curve), medians, reach, color=colour, marker=marker, ms=4, lw=1)
        entries.append((Line2D([], [], color=colour, marker=marker, ms=4, lw=1), label(name)))
    log_y(axes, *time_limits([t for curve in curves.values() for t in curve.values()]), TIME)
    open_frame(axes)
    sheet.legend(entries, columns)
    return sheet, axes


def byte_words(count: float) -> str:
    power = min(max(int(np.log2(count) // 10), 0), 4)
    return f"{count / 1024**power:.3g} {('B', 'KiB', 'MiB', 'GiB', 'TiB')[power]}"


def draw_working_sets(
    curves: Mapping[str, Curve], caches: Mapping[str, int], heading: Heading
) -> Sheet:
    sheet, axes = plot_curves(curves, heading)
    sizes = [size for curve in curves.values() for size in curve]
    least, most = min(sizes) / 2, max(sizes) * 2
    log_x(axes, least, most, "working set: inputs and outputs")
    set_ticks(axes.xaxis, [2.0**n for n in range(2, 44, 3) if least <= 2**n <= most], byte_words)
    for level, size in caches.items():
        if least < size < most:
            axes.axvline(size, color=QUIET, lw=0.7, ls=":")
            upright = axes.get_xaxis_transform()
            axes.text(size, 1, level, transform=upright, size=8, c=QUIET, ha="center", va="bottom")
    return sheet


def draw_threads(curves: Mapping[str, Curve], heading: Heading) -> Sheet:
    sheet, axes = plot_curves(curves, heading)
    counts = sorted({count for curve in curves.values() for count in curve})
    log_x(axes, counts[0] / 1.15, counts[-1] * 1.15, "threads")
    set_ticks(axes.xaxis, counts if len(counts) <= 8 else [2.0**n for n in range(16)])
    return sheet


def draw_scene_sizes(curves: Mapping[str, Curve], heading: Heading) -> Sheet:
    sheet, axes = plot_curves(curves, heading)
    sizes = [size for curve in curves.values() for size in curve]
    log_x(axes, min(sizes) / 1.5, max(sizes) * 1.5, "shapes in the scene")
    axes.set_ylabel("time per shape (ns)")
    return sheet


def spread_apart(places: Sequence[float], gap: float, most: float) -> list[float]:
    """Moves ascending places as little as it takes to leave a gap between them."""
    moved = list(places)
    for i in range(1, len(moved)):
        moved[i] = max(moved[i], moved[i - 1] + gap)
    for i in reversed(range(len(moved))):
        moved[i] = min(moved[i], most - gap * (len(moved) - 1 - i))
    return moved


def draw_against_error(
    timings: Mapping[str, Timing], errors: Mapping[str, float], scale: str, heading: Heading
) -> Sheet:
    """Those with no wrong answer are in a lane of their own, below the scale."""
    room = 0.3 + 0.07 * max(len(label(name)) for name in errors)
    sheet = Sheet(heading, NARROW, SIDE + 0.55)
    axes = sheet.axes(LEFT, 0, NARROW - LEFT - room, SIDE)
    least, most = min(filter(None, errors.values())), max(errors.values())
    margin = max(most / least, 10) ** 0.07
    lane = least / margin**3
    times = [timings[name].median for name in errors]
    log_x(axes, min(times) / 1.5, max(times) * 1.5, TIME)
    log_y(axes, lane / margin, most * margin, scale)
    ticks = [tick for tick in axes.get_yticks() if tick > lane * margin]
    words = axes.yaxis.get_major_formatter()
    set_ticks(axes.yaxis, [lane, *ticks], lambda tick: "none" if tick == lane else words(tick))
    axes.axhspan(lane / margin, lane * margin, color=GRID, linewidth=0, zorder=0)
    open_frame(axes)
    names = sorted(errors, key=lambda name: (errors[name], -timings[name].median))
    points = [(timings[name].median, errors[name] or lane) for name in names]
    levels = (axes.transData + axes.transAxes.inverted()).transform(points)[:, 1]
    heights = spread_apart(list(levels), min(0.038, 1 / len(names)), 0.99)
    for name, point, height in zip(names, points, heights, strict=True):
        colour = SERIES[1] if errors[name] else BLUE
        axes.plot(*point, "o" if errors[name] else "D", color=colour, ms=5.5, zorder=4)
        leader = {"arrowstyle": "-", "color": OUTLINE, "lw": 0.5, "relpos": (0, 0.5)}
        axes.annotate(
            label(name),
            point,
            (1.03, height),
            textcoords="axes fraction",
            size=9,
            va="center",
            arrowprops=leader,
        )
    return sheet
