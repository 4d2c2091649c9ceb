"""What the figures are drawn from."""

import json
import math

import numpy as np
import pytest
from hexhit_report.figures import heatmap
from hexhit_report.figures.frame import Frame
from hexhit_report.inputs.plots import Outcome, read_plot
from hexhit_report.kernels.hex import Hexes, hex_edges
from program import record
from samples import RUNS, checks_in


@pytest.mark.parametrize("run", RUNS)
def test_binned_counts_add_up(results, run):
    stated = json.loads((results / run / "verify.json").read_text())["checks"]
    checks = checks_in(results / run)
    assert any(entry["wrong"] for entry in stated)
    for entry in stated:
        plot = read_plot(checks[entry["impl"]])
        for view in (plot.map, plot.fold, plot.profile):
            for key in ("wrong", "false_hits", "ties_other"):
                field = getattr(view, key)
                assert field.dense().sum() + field.unplaced == entry.get(key, 0)
            assert view.depth.values.max(initial=0) == pytest.approx(entry["max_depth"], rel=0.006)


def test_shares_allow_for_the_short_bins_at_the_rim(tmp_path):
    record(tmp_path, "hex --size 32 --grid 1025x301 --impl rough")
    check = checks_in(tmp_path)["rough"]
    plot = read_plot(check)
    points = heatmap.points_per_bin(plot)
    assert (plot.bin_side, points[0, 0], points[0, -1], points[-1, -1]) == (2, 4, 2, 1)
    assert points.sum() == check.total.points
    assert heatmap.share_wrong(plot).values.max() == 100


def test_rough_is_wrong_only_at_the_tips(results):
    counts = read_plot(checks_in(results / "screen")["rough"]).fold.wrong.dense()
    from_centre = (np.flatnonzero(counts.any(axis=1)) + 0.5) * 64 / len(counts) - 32
    assert from_centre.min() < -30 < 30 < from_centre.max()
    assert np.abs(from_centre).min() > 23.5


def test_disagreement_with_exact_is_every_departure_from_the_truth(results):
    checks = checks_in(results / "circles")
    for name in ("sqrt", "squared", "simd"):
        check = checks[name]
        with_exact = read_plot(check).disagreements[checks["exact"].position]
        assert with_exact == check.total.errors + check.ties_other > 0


def test_a_zoom_has_the_worst_point_in_its_middle(results):
    check = checks_in(results / "screen")["rough"]
    zoom = read_plot(check).zooms["pixels"]
    frame = Frame.of(zoom.scene, zoom.lattice)
    assert (frame.x.place(12), frame.y.place(12)) == check.deepest.input
    assert zoom.outcome[12, 12] == Outcome.WRONG
    assert zoom.answers[zoom.got[12, 12]] == check.deepest.got
    assert zoom.answers[zoom.want[12, 12]] == check.deepest.want


def test_the_drawn_circle_parts_the_floats_as_the_oracle_does(results):
    plot = read_plot(checks_in(results / "floats")["squared"])
    frame = Frame.of(plot.scene, plot.lattice)
    xs, ys = (ruler.offset(ruler.place(np.arange(256.0))) for ruler in (frame.x, frame.y))
    hits = plot.scene.excess(frame, xs, ys) <= 0
    assert (
        hits.sum() == json.loads((results / "floats/verify.json").read_text())["checks"][0]["hits"]
    )
    assert plot.map.false_hits.dense()[~hits].sum() == 79


@pytest.mark.parametrize("flat", [False, True])
def test_outlines_meet_at_the_corners_of_a_tile(flat):
    hexes = Hexes(32.5, 37.5, 20, regular=False, flat=flat, origin=(100, 7), pixel_centres=False)
    x, y = np.add(hexes.origin, hexes.turn(0, -37.5))
    ends = hex_edges(hexes, (x, y), (-1, 1), (-1, 1))
    slope = 17.5 / 32.5
    expected = [(0, 0)] * 3 + [hexes.turn(*end) for end in [(-1, slope), (1, slope), (0, -1)]]
    assert np.allclose(sorted(ends.reshape(-1, 2).round(12).tolist()), sorted(expected))


def test_outlines_are_finer_than_a_double_far_from_the_origin():
    """61 half-widths are 976 sqrt(3), of which the origin is the nearest double."""
    origin = (-1690.481588187224, -2896.0)
    hexes = Hexes(16 * math.sqrt(3), 32, 16, True, flat=False, origin=origin, pixel_centres=False)
    edges = hex_edges(hexes, (0, 0), (-1e-12, 1e-12), (-1e-12, 1e-12))
    (upright,) = (edge for edge in edges if edge[0, 0] == edge[1, 0])
    scale = 1 << 200
    numerator, denominator = origin[0].as_integer_ratio()
    true_x = (math.isqrt(3 * (976 * scale) ** 2) + numerator * scale // denominator) / scale
    assert 0 < abs(true_x) < 1e-12
    assert upright[0, 0] == pytest.approx(true_x, rel=1e-9, abs=0)
