"""`hexhit-verify run`: many checks in one result, their paths, and known failures."""

import json
from xml.etree import ElementTree

import pytest
from program import document, execute, programs_first, verify
from tiled_maps import tmx

# On this grid 12 points touch: 11 lie inside, and one on the rim.
ROW = "kernel = circle\na = 0,0,10\nradius = 1\ngrid = 20x1\n"
NEVER = "exec = sed s/.*/0/\n"
ALWAYS = "exec = sed s/.*/1/\n"
EXACT = f"[exact]\n{ROW}impl = exact\n"


def run(folder, text, status):
    """Returns what was printed, verify.json, and the JUnit cases by name."""
    (folder / "hexhit.ini").write_text(text)
    done = verify("run --out run --junit run.xml", cwd=folder, status=status)
    cases = list(ElementTree.parse(folder / "run.xml").iter("testcase"))
    by_name = {case.get("name"): case for case in cases}
    assert len(by_name) == len(cases)
    return done.stdout + done.stderr, json.loads((folder / "run/verify.json").read_text()), by_name


@pytest.mark.parametrize(
    ("known", "status", "element", "note"),
    [
        (7, "fail", "failure", "It has 8 failures, which is more than known-failures = 7 allows."),
        (8, "pass", "system-out", "It has 8 failures, as known-failures = 8 allows."),
        (9, "pass", "system-out", "fewer than known-failures = 9 allows. You can lower it to 8."),
        (20, "pass", "system-out", "That allows every point"),
    ],
)
def test_every_output_agrees_on_known_failures(known, status, element, note, tmp_path):
    passes = status == "pass"
    printed, result, cases = run(tmp_path, f"[a]\n{ROW}{ALWAYS}known-failures={known}", 1 - passes)
    (check,) = result["checks"]
    assert (result["passed"], check["status"], check["beyond"]) == (passes, status, 8)
    assert check["known_failures"] == known
    assert check["breach"]
    (child,) = cases["a"]
    assert child.tag == element
    assert all(note in text for text in (printed, check["notes"][-1], child.text))
    assert ("pass: 8 known failures" in printed) == passes
    assert printed.endswith("PASSED, with known failures in 1 check\n") == passes
    verify("compare run run", cwd=tmp_path, status=0)


def test_strict_ties_count_as_failures(tmp_path):
    strict = f"{ROW}{NEVER}strict-ties = true\nknown-failures"
    _, result, _ = run(tmp_path, f"[a]\n{strict} = 11\n[b]\n{strict} = 12", 1)
    found = [(check["status"], check["beyond"], check["ties_other"]) for check in result["checks"]]
    assert found == [("fail", 11, 1), ("pass", 11, 1)]


def test_a_stored_pass_must_be_within_its_known_failures(tmp_path):
    _, result, _ = run(tmp_path, f"[a]\n{ROW}{ALWAYS}known-failures = 8", 0)
    result["checks"][0]["known_failures"] = 7
    (tmp_path / "edited.json").write_text(json.dumps(result))
    assert "damaged" in verify("compare run edited.json", cwd=tmp_path, status=2).stderr


def test_broken_code_is_not_excused_and_stops_nothing(tmp_path):
    text = f"[a <b>]\n{ROW}exec = exit 5\nknown-failures = 99\n"
    text += f"[b]\n{ROW}{NEVER}[c]\n{ROW}{NEVER}{EXACT}"
    printed, result, cases = run(tmp_path, text, 3)
    found = [(check["name"], check["status"]) for check in result["checks"]]
    assert found == [("a <b>", "error"), ("b", "fail"), ("c", "fail"), ("exact", "pass")]
    tags = {name: [child.tag for child in case] for name, case in cases.items()}
    assert tags == {"a <b>": ["error"], "b": ["failure"], "c": ["failure"], "exact": []}
    assert all(f"[{name}] circle sed s/.*/0/ fails" in printed for name in "bc")
    assert len(list((tmp_path / "run/plots").iterdir())) == 4


def test_sections_that_check_nothing_are_the_gravest(tmp_path):
    (tmp_path / "whole.c").write_text(
        "int hit(int ax, int ay, int ar, int bx, int by, int br) { return 0; }"
    )
    text = f"[a]\n{ROW}step = 0.5\nimpl = whole.c\n[b]\n{ROW}input = f64\nimpl = fixed\n{EXACT}"
    printed, result, cases = run(tmp_path, text, 2)
    assert not result["passed"]
    assert [check["status"] for check in result["checks"]] == ["skip", "pass"]
    for place in (printed, result["error"], cases["hexhit-verify"][0].text):
        assert "hexhit.ini:1: [a]: whole.c takes integers" in place
        assert "[b]: nothing was checked" in place


