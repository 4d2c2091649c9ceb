"""Where a lattice's points go in a plot."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..inputs.lattices import Lattice
from ..inputs.plots import Floats
from ..inputs.precisions import Precision
from ..kernels.interface import Scene
from ..words import amount
from .scales import unit_power, unit_words

# A grid is measured from its middle once it is this many times as far away as it is wide.
FAR = 500
ZERO_DIGITS = range(10, 18)  # of that middle: as few as come near enough

SHORT_TITLE = 50  # letters, for which every figure has room
LETTER_PIXELS = 11


@dataclass(frozen=True)
class Ruler:
    """One axis. A grid is plotted by its offset from `zero`, and floats by their count from it.

    Offsets are multiples of `unit`, so that they neither overflow nor underflow.
    """

    zero: float
    unit: Fraction
    first: float  # the place of point 0
    step: float
    length: int
    precision: Precision
    counts_floats: bool

    def place(self, index: Floats) -> Floats:
        return self.first + self.step * index

    def edges(self, start: float = 0, stop: float | None = None) -> tuple[float, float]:
        """The outer edges of the squares of these points."""
        stop = self.length if stop is None else stop
        return self.first + self.step * (start - 0.5), self.first + self.step * (stop - 0.5)

    def offset(self, places: Floats) -> Floats:
        """World coordinates, less `zero`, in multiples of `unit`."""
        if not self.counts_floats:
            return places
        below = np.floor(places)
        low, high = (np.array([self.offset_of(int(n) + i) for n in below]) for i in (0, 1))
        offsets: Floats = low + (places - below) * (high - low)
        return offsets

    def number(self, count: int) -> float:
        """The one that is this many floats from `zero`."""
        return self.precision.from_rank(self.precision.rank(self.zero) + count)

    def offset_of(self, count: int) -> float:
        unit = float(self.unit)
        return self.number(count) / unit - self.zero / unit

    def title(self, name: str) -> str:
        if not self.counts_floats:
            power = math.log10(self.unit.numerator) - math.log10(self.unit.denominator)
            units, size = unit_words(round(power)), abs(self.zero)
            zero = next(text for n in ZERO_DIGITS if float(text := f"{size:.{n}g}") == size)
            sign = "−" if self.zero > 0 else "+"
            return f"{name} {sign} {zero} ({units})" if self.zero else f"{name} ({units})"
        first, last = int(self.first), int(self.first) + self.length - 1
        gaps = {self.number(n + 1) - self.number(n) for n in (first - 1, first, last - 1, last)}
        gap = f", {amount(gaps.pop())} apart" if len(gaps) == 1 else ""
        return f"{name} ({self.precision.noun}s from {self.precision.words(self.zero)}{gap})"


def floats_ruler(middle: float, length: int, precision: Precision) -> Ruler:
    farthest = precision.from_rank(precision.rank(abs(middle)) + length)
    unit = Fraction(math.ulp(farthest))
    return Ruler(middle, unit, -(length // 2), 1, length, precision, counts_floats=True)


def grid_ruler(start: float, length: int, step: float, shift: float, precision: Precision) -> Ruler:
    middle, zero = 2 * (start / 2 + length // 2 / 2 * step), 0.0  # halves cannot overflow
    if abs(middle) > FAR * length * step:
        roundings = (float(f"{middle:.{digits}g}") for digits in ZERO_DIGITS)
        zero = next(near for near in roundings if abs(near - middle) <= length * step)
    unit = Fraction(10) ** unit_power(step)
    first = (Fraction(start) - Fraction(zero) + Fraction(shift)) / unit
    places = float(first), float(Fraction(step) / unit)
    return Ruler(zero, unit, *places, length, precision, counts_floats=False)


@dataclass(frozen=True)
class Frame:
    scene: Scene
    x: Ruler
    y: Ruler

    @classmethod
    def of(cls, scene: Scene, lattice: Lattice) -> "Frame":
        x, y = (
            floats_ruler(anchor, length, lattice.precision)
            if lattice.step is None
            else grid_ruler(anchor, length, lattice.step, scene.point_shift, lattice.precision)
            for anchor, length in zip(lattice.anchor, (lattice.width, lattice.height), strict=True)
        )
        return cls(scene, x, y)

    def extent(self, shape: tuple[int, ...], side: int = 1) -> tuple[float, float, float, float]:
        """For imshow, of an array of bins that hold side by side points each."""
        top, bottom = self.y.edges(0, shape[0] * side)
        return (*self.x.edges(0, shape[1] * side), bottom, top)

    def show(self, axes: Axes) -> None:
        """Sets the limits, with y pointing down."""
        axes.set(xlim=self.x.edges(), ylim=self.y.edges()[::-1])
        whose = self.scene.point_owner
        box = axes.get_window_extent()
        for axis, title, pixels in (
            (axes.xaxis, self.x.title(f"{whose}x"), box.width),
            (axes.yaxis, self.y.title(f"{whose}y"), box.height),
        ):
            is_cramped = len(title) > max(SHORT_TITLE, pixels / LETTER_PIXELS)
            axis.set_label_text(title.replace(" from ", " from\n") if is_cramped else title)
            ticks = max(1, min(int(pixels / 110), 8))
            axis.set_major_locator(
                MaxNLocator(ticks, steps=[1, 2, 5], integer=self.x.counts_floats)
            )
