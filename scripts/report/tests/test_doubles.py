"""Results on doubles, alone and beside floats."""

import json
import math
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from hexhit_report.figures import heatmap
from hexhit_report.figures.depth import profile
from hexhit_report.figures.frame import Frame
from hexhit_report.figures.palette import FALSE_HIT, HEAT, PAPER, WRONG
from hexhit_report.inputs.plots import read_plot
from hexhit_report.inputs.precisions import F32, F64, PRECISIONS, Precision
from hexhit_report.kernels.hex import hex_edges
from program import assert_refused, record
from samples import Picture, checks_in, editing, figures, plan, report, write_bench

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

CORNER = "hex --input f64 --size 32 --ulps 48x48 --around 1690.481588187224,2896"

PLAIN_HIT = """
int hit(double ax, double ay, double ar, double bx, double by, double br) {
    return (ax - bx) * (ax - bx) + (ay - by) * (ay - by) <= (ar + br) * (ar + br);
}
"""


def plain_circles(folder: Path, flags: str) -> Path:
    (folder / "plain.c").write_text(PLAIN_HIT)
    command = f"circle --input f64 --tolerance 0 {flags} --impl"
    return record(folder, command, folder / "plain.c", status=1)


@pytest.mark.parametrize("precision", PRECISIONS, ids=lambda precision: precision.name)
@pytest.mark.parametrize("value", [0, 1, -2896, 2.0**-126])
def test_ranks_step_to_the_next_number(precision: Precision, value: float) -> None:
    for step in (-1, 1):
        beside = np.nextafter(precision.real(value), precision.real(step * math.inf))
        assert precision.from_rank(precision.rank(value) + step) == beside


def test_ranks_stop_at_the_greatest_double() -> None:
    assert F64.from_rank(F64.rank(-sys.float_info.max) - 9) == -sys.float_info.max


@pytest.mark.parametrize(
    "window",
    [
        "--around 54,72",
        "--around 0,90",  # the columns are 5e-324 apart, and the rows 1e-14
        "--a 0,0,1e-322 --radius 0 --around 0,0",
        "--a 0,0,1e308 --radius 0 --around 6e307,8e307",
        "--a 1e300,1,1e300 --radius 0 --around 0,1",
        "--a 0,0,64 --radius 0 --around 64,1e-7",  # the spacing changes within it
    ],
)
def test_the_tint_parts_the_doubles_as_the_oracle_does(tmp_path: Path, window: str) -> None:
    record(tmp_path, f"circle --input f64 --ulps 64x64 {window} --impl exact")
    plot = read_plot(checks_in(tmp_path)["exact"])
    hits = json.loads((tmp_path / "verify.json").read_text())["checks"][0]["hits"]
    assert 0 < hits < 64 * 64
    assert plot.scene.map_tint(plot, Frame.of(plot.scene, plot.lattice)).sum() == hits


def test_outlines_part_the_doubles_as_the_oracle_does(tmp_path: Path) -> None:
    record(tmp_path, CORNER, "--impl triangle")
    zoom = read_plot(checks_in(tmp_path)["triangle"]).zooms["floats"]
    frame = Frame.of(zoom.scene, zoom.lattice)
    xs, ys = (ruler.offset(ruler.place(np.arange(49.0))) for ruler in (frame.x, frame.y))
    zero, units = (frame.x.zero, frame.y.zero), (frame.x.unit, frame.y.unit)
    edges = hex_edges(zoom.scene, zero, (xs[0], xs[-1]), (ys[0] - 1, ys[-1] + 1), units)
    assert np.ptp(zoom.want)
    for y, wants in zip(ys, zoom.want, strict=True):
        crossings = [
            x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
            if min(y0, y1) < y <= max(y0, y1)
        ]
        changes = np.flatnonzero(np.diff(wants)) + 1
        assert sorted(np.searchsorted(xs, crossings)) == changes.tolist()


def test_an_edge_is_found_among_subnormals(tmp_path: Path) -> None:
    """The edge x = 0 runs from y = 32 to 64."""
    record(tmp_path, "hex --input f64 --size 32 --ulps 48x48 --around 0,40 --impl cube-round")
    picture = Picture(figures(tmp_path)["hex-f64-cube-round-float-map"])
    (lines,) = (one for one in picture.axes.collections if one.get_zorder() == 3)
    (edge,) = lines.get_segments()
    assert np.abs(edge[:, 0]).max() < 1e-9


