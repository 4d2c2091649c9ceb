"""Layouts that are found from the answers, and the flags for other axes and maps."""

import shlex
import sys
import xml.etree.ElementTree as ET

import pytest
from manual import run_page
from program import (
    ROOT,
    assert_refused,
    checks,
    document,
    record,
    strict_json,
    verify,
    without_program,
)

FEW = "--points 6000 --threads 1"
CAVEAT = "A wrong size or origin cannot show this way"
CODE = """
import math, sys

def cube(q, r):
    s = -q - r
    a, b, c = round(q), round(r), round(s)
    if abs(a - q) > abs(b - r) and abs(a - q) > abs(c - s):
        a = -b - c
    elif abs(b - r) > abs(c - s):
        b = -a - c
    return a, b

def plain(x, y): return cube((x / math.sqrt(3) - y / 3) / 25, y / 37.5)
def centred(x, y): return plain(x - 400, 300 - y)
def odd(x, y): q, r = plain(x, y); return q + r // 2, r
def even(x, y): q, r = plain(x, y); return q + (r + 1) // 2, r
def cube_xz(x, y): q, r = plain(x, y); return q, -q - r
def skewed(x, y): q, r = plain(x, y); return q + r, r
def rounded(x, y): return cube(x / (1.732 * 25) - y / 75, y / 37.5)
def unit_wide(x, y): return cube(x - y / math.sqrt(3), 2 * y / math.sqrt(3))
def rhombuses(x, y): return round((x - 413.7) / 43.21 - y / 75.3), round(y / 37.65)
def bricks(x, y): return (x - y // 48 % 2 * 32) // 64, y // 48
def turned(x, y): return plain(0.96 * x - 0.28 * y, 0.28 * x + 0.96 * y)
def screen(x, y): return odd(x, y) if 0 <= x < 800 and 0 <= y < 600 else None
def torus(x, y): col, row = odd(x, y); return col % 20, row % 12
def from_zero(x, y): col, row = odd(x, y); return max(col, 0), max(row, 0)
def constant(x, y): return 0, 0
def nothing(x, y): return None
def crashes(x, y): return [plain(x, y)][int(abs(x)) // 5000]

def board(x, y):
    q, r = cube_xz(x - 960, y - 540)
    return (q, r) if max(abs(q), abs(r), abs(q + r)) <= 4 else None

def two_rows(x, y):
    col, row = even(x, y)
    return (col, row) if 0 <= col < 8 and 0 <= row < 2 else None

def around_zero(x, y):
    col, row = odd(x, y)
    return min(max(col, -5), 5), min(max(row, -3), 3)

if sys.argv[-1] == "serve":
    for line in sys.stdin:
        print(*centred(*map(float, line.split())))
"""


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    (tmp_path / "grid.py").write_text(CODE)
    monkeypatch.chdir(tmp_path)


def only(function, *flags, status=0):
    (check,) = document(f"hex --impl grid.py:{function}", FEW, *flags, status=status)["checks"]
    return check


def test_the_manual(tmp_path):
    assert run_page(ROOT / "docs/layouts.md", tmp_path)


@pytest.mark.parametrize(
    ("function", "flags"),
    [
        ("centred", "--size 25 --origin 400,300 --flip-y"),
        ("skewed", "--size 25 --axes -s,r"),
        ("rounded", "--tile 43.3x50"),
        ("unit_wide", "--tile 1x1.1547"),
        ("two_rows", "--size 25 --coords even-r --map 8x2 --off-map none"),
        ("board", "--size 25 --origin 960,540 --map-radius 4 --off-map none --axes q,s"),
        ("around_zero", "--size 25 --coords odd-r --map 11x7 --map-from -5,-3 --off-map clamp"),
    ],
)
def test_pasted_flags_give_the_same_check(function, flags):
    found, stated = only(function), only(function, flags)
    assert found["layout_detected"] is True
    assert found["layout_flags"] == flags.split()
    assert ("nearly --size 25" in found.get("layout_remark", "")) == (function == "rounded")
    assert ("layout_remark" in found) == (function == "rounded")
    assert ("bounds that are off by one" in " ".join(found["notes"])) == ("--map" in flags)
    assert "layout_detected" not in stated
    for key in ("layout", "command", "digest", "points"):
        assert found[key] == stated[key]


@pytest.mark.parametrize(
    ("function", "cause"), [("rhombuses", "axial-round"), ("bricks", "rectangular")]
)
def test_wrong_cells_fail_with_their_cause_alone(function, cause):
    check = only(function, status=1)
    assert [one["id"] for one in check["causes"]] == [cause]
    assert "only the likeliest" in check["layout_remark"]
    verify(without_program(check["breach"]["replay"]), status=1)


