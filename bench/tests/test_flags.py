"""Google Benchmark's own flags."""

import csv
import os

import pytest
from program import bench, cases, repetitions, strict_json

pytestmark = pytest.mark.usefixtures("real_cpu")

# Their counters differ: `copy` answers nothing, and only `exact` falls back.
CASES = "circle --input f32 --threads 1 '--benchmark_filter=/(copy|exact)/random/65536/real'"
NAMES = {f"circle/{impl}/random/65536/real_time" for impl in ("copy", "exact")}


def test_csv_has_the_counters_of_every_case(tmp_path):
    flags = "--benchmark_format=csv --benchmark_out_format=csv --benchmark_out=times.csv"
    for _ in range(2):  # the second replaces the file of the first
        printed = bench(CASES, flags, cwd=tmp_path, status=0).stdout
    assert (tmp_path / "times.csv").read_text().endswith(printed)
    rows = [row for row in csv.DictReader(printed.splitlines()) if row["name"] in NAMES]
    assert len(rows) == 4
    for row in rows:
        assert float(row["real_time"]) > 0
        assert bool(row["fallback_share"]) == ("/exact/" in row["name"])


def test_a_file_is_strict_json_that_names_no_host(tmp_path):
    flags = "--benchmark_display_aggregates_only --benchmark_format=json --benchmark_out=times"
    printed = strict_json(bench(CASES, flags, cwd=tmp_path, status=0).stdout)
    written = strict_json((tmp_path / "times").read_text())
    assert {row["run_type"] for row in printed["benchmarks"]} == {"aggregate"}
    assert len(repetitions(written)) == 2
    assert written["context"]["host_name"] == ""


def test_a_file_for_the_console_with_only_aggregates(tmp_path):
    flags = "--benchmark_report_aggregates_only=1 --benchmark_out_format=console --benchmark_out=t"
    bench(CASES, flags, cwd=tmp_path, status=0)
    text = (tmp_path / "t").read_text()
    assert all(f"{name}_median " in text and f"{name} " not in text for name in NAMES)


def test_a_count_of_iterations():
    assert [row["iterations"] for row in cases(CASES, "--benchmark_min_time=3x").values()] == [3, 3]


@pytest.mark.parametrize("value", ["", "=1", "=true", "=yes"])
def test_the_spellings_of_a_switch(value):
    assert set(bench(CASES, f"--benchmark_list_tests{value}", status=0).stdout.split()) == NAMES


def test_the_environment_sets_a_flag_and_an_empty_filter_takes_all():
    env = {**os.environ, "BENCHMARK_LIST_TESTS": "1", "BENCHMARK_FILTER": "/rough/"}
    some = bench("", env=env, status=0).stdout.split()
    whole = bench("--benchmark_filter=", env=env, status=0).stdout.split()
    assert some == [name for name in whole if "/rough/" in name] != whole
