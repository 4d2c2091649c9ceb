"""What the kernels that answer hit or miss share."""

from abc import abstractmethod

import numpy as np
from matplotlib.axes import Axes

from ..figures.frame import Frame
from ..figures.outlines import samples
from ..figures.palette import FALSE_HIT, FALSE_MISS
from ..figures.squares import Layer, Mask
from ..inputs.plots import Floats, Integers, Outcome, Plot, Zoom
from .interface import Answer, Scene


class HitScene(Scene):
    """On a lattice, shape B is at each point."""

    is_for_lattices_only = True
    point_owner = "B's "
    tint_name = "hit is due"

    @property
    @abstractmethod
    def is_drawable(self) -> bool:
        """Whether the shapes are valid."""

    @abstractmethod
    def excess(self, frame: Frame, x_offsets: Floats, y_offsets: Floats) -> Floats:
        """As [y, x]. It is continuous, and at most 0 for a hit."""

    def draw_outlines(self, axes: Axes, frame: Frame, width: float, colour: str) -> bool:
        x_places, xs = samples(frame.x, axes.get_xlim())
        y_places, ys = samples(frame.y, axes.get_ylim())
        excess = self.excess(frame, xs, ys) if self.is_drawable else np.zeros(1)
        crosses = bool(excess.min() < 0 < excess.max())
        if crosses:
            axes.contour(x_places, y_places, excess, [0], colors=colour, linewidths=width, zorder=3)
        return crosses

    def map_errors(self, plot: Plot) -> list[Layer]:
        false_hits = plot.map.false_hits.dense()
        return error_layers(false_hits > 0, plot.map.wrong.dense() > false_hits)

    def zoom_errors(self, zoom: Zoom) -> list[Layer]:
        wrong, due = zoom.outcome == Outcome.WRONG, self.zoom_tint(zoom) == 1
        return error_layers(wrong & ~due, wrong & due)

    def zoom_tint(self, zoom: Zoom) -> Integers:
        return np.array([answer is True for answer in zoom.answers], dtype=np.int64)[zoom.want]


def bin_middles(plot: Plot, frame: Frame) -> tuple[Floats, Floats]:
    """The offsets of the map's columns, and those of its rows."""
    ys, xs = (
        ruler.offset(ruler.place(np.arange(0.5, bins, dtype=np.float64) * plot.bin_side - 0.5))
        for ruler, bins in zip((frame.y, frame.x), plot.ties.shape, strict=True)
    )
    return xs, ys


def error_layers(false_hits: Mask, false_misses: Mask) -> list[Layer]:
    return [
        Layer("false hit", FALSE_HIT, false_hits),
        Layer("false miss", FALSE_MISS, false_misses),
    ]


def hit_or_miss(answer: Answer) -> str:
    return "hit" if answer else "miss"
