"""Mistakes from public bug reports, and conventions that only another call or log would mend."""

import random
import shlex
import shutil
import sys

import pytest
from program import verify, without_program
from test_causes import FEW, ODD_R, assert_fails_at, failed, hit, only_cause, pick
from user_code import command, environment, save

MAP = "--size 32 --coords odd-r --corner 0,0 --map 20x12"
FROM_CORNER = "x -= 16 * ROOT3; y -= 32;" + ODD_R
AXIAL = "double r = y / 48, q = x / (32 * ROOT3) - r / 2;"


def assert_advice_passes(cause, **options):
    assert verify(without_program(cause["command"]), **options).returncode == 0


@pytest.mark.parametrize(
    ("cause_id", "body", "at", "got", "want"),
    [
        ("axial-round", "*col = round(q); *row = -*col - round(-q - r);", "0,33", [0, 0], [0, 1]),
        (
            "cube-round",
            """double s = q - r, nq = round(q), nr = round(r), ns = round(s);
            double eq = fabs(nq - q), er = fabs(nr - r), es = fabs(ns - s);
            *col = eq > er && eq > es ? -nr - ns : nq;
            *row = !(eq > er && eq > es) && er > es ? -nq - ns : nr;""",
            "-3,19",
            [0, 1],
            [0, 0],
        ),
    ],
)
def test_slips_in_rounding(tmp_path, cause_id, body, at, got, want):
    check = ("hex --size 32 --impl", pick(tmp_path, AXIAL + body))
    assert_fails_at(cause_id, failed(*check, "--at", at), got, want)
    assert only_cause(*check, FEW)["id"] == cause_id


def test_counting_from_one_is_a_convention(tmp_path):
    off_map = "*col < 0 || *row < 0 || *col > 19 || *row > 11"
    code = pick(tmp_path, f"{FROM_CORNER} if ({off_map}) *col = *row = -1; else ++*col, ++*row;")
    cause = only_cause("hex", MAP, FEW, "--impl", code)
    assert (cause["id"], cause["flags"]) == ("coords", ["--first", "1"])
    assert_advice_passes(cause)
    cause = only_cause("hex", MAP, FEW, "--first 1 --impl", pick(tmp_path, FROM_CORNER))
    assert (cause["id"], cause["flags"], cause["without"]) == ("coords", [], ["--first"])


def test_an_index_that_wraps_matters_only_off_the_map(tmp_path):
    code = pick(tmp_path, FROM_CORNER + "int i = *row * 20 + *col; *col = i % 20; *row = i / 20;")
    assert verify("hex", MAP, FEW, "--impl", code).returncode == 0
    assert only_cause("hex", MAP, FEW, "--off-map none --impl", code)["id"] == "bounds"


def test_clamping_and_another_origin_are_both_named(tmp_path):
    clamps = "*col = fmin(fmax(*col, 0), 19); *row = fmin(fmax(*row, 0), 11);"
    code = pick(tmp_path, ODD_R + clamps)
    found = failed("hex", MAP, FEW, "--off-map none --impl", code)["causes"]
    assert [cause["id"] for cause in found] == ["origin", "bounds"]
    assert all(cause["fix"].startswith("None") for cause in found)
    assert_advice_passes(found[0])


def test_two_mistakes_in_ints(tmp_path):
    corners = "sqrt((dx - br + ar) * (dx - br + ar) + (dy - br + ar) * (dy - br + ar))"
    code = hit(tmp_path, f"{corners} <= sqrt(sum * sum)", "int")
    found = failed("circle", FEW, "--cflags -fwrapv --impl", code)["causes"]
    assert [cause["id"] for cause in found] == ["origin", "overflow"]


@pytest.mark.parametrize(
    ("test", "cause_id"),
    [
        ("dx * dx + dy * dy <= sum * sum", "precision"),
        ("!(dy * dy > sum * sum - dx * dx)", "precision"),
        ("dx * dx + dy * dy < sum * sum", "ties"),
        ("fabsf(dx) < sum && fabsf(dy) < sum && dx * dx + dy * dy <= sum * sum", "ties"),
    ],
)
def test_lost_ties_are_blamed_on_rounding_or_on_the_comparison(tmp_path, test, cause_id):
    cause = only_cause("circle --points 131072 --strict-ties --impl", hit(tmp_path, test, "float"))
    assert (cause["id"], cause["without"]) == (cause_id, ["--strict-ties"])


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


