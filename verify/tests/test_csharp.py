"""C# files are judged as they stand: on .NET if `dotnet` is found, and else on Mono."""

import shutil

import pytest
from user_code import CIRCLE, HEX, SUBJECTS, error_of, impl, run, save
from virtual_machines import (
    SWEPT,
    assert_all_correct,
    assert_blamed,
    expression,
    scratch_environment,
)

SHAPES, BOARD = SUBJECTS / "csharp/Shapes.cs", SUBJECTS / "csharp/unity/Board.cs"

pytestmark = pytest.mark.slow
needs_csharp = pytest.mark.skipif(
    not shutil.which("mcs") and not shutil.which("dotnet"), reason="no C# compiler is installed"
)


@needs_csharp
def test_a_unity_script_with_its_neighbours():
    assert_all_correct(HEX, impl(BOARD, "OnGround"))


@needs_csharp
def test_pickers():
    named = [impl(SHAPES, name) for name in ("Grid.Locate", "RowFirst", "TryPick")]
    assert_all_correct(f"{HEX} --input f64", *named, expression(SHAPES, "WithSize(x, y, 32)"))


@needs_csharp
def test_circles():
    named = [impl(SHAPES, name) for name in ("Intersects", "Touches", "Diameters")]
    assert_all_correct(CIRCLE, *named)


@needs_csharp
def test_moving_circles():
    assert_all_correct(SWEPT, impl(SHAPES, "Swept"))


@needs_csharp
def test_no_value_of_the_engine_is_made_up():
    calls = [
        "new Board().WithSetSize(new Vector2(x, y))",
        "new Board().FromOrigin(new Vector3(x, 0, y))",
        "new Board { size = 32 }.WithSetSize(new Vector2(x, y))",
    ]
    subjects = [word for call in calls for word in expression(BOARD, call)]
    unset, placed, given = run(HEX, *subjects, status=3)
    assert "It reads Board.size, which only Unity would set" in unset["error"]["message"]
    assert f"{BOARD}:11: error CS0103" in placed["error"]["message"]
    assert given["status"] == "pass"


@needs_csharp
def test_only_the_neighbours_that_are_needed_are_taken(tmp_path):
    save(tmp_path, "Part.cs", "partial class A { static float Sum(float a, float b) => a + b; }")
    save(tmp_path, "More.cs", "static class M { public static float Sq(this float a) => a * a; }")
    save(tmp_path, "Old.cs", "class A { it never compiled")
    (tmp_path / "Gone.cs").symlink_to("nowhere")
    (tmp_path / "A.cs").write_text(
        "partial class A { static bool hit(float ax, float ay, float ar, float bx, float by, "
        "float br) => (ax - bx).Sq() + (ay - by).Sq() <= Sum(ar, br).Sq(); }",
        encoding="utf-16",
    )
    assert_all_correct(CIRCLE, impl(tmp_path / "A.cs"))


# From Unity's Scripting Reference.
DOCUMENTED = [
    "Mathf.Round(10.5f) == 10 && Mathf.Round(11.5f) == 12 && Mathf.Round(-10.5f) == -10",
    "Mathf.RoundToInt(10.5f) == 10 && Mathf.RoundToInt(-11.5f) == -12",
    "Mathf.RoundToInt(10.7f) == 11 && Mathf.RoundToInt(-10.2f) == -10",
    "Mathf.FloorToInt(-10.2f) == -11 && Mathf.CeilToInt(-10.7f) == -10",
    "Mathf.Sign(0) == 1 && Mathf.Repeat(-1, 2.5f) == 1.5f",
    "new Vector2(0, 9e-6f) == Vector2.zero && new Vector2(0, 11e-6f) != Vector2.zero",
    "new Vector3(0, 0, 9e-6f) == Vector3.zero && !new Vector3(0, 0, 9e-6f).Equals(Vector3.zero)",
    "new Vector2(9e-6f, 0).normalized.x == 0 && new Vector3(0, 0, 2e-5f).normalized.z > 0.99f",
    "Vector2Int.RoundToInt(new Vector2(0.5f, 1.5f)) == new Vector2Int(0, 2)",
    "Vector3Int.FloorToInt(new Vector3(-0.5f, 0.5f, 2)) == new Vector3Int(-1, 0, 2)",
    "((Vector2)new Vector3(1, 2, 3)).y == 2 && Vector3.Distance(Vector3.zero, Vector2.up) == 1",
]


@needs_csharp
def test_the_stand_ins_round_as_documented_and_yield_to_the_users_own(tmp_path):
    claims = "".join(
        f'if (!({claim})) throw new System.Exception("{claim}");\n'
        for claim in [*DOCUMENTED, "Debug.IsMine"]
    )
    own = save(tmp_path, "else/Own.cs", "class Debug { public const bool IsMine = true; }")
    text = f"using UnityEngine; class Rules {{ static bool Hold() {{ {claims} return true; }} }}"
    call = "Hold() && Vector2.Distance(new Vector2(ax, ay), new Vector2(bx, by)) <= ar + br"
    assert_all_correct(CIRCLE, expression(save(tmp_path, "a.cs", text), call), ["--cflags", own])


MISDEEDS = """\ufeffclass Named {\r
    static unsafe object Bad(int deed, float x, float y) {\r
        if (100 * y + x < 8050) return null;\r
        Console.WriteLine("farewell");\r
        if (deed == 0) throw new InvalidOperationException("off the map");\r
        if (deed == 1) Environment.Exit(7);\r
        while (deed == 2) {}\r
        if (deed == 3) abort();\r
        return (0.5, 1);\r
    }\r
    [System.Runtime.InteropServices.DllImport("libc")] static extern void abort();\r
}"""


@needs_csharp
def test_misdeeds_leave_nothing_behind(tmp_path):
    said = [
        ["threw System.InvalidOperationException: off the map", "at Named.Bad(é.cs:"],
        ["exited with status 7", "farewell"],
        ["no progress in 3 s"],
        ["Aborted"],
        ["answered (0.5, 1)"],
    ]
    assert_blamed(save(tmp_path, "é.cs", MISDEEDS), "Bad({}, x, y)", said)


@needs_csharp
def test_what_cannot_be_called(tmp_path):
    typo = save(tmp_path, "Typo.cs", "class Typo {\n  int[] Pick(int x, int y) { return z; }\n}")
    subjects = [*impl(SHAPES, "WithSize"), *impl(typo, "Pick"), *expression(SHAPES, "Absent(x)")]
    found = run("hex --size 2.5 --points 100", *subjects, status=3)
    sized, mistyped, absent = (check["error"]["message"] for check in found)
    assert "--expr 'Grid.WithSize(x, y, 2.5f)'" in sized
    assert f"{typo}:2: error CS0103" in mistyped
    assert "in the expression: error CS0103" in absent


@needs_csharp
def test_a_field_that_is_left_out_still_hides_another(tmp_path):
    text = """class Base { protected static float scale = 2; }
    class Board : Base {
        new static float scale = Engine.Width;
        float half = scale / 2;
        float[] Pick(float x, float y) => new[] { x * scale * 4, y * 4 };
    }"""
    message = error_of(HEX, *impl(save(tmp_path, "Board.cs", text), "Pick"))["message"]
    assert "Engine" in message


def test_a_missing_compiler_is_named(tmp_path):
    env = scratch_environment(tmp_path, MCS="absent-mcs")
    assert "mono-mcs" in error_of(HEX, *impl(SHAPES), env=env)["message"]
