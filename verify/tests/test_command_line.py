"""What a person sees: help, refusals, the table, colour and progress."""

import os
import pty
import re
import select

import pytest
from program import VERIFY, assert_refused, document, output, programs_first, started, verify, words

REFUSALS = {
    "--level slow": "--level",
    "--frobnicate": "--frobnicate",
    "frobnicate": "frobnicate",
    "hex": "--size",
    "hex --size": "--size",
    "hex --size --flat": "needs a value",
    "hex --size 32 extra": "extra",
    "hex --size 32 --grid 2x2 --grid 3x3": "twice",
    "hex --size 32 --tile 3x3": "--tile",
    "hex --size nan": "--size",
    "hex --size 1e999": "--size",
    "hex --size 32px": "32px",
    "hex --size -1": "--size",
    "hex --size 0.0001": "2^-10",
    "hex --tile 32x32 --side 32": "side",
    "hex --size 32 --origin 1e-40,0": "origin",
    "hex --size 32 --origin 1": "--origin",
    "hex --size 32 --flat --coords odd-r": "odd-r",
    "hex --size 32 --coords cube": "cube",
    "hex --size 32 --grid 0x5": "--grid",
    "hex --size 32 --grid 1.5x5": "--grid",
    "hex --size 32 --grid 99999999999x99999999999": "--grid",
    "hex --size 32 --grid 5x5 --step 1e38": "--grid",
    "hex --size 32 --grid 5x5 --at 0,0": "--at",
    "hex --size 32 --from 0,0": "--from",
    "hex --size 32 --ulps 5x5": "--around",
    "hex --size 32 --grid 5x5 --hostile": "--hostile",
    "hex --size 32 --impl nonesuch": "nonesuch",
    "hex --size 32 --threads 0": "--threads",
    "hex --size 32 --threads 100000": "--threads",
    "hex --size 32 --shard 3/2": "--shard",
    "hex --size 32 --shard 0/2": "--shard",
    "hex --size 32 --radius 3": "--radius",
    "circle --size 32": "--size",
    "circle --a 1,2": "--a",
    "circle --impl rough": "rough",
    "compare one": "two",
    "merge": "folders",
}


@pytest.mark.parametrize("command", REFUSALS)
def test_a_bad_argument_gets_one_line_that_names_it(command):
    done = verify(command)
    assert_refused(done, REFUSALS[command])
    assert done.stdout == ""


def test_numbers_are_read_as_people_mean_them():
    check = document("hex --size 010 --origin -1.5,+2 --grid 2X2 --from=-1e1,.5")["checks"][0]
    assert (check["layout"]["size"], check["layout"]["origin"]) == (10, [-1.5, 2])
    assert check["domain"]["from"] == [-10, 0.5]


def test_compiler_flags_may_begin_with_two_dashes(tmp_path):
    (tmp_path / "mine.c").write_text(
        "int hit(int a, int b, int c, int x, int y, int r) { return __STDC_VERSION__ == 199901; }"
    )
    assert document("circle --at 0,0 --cflags --std=c99 --impl", tmp_path / "mine.c")["passed"]


def test_a_later_convention_replaces_an_earlier_one_with_a_notice():
    done = verify("hex --size 32 --coords odd-r --at 1,32 --coords even-r")
    assert "the answer is (1, 1)" in done.stdout
    assert "--coords even-r replaces the earlier odd-r" in done.stderr


def test_a_tolerance_that_nothing_uses_gets_a_notice():
    assert "judged by its promise" in verify("circle --at 0,0 --tolerance 0").stderr


def commands():
    return ["", *re.findall(r"^  hexhit-verify ([a-z]+) ", verify("--help").stdout, re.MULTILINE)]


@pytest.mark.slow
@pytest.mark.parametrize("command", sorted(set(commands())))
def test_the_examples_in_help_run(command, tmp_path):
    done = verify(command, "--help")
    assert done.returncode == 0
    examples = done.stdout.partition("Examples:\n")[2].splitlines()
    assert examples
    for folder in (tmp_path, tmp_path / "game"):
        folder.mkdir(exist_ok=True)
        (folder / "hexhit.ini").write_text("[one]\nkernel = circle\nimpl = exact\npoints = 999\n")
    for example in examples:
        if not re.search(r"--impl \S+\.|--exec|--tiled", example):  # those need a user's file
            output("sh", "-c", example, cwd=tmp_path, env={"PATH": programs_first()["PATH"]})


def test_the_table_is_aligned_and_the_worst_point_replays():
    shown = verify("hex --size 32 --coords odd-r --grid 1920x1080").stdout
    heading, rough = (
        next(line for line in shown.splitlines() if line.lstrip().startswith(start))
        for start in ("implementation", "rough")
    )
    assert re.fullmatch(r" *rough +172,653 +8\.33% +[\d.]+ +\d+ +specimen", rough)
    assert heading.index("wrong") + len("wrong") == rough.index("172,653") + len("172,653")
    assert "\x1b" not in shown
    replay = re.search(r"replay: (.*)", shown)[1]
    assert "wrong by" in output("sh", "-c", replay)


def test_list_gives_each_implementation_with_its_promise():
    shown = verify("list").stdout
    for name in ("cube-round", "triangle-rem", "exact-neon", "exact-avx512", "simd-sse2"):
        assert name in shown
    assert "never wrong" in shown


def on_terminal(command, until, **environment):
    """What the terminal receives, up to the first match."""
    reader, writer = pty.openpty()
    shown = ""
    with started(
        VERIFY, *words([command]), stdout=writer, stderr=writer, env=environment
    ) as process:
        while not re.search(until, shown) and select.select([reader], [], [], 60)[0]:
            shown += os.read(reader, 4096).decode()
        process.kill()
    os.close(reader)
    os.close(writer)
    assert re.search(until, shown), shown
    return shown


def test_a_terminal_gets_colour_unless_it_is_declined():
    assert "\x1b[32mPASSED" in on_terminal("circle --grid 9x9", "PASSED", TERM="xterm")
    assert "\x1b" not in on_terminal("circle --grid 9x9", "PASSED", TERM="xterm", NO_COLOR="1")


def test_a_terminal_gets_progress_with_the_time_left():
    on_terminal("hex --size 32 --grid 1000000x1000000", r"\[[#.]+\] +\d+% +\d+:\d\d:\d\d left")
