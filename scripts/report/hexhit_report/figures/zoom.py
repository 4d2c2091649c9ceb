"""The worst point's surroundings, point by point, with the answers given and due."""

from collections import Counter

import numpy as np
from matplotlib.axes import Axes

from ..inputs.plots import Integers, Outcome, Zoom
from ..inputs.scenes import Circles, Hexes
from ..words import answer_words, due_words
from .bins import ring
from .frame import Frame
from .heatmap import LEFT, SIDE
from .palette import (
    FALSE_HIT,
    FALSE_MISS,
    HIT_ZONE,
    INK,
    MISTAKES,
    OTHER_TIE,
    PAPER,
    SKIPPED,
    WRONG,
)
from .sheet import NARROW, Heading, Sheet, rows_for
from .squares import Layer, Squares, draw_squares, tint_entry

LEAST_NAMED_SHARE = 0.025  # of the window, for a cell's name to fit in it
NAME_SIZE, LEAST_NAME_SIZE = 9, 6  # points
MOST_NAME_WIDTH = 0.8  # of its cell, so that its backing leaves the edges in sight
LETTER_WIDTH = 0.0073  # inches, per point of size
RING_RADIUS = 0.1  # inches


def is_hit(zoom: Zoom, answers: Integers) -> Integers:
    return np.array([answer is True for answer in zoom.answers], dtype=np.int64)[answers]


def mistake_layers(zoom: Zoom) -> list[Layer]:
    wrong = zoom.outcome == Outcome.WRONG
    if isinstance(zoom.scene, Circles):
        due = is_hit(zoom, zoom.want) == 1
        return [
            Layer("false hit", FALSE_HIT, wrong & ~due),
            Layer("false miss", FALSE_MISS, wrong & due),
        ]
    pairs = Counter(zip(zoom.got[wrong], zoom.want[wrong], strict=True))
    if len(pairs) > len(MISTAKES):
        return [Layer("another cell", WRONG, wrong)]
    return [
        Layer(
            f"{answer_words(zoom.answers[got])} given, "
            f"{due_words(zoom.answers[want], zoom.scene)} due",
            colour,
            wrong & (zoom.got == got) & (zoom.want == want),
        )
        for ((got, want), _), colour in zip(pairs.most_common(), MISTAKES, strict=False)
    ]


def cell_words(zoom: Zoom, want: int) -> list[str]:
    """The answer due in a cell and, if most of the cell gets another, that one too."""
    assert isinstance(zoom.scene, Hexes)
    due = due_words(zoom.answers[want], zoom.scene)
    answered = (zoom.want == want) & (zoom.outcome != Outcome.SKIPPED)
    got = int(np.bincount(zoom.got[answered]).argmax()) if answered.any() else want
    given = f"{answer_words(zoom.answers[got])} given"
    if zoom.scene.due_off_map(zoom.answers[want]):
        is_wrong = np.any(answered & (zoom.got == got) & (zoom.outcome == Outcome.WRONG))
        return ["off the map", given] if is_wrong else ["off the map"]
    return [due] if got == want else [f"{due} due", given]


def name_cells(axes: Axes, zoom: Zoom, frame: Frame) -> None:
    """In each cell that has the room, and always in the one at the middle."""
    middle = zoom.want[frame.y.length // 2, frame.x.length // 2]
    shares = np.bincount(zoom.want.flat) / zoom.want.size
    for want in np.flatnonzero(shares >= LEAST_NAMED_SHARE).tolist():
        lines = cell_words(zoom, want)
        places = np.argwhere(zoom.want == want)
        room = SIDE * (np.ptp(places[:, 1]) + 1) / frame.x.length
        width = LETTER_WIDTH * max(map(len, lines))
        size = min(NAME_SIZE, MOST_NAME_WIDTH * room / width)
        if size < LEAST_NAME_SIZE and want != middle:
            continue
        size = max(size, LEAST_NAME_SIZE)
        row, column = places.mean(axis=0)
        reach = (width * size / 2 + RING_RADIUS) / SIDE
        if abs(row / frame.y.length - 0.5) < 0.04 and abs(column / frame.x.length - 0.5) < reach:
            row = 0.44 * frame.y.length  # clear of the ring around the worst point
        axes.text(
            float(frame.x.place(column)),
            float(frame.y.place(row)),
            "\n".join(lines),
            size=size,
            color=INK,
            ha="center",
            va="center",
            zorder=4.5,
            bbox={"facecolor": PAPER, "alpha": 0.8, "linewidth": 0, "pad": 1.5},
        )


def draw_zoom(zoom: Zoom, is_on_worst: bool, heading: Heading) -> Sheet:
    frame = Frame.of(zoom.scene, zoom.lattice)
    layers = [
        *mistake_layers(zoom),
        Layer("tie, by another rule", OTHER_TIE, zoom.outcome == Outcome.OTHER_TIE),
        Layer("not checked", SKIPPED, zoom.outcome == Outcome.SKIPPED),
    ]
    squares = Squares(frame, 1, (PAPER, HIT_ZONE), is_hit(zoom, zoom.want), layers, zoom.tie == 1)
    longest = max(len(layer.name) for layer in layers)
    columns = 3 if longest <= 20 else 2 if longest <= 36 else 1
    most_entries = sum(bool(layer.mask.any()) for layer in layers) + 1
    most_entries += bool(squares.ties.any()) + isinstance(zoom.scene, Circles)
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=rows_for(most_entries, columns))
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    entries = draw_squares(axes, squares)
    if isinstance(zoom.scene, Circles):
        entries.append(tint_entry(HIT_ZONE, "hit is due"))
    else:
        name_cells(axes, zoom, frame)
    if is_on_worst:
        middle = [ruler.place(np.array([ruler.length // 2.0])) for ruler in (frame.x, frame.y)]
        ring(axes, np.column_stack(middle))
    sheet.legend(entries, columns)
    return sheet