def test_a_constant_fails_and_claims_no_layout():
    check = only("constant", status=1)
    assert "layout_flags" not in check
    assert "same answer" in check["causes"][0]["message"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--impl grid.py:nothing", ["no cell at all", "Give --size"]),
        ("--impl grid.py:turned", ["no rows along x or y", "Give --size"]),
        ("--impl grid.py:screen", ["Give --map", "--size 25 --coords odd-r"]),
        ("--impl grid.py:from_zero", ["Give --map", "--size 25 --coords odd-r"]),
        ("--impl grid.py:torus", ["(0, 0) to (19, 11)", "--size 25 --coords odd-r\n"]),
        ("--impl grid.py:plain --off-map none", ["--off-map needs --map"]),
        ("--impl grid.py:plain --impl exact", ["needs a layout"]),
        ("--answers grid.py", ["needs a layout"]),
        ("--size 9 --axes q,-q", ["two of q, r and s"]),
        ("--size 9 --map-from 1,1", ["--map-from needs --map"]),
        ("--size 9 --map 5x5 --map-from 0.5,1", ["whole numbers"]),
        ("--size 9 --coords doubled --map 5x5 --map-from 0,1", ["even sum"]),
        ("--size 9 --map 5x5 --map-radius 2", ["cannot go together"]),
    ],
)
def test_refusals(flags, words):
    assert_refused(verify("hex", flags), *words)


def test_a_crash_keeps_its_status_and_spares_the_others():
    found = checks("hex --impl grid.py:crashes --impl grid.py:odd", FEW, status=3)
    crashed = found["grid.py:crashes"]
    assert "IndexError" in crashed["error"]["message"]
    assert "--size" not in crashed["command"]
    assert found["grid.py:odd"]["status"] == "pass"


def test_given_flags_are_held():
    assert only("torus", "--map 20x12")["map_cells"] == 240
    moved = only("centred", "--origin 400,310", status=1)
    assert moved["layout"]["origin"] == [400, 310]
    assert moved["causes"][0]["flags"] == ["--origin", "400,300"]


def test_each_subject_has_its_own_layout_and_shards_merge(tmp_path):
    command = shlex.quote(f"{sys.executable} -S grid.py serve")
    flags = f"hex --impl grid.py:odd --exec {command} {FEW}"
    whole = document(flags)["checks"]
    assert [" ".join(check["layout_flags"]) for check in whole] == [
        "--size 25 --coords odd-r",
        "--size 25 --origin 400,300 --flip-y",
    ]
    shards = [record(tmp_path / part, flags, f"--shard {part}/2") for part in "12"]
    assert document("merge", *shards)["checks"] == whole


def test_every_output_has_the_flags_and_the_caveat(tmp_path):
    done = verify("hex --impl grid.py:odd --junit j.xml --out run", FEW, status=0)
    (check,) = strict_json((tmp_path / "run/verify.json").read_text())["checks"]
    junit = ET.parse(tmp_path / "j.xml").find(".//system-out").text
    at_one_point = verify("hex --impl grid.py:odd --at 3,4", status=0).stdout
    for text in (done.stdout, junit, " ".join(check["notes"]), at_one_point):
        assert "--size 25 --coords odd-r" in text
        assert CAVEAT in text


@pytest.mark.parametrize(
    ("function", "stated", "advice"),
    [
        ("cube_xz", "--size 25", "--axes q,s"),
        ("skewed", "--size 25 --coords odd-r", "--coords axial --axes -s,r"),
        ("board", "--size 25", "--origin 960,540 --map-radius 4 --off-map none --axes q,s"),
    ],
)
def test_right_code_is_told_its_flags(function, stated, advice):
    (cause,) = only(function, stated, status=1)["causes"]
    assert (cause["id"], cause["flags"]) == ("coords", advice.split())
    assert cause["fix"].startswith("None")
    verify(without_program(cause["command"]), status=0)


def test_advice_for_code_does_without_a_log_that_it_would_fail(tmp_path):
    layout = "hex --size 25 --coords odd-r"
    (tmp_path / "log.csv").write_text(verify("vectors", layout, "--points 2000").stdout)
    code = checks(layout, "--answers log.csv --impl grid.py:even", status=1)["grid.py"]
    assert code["causes"][0]["command"].endswith("--impl grid.py:even --coords even-r")


@pytest.mark.parametrize(("grid", "is_one_cell"), [("8x8", True), ("8x60", False)])
def test_a_domain_with_one_answer_says_so(grid, is_one_cell, tmp_path):
    flags = f"hex --size 25 --impl grid.py:plain --grid {grid} --threads 1"
    assert ("so would a constant" in verify(flags, status=0).stdout) == is_one_cell
    shards = [record(tmp_path / part, flags, f"--shard {part}/3") for part in "123"]
    (merged,) = document("merge", *shards)["checks"]
    assert merged.get("only_answer") == ([0, 0] if is_one_cell else None)


@pytest.mark.parametrize("naming", ["--axes r,-s --flat", "--coords even-r --axes s,r --first 1"])
@pytest.mark.parametrize(
    ("bounds", "cells"), [("--map-radius 3", 37), ("--map 4x6 --map-from -2,7", 24)]
)
def test_the_battery_covers_maps_of_any_shape(naming, bounds, cells, tmp_path):
    layout = f"hex --size 25 {naming} {bounds} --off-map clamp"
    rows = verify("vectors", layout, "--points 4000", status=0).stdout.splitlines()[1:]
    assert len({tuple(row.split(",")[2:4]) for row in rows}) == cells
    verify(layout, "--impl exact", FEW, status=0)
