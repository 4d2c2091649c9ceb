"""--answers and --tiled on huge, endless and odd files, under a cap on memory and CPU time."""

import json
import os
import resource
import subprocess

import pytest
from program import VERIFY, assert_refused, started, verify
from tiled_maps import tmj, tmx

ANSWERS = "hex --size 32 --threads 1 --answers"
TILED = "hex --at 7,6 --impl exact --threads 1 --tiled"
BOTH = pytest.mark.parametrize("command", [ANSWERS, TILED], ids=["answers", "tiled"])

MIB = 1 << 20

# A sanitizer reserves terabytes of addresses, so with one only the time is capped.
SANITIZED = any(name in VERIFY.read_bytes() for name in (b"__asan_init", b"__tsan_init"))


def capped(*parts, memory=160 * MIB, **options):
    def set_limits():
        resource.setrlimit(resource.RLIMIT_CPU, (120, 120) if SANITIZED else (20, 20))
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))

    return verify(*parts, preexec_fn=set_limits, timeout=240, **options)


def capped_on_endless(command, start, line, **options):
    script = 'printf %s "$0"; exec yes "$1"'
    with started("sh", "-c", script, start, line, stdout=subprocess.PIPE) as writer, writer.stdout:
        return capped(command, "/dev/stdin", stdin=writer.stdout, **options)


@BOTH
def test_what_is_no_text_file(command, tmp_path):
    (tmp_path / "empty").touch()
    assert_refused(capped(command, tmp_path / "empty"), "it is empty")
    assert_refused(capped(command, tmp_path / "absent"), "absent", "No such file")
    assert_refused(capped(command, tmp_path), "Is a directory")
    assert_refused(capped(command, "/dev/zero"), "not text")
    assert_refused(capped(command, "/dev/urandom"), "/dev/urandom")


@pytest.mark.parametrize(
    ("command", "size", "limit"), [(ANSWERS, 1024 * MIB, "1 GiB"), (TILED, 256 * MIB, "256 MiB")]
)
def test_file_size(command, size, limit, tmp_path):
    with (tmp_path / "sparse").open("w") as file:
        file.truncate(size + 1)
    assert_refused(capped(command, tmp_path / "sparse"), f"limit of {limit}")


@pytest.mark.parametrize(
    ("command", "text"), [(ANSWERS, "0,0,0,0"), (TILED, tmx()), (TILED, tmj())]
)
def test_pipes(command, text):
    assert capped(command, "-", input=text).returncode == 0
    assert capped(command, "/dev/stdin", input=text).returncode == 0


@pytest.mark.parametrize(("command", "text"), [(ANSWERS, "0,0,0,0"), (TILED, tmj())])
def test_utf16_from_a_pipe_that_gives_one_byte_first(command, text, tmp_path):
    (tmp_path / "text").write_text(text, encoding="utf-16")
    script = "head -c 1 text; sleep 0.2; tail -c +2 text"
    with started("sh", "-c", script, cwd=tmp_path, stdout=subprocess.PIPE) as writer, writer.stdout:
        assert capped(command, "-", stdin=writer.stdout).returncode == 0


@pytest.mark.parametrize(
    ("command", "start", "line", "cause"),
    [
        (ANSWERS, "", "title", "lines 1 to 1001 hold neither"),
        (ANSWERS, "", "," * 100_000, "hold neither"),
        (ANSWERS, "0,0,0,0\n", "", "limit of 20,000,000 lines"),
        (ANSWERS, '0,0,0,0\n"', "y", "line 2: a quote is not closed within the limit"),
        (TILED, "", "", "not a Tiled map"),
    ],
    ids=lambda value: value[:20],
)
def test_endless_input(command, start, line, cause):
    assert_refused(capped_on_endless(command, start, line), cause)


@pytest.mark.parametrize(
    ("start", "line"),
    [("<map>", "<group>"), ("<map><!--", "y"), ('{"layers":', "["), ('{"layers":[', "{},")],
)
def test_an_endless_map(start, line):
    assert_refused(capped_on_endless(TILED, start, line, memory=700 * MIB), "limit of 256 MiB")


