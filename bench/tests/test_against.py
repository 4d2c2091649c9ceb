"""hexhit-bench --against. The other builds are made up, and differ from ours many times over."""

import pytest
from program import BENCH, BUILD, CC, assert_refused, output, strict_json, verify

pytestmark = pytest.mark.usefixtures("real_cpu")

LIBRARY = """
#include <stddef.h>
#include <stdint.h>
const char *hexhit_version(void) { return "0.0.1"; }
const char *hexhit_isa(void) { return "scalar"; }
const void *hexhit_impl_find(int kernel, const char *name) { return name; }
void hexhit_hitf_batch(size_t n, const float *ax, const float *ay, const float *ar, const float *bx,
                       const float *by, const float *br, uint8_t *hits) {
    static int calls;
    %s;
    for (size_t i = 0; i < n; i++) {
        double dx = (double)ax[i] - bx[i], dy = (double)ay[i] - by[i], r = (double)ar[i] + br[i];
        hits[i] = dx * dx + dy * dy <= r * r;
    }
}
"""
BATCH = "--benchmark_filter=^circle/exact/random/2048"


def against(*parts, **options):
    return verify("--against", *parts, program=BENCH, **options)


@pytest.fixture
def library(tmp_path):
    def build(statement="", code=LIBRARY):
        (tmp_path / "other.c").write_text(code.replace("%s", statement))
        output(CC, "-shared", "-fPIC", "other.c", "-o", "other.so", cwd=tmp_path)
        return tmp_path / "other.so"

    return build


def test_every_call_of_an_equal_build_is_checked_and_timed():
    own = BUILD / "bench/hexhit_own_build.so"
    flags = "--max-slowdown 900 --json --benchmark_filter=-/65536/|f64.*boundary"
    found = strict_json(against(own, flags, status=0).stdout)
    assert {case["verdict"] for case in found["cases"]} == {found["verdict"]} == {"passed"}
    assert {
        "hex/exact/pixels/8192/tile32x32",
        "hex-f64/exact/single/8192",
        "circle/exact/list/8192",
        "circle/exact/pairs/10000",
        "swept/exact/boundary/8192",
    } < {case["name"] for case in found["cases"]}
    assert all(case["least"] <= case["ratio"] <= case["most"] for case in found["cases"])
    named = against(own, "--impl simd --max-slowdown 900 --benchmark_filter=/2048", status=0)
    assert "swept/simd/random/2048" in named.stdout


def test_a_faster_build_fails_this_one(library):
    done = against(library("if (calls++) return"), BATCH, status=1)
    assert "SLOWER: in 1 of 1 case, this build is over 5% slower" in done.stdout


def test_what_an_older_build_lacks_is_listed_and_does_not_fail(library):
    slow = library("for (volatile int i = 0; i < 1000000; i++) {}")
    done = against(slow, "--benchmark_filter=circle.*/2048", status=0)
    assert "not compared: the other build lacks it" in done.stdout
    assert "PASSED: in 1 of 1 case" in done.stdout


def test_a_build_with_wrong_answers_decides_nothing(library):
    done = against(library("n--"), BATCH, status=4)
    assert "in the other build, 1 of 2,048 answers" in done.stdout
    assert "CANNOT TELL" in done.stdout


@pytest.mark.parametrize(
    ("flags", "naming"),
    [
        ("absent.so", "absent.so"),
        (".", "expected the file"),
        ("other.c", "other.c cannot be loaded"),
        ("other.so hex", "nothing to compare"),
        ("other.so --max-slowdown -1", "--max-slowdown"),
        ("other.so --max-slowdown nan", "--max-slowdown"),
        ("other.so --impl textbook", "only the library's"),
        ("other.so circle --impl other.c", "only the library's"),
        ("other.so --threads 2", "--threads"),
        ("other.so --out run", "--out"),
        ("other.so --benchmark_repetitions=3", "does not go with --against"),
    ],
)
def test_bad_input_is_refused(library, flags, naming):
    assert_refused(against(flags, cwd=library().parent), naming)


def test_another_library_and_a_limit_alone_are_refused(library):
    assert_refused(against(library(code="int unrelated;")), "not a build of libhexhit.so")
    assert_refused(verify("--max-slowdown 5", program=BENCH), "--against")
