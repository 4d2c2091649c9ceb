"""The worst point's surroundings, point by point, with the answers given and due."""

import numpy as np

from ..inputs.plots import Outcome, Zoom
from .bins import ring
from .frame import Frame
from .heatmap import LEFT, SIDE
from .palette import OTHER_TIE, PAPER, SKIPPED, TINT
from .sheet import NARROW, Heading, Sheet, rows_for
from .squares import Layer, Squares, draw_squares, tint_entry


def draw_zoom(zoom: Zoom, is_on_worst: bool, heading: Heading) -> Sheet:
    scene, frame = zoom.scene, Frame.of(zoom.scene, zoom.lattice)
    layers = [
        *scene.zoom_errors(zoom),
        Layer("tie, by another rule", OTHER_TIE, zoom.outcome == Outcome.OTHER_TIE),
        Layer("not checked", SKIPPED, zoom.outcome == Outcome.SKIPPED),
    ]
    squares = Squares(frame, 1, (PAPER, TINT), scene.zoom_tint(zoom), layers, zoom.tie == 1)
    longest = max(len(layer.name) for layer in layers)
    columns = 3 if longest <= 20 else 2 if longest <= 36 else 1
    most_entries = sum(bool(layer.mask.any()) for layer in layers) + 1
    most_entries += bool(squares.ties.any()) + bool(scene.tint_name)
    sheet = Sheet(heading, NARROW, SIDE + 0.62, legend_rows=rows_for(most_entries, columns))
    axes = sheet.axes(LEFT, 0, SIDE, SIDE)
    entries = draw_squares(axes, squares)
    if scene.tint_name:
        entries.append(tint_entry(TINT, scene.tint_name))
    scene.label_zoom(axes, zoom, frame)
    if is_on_worst:
        middle = [ruler.place(np.array([ruler.length // 2.0])) for ruler in (frame.x, frame.y)]
        ring(axes, np.column_stack(middle))
    sheet.legend(entries, columns)
    return sheet
