"""hexhit-bench on the search for all pairs. No test asserts on a time."""

import statistics

import pytest
from program import bench, repetitions, strict_json, table

pytestmark = pytest.mark.usefixtures("real_cpu")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairs")
    chosen = "'--benchmark_filter=/pairs/10000/real|/(nested|spot)/'"
    done = bench("circle --all", chosen, "--out", folder, status=0)
    return done.stdout, repetitions(strict_json((folder / "bench.json").read_text()))


def median_time(rows):
    return statistics.median(row["real_time"] for row in rows)


def test_the_library_and_its_peers_find_the_same_pairs(run):
    output, rows = run
    ranking = table(output, "circle, pairs, on an even scene")
    assert {"exact", "exact-scalar", "grid"} <= {row[0] for row in ranking}
    assert "nanoflann" in output
    for name, _, pairs, _, _, share in ranking:
        own = rows[f"circle/{name}/pairs/10000"]
        assert int(pairs.replace(",", "")) == own[0]["pairs"] == 10304
        due = median_time(own) / median_time(rows["circle/grid/pairs/10000"])
        assert float(share) == pytest.approx(due, rel=0.006)


def test_the_growth_follows_the_report(run):
    output, rows = run
    nested, spot = table(output, "circle, pairs: the growth of exact from a tenth as many shapes")
    assert (nested[0], spot[:3]) == ("nested", ["spot", "3,000", "4,498,500"])
    size = (3000 + 3000 * 2999 / 2) / (300 + 300 * 299 / 2)
    small, large = (median_time(rows[f"circle/exact/pairs/{n}/spot"]) for n in (300, 3000))
    shown = [float(cell.removesuffix("x")) for cell in spot[4:]]
    assert shown == pytest.approx([size, large / small, large / small / size], rel=0.006)


def test_the_large_and_awkward_scenes_need_all():
    usual, every = (
        set(bench(flags, "--benchmark_filter=/exact/pairs/ --benchmark_list_tests").stdout.split())
        for flags in ("circle", "circle --all")
    )
    assert usual == {"circle/exact/pairs/10000/real_time"}
    assert {f"circle/exact/pairs/{n}/real_time" for n in ("1000000", "100000/one-huge")} < every
