"""Where a lattice's points go in a plot."""

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..inputs.lattices import Lattice
from ..inputs.plots import Floats
from ..kernels.interface import Scene
from ..words import amount, float_words

GREATEST_RANK = 0x7F7FFFFF  # of the greatest finite float

# A grid is measured from its middle once it is this many times as far away as it is wide.
FAR = 500


def float_rank(value: float) -> int:
    """Counts the floats from zero."""
    bits = int(np.array(abs(value), dtype=np.float32).view(np.int32))
    return -bits if value < 0 else bits


def floats_of_ranks(ranks: Floats) -> Floats:
    bits = np.minimum(np.abs(ranks), GREATEST_RANK).astype(np.int32)
    values: Floats = np.sign(ranks) * bits.view(np.float32).astype(np.float64)
    return values


@dataclass(frozen=True)
class Ruler:
    """One axis. A grid is plotted in world units from `zero`, and floats by their count from it."""

    zero: float
    first: float  # the place of point 0
    step: float
    length: int
    counts_floats: bool

    def place(self, index: Floats) -> Floats:
        return self.first + self.step * index

    def edges(self, start: float = 0, stop: float | None = None) -> tuple[float, float]:
        """The outer edges of the squares of these points."""
        stop = self.length if stop is None else stop
        return self.first + self.step * (start - 0.5), self.first + self.step * (stop - 0.5)

    def offset(self, places: Floats) -> Floats:
        """World coordinates, less `zero`."""
        if not self.counts_floats:
            return places
        below = np.floor(places)
        low, high = (floats_of_ranks(float_rank(self.zero) + below + i) for i in (0, 1))
        offsets: Floats = low - self.zero + (places - below) * (high - low)
        return offsets

    def title(self, name: str) -> str:
        if not self.counts_floats:
            sign = "−" if self.zero > 0 else "+"
            return (
                f"{name} {sign} {abs(self.zero):.10g} (units)" if self.zero else f"{name} (units)"
            )
        low, high = self.edges()
        gaps = np.diff(self.offset(np.array([low, low + 1, high - 1, high])))[::2]
        gap = f", {amount(gaps[0])} apart" if gaps[0] == gaps[1] else ""
        return f"{name} (floats from {float_words(self.zero)}{gap})"


def ruler(anchor: float, length: int, step: float | None, shift: float) -> Ruler:
    if step is None:
        return Ruler(anchor, -(length // 2), 1, length, counts_floats=True)
    middle = anchor + length // 2 * step
    zero = float(f"{middle:.10g}") if abs(middle) > FAR * length * step else 0
    return Ruler(zero, anchor - zero + shift, step, length, counts_floats=False)


@dataclass(frozen=True)
class Frame:
    scene: Scene
    x: Ruler
    y: Ruler

    @classmethod
    def of(cls, scene: Scene, lattice: Lattice) -> "Frame":
        shift = scene.point_shift
        return cls(
            scene,
            ruler(lattice.anchor[0], lattice.width, lattice.step, shift),
            ruler(lattice.anchor[1], lattice.height, lattice.step, shift),
        )

    def extent(self, shape: tuple[int, ...], side: int = 1) -> tuple[float, float, float, float]:
        """For imshow, of an array of bins that hold side by side points each."""
        top, bottom = self.y.edges(0, shape[0] * side)
        return (*self.x.edges(0, shape[1] * side), bottom, top)

    def show(self, axes: Axes) -> None:
        """Sets the limits, with y pointing down."""
        axes.set(xlim=self.x.edges(), ylim=self.y.edges()[::-1])
        whose = self.scene.point_owner
        axes.set(xlabel=self.x.title(f"{whose}x"), ylabel=self.y.title(f"{whose}y"))
        box = axes.get_window_extent()
        for axis, pixels in ((axes.xaxis, box.width), (axes.yaxis, box.height)):
            ticks = max(1, min(int(pixels / 110), 8))
            axis.set_major_locator(
                MaxNLocator(ticks, steps=[1, 2, 5], integer=self.x.counts_floats)
            )
