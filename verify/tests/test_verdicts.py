"""A pass means that the code is right, and says how much was checked."""

import json
from pathlib import Path

import pytest
from program import assert_refused, document, verify, without_program

SUBJECTS = Path(__file__).parent / "subjects"
MAP = "hex --size 32 --coords odd-r --corner 0,0 --map 20x12"
FAR = "hex --size 4 --origin 500000,5000000 --cflags -DSIZE=4.0"


def picker(name):
    return "--impl", Path(f"{SUBJECTS}/pickers.c:{name}")


def hit_test(name):
    return "--impl", Path(f"{SUBJECTS}/hit_tests.c:{name}")


def only(*parts, status):
    (check,) = document(*parts, status=status)["checks"]
    return check


def ids(check):
    return [cause["id"] for cause in check["causes"]]


def written(tmp_path, text):
    (tmp_path / "mine.c").write_text(f'#include "{SUBJECTS}/pickers.c"\n{text}\n')
    return "--impl", tmp_path / "mine.c"


@pytest.mark.parametrize("points", [64, 65, 1000, 3300])
@pytest.mark.parametrize("name", ["always", "never", "drops_small", "outlines_only", "same_centre"])
def test_a_short_battery_holds_clear_cases(name, points):
    assert only(f"circle --points {points}", *hit_test(name), status=1)["beyond"] > 0


def test_small_circles_are_not_excused():
    at = "circle --a 0,0,0.005 --radius 0.003 --at 0.001,0"
    assert only(at, *hit_test("drops_small"), status=1)["answer"]["want"] is True
    only("circle", *hit_test("drops_small"), status=1)


def test_map_coordinates_excuse_no_cell():
    at = only(FAR, "--at 500000,5000005", *picker("far_next_column"), status=1)
    assert at["answer"]["want"] == [0, 1]
    assert only(FAR, *picker("far_next_column"), status=1)["beyond"] > 900000
    assert ids(only(FAR, *picker("far_shifted"), status=1)) == ["origin"]
    only(FAR, *picker("far_right"), status=0)


def test_float_code_that_is_taken_too_far_out_is_told_why(tmp_path):
    code = "PICKER(pick) { right((float)(x / 3) * 3.0, (float)(y / 3) * 3.0, col, row); }"
    small = ["hex --size 0.01 --cflags -DSIZE=0.01", *written(tmp_path, code)]
    only(*small, status=0)
    (cause,) = only(*small, "--range 65536", status=1)["causes"]
    assert (cause["id"], "flags" in cause) == ("precision", False)
    assert "floats are too coarse" in cause["message"]


def test_no_cause_suggests_a_tolerance_above_the_cap(tmp_path):
    far = "hex --size 0.01 --range 65536 --cflags -DSIZE=0.01"
    (cause,) = only(far, *picker("jumps_far_out"), status=1)["causes"]
    assert (cause["id"], "flags" in cause) == ("unknown", False)
    for command in (
        ["circle --tolerance 0", *hit_test("float_squares")],
        ["circle", *hit_test("fixed_16_16")],
    ):
        for cause in only(*command, status=1)["causes"]:
            assert "--tolerance" not in cause.get("flags", [])


def test_a_circle_hits_itself_far_from_zero(tmp_path):
    (tmp_path / "log.csv").write_text("500000,5000000,2,500000,5000000,2,0\n")
    assert only("circle --answers", tmp_path / "log.csv", status=1)["breach"]["allowed"] == 4 / 32


@pytest.mark.parametrize("size", ["0.01", "0.3", "7.0", "10000.0", "1000000.0"])
def test_the_default_battery_holds_the_cells_around_the_origin(size):
    check = only(f"hex --size {size} --cflags -DSIZE={size}", *picker("right"), status=0)
    assert min(map(abs, check["extent"])) >= 16 * float(size)
    assert f"to {check['extent'][2]:.8g}," in check["notes"][1]


def test_one_bad_cell_on_a_map_fails():
    big = "hex --size 32 --coords odd-r --corner 0,0 --map 100x100"
    check = only(big, "--cflags '-DCOLS=100 -DROWS=100'", *picker("one_bad_cell"), status=1)
    assert (check["breach"]["want"], check["cells_visited"]) == ([99, 83], 10000)


@pytest.mark.parametrize(
    ("cells", "visited", "words"),
    [("500x500", 250000, "every cell"), ("1024x1024", 262144, "(25%)")],
)
def test_the_run_says_how_much_of_the_map_it_visited(cells, visited, words):
    check = only(f"hex --size 32 --map {cells}", *picker("right"), status=0)
    assert check["cells_visited"] == visited
    assert words in " ".join(check["notes"])


