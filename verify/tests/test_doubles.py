"""--input f64, and logs that are read as doubles with no flag."""

import csv
import io
import math
import random
import struct
from fractions import Fraction

import pytest
from program import CC, assert_refused, checks, document, output, verify, without_program

PLAIN_C = """
#include <math.h>
#include <stddef.h>
#include <stdint.h>
void pick(REAL x, REAL y, int *col, int *row) {
    double q = (sqrt(3) / 3 * x - y / 3.0) / 25, r = 2.0 / 3 * y / 25, s = -q - r;
    double rq = round(q), rr = round(r), rs = round(s);
    double dq = fabs(rq - q), dr = fabs(rr - r), ds = fabs(rs - s);
    *col = dq > dr && dq > ds ? -rr - rs : rq;
    *row = !(dq > dr && dq > ds) && dr > ds ? -rq - rs : rr;
}
int hit(REAL ax, REAL ay, REAL ar, REAL bx, REAL by, REAL br) {
    return (bx - ax) * (bx - ax) + (by - ay) * (by - ay) <= (ar + br) * (ar + br);
}
void pick_batch_f64(size_t n, const double *xs, const double *ys, int32_t *cols, int32_t *rows) {
    for (size_t i = 0; i < n; i++) pick(xs[i], ys[i], cols + i, rows + i);
}
"""
TOUCH = "(bx - ax) * (bx - ax) + (by - ay) * (by - ay) <= (ar + br) * (ar + br)"
HEX = "hex --size 25"
FEW = "--input f64 --points 20000"


@pytest.fixture
def plain(tmp_path):
    (tmp_path / "plain.c").write_text(PLAIN_C.replace("REAL", "double"))
    return tmp_path / "plain.c"


def only(*parts, **options):
    (check,) = document(*parts, **options)["checks"]
    return check


@pytest.mark.parametrize("kernel", [HEX, "circle"])
def test_plain_double_code_is_right_only_up_to_rounding(kernel, plain):
    assert only(kernel, FEW, "--impl", plain)["wrong"] > 0
    failed = only(kernel, FEW, "--tolerance 0 --impl", plain, status=1)
    assert (failed["input"], failed["causes"][0]["id"]) == ("f64", "precision")
    assert failed["max_depth"] < 1e-9
    assert verify(without_program(failed["breach"]["replay"])).returncode == 1
    assert verify(without_program(failed["causes"][0]["command"])).returncode == 0


@pytest.mark.parametrize("kernel", [HEX, "circle"])
def test_float_code_fails_on_doubles(kernel, tmp_path):
    (tmp_path / "float.c").write_text(PLAIN_C.replace("REAL", "float"))
    (cause,) = only(kernel, FEW, "--impl", tmp_path / "float.c", status=1)["causes"]
    assert "coarser than a double's" in cause["message"]
    assert "command" not in cause or verify(without_program(cause["command"])).returncode == 0


def test_a_mistake_is_named_on_doubles_too(plain):
    (cause,) = only("hex --size 24", FEW, "--impl", plain, status=1)["causes"]
    assert (cause["id"], cause["flags"]) == ("pitch", ["--size", "25"])


@pytest.mark.parametrize("call", ["batch", "flushed"])
@pytest.mark.parametrize(
    "kernel", [HEX, "hex --tile 4096x4096 --range 1e12", "circle --range 1e12"]
)
def test_exact_is_never_wrong(kernel, call):
    check = only(kernel, FEW, "--hostile --tolerance 0 --impl exact --call", call)
    assert (check["wrong"], check["ties_other"], check["skipped"]) == (0, 0, 0)


def test_every_kind_of_subject_gets_the_same_doubles(plain, tmp_path):
    names = "ax, ay, ar, bx, by, br"
    (tmp_path / "a.py").write_text(f"def hit({names}):\n    return {TOUCH}\n")
    (tmp_path / "a.js").write_text(f"function hit({names}) {{ return {TOUCH}; }}")
    (tmp_path / "a.cpp").write_text(plain.read_text())
    (tmp_path / "pipe.py").write_text(
        f"import sys\nfor line in sys.stdin:\n    {names} = map(float, line.split())\n"
        f"    print(int({TOUCH}))\n"
    )
    files = "--impl plain.c --impl a.cpp --impl a.py --impl a.js --exec 'python3 pipe.py'"
    found = checks("circle", FEW, files, "--cflags -ffp-contract=off --impl squared", cwd=tmp_path)
    assert len(found) == 6
    assert len({check["digest"] for check in found.values()}) == 1
    assert found["a.py"]["wrong"] > 0


def test_a_library_exports_a_name_of_its_own_for_doubles(plain, tmp_path):
    library = tmp_path / "libplain.so"
    output(CC, "-shared", "-fPIC", "-O2", plain, "-o", library, "-lm")
    assert only(HEX, FEW, "--impl", library)["digest"] == only(HEX, FEW, "--impl", plain)["digest"]
    assert "pick_batch" in only(HEX, "--at 0,0 --impl", library, status=3)["error"]["message"]


def test_what_takes_only_floats_is_skipped():
    assert_refused(verify(HEX, "--input f64 --at 0,0 --impl fixed"), "takes only floats")
    assert_refused(verify(HEX, "--input double"), "f32 or f64")


def rows_of(*parts):
    return list(csv.reader(io.StringIO(verify("vectors", *parts, status=0).stdout)))[1:]