def test_plain_double_code_is_shown_wrong_double_by_double(tmp_path: Path) -> None:
    record(tmp_path, CORNER, "--impl cube-round")
    figure = figures(tmp_path)["hex-f64-cube-round-float-map"]
    assert "48×48 doubles around (1690.481588187224, 2896)" in figure.heading.note
    picture = Picture(figure)
    assert picture.axes.get_xlabel() == "x (doubles from 1690.481588187224, 2.27e-13 apart)"
    wrong = np.argwhere(read_plot(checks_in(tmp_path)["cube-round"]).map.wrong.dense()) - 24
    assert len(wrong) > 10
    assert all(picture.count(WRONG, x, y, reach=6) for y, x in wrong)


@pytest.mark.parametrize(
    ("flags", "units"),
    [
        ("--a 0,0,5e307 --radius 1e307 --from -8e307,-8e307 --step 1e307", "10³⁰⁷"),
        ("--a 0,0,5e-311 --radius 1e-311 --from -8e-311,-8e-311 --step 1.01e-311", "10⁻³¹¹"),
    ],
)
def test_an_extreme_grid_gets_a_unit(tmp_path: Path, flags: str, units: str) -> None:
    drawn = figures(plain_circles(tmp_path, f"--grid 17x17 {flags}"))
    picture = Picture(drawn["circle-f64-plain-c-depth-map"])
    assert picture.axes.get_xlabel() == f"B's x ({units} units)"
    assert picture.count(HEAT(1.0), 8, 8) == picture.count(PAPER, 0, 0) == 1


def test_a_fine_grid_is_measured_from_within(tmp_path: Path) -> None:
    flags = "--grid 32x32 --from 54.0000000012345,71.999999999074 --step 2e-14"
    record(tmp_path, "circle --input f64", flags, "--impl exact")
    check = checks_in(tmp_path)["exact"]
    ruler = Frame.of(check.scene, check.lattice).x
    assert max(map(abs, ruler.edges())) < 1e-12
    assert ruler.title("x").startswith("x − 54.00000000123")


@pytest.mark.slow
def test_hostile_doubles_are_drawn_within_their_frames(tmp_path: Path) -> None:
    plain_circles(tmp_path, "--hostile --points 50000")
    record(tmp_path / "circle", "circle --input f64 --hostile --points 50000 --impl squared")
    record(tmp_path / "hex", "hex --input f64 --size 25 --hostile --points 20000 --impl simd")
    drawn = figures(tmp_path)
    assert Picture(drawn["circle-f64-plain-c-folded"]).has(FALSE_HIT)
    assert "circle-f64-squared-zoom-floats" in drawn
    for figure in drawn.values():
        assert figure.png()
        sheet = figure.draw(figure.heading).figure
        assert all(text.get_window_extent().x1 < sheet.bbox.x1 for text in sheet.texts)


def test_errors_past_the_profile_are_not_drawn_at_its_end(tmp_path: Path) -> None:
    (check,) = checks_in(plain_circles(tmp_path, "--hostile --points 20000")).values()
    plot = read_plot(check)
    sizes, depths = profile(plot, plot.profile.depth)
    assert check.total.max_depth > 1e300
    assert depths[-1] < 1e6 * sizes[-1]
    assert "cut off at 10²⁰⁰" in heatmap.depth(plot).title


def test_the_gate_keeps_each_precisions_totals(gate: Path) -> None:
    stated = json.loads((gate / "verify.json").read_text())
    rows = plan(gate).chapters[0].rows
    at = [row.name for row in rows].index("simd")
    for row, key in zip(rows[at:], ("implementations", "implementations_f64"), strict=False):
        (total,) = (t for t in stated["gate"][key] if (t["kernel"], t["impl"]) == ("hex", "simd"))
        assert (row.name, row.checked.total.errors) == ("simd", total["wrong"])
        assert {check.precision for check in row.checked.checks} == {row.precision}
    assert rows[at + 1].checked.total.max_depth < rows[at].checked.total.max_depth / 1000


