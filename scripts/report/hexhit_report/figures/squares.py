"""Pictures with one square per point, coloured by what happened there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, Normalize, to_rgba_array
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from numpy.typing import NDArray

from ..inputs.plots import Floats, Integers
from .bins import bin_pixels, bin_size, centres, paint
from .frame import Frame
from .palette import INK, OUTLINE

Mask = NDArray[np.bool_]
Entry = tuple[Artist, str]

LEAST_RULED_PIXELS = 10  # of squares that get lines between them


@dataclass(frozen=True)
class Layer:
    name: str
    colour: str
    mask: Mask


@dataclass(frozen=True)
class Squares:
    frame: Frame
    side: int  # of a square, in points
    tints: Sequence[str]
    ground: Integers  # the tint of each square that no layer covers
    layers: Sequence[Layer]
    ties: Mask


def as_values(mask: Mask) -> Floats:
    return mask.astype(np.float64)


def rule(axes: Axes, extent: tuple[float, float, float, float], shape: tuple[int, ...]) -> None:
    left, right, bottom, top = extent
    colour = f"{INK}20"
    axes.vlines(np.linspace(left, right, shape[1] + 1), top, bottom, colour, lw=0.4, zorder=2)
    axes.hlines(np.linspace(top, bottom, shape[0] + 1), left, right, colour, lw=0.4, zorder=2)


def draw_squares(axes: Axes, squares: Squares, outline_width: float = 1) -> list[Entry]:
    """Returns the entries for a legend."""
    frame, shape = squares.frame, squares.ground.shape
    extent = frame.extent(shape, squares.side)
    ground = to_rgba_array(list(squares.tints))[squares.ground]
    axes.imshow(ground, extent=extent, interpolation="nearest", aspect="auto")
    frame.show(axes)
    entries: list[Entry] = []
    for layer in (layer for layer in squares.layers if layer.mask.any()):
        paint(axes, as_values(layer.mask), extent, ListedColormap([layer.colour]), Normalize(0, 1))
        entries.append((Patch(color=layer.colour), layer.name))
    pixels = bin_pixels(axes, bin_size(as_values(squares.ties), extent)).min()
    if pixels >= LEAST_RULED_PIXELS:
        rule(axes, extent, shape)
    if squares.ties.any():
        places = centres(as_values(squares.ties), extent)
        size = 3.5 if pixels >= LEAST_RULED_PIXELS or len(places) < 20 else 2
        (dots,) = axes.plot(*places.T, "o", ms=size, mfc="white", mec=INK, mew=0.6, zorder=4)
        entries.append((dots, "exact tie"))
    if frame.scene.draw_outlines(axes, frame, outline_width, INK):
        entries.append((Line2D([], [], color=INK, lw=1), "true boundary"))
    return entries


def tint_entry(colour: str, name: str) -> Entry:
    return Patch(facecolor=colour, edgecolor=OUTLINE, linewidth=0.5), name
