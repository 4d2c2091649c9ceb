"""Java files are judged as they stand. A build takes a second or two, so runs are shared."""

import shutil

import pytest
from program import output
from user_code import CIRCLE, HEX, SUBJECTS, error_of, impl, names_in, run, save
from virtual_machines import (
    SWEPT,
    assert_all_correct,
    assert_blamed,
    expression,
    scratch_environment,
)

GRID, SHAPE = SUBJECTS / "java/game/hex/Grid.java", SUBJECTS / "java/game/shapes/Circle.java"

pytestmark = pytest.mark.slow
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="no JDK is installed")


@needs_java
def test_a_method_that_takes_a_point():
    assert_all_correct(HEX, impl(GRID, "locate"))


@needs_java
def test_other_pickers():
    sized = expression(GRID, "withSize(new Vector(x, y), 32)")
    assert_all_correct(f"{HEX} --input f64", impl(GRID, "fromPoint"), impl(GRID, "cube"), sized)


@needs_java
def test_circles_whose_engine_is_missing():
    assert_all_correct(CIRCLE, impl(SHAPE, "Circle.overlaps"))
    (pixels,) = run("circle --points 2000", *impl(SHAPE, "pixels"))
    assert "new java.awt.Point((int)ax, (int)ay), (int)ar" in pixels["expression"]


@needs_java
def test_moving_circles_without_a_constructor():
    assert_all_correct(SWEPT, impl(SHAPE))


MISDEEDS = """\ufeffpublic class Named {
    static Object bad(int deed, float x, float y) throws Exception {
        if (100 * y + x < 8050) return null;
        System.out.println("farewell");
        if (deed == 0) throw new java.io.IOException("off the map");
        if (deed == 1) System.exit(7);
        while (deed == 2) Thread.onSpinWait();
        if (deed == 3) {
            var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            ((sun.misc.Unsafe)field.get(null)).putInt(8, 0);
        }
        try { return deed == 4 ? broken() : new double[] {0.5, 1}; }
        catch (Throwable any) { return null; }
    }
    static int[] broken() { return Engine.cell(); }
}"""


@needs_java
def test_misdeeds_leave_nothing_behind(tmp_path):
    said = [
        ["threw java.io.IOException: off the map", "at Named.bad(é.java:5)"],
        ["exited with status 7", "farewell"],
        ["no progress in 3 s"],
        ["Aborted"],
        ["does not compile", "é.java:16", "Engine"],
        ["answered [0.5, 1.0]"],
    ]
    assert_blamed(save(tmp_path, "é.java", MISDEEDS), "bad({}, x, y)", said)


@needs_java
def test_what_cannot_be_called(tmp_path):
    typo = save(tmp_path, "Typo.java", "class Typo {\n  int[] pick(int x, int y) { return z; }\n}")
    subjects = [*impl(GRID, "withSize"), *impl(typo), *expression(GRID, "absent(x, y)")]
    sized, mistyped, absent = (check["error"]["message"] for check in run(HEX, *subjects, status=3))
    assert "--expr 'Grid.withSize(new game.shapes.Vector(x, y), 32)'" in sized
    assert f"{typo}:2: error: cannot find symbol" in mistyped
    assert "in the expression: cannot find symbol" in absent


@needs_java
def test_a_field_that_is_left_out_still_hides_another(tmp_path):
    text = """class Base { double scale = 2; }
    class Board extends Base {
        double rim = 1, scale = Engine.width();
        double half = scale / 2;
        double[] pick(double x, double y) { return new double[] {x * scale * 4, y * 4}; }
    }"""
    message = error_of(HEX, *impl(save(tmp_path, "Board.java", text), "Board.pick"))["message"]
    assert "Engine" in message


@needs_java
def test_a_class_path(tmp_path):
    classes, vector = tmp_path / "my classes", SHAPE.with_name("Vector.java")
    output("javac", "-J-XX:TieredStopAtLevel=1", "-g", "-d", classes, vector)
    alone = save(tmp_path, "Grid.java", GRID.read_text())
    assert_all_correct(HEX, impl(alone, "locate"), [f"--cflags \"-cp '{classes}'\""])
    assert names_in(tmp_path) == ["Grid.java", "my classes"]


def test_a_missing_jdk_is_named(tmp_path):
    env = scratch_environment(tmp_path, JAVA="absent-java")
    assert "default-jdk-headless" in error_of(HEX, *impl(GRID), env=env)["message"]
