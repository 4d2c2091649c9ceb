"""The cases on several threads. No test asserts on a time."""

import os
import statistics

import pytest
from program import bench, repetitions, strict_json, table

pytestmark = pytest.mark.usefixtures("real_cpu")

# Threads that shared these variables would give wrong answers.
KEEPS_STATE = """
static volatile float dx, dy;
int hit(float ax, float ay, float ar, float bx, float by, float br) {
    dx = ax - bx, dy = ay - by;
    return dx * dx + dy * dy <= (ar + br) * (ar + br);
}
"""


def listed(flags, cores):
    env = {**os.environ, "OMP_NUM_THREADS": str(cores)}
    lines = bench(flags, "--benchmark_list_tests", env=env, status=0).stdout.split()
    return {line.removesuffix("/real_time") for line in lines}


@pytest.mark.parametrize(("cores", "points"), [(2, 2**18), (16, 2**20), (200, 2**24)])
def test_all_that_is_ranked_is_timed_on_one_thread_and_on_all(cores, points):
    names = listed("--input f32", cores)
    variants = ("scalar", "sse2", "avx2", "avx512", "neon")
    ranked = [name.removesuffix("/65536") for name in names if name.endswith("/random/65536")]
    assert {name for name in names if "threads" in name} == {
        f"{name}/{points}/threads:{count}"
        for name in ranked
        for count in (1, cores)
        if not name.removesuffix("/random").endswith(variants)
    }


def test_one_core_has_nothing_to_scale_and_threads_adds_the_counts_between():
    assert not any("threads" in name for name in listed("", 1))
    names = listed("--threads 3", 1)
    assert {"hex/exact/random/65536/threads:2", "hex/fixed/random/262144/threads:2"} < names


def test_the_table_follows_the_report_for_code_that_keeps_state(tmp_path):
    (tmp_path / "mine.c").write_text(KEEPS_STATE)
    flags = "circle --impl mine.c --impl copy --threads 3 --benchmark_filter=threads:[13] --out ."
    printed = bench(flags, cwd=tmp_path, status=0).stdout
    rows = repetitions(strict_json((tmp_path / "bench.json").read_text()))

    def time(impl, threads):
        each = rows[f"circle/{impl}/random/262144/threads:{threads}"]
        return statistics.median(1e9 / row["items_per_second"] for row in each)

    shown = {row[0]: row for row in table(printed, "circle, random, 262,144 points, 3 threads")}
    found = [float(cell.rstrip("x%")) for cell in shown["mine.c"][3:]]
    alone, together, limit = time("mine.c", 1), time("mine.c", 3), time("copy", 3)
    due = [alone, alone / together, 100 * alone / together / 3, 100 * limit / together]
    assert found == pytest.approx([*due, 25 / together], rel=0.006)