def test_several_implementations_share_a_name(tmp_path):
    _, result, cases = run(tmp_path, f"[a]\n{ROW}impl = exact\n{ALWAYS}known-failures = 8", 0)
    assert [check.get("known_failures") for check in result["checks"]] == [None, 8]
    assert list(cases) == ["a: exact", "a: sed s/.*/1/"]


def test_compare_keeps_sections_apart(tmp_path):
    """The two have one domain and one `impl`, since a long command's name is cut short."""
    same = f"{ROW}exec = : {'.' * 40}; sed"
    text = f"[a]\n{same} s/.*/0/\n[b]\n{same} s/.*/1/\n"
    run(tmp_path, text, 1)
    assert "Equal: 2 checks" in verify("compare run run", cwd=tmp_path, status=0).stdout
    (tmp_path / "run").rename(tmp_path / "before")
    run(tmp_path, text.replace("s/.*/0/", "s/.*/1/"), 1)
    printed = verify("compare before run", cwd=tmp_path, status=1).stdout
    assert printed.startswith("[a] circle")
    assert "[b]" not in printed


def test_paths_are_relative_to_the_file_and_replays_work_from_here(tmp_path):
    game = tmp_path / "my game"
    (game / "include").mkdir(parents=True)
    (game / "include/answer.h").write_text("int answer(void);")
    (game / "answer.c").write_text("int answer(void) { return 1; }")
    (game / "hit.c").write_text(
        "#include <answer.h>\n"
        "int hit(float ax, float ay, float ar, float bx, float by, float br) { return answer(); }"
    )
    (game / "include/always.sed").write_text("s/.*/1/")
    (game / "log.csv").write_text("ax,ay,ar,bx,by,br,hit\n0,0,1,9,0,1,1\n")
    (game / "level.tmx").write_text(tmx())
    (game / "hexhit.ini").write_text(
        f"[c]\n{ROW}impl = hit.c\ncflags = -Iinclude answer.c\n"
        f"[exec]\n{ROW}exec = sed -f always.sed\ndirectory = include\n"
        "[log]\nkernel = circle\nanswers = log.csv\nimpl = exact\n"
        "[map]\nkernel = hex\ntiled = level.tmx\npoints = 64\nimpl = exact\n"
    )
    there = document("run", cwd=game, status=1)["checks"]
    here = document("run 'my game/hexhit.ini' --out run", cwd=tmp_path, status=1)["checks"]
    assert (tmp_path / "run/plots/0.json").exists()
    assert [check["status"] for check in here] == ["fail", "fail", "fail", "pass", "pass"]
    for check, other in zip(here, there, strict=True):
        assert all(check.get(key) == other.get(key) for key in ("impl", "digest", "fingerprint"))
        failed = check["name"] != "map"  # the log fails beside the built-in too
        for command in [
            check["command"],
            *([check["breach"]["replay"]] if check["breach"] else []),
        ]:
            execute("sh", "-c", command, cwd=tmp_path, env=programs_first(), status=int(failed))


def test_an_expression_belongs_to_the_file_of_its_section(tmp_path):
    (tmp_path / "near.c").write_text("int Near(double x, double reach) { return x <= reach; }")
    file, right, wrong = "impl = near.c\n", "expr = Near(bx, 11) # mine\n", "expr = Near(bx, 13)\n"
    text = f"[a]\n{right}{ROW}{file}[b]\n{file}{ROW}{NEVER}{right}"
    _, result, _ = run(tmp_path, f"{text}[c]\n{ROW}{file}{wrong}{file}{right}", 1)
    found = [(check["name"], check["beyond"]) for check in result["checks"]]
    assert found == [("a", 0), ("b", 0), ("b", 11), ("c", 2), ("c", 0)]


def test_a_layout_is_found_and_a_convention_is_told_by_name(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/grid.c").write_text(
        "#include <math.h>\n"
        "void pick(double x, double y, int *col, int *row) {\n"
        "    double q = (x / sqrt(3) - y / 3) / 24, r = y / 36, s = -q - r;\n"
        "    double dq = fabs(round(q) - q), dr = fabs(round(r) - r), ds = fabs(round(s) - s);\n"
        "    *col = dq > dr && dq > ds ? -round(r) - round(s) : round(q);\n"
        "    *row = dr >= dq && dr > ds ? -round(q) - round(s) : round(r);\n}\n"
    )
    keys = "kernel = hex\nimpl = grid.c\npoints = 2000\n"
    (tmp_path / "game/a.ini").write_text(f"[a]\n{keys}[b]\n{keys}size = 24\ncoords = odd-r")
    printed = verify("run game/a.ini --out run", cwd=tmp_path, status=1).stdout
    found, told = json.loads((tmp_path / "run/verify.json").read_text())["checks"]
    assert (found["name"], found["layout_flags"]) == ("a", ["--size", "24"])
    assert "[b] hex grid.c fails" in printed
    for command in (found["command"], told["causes"][0]["command"]):
        execute("sh", "-c", command, cwd=tmp_path, env=programs_first(), status=0)
