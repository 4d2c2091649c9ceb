"""Mistakes that real projects have shipped, through the command line."""

import re
import shlex
import xml.etree.ElementTree as ET

import pytest
from program import ROOT, VERIFY, document, verify, without_program

FEW = "--points 32768"

HEX_PRELUDE = """
#include <math.h>
#define ROOT3 1.7320508075688772
static void cube_round(double q, double r, int *col, int *row) {
    double s = -q - r, rq = round(q), rr = round(r), rs = round(s);
    if (fabs(rq - q) > fabs(rr - r) && fabs(rq - q) > fabs(rs - s)) rq = -rr - rs;
    else if (fabs(rr - r) > fabs(rs - s)) rr = -rq - rs;
    *col = (int)rq;
    *row = (int)rr;
}
static void axial(double x, double y, double width, double pitch, int *col, int *row) {
    cube_round(x / width - y / pitch / 2, y / pitch, col, row);
}
"""
REGULAR = "axial(x, y, 32 * ROOT3, 48, col, row);"
ODD_R = REGULAR + "*col += (*row - (*row & 1)) / 2;"
EVEN_R = REGULAR + "*col += (*row + (*row & 1)) / 2;"


def pick(folder, body, number="double"):
    path = folder / "pick.c"
    path.write_text(
        f"{HEX_PRELUDE}void pick({number} x, {number} y, int *col, int *row) {{ {body} }}\n"
    )
    return path


def hit(folder, test, number="double"):
    path = folder / "hit.c"
    parameters = ", ".join(f"{number} {name}" for name in ("ax", "ay", "ar", "bx", "by", "br"))
    path.write_text(
        "#include <math.h>\n#define FIXED(v) ((unsigned)((long long)((v) * (v) * 65536)))\n"
        f"int hit({parameters}) {{\n"
        f"    {number} dx = bx - ax, dy = by - ay, sum = ar + br;\n    return {test};\n}}\n"
    )
    return path


def failed(*parts, **options):
    (check,) = document(*parts, status=1, **options)["checks"]
    return check


def only_cause(*parts):
    (cause,) = failed(*parts)["causes"]
    return cause


def assert_whole_example_replays(cause):
    shown = cause["example"]
    assert all(type(number) is int for number in shown["input"])
    assert failed(without_program(shown["replay"]))["answer"] == {
        key: shown[key] for key in ("input", "got", "want")
    }


def assert_fails_at(cause_id, check, got, want):
    assert (check["answer"]["got"], check["answer"]["want"]) == (got, want)
    assert [cause["id"] for cause in check["causes"]] == [cause_id]


NEAREST = """
    double least = INFINITY;
    for (int r = (int)floor(y / 24); r <= (int)floor(y / 24) + 1; r++) {
        int q = (int)round(x / 64 - r / 2.0);
        double distance = hypot(x - 64 * q - 32 * r, y - 24 * r);
        if (distance < least) least = distance, *col = q, *row = r;
    }"""

HEX_CASES = [
    (
        "rectangular",
        "*col = (int)(x / 57.5); *row = (int)(y / 65);",
        "--tile 75x65 --side 40 --coords odd-q --corner 0,0",
        ("58,40", [1, 0], [0, 0]),
        "57.5 by 65",
    ),
    (
        "axial-round",
        "*col = (int)round((x / ROOT3 - y / 3) / 32); *row = (int)round(y / 48);",
        "--size 32",
        ("0,24", [0, 1], [0, 0]),
        "rounds q and r",
    ),
    (
        "negative",
        REGULAR + "*col += (*row - *row % 2) / 2;",
        "--size 32 --coords odd-r",
        ("-2,-31", [0, -1], [-1, -1]),
        "negative numbers",
    ),
    (
        "pitch",
        "axial(x, y, 56, 48, col, row);",
        "--size 32",
        ("919,0", [16, 0], [17, 0]),
        "columns 56 apart, not 55.4256258, so",
    ),
    ("origin", REGULAR, "--size 32 --origin 28,32", ("20,21", [0, 1], [0, 0]), "leaves the origin"),
    ("coords", EVEN_R, "--size 32 --coords odd-r", ("1,32", [1, 1], [0, 1]), "in even-r"),
    ("nearest-centre", NEAREST, "--tile 64x32 --side 16", ("1,17", [0, 0], [0, 1]), "nearest"),
]


@pytest.mark.parametrize(
    ("cause_id", "body", "layout", "known", "words"), HEX_CASES, ids=[c[0] for c in HEX_CASES]
)
def test_hex_mistake(tmp_path, cause_id, body, layout, known, words):
    command = ("hex", layout, "--impl", pick(tmp_path, body))
    at, got, want = known
    assert_fails_at(cause_id, failed(*command, "--at", at), got, want)
    cause = only_cause(*command, FEW)
    assert cause["id"] == cause_id
    assert words in cause["message"]
    assert ("flags" in cause) == (cause_id in {"pitch", "origin", "coords"})
    assert_whole_example_replays(cause)


