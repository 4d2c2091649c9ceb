"""Logarithmic axes and colour bars, labelled in plain text."""

import math
from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import LogNorm, Normalize
from matplotlib.ticker import FixedLocator, FuncFormatter, MaxNLocator, NullLocator

from ..inputs.plots import Floats
from ..words import amount
from .palette import HEAT

OUTLIER = 1e-5  # of the median

# Matplotlib overflows near the ends of a double's range. Lengths of floats stay within these.
PLAIN_POWER = 60
LEAST_PLOTTED, MOST_PLOTTED = 1e-200, 1e200

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def tick_words(value: float) -> str:
    size = abs(value)
    if size == 0 or 1e-3 <= size < 1e5:
        text = f"{size:,.6g}"
    else:
        digits, _, exponent = f"{size:.2e}".partition("e")
        factor = f"{float(digits):g}×".removeprefix("1×")
        text = f"{factor}10{str(int(exponent)).translate(SUPERSCRIPTS)}"
    return f"−{text}" if value < 0 else text


def unit_power(length: float) -> int:
    """The power of ten in which to measure lengths like this one: 0, unless it is extreme."""
    power = math.floor(math.log10(length)) if length else 0
    return power if abs(power) > PLAIN_POWER else 0


def unit_words(power: int) -> str:
    return f"10{str(power).translate(SUPERSCRIPTS)} units" if power else "units"


def log_ticks(least: float, most: float, at_most: int = 7) -> list[float]:
    first, last = math.floor(math.log10(least)), math.ceil(math.log10(most))
    for factors in ((1, 2, 3, 5, 7), (1, 2, 5), (1, 3)) if last - first <= at_most else ():
        ticks = [f * 10.0**power for power in range(first, last + 1) for f in factors]
        ticks = [tick for tick in ticks if least <= tick <= most]
        if len(ticks) <= at_most:
            return ticks
    stride = math.ceil((last - first) / at_most)
    decades = [10.0**power for power in range(first, last + 1) if power % stride == 0]
    return [tick for tick in decades if least <= tick <= most]


def set_ticks(axis: Axis, ticks: list[float], words: Callable[[float], str] = tick_words) -> None:
    axis.set_major_locator(FixedLocator(ticks))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: words(value)))


def log_x(axes: Axes, least: float, most: float, title: str) -> None:
    axes.set(xscale="log", xlim=(least, most), xlabel=title)
    set_ticks(axes.xaxis, log_ticks(least, most))


def log_y(axes: Axes, least: float, most: float, title: str) -> None:
    axes.set(yscale="log", ylim=(least, most), ylabel=title)
    set_ticks(axes.yaxis, log_ticks(least, most))


def open_frame(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(visible=True)


def least_typical(values: Floats) -> float:
    """Where a scale ends. Beside zero a depth can be 1e-45, which would flatten all the others."""
    return float(values[values >= np.median(values) * OUTLIER].min())


def heat_scale(values: Floats) -> Normalize:
    """For the positive values. It is logarithmic if many are far below the greatest."""
    shown = values[values > 0]
    least, most = least_typical(shown), float(shown.max())
    is_wide = most > 30 * np.quantile(shown, 0.2)
    return LogNorm(least, most) if is_wide and most > 10 * least else Normalize(0, most)


def colour_bar(axes: Axes, scale: Normalize, title: str, *, whole: bool = False) -> None:
    Colorbar(axes, ScalarMappable(scale, HEAT), orientation="horizontal", label=title)
    least, most = axes.get_xlim()
    if isinstance(scale, LogNorm):
        set_ticks(axes.xaxis, log_ticks(least, most, 6))
    else:
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=whole))
        words = tick_words if whole else amount
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: words(value)))
