"""At how many points each two implementations answer differently."""

from collections.abc import Sequence

import numpy as np

from ..inputs.plots import Floats
from .palette import HEAT, INK, PAPER, QUIET
from .scales import colour_bar, heat_scale
from .sheet import NARROW, WIDE, Heading, Sheet, label

MOST_ON_NARROW = 10


def short_count(count: float) -> str:
    rounded = float(f"{count:.3g}")
    for limit, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if rounded >= limit:
            return f"{rounded / limit:g}{suffix}"
    return f"{rounded:g}"


def draw_disagreements(names: Sequence[str], counts: Floats, heading: Heading) -> Sheet:
    """The matrix is symmetric, so only what lies below its diagonal is drawn."""
    labels = [label(name) for name in names]
    room = 0.25 + 0.075 * max(map(len, labels))
    width = NARROW if len(names) <= MOST_ON_NARROW else WIDE
    side = min(width - room - 0.25, 0.9 * len(names))
    sheet = Sheet(heading, width, side + 0.7 * room + 0.8)
    axes = sheet.axes(room, 0, side, side)
    lower = np.tril(counts, -1)[1:, :-1]
    scale = heat_scale(lower)
    axes.imshow(np.ma.masked_equal(lower, 0), cmap=HEAT, norm=scale, interpolation="nearest")
    size = min(10, 17 * side / len(lower))
    for row, column in np.argwhere(np.tri(len(lower))).tolist():
        count = lower[row, column]
        colour = QUIET if count == 0 else PAPER if scale(count) > 0.4 else INK
        axes.text(column, row, short_count(count), ha="center", va="center", size=size, c=colour)
    between = np.arange(len(lower) - 1) + 0.5
    axes.hlines(between, -0.5, len(lower) - 0.5, PAPER, lw=1.5)
    axes.vlines(between, -0.5, len(lower) - 0.5, PAPER, lw=1.5)
    axes.set_xticks(range(len(lower)), labels[:-1], rotation=40, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(lower)), labels[1:])
    axes.tick_params(length=0, labelcolor=INK)
    axes.spines[:].set_visible(False)
    bar = sheet.axes(1, side + 0.7 * room + 0.15, NARROW - 2, 0.12)
    colour_bar(bar, scale, "points answered differently", whole=True)
    return sheet