def test_the_gate_is_brief_on_doubles_alone(gate: Path) -> None:
    made = plan(gate)
    names = {figure.name for figure in made.figures}
    assert {name for name in names if name.startswith("hex-f64-triangle-")} == {
        "hex-f64-triangle-zoom-floats",
        "hex-f64-triangle-distance",
    }
    for one in made.chapters[0].sets:
        total = one.members[0].total
        if total.precision == F32 and total.errors:
            assert any(figure.name.endswith("heatmap") for figure in one.figures)
    assert "fixed" in made.chapters[0].skipped[" on doubles (takes only floats)"]


def test_a_failure_on_doubles_is_named_and_drawn_in_full(gate: Path, tmp_path: Path) -> None:
    folder = shutil.copytree(gate, tmp_path / "gate")
    with editing(folder / "verify.json") as document:
        for total in document["gate"]["implementations_f64"]:
            if (total["kernel"], total["impl"]) == ("hex", "triangle"):
                total["status"] = "fail"
    assert plan(folder).verdict.summary.endswith("Failed: hex triangle on doubles.")
    assert "hex-f64-triangle-heatmap" in figures(folder)


def test_an_unknown_precision_is_refused(tmp_path: Path) -> None:
    with editing(record(tmp_path, "circle --grid 2x2") / "verify.json") as document:
        document["checks"][0]["input"] = "f16"
    assert_refused(report(tmp_path), "f32, f64")


FLOAT_TIMES = {"hex/exact/random/65536": [1] * 3, "hex/fixed/random/65536": [4] * 3}
DOUBLE_TIMES = {"hex-f64/exact/random/65536": [2] * 3}


def test_times_on_doubles_stand_beside_those_on_floats(tmp_path: Path) -> None:
    made = plan(write_bench(tmp_path, DOUBLE_TIMES | FLOAT_TIMES))
    rows = [(row.name, row.precision, row.timing.median) for row in made.chapters[0].rows]
    assert rows == [("exact", F32, 1), ("exact", F64, 2), ("fixed", F32, 4)]
    (figure,) = made.figures
    assert figure.heading.title == "Speed by implementation: hex"
    texts = [text.get_text() for text in Picture(figure).axes.texts]
    assert texts == ["1", "4", "floats", "2", "doubles"]


def test_no_curve_joins_two_precisions(tmp_path: Path) -> None:
    times = FLOAT_TIMES | DOUBLE_TIMES | {"hex-f64/exact/random/512": [3]}
    drawn = figures(write_bench(tmp_path, times))
    assert drawn.keys() == {"hex-speed", "hex-f64-speed-working-set"}
    curve = Picture(drawn["hex-f64-speed-working-set"]).axes.lines[0]
    assert curve.get_ydata().tolist() == [3, 2]


def test_doubles_alone_say_so(tmp_path: Path) -> None:
    (figure,) = plan(write_bench(tmp_path, DOUBLE_TIMES)).figures
    assert figure.heading.title.endswith("hex on doubles")


def test_a_baseline_compares_within_a_precision(tmp_path: Path) -> None:
    floats = write_bench(tmp_path / "floats", FLOAT_TIMES)
    both = write_bench(tmp_path / "both", FLOAT_TIMES | DOUBLE_TIMES)
    slow = write_bench(tmp_path / "slow", FLOAT_TIMES | {name: [5] * 3 for name in DOUBLE_TIMES})
    done = report(slow, "--baseline", floats, "--max-slowdown", 10)
    assert done.returncode == 0
    assert "Not in the baseline, and so not compared: 1 case." in done.stdout
    done = report(slow, "--baseline", both, "--max-slowdown", 10)
    assert done.returncode == 1
    assert "hex-f64/exact/random/65536 slowed from 2 to 5 ns" in done.stdout


def test_a_log_far_from_the_origin_has_ticks(tmp_path: Path) -> None:
    (tmp_path / "log.csv").write_text("x,y,col,row\n501336.1615821644,4602164.6200970225,0,0\n")
    record(tmp_path, "hex --size 25 --input f64 --answers", tmp_path / "log.csv", status=1)
    axes = Picture(figures(tmp_path)["hex-f64-log-csv-heatmap"]).axes
    assert min(len(axes.get_xticks()), len(axes.get_yticks())) >= 2
    for labels in (axes.get_xticklabels(), axes.get_yticklabels()):
        assert len({label.get_text() for label in labels}) == len(labels)
