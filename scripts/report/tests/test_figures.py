"""The pixels of the figures, and which figures there are."""

import json
import shutil

import numpy as np
import pytest
from hexhit_report.figures.palette import BLUE, FALSE_HIT, FALSE_MISS, HEAT, PAPER, WRONG
from hexhit_report.inputs.plots import read_plot
from program import record
from samples import Picture, checks_in, editing, figures, plan, write_bench

HOTTEST = HEAT(1.0)

# Right on a grid of whole pixels, but for one false hit.
PLANTED = """
int hit(double ax, double ay, double ar, double bx, double by, double br) {
    double dx = ax - bx, dy = ay - by;
    return dx * dx + dy * dy <= (ar + br) * (ar + br) || (bx == 1501 && by == -302);
}
"""


@pytest.fixture(scope="module")
def gate_and_screen(gate, results):
    return plan(gate, results / "screen")


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    (folder / "planted.c").write_text(PLANTED)
    grid = "circle --a 0,0,900 --grid 4096x4096 --from -2048,-2048 --impl"
    return record(folder, grid, folder / "planted.c", status=1)


def heatmap_in(folder):
    (figure,) = (figure for name, figure in figures(folder).items() if name.endswith("heatmap"))
    return Picture(figure)


def test_a_planted_pixel_lands_in_its_bin(planted):
    (check,) = checks_in(planted).values()
    plot = read_plot(check)
    assert plot.bin_side == 8
    assert np.argwhere(plot.map.wrong.dense()).tolist() == [[(2048 - 302) // 8, (2048 + 1501) // 8]]
    # The direction is -11.4 degrees, in bins of 2 from -180.
    assert np.flatnonzero(plot.fold.false_hits.dense()).tolist() == [84]


def test_a_planted_pixel_is_visible_and_ringed(planted):
    picture = heatmap_in(planted)
    assert picture.count(HOTTEST, 1501, -302, reach=4) >= 16
    assert picture.count(BLUE, 1501, -302, reach=16) >= 50
    assert picture.count(PAPER, 1501, 302, reach=16) == 33 * 33


def test_one_pixel_in_two_to_the_32_is_as_visible(planted, tmp_path):
    """The same bins, as a grid 16 times as wide and as high leaves them."""
    folder = shutil.copytree(planted, tmp_path / "wide")
    with editing(folder / "verify.json") as document:
        document["checks"][0]["points"] = 1 << 32
        document["checks"][0]["domain"].update(width=1 << 16, height=1 << 16, step=1 / 16)
    with editing(folder / "plots" / "0.json") as document:
        document["views"]["map"]["bin_side"] = 128
    assert heatmap_in(folder).count(HOTTEST, 1501, -302, reach=4) >= 16


def test_rough_shows_its_triangles_undistorted_with_y_down(results):
    picture = Picture(figures(results / "screen")["hex-rough-heatmap"])
    for x, y in [(0, 27), (0, -27), (27.7, 21), (-277, 123)]:
        assert picture.count(HOTTEST, x, y) == 1
    for x, y in [(0, 0), (0, 20), (20, 0), (27.7, 48)]:
        assert picture.count(PAPER, x, y) == 1
    start, end = picture.axes.transData.transform([(0, 0), (100, 100)])
    assert end[0] - start[0] == pytest.approx(start[1] - end[1])


def test_a_float_map_tells_false_hits_from_false_misses(tmp_path):
    record(tmp_path, "circle --ulps 64x64 --around 54,72 --impl fixed")
    plot = read_plot(checks_in(tmp_path)["fixed"])
    false_hits = plot.map.false_hits.dense()
    picture = Picture(figures(tmp_path)["circle-fixed-float-map"])
    for colour, counts in (
        (FALSE_HIT, false_hits),
        (FALSE_MISS, plot.map.wrong.dense() - false_hits),
    ):
        floats = np.argwhere(counts) - 32
        assert len(floats) > 10
        assert all(picture.count(colour, x, y, reach=3) for y, x in floats)


def test_long_names_of_cells_keep_clear_of_each_other_and_of_the_ring(tmp_path):
    (tmp_path / "stuck.c").write_text("void pick(int x, int y, int *c, int *r) { *c = *r = 700; }")
    record(tmp_path, "hex --size 32 --at 65491,37925 --impl", tmp_path / "stuck.c", status=1)
    figure = figures(tmp_path)["hex-stuck-c-zoom-cells"]
    axes = Picture(figure).axes
    boxes = [text.get_window_extent().padded(4) for text in axes.texts]
    assert boxes
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
    assert not any(box.contains(*axes.transAxes.transform((0.5, 0.5))) for box in boxes)


def test_a_clean_result_has_no_figure(tmp_path):
    record(tmp_path, "hex --size 32 --grid 64x64 --impl exact --impl exact-scalar")
    report = plan(tmp_path)
    assert report.figures == []
    assert "not one answer was wrong" in report.verdict.summary


def test_equal_answers_share_a_set(results):
    (chapter,) = plan(results / "screen").chapters
    members = [[one.total.impl for one in figure_set.members] for figure_set in chapter.sets]
    assert members == [["rough"], ["exact", "exact-scalar"]]


def test_a_screen_is_pictured_before_the_gate(gate_and_screen):
    drawn = {figure.name: figure for figure in gate_and_screen.figures}
    assert "--grid 1100x300" in drawn["hex-rough-heatmap"].heading.command
    assert {"hex-float-maps", "circle-float-maps", "hex-disagreement"} <= set(drawn)


def test_the_table_has_the_greatest_depth_of_all_checks(gate, gate_and_screen):
    stated = json.loads((gate / "verify.json").read_text())["checks"]
    rows = {row.name: row.checked for row in gate_and_screen.chapters[0].rows}
    deepest = max(check["max_depth"] for check in stated if check["impl"] == "rough")
    assert rows["rough"].total.max_depth == deepest > rows["rough"].worst.total.max_depth


def test_a_failure_is_pictured_before_a_higher_count(results, tmp_path):
    record(tmp_path, "hex --size 32 --grid 40x40 --impl rough")
    with editing(tmp_path / "verify.json") as document:
        document["checks"][0].update(status="fail", beyond=1)
    drawn = figures(results / "screen", tmp_path)
    assert "--grid 40x40" in drawn["hex-rough-heatmap"].heading.command


def test_only_the_plot_files_that_are_drawn_are_read(gate, tmp_path):
    folder = shutil.copytree(gate, tmp_path / "gate")
    whole = plan(gate)
    surveys = [chapter.survey for chapter in whole.chapters]
    checks = [check for survey in surveys for one in survey.implementations for check in one.checks]
    unused = {check.sweep.number for check in checks if check.call and check.sweep}
    assert unused
    for number in unused:
        (folder / "plots" / f"{number}.json").unlink()
    assert figures(folder).keys() == {figure.name for figure in whole.figures}


def test_every_kind_of_figure_is_drawn(results, tmp_path):
    (machine,) = plan(results).sources
    times = {
        f"hex/{impl}/{case}": [time, 1.1 * time]
        for impl, time in (("exact", 1), ("simd", 0.5), ("rough", 9))
        for case in (
            "random/8",
            "random/64",
            "pixels/8",
            "random/8/threads:1",
            "random/8/threads:2",
        )
    }
    here = write_bench(tmp_path / "here", times, **vars(machine))
    drawn = figures(results, here, write_bench(tmp_path / "there", times))
    for name in (
        *(f"hex-rough-{kind}" for kind in ("depth-map", "folded", "zoom-cells", "zoom-pixels")),
        *(f"hex-simd-{kind}" for kind in ("heatmap", "distance", "zoom-floats")),
        *(f"circle-sqrt-{kind}" for kind in ("heatmap", "folded", "zoom-floats")),
        *("circle-float-maps", "hex-distance", "hex-disagreement", "hex-speed", "hex-speed-cpus"),
        *(f"hex-speed-{kind}" for kind in ("error", "workloads", "working-set", "threads")),
    ):
        figure = drawn[name]
        assert figure.png().startswith(b"\x89PNG")
        assert figure.heading.command.startswith(("hexhit-verify ", "hexhit-bench "))


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("hex --size 32 --at 0,25 --impl rough", "hex-rough-zoom-pixels"),
        ("hex --size 32 --grid 3000x1 --from 0,25 --impl rough", "hex-rough-heatmap"),
        ("hex --size 32 --ulps 64x64 --around 0,32 --impl simd", "hex-simd-float-map"),
        ("hex --tile 32768x2 --side 1 --points 5000 --impl rough", "hex-rough-folded"),
        ("circle --a 0,0,0 --radius 0 --ulps 8x8 --around 0,0", "circle-float-maps"),
    ],
)
def test_degenerate_domains_are_drawn(tmp_path, command, name):
    picture = Picture(figures(record(tmp_path, command))[name])
    assert picture.has(WRONG) or picture.has(HOTTEST)


def test_a_recorded_answer_is_drawn_where_it_was_given(tmp_path):
    (tmp_path / "log.csv").write_text("x,y,col,row\n0,0,0,0\n111,0,2,0\n55,96,0,2\n83,48,7,7\n")
    record(tmp_path, "hex --size 32 --answers", tmp_path / "log.csv", status=1)
    (check,) = checks_in(tmp_path).values()
    plot = read_plot(check)
    assert plot.unit == 4 * 111
    assert heatmap_in(tmp_path).count(HOTTEST, *np.arcsinh(np.divide((83, 48), plot.unit)), 8) > 0
