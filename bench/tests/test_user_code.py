"""hexhit-bench --impl FILE."""

from pathlib import Path

import pytest
from program import (
    CC,
    assert_refused,
    bench,
    cases,
    output,
    repetitions,
    strict_json,
    table,
)

pytestmark = pytest.mark.usefixtures("real_cpu")

HIT = """
#include <stdio.h>
#include <stdlib.h>
static int hit(float ax, float ay, float ar, float bx, float by, float br) {
    static long calls;
    calls++;
    %s;
    return (ax - bx) * (ax - bx) + (ay - by) * (ay - by) <= (ar + br) * (ar + br);
}
"""

# Odd-r at size 32, by the nearest centre, with the answer as (row, col).
SWAPPED_PICK = """
#include <cmath>
namespace grid {
void locate(%s x, %s y, int *row, int *col) {
    double best = INFINITY;
    for (int r = std::floor(y / 48.0), end = r + 2; r < end; r++) {
        const double u = x / (32 * std::sqrt(3.0)) - 0.5 * (r & 1);
        const double distance = std::hypot((u - std::round(u)) * 32 * std::sqrt(3.0), y - 48.0 * r);
        if (distance < best) {
            best = distance, *row = r, *col = std::lround(u);
        }
    }
}
}
"""

BATCH = """
#include <stddef.h>
#include <stdint.h>
void hit_batch(size_t n, const float *ax, const float *ay, const float *ar, const float *bx,
               const float *by, const float *br, uint8_t *hits) {
    for (size_t i = 0; i < n; i++) {
        float dx = ax[i] - bx[i], dy = ay[i] - by[i], r = ar[i] + br[i];
        hits[i] = dx * dx + dy * dy <= r * r;
    }
}
"""

UNTHREADED = "--benchmark_filter=-threads"
MINE = "circle/mine.c/random/65536"
RANKING = "circle, random, 65,536 points"


