"""hexhit-bench on the built-ins and peers. No test asserts on a time."""

import json
import os
import pty
import shlex
import statistics

import pytest
from program import (
    BENCH,
    BRIEFLY,
    assert_refused,
    bench,
    cases,
    document,
    execute,
    repetitions,
    strict_json,
    table,
)

pytestmark = pytest.mark.usefixtures("real_cpu")

IN_CACHE = "--benchmark_filter=-/16777216/"
ONE_CASE = "circle --impl squared --input f32 --threads 1"
PEERS = ("textbook", "autovec", "autovec-double", "copy")
KERNELS = ("hex", "circle", "hex-f64", "circle-f64")


def names(*parts):
    listed = bench(*parts, "--benchmark_list_tests", status=0).stdout
    return [line.removesuffix("/real_time") for line in listed.splitlines()]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "new folder"
    done = bench(IN_CACHE, "--benchmark_min_time=0.0002 --out", folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert [path.name for path in folder.iterdir()] == ["bench.json"]
    return done.stdout, strict_json((folder / "bench.json").read_text())


@pytest.fixture(scope="module")
def rows(run):
    return {name: each[0] for name, each in repetitions(run[1]).items()}


def median_time(report, name):
    return statistics.median(1e9 / row["items_per_second"] for row in repetitions(report)[name])


def test_every_implementation_and_peer_is_timed_or_said_to_be_skipped(run, rows):
    skipped = json.loads(run[1]["context"]["hexhit_skipped"])
    listed = document("list")["implementations"]
    expected = {f"{each['kernel']}/{each['impl']}" for each in listed}
    expected |= {f"{k}/{p}" for k in KERNELS for p in PEERS}
    expected |= {"circle/cglm", "circle/box2d", "circle/chipmunk", "circle-f64/chipmunk"}
    for name in expected:
        assert (f"{name}/random/65536" in rows) != (name in skipped), name
    for name in skipped:
        assert name in run[0]


def test_every_repetition_is_kept_and_its_rate_is_in_points(run):
    assert repetitions(run[1]).keys() == set(names(IN_CACHE))
    for name, each in repetitions(run[1]).items():
        assert sorted(row["repetition_index"] for row in each) == [0, 1]
        for row in each:
            points = int(name.split("/")[3])
            assert row["items_per_second"] == pytest.approx(points * 1e9 / row["real_time"])


def test_the_machine_is_the_verifiers(run):
    verified = document("circle --at 0,0")["machine"]
    assert json.loads(run[1]["context"]["hexhit_machine"]) == verified
    assert run[1]["context"]["host_name"] == ""
    assert "/" not in run[1]["context"]["executable"]


def test_the_command_is_recorded_without_its_folder(run):
    typed = f"hexhit-bench {BRIEFLY} {IN_CACHE} --benchmark_min_time=0.0002"
    assert shlex.split(run[1]["context"]["hexhit_command"]) == typed.split()


def test_wrong_answers_are_counted(rows):
    rough = rows["hex/rough/random/65536"]
    assert rough["wrong_share"] == pytest.approx(1 / 12, abs=0.005)
    assert 1 < rough["max_depth"] < 8
    for kernel in KERNELS:
        assert rows[f"{kernel}/autovec/random/65536"]["boundary_wrong_share"] > 0.01
        exact = rows[f"{kernel}/exact/random/65536"]
        assert exact["wrong_share"] == exact["boundary_wrong_share"] == exact["max_depth"] == 0
        assert "wrong_share" not in rows[f"{kernel}/copy/random/65536"]


def test_working_sets(rows):
    assert rows["hex/exact/random/2048"]["bytes"] == 16 * 2048
    assert rows["circle/copy/random/65536"]["bytes"] == 25 * 65536
    assert rows["hex-f64/exact/random/65536"]["bytes"] == 24 * 65536
    assert rows["circle-f64/copy/random/65536"]["bytes"] == 49 * 65536


def test_fallbacks_are_counted_for_exact_alone(rows):
    for name, row in rows.items():
        is_counted = name.split("/")[1].startswith("exact") and "/pairs/" not in name
        assert ("fallback_share" in row) == is_counted, name
    for kernel in KERNELS:
        assert rows[f"{kernel}/exact/random/65536"]["fallback_share"] < 0.01
        assert 0.5 < rows[f"{kernel}/exact/boundary/65536"]["fallback_share"] <= 1


def test_a_single_call_falls_back_at_most_once():
    # Nearly all of the points are then more cells away than the first filter takes.
    tiny = cases("hex --size 0.001 --impl exact --benchmark_filter=single")
    assert 0.9 < tiny["hex/exact/single/65536/custom"]["fallback_share"] <= 1


def test_the_ranking_follows_the_report(run):
    output, report = run
    ranking = table(output, "hex, random, 65,536 points")
    times = [median_time(report, f"hex/{row[0]}/random/65536") for row in ranking]
    textbook = median_time(report, "hex/textbook/random/65536")
    in_double = median_time(report, "hex/autovec-double/random/65536")
    assert len(times) > 10
    assert times == sorted(times)
    for row, time in zip(ranking, times, strict=True):
        assert float(row[1]) == pytest.approx(time, rel=0.006)
        speeds = [float(cell.removesuffix("x")) for cell in row[3:5]]
        assert speeds == pytest.approx([in_double / time, textbook / time], rel=0.006)


@pytest.mark.parametrize("kernel", ["hex", "circle", "swept"])
def test_the_headline_sets_exact_beside_vectorised_doubles(run, rows, kernel):
    output, report = run
    headline = table(output, "exact beside vectorised code, on 65,536 random points")
    own = [row for row in headline if row[0] == kernel]
    shown = ("exact/random", "autovec-double/random", "autovec/random", "exact/single")
    times = [median_time(report, f"{kernel}/{name}/65536") for name in shown]
    ratios = [float(row[4].removesuffix("x")) for row in own]
    assert ratios == pytest.approx([time / times[0] for time in times], rel=0.006)
    assert rows[f"{kernel}/autovec-double/random/65536"]["boundary_wrong_share"] == 0
    depth = rows[f"{kernel}/autovec/random/65536"]["boundary_max_depth"]
    assert 1e-5 < depth < 1e-2  # a few steps between floats near 2,048
    assert float(own[2][-1]) == pytest.approx(depth, rel=0.06)


@pytest.mark.parametrize("kernel", ["hex", "circle"])
def test_doubles_are_ranked_beside_floats(run, kernel):
    output, report = run
    ranking = table(output, f"{kernel}-f64, random, 65,536 points")
    assert {"exact", "simd", "squared", "textbook", "autovec"} < {row[0] for row in ranking}
    textbook = median_time(report, f"{kernel}-f64/textbook/random/65536")
    for name, doubles, floats, _, _, speed, *_ in ranking:
        times = [median_time(report, f"{k}/{name}/random/65536") for k in (f"{kernel}-f64", kernel)]
        assert [float(doubles), float(floats)] == pytest.approx(times, rel=0.006)
        assert float(speed.removesuffix("x")) == pytest.approx(textbook / times[0], rel=0.006)


@pytest.mark.parametrize(
    ("label", "over", "under"),
    [
        ("hex|exact / autovec on random", "exact{}/random/2048", "autovec{}/random/2048"),
        ("hex-f64|exact / autovec on random", "exact{}/random/65536", "autovec{}/random/65536"),
        ("swept|exact / autovec on random", "exact{}/random/1024", "autovec{}/random/1024"),
        (
            "circle-f64|exact / autovec-double on random",
            "exact{}/random/1024",
            "autovec-double{}/random/1024",
        ),
        ("hex|textbook / exact on random", "textbook/random/65536", "exact{}/random/65536"),
        (
            "hex tile32x32|exact on pixels / on random",
            "exact{}/pixels/65536/tile32x32",
            "exact{}/random/65536/tile32x32",
        ),
    ],
)
def test_the_ratios_follow_the_report(run, label, over, under):
    output, report = run
    isa = json.loads(report["context"]["hexhit_machine"])["isa"]
    key = f"{label}|{int(over.split('/')[2]):,}"
    (row,) = (row for row in table(output, "ratios") if "|".join(row[:3]) == key)
    kernel = row[0].split()[0]
    for cell, variant in zip(row[3:5], ("", f"-{isa}"), strict=True):
        times = [median_time(report, f"{kernel}/{name.format(variant)}") for name in (over, under)]
        assert float(cell) == pytest.approx(times[0] / times[1], rel=0.006)


def test_the_default_run_includes_main_memory():
    listed = names()
    for kernel in ("hex", "circle"):
        assert {f"{kernel}/{impl}/random/16777216" for impl in ("exact", "copy")} <= set(listed)
    assert len(listed) == len(set(listed))
    assert "hex/copy/random/16777216" in cases("--benchmark_filter=hex/copy/random/16777216")


def test_the_default_run_adds_doubles_at_two_sizes():
    listed = names()
    doubles = [name for name in listed if "-f64/" in name]
    assert [name for name in listed if name not in doubles] == names("--input f32")
    assert {name.split("/")[3] for name in doubles} == {"1024", "65536"}
    assert set(doubles) < set(names("--input f64"))
    assert len(doubles) < 0.4 * len(listed)


@pytest.mark.parametrize("flags", ["--input {}", "--all --input {}", "hex --size 9 --input {}"])
def test_doubles_have_the_cases_of_floats_unless_the_code_takes_only_floats(flags):
    only_floats = {"fixed", "rough", "triangle-rem", "cglm", "box2d"}
    floats = [name for name in names(flags.format("f32")) if name.split("/")[1] not in only_floats]
    floats = [name for name in floats if "/pairs/" not in name and "swept/" not in name]
    doubles = [name for name in names(flags.format("f64")) if "/1024" not in name]
    assert doubles == [name.replace("/", "-f64/", 1) for name in floats]


def test_all_has_both_precisions():
    assert sorted(names("--all")) == sorted(names("--all --input f32") + names("--all --input f64"))


def test_what_takes_only_floats_is_said_to_be_skipped_on_doubles_alone():
    flags = "circle --impl fixed --impl sqrt"
    assert "(takes only floats): circle-f64/fixed" in bench(flags, "--input f64", status=0).stdout
    assert "skipped" not in bench(flags, status=0).stdout


def test_doubles_reach_where_floats_cannot():
    far = "hex --size 0.25 --origin 500000,4600000 --impl autovec --benchmark_filter=random/65536"
    (row,) = cases(far).values()
    assert row["name"].startswith("hex-f64/")
    assert row["wrong_share"] == 0


def test_all_covers_sizes_workloads_layouts_and_threads():
    listed = set(names("--all --threads 20"))
    assert set(names("--threads 20")) < listed
    for points in (512, 2048, 8192, 65536, 16777216):
        assert f"hex/fixed/random/{points}/tile32x32" in listed
        assert f"circle/squared/list/{points}" in listed
    for workload in ("pixels", "boundary", "single"):
        assert {f"hex/triangle/{workload}/65536", f"circle/sqrt/{workload}/65536"} <= listed
    prefix = "hex/exact/random/16777216/threads:"
    counts = {int(name.removeprefix(prefix)) for name in listed if name.startswith(prefix)}
    assert counts == {1, 2, 3, 4, 5, 6, 7, 8, 16, 20}


def test_every_way_of_calling_passes_its_check():
    timed = cases("--all --threads 3 '--benchmark_filter=/512/|circle.*single|65536/threads:3'")
    assert {
        "circle/autovec/list/512",
        "circle/textbook/single/65536",
        "hex/exact/random/65536/threads:3",
        "circle/exact/random/65536/threads:3",
        "circle-f64/autovec/list/512",
        "circle-f64/squared/single/65536",
        "hex-f64/exact/random/65536/threads:3",
    } <= timed.keys()


@pytest.mark.parametrize(
    ("layout", "label"),
    [
        ("--size 32", ""),
        ("--tile 32x32", "/tile32x32"),
        ("--size 32 --coords odd-r", "/custom"),
        ("--size 20 --coords even-q --origin 3.5,-70000", "/custom"),
        ("--tile 14x12 --coords doubled", "/custom"),
        ("--size 9 --flat --coords doubled", "/custom"),
    ],
)
def test_the_peers_answer_in_any_convention(layout, label):
    timed = cases("hex", layout, "--all --benchmark_filter=(textbook|autovec.*)/random/512")
    for peer in ("textbook", "autovec", "autovec-double"):
        assert timed[f"hex/{peer}/random/512{label}"]["wrong_share"] < 0.01
        assert timed[f"hex-f64/{peer}/random/512{label}"]["wrong_share"] == 0


def test_what_does_not_take_the_layout_is_skipped():
    done = bench("hex --tile 75x65 --side 40 --flat --impl textbook --impl sqrt --impl fixed")
    assert done.returncode == 0, done.stderr
    assert [row[0] for row in table(done.stdout, "hex custom, random, 65,536 points")] == ["fixed"]
    assert "(takes only regular layouts): hex/sqrt" in done.stdout
    assert "side is half the tile): hex/textbook" in done.stdout


def test_json_is_the_file(tmp_path):
    done = bench(ONE_CASE, "--json --benchmark_report_aggregates_only=true --out", tmp_path)
    assert done.stdout == (tmp_path / "bench.json").read_text()
    assert len(repetitions(strict_json(done.stdout))["circle/squared/random/65536"]) == 2


def test_google_benchmarks_own_flags_apply():
    flags = "--benchmark_format=json --benchmark_time_unit=us --benchmark_min_time=0.001s"
    report = strict_json(bench(ONE_CASE, flags, "--benchmark_context=who=me").stdout)
    assert report["context"]["who"] == "me"
    assert report["benchmarks"][0]["time_unit"] == "us"


@pytest.mark.parametrize(
    ("flags", "naming"),
    [
        ("--benchmark_filter=nothing", "matches no case"),
        ("--benchmark_filter=(", "--benchmark_filter=("),
        ("--benchmark_filter", "REGEX"),
        ("--benchmark_repetitions=0", "--benchmark_repetitions=0"),
        ("--benchmark_min_time=soon", "SECONDS"),
        ("--benchmark_format=xml", "console, json or csv"),
        ("--benchmark_min_time=0x", "iterations"),
        ("--benchmark_time_unit=weeks", "--benchmark_time_unit=weeks"),
        ("--benchmark_nonsense=1", "--benchmark_nonsense"),
        ("--benchmark_out=/dev/null/x", "/dev/null/x"),
        ("--out /dev/null/x", "/dev/null/x"),
        ("--threads 0", "--threads"),
        ("square", "square"),
        ("hex circle", "circle"),
        ("circle --size 32", "--size"),
        ("hex --flat", "needs a layout"),
        ("hex --size 0", "--size"),
        ("circle --impl rough", "rough"),
        ("--input f16", "f32 or f64"),
        ("hex --input f64 --impl rough", "takes only floats"),
        ("hex --impl rough --benchmark_filter=nothing", "matches no case"),
        ("circle --tolerance 1", "--tolerance"),
        ("hex --tile 32x32 --impl sqrt", "regular layouts"),
    ],
)
def test_bad_input_is_refused(flags, naming):
    done = bench(flags)
    assert_refused(done, naming)
    assert done.stdout == ""


def test_what_cannot_run_here_is_refused_with_the_reason(run):
    name, reason = next(iter(json.loads(run[1]["context"]["hexhit_skipped"]).items()))
    kernel, impl = name.split("/")
    assert_refused(bench(kernel, "--impl", impl), f"{impl} was skipped: {reason}")


def test_a_refused_run_moves_the_earlier_results_aside(tmp_path):
    earlier = '{"context": {"hexhit_machine": "{}"}}'
    (tmp_path / "bench.json").write_text(earlier)
    assert_refused(bench("hex --tile 32x32 --impl sqrt --out", tmp_path), "nothing to time")
    assert not (tmp_path / "bench.json").exists()
    assert (tmp_path / ".previous/bench.json").read_text() == earlier


@pytest.mark.parametrize("flag", ["--out=.", "--benchmark_out=bench.json"])
def test_only_our_own_files_are_replaced(flag, tmp_path):
    short = "circle --impl sqrt --benchmark_repetitions=1 --benchmark_min_time=0.001"
    for _ in range(2):
        assert bench(short, flag, cwd=tmp_path).returncode == 0
    (tmp_path / "bench.json").write_text("mine")
    assert_refused(bench(short, flag, cwd=tmp_path), "bench.json")
    assert (tmp_path / "bench.json").read_text() == "mine"


def test_float_peers_are_skipped_where_floats_are_too_coarse():
    far = "hex --size 0.004 --impl autovec --impl exact --json --benchmark_filter=random/65536"
    done = bench(far, "--benchmark_repetitions=1 --benchmark_min_time=0.001")
    assert done.returncode == 0, done.stderr
    assert "too coarse" in json.loads(done.stdout)["context"]["hexhit_skipped"]


def test_an_emulated_cpu_is_never_timed(tmp_path):
    done = bench("--out", tmp_path, env={**os.environ, "HEXHIT_EMULATED": "1"})
    assert_refused(done, "emulated")
    assert list(tmp_path.iterdir()) == []


def test_help_has_examples():
    done = bench("--help")
    assert done.returncode == 0
    assert "Examples:\n  hexhit-bench" in done.stdout


def test_a_terminal_shows_progress():
    screen, terminal = pty.openpty()
    flags = [*ONE_CASE.split(), "--benchmark_repetitions=8", "--benchmark_min_time=0.05"]
    execute(BENCH, *flags, stderr=terminal, status=0)
    os.close(terminal)
    assert b" left" in os.read(screen, 4096)
    os.close(screen)


def test_moving_circles_are_checked_and_timed_on_floats_only():
    timed = cases("swept --impl exact --impl textbook --impl autovec --impl ends-only")
    exact, graze = (timed[f"swept/exact/{workload}/65536"] for workload in ("random", "boundary"))
    assert (exact["wrong_share"], exact["boundary_wrong_share"]) == (0, 0)
    assert exact["fallback_share"] < 0.01 < 0.99 < graze["fallback_share"]
    assert timed["swept/autovec/random/65536"]["boundary_wrong_share"] > 0.1
    assert timed["swept/ends-only/random/65536"]["wrong_share"] > 0.01
    assert "swept/autovec/random/1024" in timed
    assert_refused(bench("swept --input f64"), "floats only")
