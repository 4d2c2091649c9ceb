"""Paints bins so that none that is set can be lost between the pixels, or overlooked."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import Colormap, Normalize

from ..inputs.plots import Floats
from .palette import BLUE, PAPER

Extent = tuple[float, float, float, float]  # left, right, bottom and top, as for imshow

LEAST_PIXELS = 5  # of a bin, when few are set
MOST_ENLARGED = 6000
MOST_RINGS = 40
LONELY_PIXELS = 40  # a bin is ringed if it is alone in a tile of this side


def pool(values: Floats, factor: int) -> Floats:
    """The greatest of each factor by factor values."""
    padded = np.pad(values, [(0, -length % factor) for length in values.shape])
    pooled: Floats = padded.reshape(len(padded) // factor, factor, -1, factor).max(axis=(1, 3))
    return pooled


def bin_size(values: Floats, extent: Extent) -> Floats:
    left, right, bottom, top = extent
    return np.array([(right - left) / values.shape[1], (bottom - top) / values.shape[0]])


def bin_pixels(axes: Axes, size: Floats) -> Floats:
    corners = axes.transData.transform(np.outer([0, 1], size))
    pixels: Floats = np.abs(corners[1] - corners[0])
    return pixels


def centres(values: Floats, extent: Extent) -> Floats:
    """Of the bins that are set, as [bin, axis]."""
    indices = np.argwhere(values > 0)[:, ::-1]
    places: Floats = np.array([extent[0], extent[3]]) + (indices + 0.5) * bin_size(values, extent)
    return places


def paint_squares(
    axes: Axes, values: Floats, extent: Extent, size: Floats, colours: Colormap, scale: Normalize
) -> None:
    """Each bin as a box of the given size. Where they overlap, the greatest value is on top."""
    shown = values[values > 0]
    order = np.argsort(shown)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size / 2
    boxes = centres(values, extent)[order, np.newaxis] + corners
    fills = colours(scale(shown[order]))
    squares = PolyCollection(list(boxes), facecolors=fills, linewidths=0, antialiaseds=False)
    axes.add_collection(squares, autolim=False)


def paint(axes: Axes, values: Floats, extent: Extent, colours: Colormap, scale: Normalize) -> None:
    """The axes must have their limits already."""
    size = bin_size(values, extent)
    pixels = bin_pixels(axes, size)
    count = np.count_nonzero(values)
    if pixels.min() < LEAST_PIXELS and count <= min(MOST_ENLARGED, max(values.size / 50, 1)):
        paint_squares(
            axes, values, extent, size * np.maximum(LEAST_PIXELS / pixels, 1), colours, scale
        )
        return
    factor = int(np.ceil(1 / pixels.min()))
    pooled = pool(values, factor)
    right, bottom = np.array([extent[0], extent[3]]) + size * factor * pooled.shape[::-1]
    limits = {"xlim": axes.get_xlim(), "ylim": axes.get_ylim()}
    axes.imshow(
        colours(scale(np.ma.masked_less_equal(pooled, 0)), bytes=True),
        extent=(extent[0], right, bottom, extent[3]),
        interpolation="nearest",
        aspect="auto",
        zorder=1,
    )
    axes.set(**limits)


def ring(axes: Axes, places: Floats) -> None:
    """With a pale edge, so that it shows on any ground."""
    for colour, width in ((PAPER, 2.8), (BLUE, 1.4)):
        axes.plot(*places.T, "o", ms=12, mfc="none", mec=colour, mew=width, zorder=5, clip_on=False)


def ring_lonely(axes: Axes, values: Floats, extent: Extent) -> int:
    """Rings the small bins that are far from any other, if they are few. Returns how many."""
    places = centres(values, extent)
    if not len(places) or bin_pixels(axes, bin_size(values, extent)).min() > 2 * LEAST_PIXELS:
        return 0
    tiles = (axes.transData.transform(places) // LONELY_PIXELS).astype(np.int64)
    tiles -= tiles.min(axis=0) - 1
    counts = np.zeros(tiles.max(axis=0) + 2, dtype=np.int64)
    np.add.at(counts, (tiles[:, 0], tiles[:, 1]), 1)
    near = sum(counts[tiles[:, 0] + i, tiles[:, 1] + j] for i in (-1, 0, 1) for j in (-1, 0, 1))
    lonely = places if len(places) <= MOST_RINGS / 4 else places[np.asarray(near) == 1]
    if len(lonely) > MOST_RINGS:
        return 0
    ring(axes, lonely)
    return len(lonely)