CIRCLE_CASES = [
    ("radius", "dx * dx + dy * dy <= ar * ar + br * br", "float", "70,0", False),
    ("radius", "dx * dx + dy * dy <= sum", "double", "10,0", False),
    ("origin", "hypot(dx + br - ar, dy + br - ar) <= sum", "double", "-60,0", False),
    ("rectangular", "fabsf(dx) <= sum && fabsf(dy) <= sum", "float", "70,70", True),
    ("overflow", "dx * dx + dy * dy <= sum * sum", "int", "46341,0", True),
    ("overflow", "(int)(FIXED(dx) + FIXED(dy)) <= (int)FIXED(sum)", "double", "182,0", True),
]


@pytest.mark.parametrize(("cause_id", "test", "number", "at", "got"), CIRCLE_CASES)
def test_circle_mistake(tmp_path, cause_id, test, number, at, got):
    command = ("circle --impl", hit(tmp_path, test, number))
    assert_fails_at(cause_id, failed(*command, "--at", at), got, not got)
    cause = only_cause(*command, FEW)
    assert cause["id"] == cause_id
    assert "flags" not in cause
    assert_whole_example_replays(cause)


def test_less_than_is_a_convention(tmp_path):
    command = ("circle --at 54,72 --impl", hit(tmp_path, "dx * dx + dy * dy < sum * sum"))
    (check,) = document(*command)["checks"]
    assert (check["ties_other"], check["causes"]) == (1, [])
    cause = only_cause(*command, "--strict-ties")
    assert (cause["id"], cause["flags"], cause["without"]) == ("ties", [], ["--strict-ties"])
    assert verify(without_program(cause["command"])).returncode == 0


def test_a_hit_on_nan_is_described(tmp_path):
    command = ("circle --impl", hit(tmp_path, "!(hypot(dx, dy) > sum)"))
    assert document(*command, FEW)["checks"][0]["causes"] == []
    assert_fails_at("unknown", failed(*command, "--at nan,0"), True, False)
    cause = only_cause(*command, FEW, "--hostile")
    assert "hit when an input is NaN" in cause["message"]
    assert cause["example"]["input"] == [0, 0, 60, "nan", 0, 30]


def test_float_rounding_gets_a_tolerance(tmp_path):
    code = hit(tmp_path, "dx * dx + dy * dy <= sum * sum", "float")
    # On the battery, any one tolerance would be too wide for the smallest circles.
    cause = only_cause("circle", FEW, "--impl", code, "--tolerance 0")
    assert (cause["id"], cause["flags"], cause["without"]) == ("precision", [], ["--tolerance"])
    command = ("circle --ulps 256x256 --around 54,72 --impl", code)
    cause = only_cause(*command, "--tolerance 0")
    assert (cause["id"], cause["flags"][0]) == ("precision", "--tolerance")
    assert verify(*command, *cause["flags"]).returncode == 0


FLAT = "axial(y, x, 32 * ROOT3, 48, row, col);"
FROM_CORNER = "x -= 16 * ROOT3; y -= 32;"
SWAPPED = "int first = *col; *col = *row; *row = first;"

CONVENTIONS = [
    (EVEN_R, "--size 32 --coords odd-r", "--coords even-r", ""),
    (REGULAR, "--size 32 --coords odd-r --corner 1,2 --map 9x9", None, "--corner"),
    (REGULAR + SWAPPED, "--size 32", "--swap", ""),
    ("y = -y;" + ODD_R, "--size 32 --coords odd-r --swap", "--flip-y", "--swap"),
    (FLAT, "--size 32", "--flat", ""),
    (ODD_R, "--size 32 --flat --coords odd-q", "--coords odd-r", "--flat"),
    (FROM_CORNER + ODD_R, "--size 32 --coords odd-r", "--corner 0,0", ""),
    (ODD_R, "--size 32 --coords odd-r --origin 28,32", "--origin 0,0", ""),
    (
        "x -= 32 * ROOT3; y -= 32;" + EVEN_R,
        "--size 32 --coords odd-r --corner 0,0",
        "--coords even-r",
        "",
    ),
    ("x += 0.5; y += 0.5;" + REGULAR, "--size 32", "--pixel-centres", ""),
    (REGULAR, "--size 32 --pixel-centres", "--quantum 1", "--pixel-centres"),
    (REGULAR, "--size 64", "--size 32", ""),
    (REGULAR, "--tile 56x64", "--size 32", "--tile"),
    ("axial(x, y, 56, 48, col, row);", "--size 32", "--tile 56x64 --side 32", "--size"),
    ("x = floor(x); y = floor(y);" + REGULAR, "--size 32", "--quantum 1", ""),
    (EVEN_R, "--size 32 --coords odd-r --hostile", "--coords even-r", "--hostile"),
]


@pytest.mark.parametrize(("body", "stated", "flags", "without"), CONVENTIONS)
def test_a_convention_passes_with_its_flags(tmp_path, body, stated, flags, without):
    cause = failed("hex", stated, FEW, "--impl", pick(tmp_path, body))["causes"][0]
    assert flags is None or cause["flags"] == flags.split()
    assert cause["without"] == without.split()
    assert verify(without_program(cause["command"])).returncode == 0