def test_a_pipe_has_the_size_limit_too():
    assert_refused(capped_on_endless(ANSWERS, "0,0,0,0\n", "# " + "y" * 9999), "limit of 1 GiB")


def test_line_length():
    longest = "0,0,0,0".ljust(MIB, ",")
    assert capped(ANSWERS, "-", input=f"x,y,col,row\n{longest}\n").returncode == 0
    done = capped(ANSWERS, "-", input=f"x,y,col,row\n{longest},\n")
    assert_refused(done, "line 2: it is longer than the limit of 1 MiB")


def test_a_million_rows():
    done = capped(ANSWERS, "- --json", input="0.5,32.25,0,1\n" * 1_000_000)
    assert json.loads(done.stdout)["checks"][0]["points"] == 1_000_000


@pytest.mark.parametrize(
    ("write", "shape", "memory"),
    [(tmx, "<data>{}</data>", 400 * MIB), (tmj, "[{}0]", 2000 * MIB)],
    ids=["xml", "json"],
)
def test_a_map_of_100_mb_opens(write, shape, memory):
    text = write(shape.format(("12, " * 25 + "\n") * 1_000_000))
    done = capped(TILED, "-", input=text, memory=memory)
    assert done.returncode == 0, done.stderr


def numbered(piece):
    return "".join(piece.format(number) for number in range(500_000))


# At these sizes, a cost that grew with the square would pass the caps many times over.
LARGE_MAPS = {
    "comment": lambda: tmx("<!--" + "y" * 30 * MIB + "-->"),
    "attribute": lambda: tmx(name="y" * 30 * MIB),
    "element names": lambda: tmx(numbered("<n{}/>")),
    "attribute names": lambda: tmx("<layer " + numbered('n{}="" ') + "/>"),
    "string": lambda: tmj(name="y" * 30 * MIB),
    "windows-1252": lambda: tmj('"' + "\xe9" * 10 * MIB + '"'),
    "keys": lambda: tmj("{" + numbered('"n{}":0,') + '"last":0}'),
    "objects": lambda: tmj("{}," * 500_000 + "{}"),
}


@pytest.mark.parametrize("shape", LARGE_MAPS)
def test_time_and_memory_grow_with_the_size(shape):
    done = capped(TILED, "-", input=LARGE_MAPS[shape](), encoding="cp1252", memory=400 * MIB)
    assert done.returncode == 0, done.stderr


def test_a_json_map_whose_tree_does_not_fit_is_refused():
    done = capped(TILED, "-", input=tmj("0," * 5_000_000 + "0"))
    if not SANITIZED:
        assert_refused(done, "not enough memory")


@pytest.mark.parametrize(
    ("write", "opener", "closer", "limit"), [(tmx, "<g>", "</g>", 1000), (tmj, "[", "]", 2048)]
)
def test_nesting(write, opener, closer, limit):
    def nested(depth):
        return capped(TILED, "-", input=write(opener * depth + closer * depth))

    assert nested(limit - 2).returncode == 0
    assert_refused(nested(limit), f"nested deeper than the limit of {limit}")


def test_entities_are_not_expanded():
    chain = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(60))
    text = tmx("&e60;", prolog=f'<!DOCTYPE map [<!ENTITY e0 "ha">{chain}]>')
    assert_refused(capped(TILED, "-", input=text), "line 2", "declares entities")


def test_nothing_is_fetched(tmp_path):
    trap = tmp_path / "trap"
    os.mkfifo(trap)  # with no writer, opening it would never return
    named = tmx(f'<tileset source="{trap}"/>', prolog=f'<!DOCTYPE map SYSTEM "{trap}">')
    assert capped(TILED, "-", input=named).returncode == 0
    declared = tmx("&trap;", prolog=f'<!DOCTYPE map [<!ENTITY trap SYSTEM "{trap}">]>')
    assert_refused(capped(TILED, "-", input=declared), "declares entities")