@pytest.fixture
def write_hit(tmp_path):
    def write(statement="", name="mine.c"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(HIT % statement)
        return path

    return write


def test_it_is_ranked_beside_the_built_ins(write_hit):
    done = bench("circle --impl", write_hit(name='my "$file".c'))
    assert (done.returncode, done.stderr) == (0, "")
    kinds = {row[0]: row[-1] for row in table(done.stdout, RANKING)}
    assert kinds['my "$file".c'] == "yours"
    assert {"exact", "textbook", "autovec"} < kinds.keys()


def test_its_wrong_answers_are_counted_and_its_printing_stays_out_of_the_json(write_hit):
    path = write_hit('if (calls % STRIDE == 0) puts("noise")')
    flags = "circle --impl squared --cflags '-DSTRIDE=999 -ffp-contract=off' --impl"
    timed = cases(UNTHREADED, flags, path)
    assert timed.keys() == {MINE, "circle/squared/random/65536"}
    squared = timed["circle/squared/random/65536"]
    assert timed[MINE]["boundary_wrong_share"] == squared["boundary_wrong_share"] > 0


@pytest.mark.parametrize(("kind", "workload"), [("double", "random"), ("int", "pixels")])
def test_cpp_in_another_convention(tmp_path, kind, workload):
    (tmp_path / "mine.cpp").write_text(SWAPPED_PICK % (kind, kind))
    flags = "hex --size 32 --coords odd-r --swap --impl exact --impl mine.cpp:grid::locate"
    timed = cases(flags, UNTHREADED, cwd=tmp_path)
    assert [name for name in timed if "mine" in name] == [f"hex/mine.cpp/{workload}/65536/custom"]
    assert f"hex/exact/{workload}/65536/custom" in timed


def test_a_library_that_turns_on_flush_to_zero(tmp_path):
    (tmp_path / "fast.c").write_text(BATCH)
    output(CC, "-Ofast", "-shared", "-fPIC", "fast.c", "-o", "fast.so", cwd=tmp_path)
    timed = cases("circle --impl fast.so --impl exact", cwd=tmp_path)
    assert timed["circle/fast.so/random/65536"]["items_per_second"] > 0
    assert timed["circle/exact/random/65536"]["boundary_wrong_share"] == 0


def test_it_is_timed_on_doubles_only_on_request(tmp_path):
    (tmp_path / "mine.c").write_text((HIT % "").replace("float", "double"))
    flags = f"circle --impl mine.c --impl exact {UNTHREADED}"
    assert cases(flags, cwd=tmp_path).keys() == {MINE, "circle/exact/random/65536"}
    timed = cases(flags, "--input f64", cwd=tmp_path)
    assert timed.keys() == {"circle-f64/mine.c/random/65536", "circle-f64/exact/random/65536"}
    assert timed["circle-f64/mine.c/random/65536"]["boundary_wrong_share"] > 0.01


def test_float_code_breaks_the_tolerance_of_doubles(write_hit):
    done = bench("circle --input f64 --impl exact --impl", write_hit(), status=1)
    assert "circle-f64/mine.c/random/65536 is not ranked" in done.stderr
    assert "near a boundary are wrong" in done.stderr


def test_a_library_needs_its_function_for_doubles(tmp_path):
    doubles = BATCH.replace("float", "double").replace("hit_batch", "hit_batch_f64")
    for name, code in (("floats", BATCH), ("doubles", doubles)):
        (tmp_path / f"{name}.c").write_text(code)
        output(CC, "-O2", "-shared", "-fPIC", f"{name}.c", "-o", f"{name}.so", cwd=tmp_path)
    flags = "circle --input f64 --impl exact --impl"
    assert "circle-f64/doubles.so/random/65536" in cases(flags, "doubles.so", cwd=tmp_path)
    assert "hit_batch_f64" in bench(flags, "floats.so", cwd=tmp_path, status=3).stderr


def test_files_of_one_name_are_told_apart(write_hit, tmp_path):
    write_hit(name="old/mine.c")
    write_hit(name="new/mine.c")
    timed = cases(
        "circle --impl old/mine.c --impl new/mine.c --benchmark_filter=mine", cwd=tmp_path
    )
    assert {name.split("/")[1] for name in timed} == {"old_mine.c", "new_mine.c"}


def test_a_tolerance_decides(write_hit):
    path = write_hit("ar += 0.5f")
    assert cases("circle --impl exact --tolerance 0.6 --impl", path)[MINE]["max_depth"] > 0.25


@pytest.mark.parametrize(
    ("statement", "flags", "status", "message"),
    [
        ("ar += 0.5f", "", 1, "wrong beyond its tolerance"),
        ("", "--tolerance 0", 1, "answers on boundary are wrong"),
        ("nonsense", "", 3, "nonsense"),
        ("if (ax > 2040) abort()", "", 3, "The input was 204"),
        ('if (ax > 2040) for (;;) puts("")', "--timeout 0.5", 3, "hung"),
        # Each of the two checks makes 65,536 calls, so these strike while the clock runs.
        ("if (calls > 200000) abort()", "", 3, "again for timing"),
        ("if (calls > 200000) exit(0)", "", 3, "exited with status 0"),
        ('if (calls > 200000) for (;;) puts("")', "--timeout 2", 3, "hung for over 2 s"),
    ],
)
def test_bad_code_is_not_ranked_and_loses_nothing(
    write_hit, tmp_path, statement, flags, status, message
):
    both = ("circle --impl squared --impl", write_hit(statement), UNTHREADED)
    done = bench(*both, flags, "--out", tmp_path)
    assert done.returncode == status, done.stderr
    assert message in done.stderr
    assert [row[0] for row in table(done.stdout, RANKING)] == ["squared"]
    report = strict_json((tmp_path / "bench.json").read_text())
    (failed,) = (row for row in report["benchmarks"] if row["name"].startswith(MINE))
    assert failed["error_occurred"]
    assert message in failed["error_message"]
    assert "items_per_second" not in failed
    assert len(repetitions(report)["circle/squared/random/65536"]) == 2


@pytest.mark.parametrize(
    ("flags", "naming"),
    [
        ("--impl mine.c", "needs a kernel"),
        ("hex --impl mine.c", "needs a layout"),
        ("circle --impl absent.c", "absent.c"),
        ("circle --impl mine.py", "can be timed"),
        ("circle --impl mine.c --timeout 0", "--timeout"),
    ],
)
def test_bad_input_is_refused(write_hit, tmp_path, flags, naming):
    write_hit()
    write_hit(name="mine.py")
    assert_refused(bench(flags, cwd=tmp_path), naming)


def test_map_coordinates_excuse_no_cell():
    code = Path(__file__).parents[2] / "verify/tests/subjects/pickers.c"
    far = "hex --size 4 --origin 500000,5000000 --cflags -DSIZE=4.0 --impl exact"
    short = "--benchmark_repetitions=1 --benchmark_min_time=0.001"
    assert bench(far, short, f"--impl {code}:far_next_column").returncode == 1
    assert bench(far, short, f"--impl {code}:far_right").returncode == 0