PLAIN = "double a, double b, double c, double d, double e, double f"
RADII_LAST = "hypot(a - c, b - d) <= e + f"
CALLS = [
    pytest.param(
        "it's.c",
        f"#include <math.h>\nint meet({PLAIN}) {{ return hypot(a - d, b - e) <= (c + f) / 2; }}",
        "meet(ax, ay, (2 * ar), bx, by, (2 * br))",
        id="diameters",
    ),
    pytest.param(
        "order.c",
        f"#include <math.h>\nint meet({PLAIN}) {{ return {RADII_LAST}; }}",
        "meet(ax, ay, bx, by, ar, br)",
        id="order",
    ),
    pytest.param(
        "whole.c",
        f"#include <math.h>\nint meet({PLAIN.replace('double', 'int')}) {{\n"
        "    return hypot(a - c, b - d) <= (e + f) / 2; }",
        "ay, ",
        id="both in ints",
    ),
    pytest.param(
        "both.py",
        f"from math import hypot\ndef meet(a, b, c, d, e, f):\n    return {RADII_LAST} - e / 2\n",
        "meet(ax, ay, bx, by, (2 * ar), br)",
        id="Python",
    ),
    pytest.param(
        "circles.rs",
        "pub fn meet(a: f32, b: f32, c: f32, d: f32, e: f32, f: f32) -> bool {\n"
        "    (a - d).hypot(b - e) <= (c + f) / 2.0 }",
        "(2.0 * ar)",
        id="Rust",
        marks=[needs("rustc"), pytest.mark.slow],
    ),
]


@pytest.mark.parametrize(("name", "source", "expression"), CALLS)
def test_another_call_is_advised(tmp_path, name, source, expression):
    save(tmp_path, name, source)
    options = {"cwd": tmp_path, "env": environment()}
    check = failed("circle --points 8192 --impl", shlex.quote(f"{name}:meet"), **options)
    (cause,) = check["causes"]
    assert cause["id"] == "arguments"
    assert ("diameter" in cause["message"]) == (name != "order.c")
    words = shlex.split(cause["command"])
    assert words[words.index("--impl") :][:3] == ["--impl", name, "--expr"]
    assert expression in words[words.index("--expr") + 1]
    assert_advice_passes(cause, **options)


def test_an_earlier_expression_is_replaced_and_its_keys_stay(tmp_path):
    source = "from math import hypot\ndef meet(ax, ay, ar, bx, by, br):\n"
    save(tmp_path, "hit.py", source + "    return 2 * hypot(ax - bx, ay - by) <= ar + br\n")
    options = {"cwd": tmp_path, "env": environment()}
    given = "--impl hit.py --expr 'meet(ax, ay, bx=bx, by=by, ar=ar, br=br)'"
    (cause,) = failed("circle --points 8192", given, **options)["causes"]
    assert shlex.split(cause["command"])[2:] == [
        *("--points", "8192", "--impl", "hit.py", "--expr"),
        "meet(ax, ay, bx=bx, by=by, ar=(2 * ar), br=(2 * br))",
    ]
    assert (
        verify("circle --points 8192", given, **options).stdout.count("It passes with --impl") > 0
    )


def test_a_command_is_told_its_order(tmp_path):
    script = save(
        tmp_path,
        "hit.py",
        "import sys\nfrom math import hypot\nfor line in sys.stdin:\n"
        f"    a, b, c, d, e, f = map(float, line.split())\n    print(int({RADII_LAST}))\n",
    )
    cause = only_cause("circle --points 8192", *command(shlex.join([sys.executable, str(script)])))
    assert (cause["id"], "command" in cause) == ("arguments", False)
    assert "give it ax, ay, bx, by, ar, br" in cause["fix"]


def log(folder, problem, form, inputs, extra=""):
    """The battery's true answers, with its inputs printed in this form."""
    rows = verify("vectors", problem, "--points 16384").stdout.splitlines()
    fields = [row.split(",") for row in rows if row[0] in "-0123456789"]
    outputs = 2 if inputs == 2 else 1
    lines = [
        ",".join([form % float(number) for number in row[:inputs]] + row[inputs:][:outputs])
        for row in fields
    ]
    random.Random(1).shuffle(lines)
    return save(folder, "log.csv", "\n".join(lines) + extra)


@pytest.mark.parametrize(
    ("problem", "form", "words"),
    [
        ("hex --size 32", "%g", "6 significant digits"),
        ("hex --size 32", "%.4g", "4 significant digits"),
        ("hex --size 32", "%.2f", "2 decimals"),
        (f"hex {MAP}", "%.1f", "1 decimal,"),
        ("hex --size 0.01 --flat", "%f", "6 decimals"),
        ("hex --tile 64x32 --side 16", "%.3e", "4 significant digits"),
        ("circle", "%g", "6 significant digits"),
        ("circle", "%.2f", "2 decimals"),
        ("circle", "%f", "6 decimals"),
    ],
)
def test_a_log_with_few_digits(tmp_path, problem, form, words):
    cause = only_cause(
        problem, "--answers", log(tmp_path, problem, form, 6 if problem == "circle" else 2)
    )
    assert cause["id"] == "precision"
    assert "too few digits" in cause["message"]
    assert words in cause["message"]


def test_few_digits_hide_no_mistake(tmp_path):
    path = log(tmp_path, "hex --size 32", "%g", 2, "\n28.5,0,0,0")
    assert only_cause("hex --size 32 --answers", path)["id"] == "unknown"
    path = log(tmp_path, "hex --size 32 --origin 10,-4", "%.2f", 2)
    assert only_cause("hex --size 32 --answers", path)["id"] == "origin"
