"""Maps of a domain of consecutive floats, for one implementation or for several side by side."""

from collections.abc import Sequence

from ..inputs.plots import Plot
from .frame import Frame
from .heatmap import LEFT, LONG_LABEL, SIDE, fit
from .palette import OTHER_TIE, PAPER, TINT
from .sheet import NARROW, WIDE, Heading, Sheet, label, rows_for
from .squares import Entry, Layer, Squares, draw_squares, tint_entry

GAP = 0.18
TITLE = 0.45


def float_squares(plot: Plot) -> Squares:
    assert plot.lattice
    frame = Frame.of(plot.scene, plot.lattice)
    layers = [Layer("tie, by another rule", OTHER_TIE, plot.map.ties_other.dense() > 0)]
    layers += plot.scene.map_errors(plot)
    ground = plot.scene.map_tint(plot, frame)
    return Squares(frame, plot.bin_side, (PAPER, TINT), ground, layers, plot.ties.dense() > 0)


def draw_float_maps(panels: Sequence[tuple[str, str, Plot]], heading: Heading) -> Sheet:
    """The panels have a name and their counts in words, and share a domain."""
    first = panels[0][2]
    assert first.lattice
    is_alone = len(panels) == 1
    is_wide = not (is_alone or heading.is_for_phone)
    columns = min(
        len(panels), 2 if len(panels) == 4 or not is_wide else 3 if len(panels) <= 6 else 4
    )
    side = min(((WIDE if is_wide else NARROW) - LEFT - 0.1) / columns - GAP, SIDE)
    width, height = fit(first.lattice.width / first.lattice.height, side, side)
    title = max(0 if is_alone else TITLE, (LONG_LABEL - height) / 2)
    body = rows_for(len(panels), columns) * (height + title + 0.1) + 0.55
    sheet = Sheet(heading, WIDE if is_wide else NARROW, body, legend_rows=1 if is_wide else 2)
    entries: dict[str, Entry] = {}
    for index, (name, counts, plot) in enumerate(panels):
        row, column = divmod(index, columns)
        top = title + row * (height + title + 0.1)
        axes = sheet.axes(LEFT + column * (width + GAP), top, width, height)
        entries |= {entry[1]: entry for entry in draw_squares(axes, float_squares(plot), 0.4)}
        if not is_alone:
            size = min(10, (width + GAP) / (0.008 * len(counts)))
            axes.set_title(f"{label(name)}\n{counts}", pad=4, size=size)
            axes.xaxis.label.set(size=8)
            axes.yaxis.label.set(size=8)
        axes.yaxis.set_visible(column == 0)
        axes.xaxis.set_visible(row == (len(panels) - 1) // columns)
    if first.scene.tint_name:
        entries["ground"] = tint_entry(TINT, first.scene.tint_name)
    sheet.legend(list(entries.values()), 6 if is_wide else 3)
    return sheet