@pytest.mark.parametrize(
    ("name", "passes_under", "habit"),
    [
        ("bounded", {"any", "none"}, "answers no cell of the map"),
        ("clamps", {"any", "clamp"}, "clamps to the rim"),
        ("wraps", {"any"}, "answers a cell elsewhere on the map"),
    ],
)
def test_what_is_due_off_the_map(name, passes_under, habit):
    short = f"{MAP} --points 20000"  # still visits every cell
    assert habit in verify(short, *picker(name)).stdout
    for rule in ("any", "none", "clamp"):
        check = only(
            short, f"--off-map {rule}", *picker(name), status=int(rule not in passes_under)
        )
        assert ids(check) == ([] if rule in passes_under else ["bounds"])
        assert (check["skipped"] > 0) == (rule == "any")
        for cause in check["causes"]:
            assert verify(without_program(cause["command"])).returncode == 0
            assert verify(without_program(cause["example"]["replay"])).returncode == 1


@pytest.mark.parametrize("rule", ["any", "none", "clamp"])
@pytest.mark.parametrize(
    "layout", ["--coords axial", "--coords doubled --flat --swap", "--coords even-q --first 1"]
)
def test_true_answers_pass_on_any_map(layout, rule, tmp_path):
    stated = f"hex --tile 32x32 {layout} --map 7x4 --off-map {rule}"
    (tmp_path / "true.csv").write_text(verify("vectors", stated, "--points 9000").stdout)
    strict = "--tolerance 0 --strict-ties --impl exact --answers"
    recorded, exact = document(stated, strict, tmp_path / "true.csv")["checks"]
    assert recorded["digest"] == exact["digest"]


def test_cells_may_count_from_one():
    only(MAP, "--points 20000", *picker("counts_from_one"), status=1)
    only(MAP, "--points 20000 --first 1 --off-map none", *picker("counts_from_one"), status=0)


def test_off_map_needs_a_map():
    assert_refused(verify("hex --size 32 --off-map none"), "--map")
    assert_refused(verify(MAP, "--off-map wrap"), "any, none and clamp")


def test_a_passing_row_shows_nothing_as_wrong():
    check = only("circle", *hit_test("float_squares"), status=0)
    printed = verify("circle", *hit_test("float_squares")).stdout
    (row,) = [line.split() for line in printed.splitlines() if " pass" in line]
    assert row[1] == "0"
    assert f"{check['wrong']:,} within rounding, up to {check['max_depth']:.3g} deep" in printed
    assert "replay" not in printed


def test_a_domain_on_which_nothing_could_fail_says_so():
    window = "circle --ulps 8x8 --around 54,72"
    assert "nothing could have failed" in verify(window, *hit_test("always")).stdout
    assert only("circle --grid 8x8", *hit_test("always"), status=0)["decisive"]
    assert not only("hex --size 32 --tolerance 40", *picker("right"), status=0)["decisive"]


def test_code_that_is_wrong_only_off_the_screen_is_told(tmp_path):
    for condition, is_told in [("x < 0", True), ("x < 5", False)]:
        code = f"PICKER(pick) {{ right(x, y, col, row), *col += {condition}; }}"
        printed = verify("hex --size 32", *written(tmp_path, code)).stdout
        assert ("positive screen" in printed) == is_told


def test_the_gate_has_one_row_for_each_implementation(tmp_path):
    def rows(*parts):
        return [line.split()[1] for line in verify(*parts).stdout.splitlines() if " pass" in line]

    assert [name for name in rows("--level quick") if "exact" in name] == ["exact"] * 5
    assert "exact-scalar" in rows("--level quick --verbose")


def test_battery_1_gives_the_released_digests():
    for command, digest in json.loads(
        (SUBJECTS.parent / "released/digests.json").read_text()
    ).items():
        assert only(command, "--battery 1 --impl exact", status=0)["digest"] == digest, command


def test_the_rim_excuses_no_far_cell():
    log = "hex --size 32 --coords odd-r --corner 0,0 --map 20x12 --tolerance 0.5 --answers -"
    assert document(log, input="0.4,32,15,9", status=1)["checks"][0]["max_depth"] > 900
    assert document(log, input="0.4,32,-1,0")["passed"]


@pytest.mark.parametrize(
    "layout", ["--size 32 --origin 1e18,1e18", "--size 0.001 --origin 1e13,1e13 --input f64"]
)
def test_only_a_hostile_battery_has_nan(layout):
    assert "nan" not in verify("vectors hex --points 20000", layout, status=0).stdout


def test_points_that_have_no_cell_decide_nothing():
    assert not document("hex --size 32 --answers -", input="1e30,0,none,none")["checks"][0][
        "decisive"
    ]