def test_a_tiled_map_is_spelled_out(tmp_path):
    path = tmp_path / "map.tmx"
    path.write_text(
        '<map orientation="hexagonal" width="12" height="9" tilewidth="56" tileheight="64" '
        'hexsidelength="32" staggeraxis="y" staggerindex="odd"/>'
    )
    code = pick(tmp_path, "axial(x - 56, y - 32, 56, 48, col, row); *col += (*row + 1) >> 1;")
    cause = only_cause("hex --tiled", path, FEW, "--impl", code)
    assert (cause["id"], cause["without"]) == ("coords", ["--tiled"])
    assert " ".join(cause["flags"]) == (
        "--tile 56x64 --side 32 --coords even-r --corner 0,0 --map 12x9"
    )
    assert verify(without_program(cause["command"])).returncode == 0


def test_the_command_checks_one_subject(tmp_path):
    code = pick(tmp_path, EVEN_R)
    result = document("hex --size 32 --coords odd-r", FEW, "--impl rough --impl", code, status=1)
    words = shlex.split(result["checks"][1]["causes"][0]["command"])
    assert words[1:] == [*f"hex --size 32 {FEW} --impl".split(), str(code), "--coords", "even-r"]


def test_specimens_are_diagnosed_when_named():
    layout = "hex --size 32 --coords odd-r"
    rough, rem = document(layout, FEW, "--impl rough --impl triangle-rem")["checks"]
    assert [cause["id"] for cause in rough["causes"] + rem["causes"]] == ["rectangular", "negative"]
    (check,) = document(layout, "--at 653,-25 --impl triangle-rem")["checks"]
    assert_fails_at("negative", check, [13, 0], [12, 0])
    (check,) = document(layout, FEW, "--corner 0,0 --map 20x15 --hostile --impl triangle-rem")[
        "checks"
    ]
    assert [cause["id"] for cause in check["causes"]] == ["negative"]
    assert "cause (rectangular)" in verify(layout, FEW, "--impl rough").stdout
    assert not any(check["causes"] for check in document(layout, FEW)["checks"])


def recorded(folder, flags, change=lambda rows: rows):
    path = folder / "answers.csv"
    rows = verify("vectors hex", flags, "--grid 90x90 --step 7").stdout.splitlines()
    path.write_text("\n".join(change(rows)))
    return path


def test_recorded_answers_get_a_cause(tmp_path):
    path = recorded(tmp_path, "--size 32 --origin 10,-4")
    cause = only_cause("hex --size 32 --answers", path)
    assert (cause["id"], cause["flags"]) == ("origin", ["--origin", "10,-4"])
    assert verify(without_program(cause["command"])).returncode == 0
    assert_whole_example_replays(cause)


def test_one_wrong_row_is_unknown(tmp_path):
    path = recorded(tmp_path, "--size 32", lambda rows: [*rows, "28,0,0,0"])
    cause = only_cause("hex --size 32 --answers", path)
    assert (cause["id"], cause["example"]["input"]) == ("unknown", [28, 0])


def test_a_crash_during_diagnosis_keeps_the_verdict(tmp_path):
    code = pick(tmp_path, "if (x > 100) __builtin_trap();" + EVEN_R)
    cause = only_cause("hex --size 32 --coords odd-r --grid 64x64 --impl", code)
    assert cause["id"] == "unknown"
    assert "failed when it was asked" in cause["message"]


def test_python_code_gets_its_constant(tmp_path):
    path = tmp_path / "hit.py"
    path.write_text(
        "from math import hypot\n"
        "def hit(ax, ay, ar, bx, by, br):\n    return hypot(bx - ax, by - ay) <= ar + br + 0.75\n"
    )
    assert "margin of 0.75 " in only_cause("circle", FEW, "--impl", path)["message"]


def test_terminal_and_junit_give_the_cause(tmp_path):
    junit = tmp_path / "junit.xml"
    done = verify(
        "hex --size 32 --coords odd-r", FEW, "--impl", pick(tmp_path, EVEN_R), "--junit", junit
    )
    failure = ET.parse(junit).find(".//failure").get("message")
    for text in (done.stdout, failure):
        assert "cause (coords): " in text
        assert "It passes with --coords even-r" in text.splitlines()[0]
        assert "fix: None in the code" in text


def test_the_manual_shows_what_is_printed(tmp_path):
    page = (ROOT / "docs" / "causes.md").read_text()
    source, session = re.findall(r"```(?:c|console)\n(.*?)```", page, re.DOTALL)
    command, *parts = session.split("[...]\n")
    (tmp_path / "pick.c").write_text(source)
    done = verify(command.removeprefix("$ hexhit-verify "), cwd=tmp_path)
    for part in parts:
        assert part in done.stdout.replace(str(VERIFY), "hexhit-verify")
