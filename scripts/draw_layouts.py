"""Draws docs/images/layouts.png. Every name and owner in it is asked of hexhit-verify.

Usage: draw_layouts.py HEXHIT_VERIFY OUT.png
"""

import io
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

sys.path.insert(0, str(Path(__file__).resolve().parent / "report"))
from hexhit_report import owned

Point = tuple[float, float]

INK, FAINT, FILL, ACCENT = "#1f2933", "#9aa5b1", "#dcebf7", "#c2410c"

# Of the pointy tile. The flat one is its transpose.
WIDTH, LENGTH, SIDE = 14, 16, 8


@dataclass(frozen=True)
class Layout:
    program: str
    coords: str = "axial"
    flat: bool = False

    def turn(self, x: float, y: float) -> Point:
        return (y, x) if self.flat else (x, y)

    def name_at(self, point: Point) -> str:
        command = [self.program, "vectors", "hex", "--coords", self.coords, "--side", str(SIDE)]
        command += ["--tile", "{}x{}".format(*self.turn(WIDTH, LENGTH))]
        command += ["--at", "{},{}".format(*point), *["--flat"] * self.flat]
        return ",".join(subprocess.check_output(command, text=True).strip().split(",")[-2:])

    def corners(self, centre: Point) -> list[Point]:
        half = [(0, -LENGTH / 2), (WIDTH / 2, -SIDE / 2), (WIDTH / 2, SIDE / 2)]
        offsets = [self.turn(sign * x, sign * y) for sign in (1, -1) for x, y in half]
        return [(centre[0] + x, centre[1] + y) for x, y in offsets]


def draw_cell(axes: Axes, corners: list[Point], fill: str) -> None:
    xs, ys = zip(*corners, strict=True)
    axes.fill(xs, ys, facecolor=fill, edgecolor=FAINT, linewidth=1)


def write(axes: Axes, at: Point, text: str, colour: str = INK) -> None:
    axes.text(*at, text, color=colour, ha="center", va="center", fontsize=10)


def draw_names(axes: Axes, layout: Layout) -> None:
    axes.set_title(f"--coords {layout.coords}", family="monospace", fontsize=11)
    shift = -1 if layout.coords.startswith("even") else 1
    for row in range(-1, 3):
        for col in range(-1, 3):
            centre = layout.turn(WIDTH * (col + shift * (row % 2) / 2), (LENGTH + SIDE) / 2 * row)
            draw_cell(axes, layout.corners(centre), FILL if centre == (0, 0) else "white")
            write(axes, centre, layout.name_at(centre))


def draw_measures(axes: Axes, layout: Layout) -> None:
    axes.set_title("--tile WxL --side S", family="monospace", fontsize=11)
    draw_cell(axes, layout.corners((0, 0)), FILL)
    x, y = WIDTH / 2, LENGTH / 2
    axes.plot([-x, x, x, -x, -x], [-y, -y, y, y, -y], color=FAINT, linestyle=":", linewidth=1)
    for name, start, end, at in [
        ("W", (-x, y + 1), (x, y + 1), (0.0, y + 2.2)),
        ("L", (-x - 1, -y), (-x - 1, y), (-x - 2, 0.0)),
        ("S", (x + 1, -SIDE / 2), (x + 1, SIDE / 2), (x + 2, 0.0)),
    ]:
        arrow = {"arrowstyle": "<->", "color": INK, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", start, end, arrowprops=arrow)
        write(axes, at, name)
    axes.plot([0, -x], [0, -y], "o", color=ACCENT)
    write(axes, (0, 1.5), "--origin", ACCENT)
    write(axes, (-x + 1, -y - 1.3), "--corner (odd-r)", ACCENT)
    axes.set(xlim=(-11, 11), ylim=(-11, 11))


def draw_ties(axes: Axes, program: str) -> None:
    axes.set_title("The ties that a cell owns", fontsize=11)
    for layout, centre in [(Layout(program), (-10, 0)), (Layout(program, flat=True), (10, 0))]:
        drawn, asked = layout.corners(centre), layout.corners((0, 0))
        draw_cell(axes, drawn, FILL)
        for i in range(6):
            middle = ((asked[i - 1][0] + asked[i][0]) / 2, (asked[i - 1][1] + asked[i][1]) / 2)
            if layout.name_at(middle) == "0,0":
                axes.plot(*zip(drawn[i - 1], drawn[i], strict=True), color=ACCENT, linewidth=2.5)
            fill = ACCENT if layout.name_at(asked[i]) == "0,0" else "white"
            axes.plot(*drawn[i], "o", color=ACCENT, markerfacecolor=fill, zorder=3)
        write(axes, centre, "flat" if layout.flat else "pointy")
    write(axes, (0, 14), "x runs right, and y down")
    axes.set(xlim=(-20, 20), ylim=(-20, 20))


def main(program: str, out: Path) -> None:
    owned.check_replaceable([out])
    figure = Figure(figsize=(12, 6), layout="constrained")
    panels = [figure.add_subplot(2, 4, number + 1, aspect="equal") for number in range(8)]
    draw_measures(panels[0], Layout(program))
    draw_ties(panels[1], program)
    namings = ["axial", "doubled", "odd-r", "even-r", "odd-q", "even-q"]
    for axes, coords in zip(panels[2:], namings, strict=True):
        draw_names(axes, Layout(program, coords, flat=coords.endswith("q")))
    for axes in panels:
        axes.invert_yaxis()
        axes.set_axis_off()
    png = io.BytesIO()
    figure.savefig(png, dpi=100, format="png", metadata={"Software": owned.SOFTWARE})
    owned.write({out: png.getvalue()})


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except OSError as error:
        print(f"draw_layouts.py: {error}", file=sys.stderr)
        sys.exit(2)
