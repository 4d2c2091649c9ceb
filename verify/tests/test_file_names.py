"""Names that are not UTF-8, or hold control characters, are checked and replayed."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

import pytest
from program import CC, VERIFY, checks, execute, programs_first
from tiled_maps import tmx
from user_code import HEX, case, environment, error_of, impl, save

LATIN = os.fsdecode(b"caf\xe9")
AWKWARD = os.fsdecode(b"-\xff7 '\"\\n%s$HOME!?\t\x1b\n\xc3\xa9\xed\xa0\x80")
PLACES = pytest.mark.parametrize(
    ("folder", "stem"),
    [("plain", LATIN), (f"{LATIN}/src", "plain"), (AWKWARD, AWKWARD)],
    ids=["name", "folder", "awkward"],
)

# Each answers (77, 88) everywhere, and all but the script take the 77 from the file beside them.
C = '#include "near.h"\nvoid pick(float x, float y, int *c, int *r) { *c = COL; *r = 88; }\n'
BATCH = """#include "near.h"
void pick_batch(unsigned long n, float *x, float *y, int *c, int *r) {
    while (n--) { c[n] = COL; r[n] = 88; }
}"""
CODE = {
    ".c": C,
    ".cpp": C,
    ".so": BATCH,
    ".js": "function pick() { return [77, 88]; }",
    ".cjs": 'exports.pick = () => [require("./near.cjs"), 88];',
    ".mjs": 'import col from "./near.mjs"; const pick = () => [col, 88];',
    ".py": "from near import COL\ndef pick(x, y): return COL, 88",
}
NEAR = {
    "near.h": "#define COL 77",
    "near.cjs": "module.exports = 77;",
    "near.mjs": "export default 77;",
    "near.py": "COL = 77",
}


def assert_replays(cwd, *words, domain=HEX):
    """The run fails with (77, 88), and so do the commands that it prints and stores."""

    def fails(*command):
        env = programs_first(environment())
        printed = execute(*command, cwd=cwd, env=env, text=False, status=1).stdout.decode()
        assert "it answers (77, 88)" in printed
        return printed

    printed = fails(VERIFY, *domain.split(), *words, "--out", "run")
    (check,) = json.loads((cwd / "run" / "verify.json").read_bytes().decode())["checks"]
    shown = re.findall(r"replay: (.*(?:\n'.*)?)", printed)[0]
    for command in (shown, check["breach"]["replay"], check["command"]):
        fails("sh", "-c", command)


def save_code(folder, name):
    for near, text in NEAR.items():
        save(folder, near, text)
    path = save(folder, name, CODE[Path(name).suffix])
    if path.suffix == ".so":
        source = path.rename(folder / "batch.c")
        execute(CC, "-shared", source, "-o", path, text=False, status=0)
    return path


@PLACES
@pytest.mark.parametrize("ending", [case(ending) for ending in CODE])
def test_code(tmp_path, folder, stem, ending):
    path = save_code(tmp_path / folder, stem + ending)
    assert_replays(tmp_path, "--impl", path.relative_to(tmp_path))


@pytest.mark.parametrize("ending", [case(ending) for ending in CODE])
def test_the_working_folder(tmp_path, ending):
    save_code(tmp_path / LATIN, "a" + ending)
    assert_replays(tmp_path / LATIN, "--impl", "a" + ending)


@pytest.mark.parametrize("ending", [case(ending) for ending in CODE])
def test_broken_code_is_reported(tmp_path, ending):
    path = save(tmp_path / LATIN, LATIN + ending, "oops(")
    assert re.search(rf"caf[^/]+\{ending}", error_of(HEX, *impl(path))["message"])


def test_a_python_package(tmp_path):
    save(tmp_path / LATIN, "__init__.py", "COL = 77")
    path = save(tmp_path / LATIN, f"{LATIN}.py", CODE[".py"].replace("near", "."))
    assert_replays(tmp_path, "--impl", path)


@PLACES
@pytest.mark.parametrize("ending", [".csv", "\n"])
def test_answers(tmp_path, folder, stem, ending):
    path = save(tmp_path / folder, stem + ending, "0,0,77,88")
    assert_replays(tmp_path, "--answers", path.relative_to(tmp_path), domain="hex --size 32")


def test_answers_that_look_alike_are_told_apart(tmp_path):
    first, second = save(tmp_path, "\udce8", "0,0,0,0"), save(tmp_path, "\udce9", "0,0,1,1")
    found = checks("hex --size 32 --answers", first, "--answers", second, status=1)
    assert {name: check["status"] for name, check in found.items()} == {
        "?": "pass",
        "? (2)": "fail",
    }


@PLACES
def test_tiled(tmp_path, folder, stem):
    path = save(tmp_path / folder, f"{stem}.tmx", tmx())
    rows = save(tmp_path, "rows.csv", "7,6,77,88")
    assert_replays(tmp_path, "--tiled", path, "--answers", rows, domain="hex")


@PLACES
def test_exec(tmp_path, folder, stem):
    path = save(tmp_path / folder, stem, "import sys\nfor _ in sys.stdin: print(77, 88)")
    assert_replays(tmp_path, "--exec", shlex.join([sys.executable, str(path)]))


@PLACES
def test_cflags(tmp_path, folder, stem):
    path = save(tmp_path / folder, f"{stem}.c", "int col = 77;")
    save(tmp_path, "near.h", "extern int col;\n#define COL col")
    word = re.sub(r"[\s'\"\\]", r"\\\g<0>", str(path))
    assert_replays(tmp_path, "--impl", save(tmp_path, "a.c", C), "--cflags", word)
