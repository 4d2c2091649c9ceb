"""What a run says of its own noise."""

import json

import pytest
from program import CC, bench, output, repetitions, strict_json, table

pytestmark = pytest.mark.usefixtures("real_cpu")

# Each call sleeps 1, 10 or 100 ms, in turn. Of three repetitions of a warming call and a timed one,
# each times another of those.
UNSTEADY = """
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
void hit_batch(size_t n, const float *ax, const float *ay, const float *ar, const float *bx,
               const float *by, const float *br, uint8_t *hits) {
    static int calls;
    if (n == 65536) {
        usleep((int[]){1000, 10000, 100000}[calls++ % 3]);
        FILE *log = fopen("calls", "a");
        fputc('.', log);
        fclose(log);
    }
    for (size_t i = 0; i < n; i++) {
        float dx = ax[i] - bx[i], dy = ay[i] - by[i], r = ar[i] + br[i];
        hits[i] = dx * dx + dy * dy <= r * r;
    }
}
"""


def test_an_unsteady_case_is_repeated_marked_and_left_out_of_the_ratios(tmp_path):
    (tmp_path / "mine.c").write_text(UNSTEADY)
    output(CC, "-shared", "-fPIC", "mine.c", "-o", "mine.so", cwd=tmp_path)
    flags = "circle --impl mine.so --impl textbook --threads 1 --benchmark_filter=65536/real"
    timing = "--benchmark_repetitions=3 --benchmark_min_time=1x --out ."
    printed = bench(flags, timing, cwd=tmp_path, status=0).stdout
    # Two checks, and twice three repetitions of two calls.
    assert len((tmp_path / "calls").read_text()) == 2 + 2 * 3 * 2
    (row,) = (row for row in table(printed, "circle, random, 65,536 points") if row[0] == "mine.so")
    assert row[2].endswith("% unsteady")
    assert row[3:5] == ["-", "-"]
    assert "  circle/mine.so/random/65536\n" in printed.partition("left out of the ratios")[2]

    report = strict_json((tmp_path / "bench.json").read_text())
    assert [row["unsteady"] for row in repetitions(report)["circle/mine.so/random/65536"]] == [
        1
    ] * 3
    conditions = json.loads(report["context"]["hexhit_conditions"])
    assert conditions.keys() == {"load", "loaded", "governor", "frequency_scaling"}
    assert ("machine was loaded" in printed) == bool(conditions["loaded"])
    assert ("frequency scaling is on" in printed) == bool(conditions["frequency_scaling"])
