"""Which timings a figure is drawn from, and what it says of them. All of them are made up."""

import shutil

import pytest
from samples import editing, figures, plan, write_bench

EXACT = "hex/exact/random/2048"


def test_a_figure_carries_the_commands_of_its_runs(tmp_path):
    tile, times = "hexhit-bench hex --tile 75x65", {f"{EXACT}/custom": [1]}
    write_bench(tmp_path / "a", times, command=tile)
    write_bench(tmp_path / "b", times, command=f"{tile} --all", cpu="Other")
    drawn = figures(tmp_path)
    assert drawn["hex-speed"].heading.command == tile
    assert drawn["hex-speed-cpus"].heading.command == f"{tile}; {tile} --all"


def test_one_openmp_thread_is_not_the_plain_call(tmp_path):
    times = {f"{EXACT}/threads:2": [2], f"{EXACT}/threads:1": [3]}
    drawn = figures(write_bench(tmp_path, times))
    assert "points, 1 OpenMP thread, on" in drawn["hex-speed"].heading.note
    made = plan(write_bench(tmp_path, times | {EXACT: [1]}))
    assert made.chapters[0].rows[0].timing.times == (1,)
    (figure,) = (one for one in made.figures if one.name == "hex-speed-threads")
    curve = figure.draw(figure.heading).figure.axes[0].lines[0]
    assert curve.get_xydata().tolist() == [[1, 3], [2, 2]]
    assert "thread" not in figure.heading.note


def test_the_ranking_is_on_the_points_that_the_benchmark_ranks(tmp_path):
    write_bench(tmp_path, {f"hex/exact/random/{points}": [1] for points in (512, 65536, 1 << 24)})
    assert plan(tmp_path).chapters[0].timed_case.points == 65536


def test_timings_alone_show_speed_against_error_with_the_peers(tmp_path):
    write_bench(tmp_path, {f"hex/{name}/random/8": [1] for name in ("exact", "autovec", "copy")})
    with editing(tmp_path / "bench.json") as document:
        for row, share in zip(document["benchmarks"], (0, 0.25), strict=False):
            row["boundary_wrong_share"] = share
    figure = figures(tmp_path)["hex-speed-wrong"]
    (axes,) = figure.draw(figure.heading).figure.axes
    marks = {text.get_text(): text.xy for text in axes.texts}
    assert marks.keys() == {"exact", "autovec"}
    assert marks["autovec"] == (1, 25)


def test_google_benchmarks_own_fields_are_enough(tmp_path):
    write_bench(tmp_path, {EXACT: [3], "hex/exact/random/8192": [5]})
    with editing(tmp_path / "bench.json") as document:
        row = document["benchmarks"][0]
        del row["items_per_second"], row["bytes"], document["context"]["hexhit_command"]
        row.update(time_unit="us", real_time=6.144, cpu_time=6.144)
    made = plan(tmp_path)
    assert made.chapters[0].rows[0].timing.times == pytest.approx([3])
    (figure,) = made.figures
    assert figure.png()


def test_files_of_one_base_name_keep_their_own_times(results, tmp_path):
    folder = shutil.copytree(results / "screen", tmp_path / "run")
    with editing(folder / "verify.json") as document:
        for check, name in zip(document["checks"], ("a/p.c", "b/p.c"), strict=False):
            check["impl"] = name
    times = {"hex/a_p.c/random/8": [1], "hex/b_p.c/random/8": [2]}
    rows = plan(write_bench(folder, times, **document["machine"])).chapters[0].rows
    assert {row.name: row.timing.median for row in rows if row.timing} == {"a/p.c": 1, "b/p.c": 2}


def test_all_pairs_has_figures_of_its_own_and_leaves_the_ranking_alone(tmp_path):
    searches = {
        "circle/exact/pairs/100": 100,
        "circle/exact/pairs/1000": 1000,
        "circle/grid/pairs/100": 100,
        "circle/grid/pairs/1000": 1000,
        "circle/exact/pairs/10/spot": 30,
        "circle/exact/pairs/100/spot": 700,
    }
    write_bench(tmp_path, {name: [8] for name in [*searches, "circle/exact/random/8"]})
    with editing(tmp_path / "bench.json") as document:
        for row, pairs in zip(document["benchmarks"], searches.values(), strict=False):
            del row["bytes"]
            row["pairs"] = pairs
    assert plan(tmp_path).chapters[0].timed_case.workload == "random"
    drawn = figures(tmp_path)
    assert drawn.keys() == {"circle-speed", "circle-speed-pairs", "circle-speed-scenes"}
    sizes, scenes = (
        drawn[name].draw(drawn[name].heading).figure.axes[0]
        for name in ("circle-speed-pairs", "circle-speed-scenes")
    )
    assert sizes.lines[0].get_xydata().tolist() == [[100, 8], [1000, 8]]
    assert [sorted(line.get_xdata()) for line in scenes.lines] == [[2, 4], [1, 4]]
