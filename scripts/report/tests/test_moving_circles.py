"""The figures of moving circles."""

import json

import pytest
from hexhit_report.figures.frame import Frame
from hexhit_report.inputs.plots import read_plot
from program import record
from samples import checks_in, figures


@pytest.mark.parametrize(
    "domain",
    [
        "--grid 400x300 --from -80.25,-60.125",
        "--move 0,-50 --b-move 31,7 --grid 200x200 --from -100.3,-120.3",
        "--move 5,5 --b-move 5,5 --grid 80x80 --from -40.3,-40.3",
        "--move 240,180.5 --ulps 64x64 --around 101.96804,114.226",
        "--a 1e18,0,1e12 --move 1e13,3e12 --ulps 64x64 --around 1e18,1e12",
        "--a 0,0,1e-44 --radius 1e-44 --move 3e-44,-2e-44 --grid 40x40 --from -20,-20",
    ],
)
def test_the_ground_is_tinted_where_the_verifier_finds_hits(domain, tmp_path):
    record(tmp_path, "swept --impl squared", domain)
    (stated,) = json.loads((tmp_path / "verify.json").read_text())["checks"]
    plot = read_plot(checks_in(tmp_path)["squared"])
    tinted = plot.scene.map_tint(plot, Frame.of(plot.scene, plot.lattice)).sum()
    assert 0 < stated["hits"] < stated["points"]
    assert stated["hits"] - stated["ties"] <= tinted <= stated["hits"]


def test_tunnelling_fills_the_path_between_its_ends(tmp_path):
    record(tmp_path, "swept --impl ends-only --grid 400x300 --from -80,-60")
    plot = read_plot(checks_in(tmp_path)["ends-only"])
    wrong = plot.map.wrong.dense()
    along = [wrong[60 + 18 * tenth, 80 + 24 * tenth] for tenth in (0, 2, 5, 8, 10)]
    assert along == [0, 1, 1, 1, 0]
    by_time = plot.fold.wrong.dense()[0]
    assert by_time[0] == by_time[-1] == 0 < by_time[10:90].min()


@pytest.mark.parametrize("domain", ["--grid 100x80 --from -80,-60 --step 4", "--points 4000"])
def test_each_figure_is_drawn(domain, tmp_path):
    drawn = figures(record(tmp_path, "swept --impl ends-only", domain))
    for name in ("heatmap", "folded", "zoom-cells"):
        assert drawn[f"swept-ends-only-{name}"].png().startswith(b"\x89PNG")