def test_ulps_step_through_doubles():
    xs = [float(row[0]) for row in rows_of(HEX, "--input f64 --ulps 3x1 --around 0.1,0")]
    assert xs == [math.nextafter(0.1, 0), 0.1, math.nextafter(0.1, 1)]


def test_vectors_of_doubles_agree_with_fractions():
    for row in rows_of("circle --input f64 --points 4000 --range 1e12 --hostile"):
        numbers = [float(field) for field in row[:6]]
        touch = all(map(math.isfinite, numbers)) and min(numbers[2], numbers[5]) >= 0
        if touch:
            ax, ay, ar, bx, by, br = map(Fraction, numbers)
            touch = (bx - ax) ** 2 + (by - ay) ** 2 <= (ar + br) ** 2
        assert row[6] == str(int(touch)), row


def nearest_centre(x, y):
    """Of regular hexagons of size 25. It asserts that rounding cannot have changed the answer."""
    row = math.floor(y / 37.5)
    cells = [(round(x / (25 * math.sqrt(3)) - r / 2), r) for r in (row, row + 1)]
    near, far = (math.hypot(x - 25 * math.sqrt(3) * (q + r / 2), y - 37.5 * r) for q, r in cells)
    assert abs(near - far) > 1e-7
    return cells[far < near]


def gps_log(path, count, form="{!r}", spoilt=0, rounding=float):
    rng = random.Random(1)
    with path.open("w") as log:
        for i in range(count):
            x, y = rounding(rng.uniform(495e3, 505e3)), rounding(rng.uniform(4595e3, 4605e3))
            q, r = nearest_centre(x, y)
            log.write(f"{form.format(x)},{form.format(y)},{q + 3 * (i < spoilt)},{r}\n")
    return path


def to_float(value):
    return struct.unpack("f", struct.pack("f", value))[0]


@pytest.mark.parametrize("count", [20_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_gps_points_are_binned_rightly_and_their_log_passes(count, tmp_path):
    log = gps_log(tmp_path / "gps.csv", count)
    assert [(c["input"], c["wrong"]) for c in checks(HEX, "--answers", log).values()] == [
        ("f64", 0)
    ]
    found = checks(HEX, "--input f64 --impl exact --answers", log)
    assert [(c["input"], c["points"], c["wrong"]) for c in found.values()] == [
        ("f64", count, 0)
    ] * 2
    assert found["exact"]["digest"] == found["gps.csv"]["digest"]
    as_floats = only(HEX, "--input f32 --answers", log)
    assert as_floats["wrong"] > count / 1000
    assert only(without_program(as_floats["command"]))["input"] == "f32"
    assert "read as doubles" in verify(HEX, "--answers", log).stdout


def test_only_the_wrong_rows_of_a_log_of_doubles_are_blamed(tmp_path):
    check = only(HEX, "--answers", gps_log(tmp_path / "gps.csv", 20_000, spoilt=2), status=1)
    assert (check["input"], check["wrong"]) == ("f64", 2)
    assert only(without_program(check["breach"]["replay"]), status=1)["wrong"] == 1


@pytest.mark.parametrize("spoilt", [0, 2])
@pytest.mark.parametrize("form", ["{!r}", "{:.9g}", "{:.8g}"])
def test_a_log_of_floats_is_read_as_floats(form, spoilt, tmp_path):
    log = gps_log(tmp_path / "log.csv", 20_000, form, spoilt, to_float)
    found, stated = (
        only(HEX, flag, "--answers", log, status=int(spoilt > 0)) for flag in ("", "--input f32")
    )
    assert (found["input"], found["wrong"], found["digest"]) == ("f32", spoilt, stated["digest"])
    assert "read as floats" in found["notes"][0]


def test_each_log_has_its_own_precision(tmp_path):
    (tmp_path / "huge.csv").write_text("1e39,1,none,none\n")
    (tmp_path / "small.csv").write_text("0.1,1,0,0\n")
    found = document(HEX, "--answers huge.csv --answers small.csv", cwd=tmp_path)
    assert [check["input"] for check in found["checks"]] == ["f64", "f32"]
    for flags in ("--input f32", "--impl exact"):
        assert_refused(
            verify(HEX, flags, "--answers huge.csv", cwd=tmp_path), "beyond the greatest float"
        )


def test_code_beside_a_log_of_doubles_still_gets_floats(tmp_path):
    (tmp_path / "float.c").write_text(PLAIN_C.replace("REAL", "float"))
    found = checks(
        HEX, "--impl float.c --answers", gps_log(tmp_path / "gps.csv", 5000), cwd=tmp_path
    )
    assert {name: check["input"] for name, check in found.items()} == {
        "gps.csv": "f64",
        "float.c": "f32",
    }


def test_doubles_that_pass_only_as_floats_get_a_notice():
    row = "20000000.1,20000000.1,0.01,20000000.9,20000000.1,0.01,1"
    assert "as doubles it has 1 wrong" in verify("circle --answers -", input=row, status=0).stderr
    assert verify("circle --input f64 --answers -", input=row).returncode == 1


def test_printed_floats_do_not_turn_into_doubles_by_chance():
    rows = rows_of("circle --points 4000")
    for start in range(0, 4000, 500):
        log = "".join(
            ",".join(f"{float(n):.9g}" for n in row[:6]) + ",1\n"
            for row in rows[start : start + 500]
        )
        assert only("circle --tolerance 1e6 --answers -", input=log)["input"] == "f32"


def test_the_contract_holds_for_doubles():
    found = document("contract --input f64 --impl exact")["checks"]
    assert [(check["input"], check["status"]) for check in found] == [("f64", "pass")] * 2
