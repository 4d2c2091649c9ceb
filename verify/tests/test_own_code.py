"""Correct code passes, in each form that people write it."""

import os
import shutil

import pytest
from program import CC, VERIFY, assert_refused, execute, output, verify, without_program
from user_code import (
    CIRCLE,
    HEX,
    JS,
    LUA,
    PY,
    C,
    assert_correct,
    case,
    command,
    impl,
    names_in,
    needs_node,
    run,
    save,
)

BATCHES = """
#include <stddef.h>
#include <stdint.h>
void pick_batch(size_t n, const float *x, const float *y, int32_t *cols, int32_t *rows) {
    for (size_t i = 0; i < n; i++) pick(x[i], y[i], cols + i, rows + i);
}
void hit_batch(size_t n, const float *ax, const float *ay, const float *ar, const float *bx,
               const float *by, const float *br, uint8_t *hits) {
    for (size_t i = 0; i < n; i++) hits[i] = hit(ax[i], ay[i], ar[i], bx[i], by[i], br[i]);
}
"""


def windows(text):
    return "\ufeff" + text.replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        case("plain.c", C),
        case("plain.cpp", "#define NUMBER float\n" + C),
        case("windows.c", windows(C)),
        case("program.c", C + "void unlinked(void); int main(void) { unlinked(); }"),
        case("inline.c", C.replace("static inline", "__attribute__((noinline)) inline")),
        case("own_batches.c", C + BATCHES),
        case("own_types.c", C + "typedef unsigned long long uint64_t; typedef long int32_t;"),
        case("plain.py", PY),
        case("windows.py", windows(PY)),
        case("program.py", PY + "if __name__ == '__main__': exit(1)"),
        case("array.py", PY),
        case("windows.lua", windows("#!/usr/bin/env lua\n" + LUA)),
        case("script.js", JS + "if (require.main === module) process.exit(1) // no newline"),
        case("windows.js", windows("#!/usr/bin/env node\n" + JS)),
        case("common.cjs", f"module.exports = (() => {{ {JS}; return {{ pick, hit }} }})()"),
        case("page.js", f"(() => {{ {JS}; window.pick = pick; window.hit = hit }})()"),
        case("window.js", JS.replace("(32 *", "((window.innerWidth || 800) / 25 *")),
        case("module.js", JS + "export { pick }"),
        case("module.mjs", windows("await 0;\n" + JS)),
    ],
)
def test_forms_of_file(tmp_path, name, text):
    path = save(tmp_path, name, text)
    assert_correct(HEX, *impl(path))
    assert_correct(CIRCLE, *impl(path))
    assert names_in(tmp_path) == [name]


OVERLOADS = """
namespace grid {
void at(int, int, int *, int *) {}
void at(double x, double y, int *col, int *row) noexcept { pick(x, y, col, row); }
}"""
REFERENCES = "void at(float x, float y, int &col, int &row) { pick(x, y, &col, &row); }"
DEFAULTS = "void at(double x, double y, int *c, int *r, int k = 1) { pick(k * x, y, c, r); }"


@pytest.mark.parametrize(
    ("name", "text", "function"),
    [
        case(
            "a.c",
            C + "_Bool at(float x, float y, int *c, int *r) { return pick(x, y, c, r), 1; }",
            "at",
        ),
        case("a.cpp", C + OVERLOADS, "grid::at"),
        case("references.cpp", C + REFERENCES, "at"),
        case("defaults.cpp", C + DEFAULTS, "at"),
        case("a.py", PY + "class Grid:\n    at = staticmethod(pick)", "Grid.at"),
        case("a.js", JS + "const grid = { pick, at(x, y) { return this.pick(x, y) } }", "grid.at"),
        case("a.mjs", JS + "export default (x, y) => pick(x, y)", "default"),
    ],
)
def test_named_function(tmp_path, name, text, function):
    assert_correct(HEX, *impl(save(tmp_path, name, text), function))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        case(
            "a.py",
            PY
            + """
import collections, dataclasses, itertools, numpy
Backwards = collections.namedtuple("Backwards", "row col")
Hex = dataclasses.make_dataclass("Hex", ["q", "r"])
forms = itertools.cycle([
    lambda q, r: [float(q), r], lambda q, r: (q, r, -q - r), lambda q, r: Backwards(r, q), Hex,
    lambda q, r: {"x": q, "y": r}, lambda q, r: numpy.array([q, r]),
    lambda q, r: (numpy.int16(q), numpy.float32(r))])
def cell(x, y): return next(forms)(*pick(x, y))
truths = itertools.cycle([bool, int, numpy.bool_])
def touch(*circles): return next(truths)(hit(*circles))
""",
        ),
        case(
            "a.js",
            JS
            + """
const forms = [(q, r) => ({ row: r, col: q }), (q, r) => ({ q, r, x: 0.5, y: 0.5 }),
  (x, y) => ({ x, y }), (q, r) => [BigInt(q), BigInt(r)], (q, r) => [q || -0, r, -q - r],
  (q, r) => Int32Array.of(q, r), async (q, r) => [q, r]];
let calls = 0;
const cell = (x, y) => forms[calls++ % forms.length](...pick(x, y));
const touch = (...circles) => [Boolean, Number][calls++ % 2](hit(...circles));
""",
        ),
    ],
)
def test_forms_of_answer(tmp_path, name, text):
    path = save(tmp_path, name, text)
    assert_correct(HEX, *impl(path, "cell"))
    assert_correct(CIRCLE, *impl(path, "touch"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        case("a.c", "void pick(float x, float y, int *col, int *row) {}"),
        case("a.py", "def pick(x, y): return None"),
        case("a.js", "const pick = () => null"),
        case("a.lua", "function pick(x, y) return nil end"),
    ],
)
def test_no_cell(tmp_path, name, text):
    (check,) = run("hex --size 32 --at 1e30,0", *impl(save(tmp_path, name, text)))
    assert check["answer"]["got"] == check["answer"]["want"] == [-(2**31)] * 2


@pytest.mark.parametrize(
    ("name", "text", "neighbours"),
    [
        case("a.c", '#include "near.h"', {"near.h": C}),
        case("a.py", "from near import pick", {"near.py": PY}),
        case(
            "b.py",
            "import random\nfrom .near import pick",
            {"near.py": PY, "__init__.py": "", "random.py": "not this one"},
        ),
        case("a.js", "const { pick } = require('./near')", {"near.js": JS + "exports.pick = pick"}),
        case("a.mjs", "import { pick } from './near.mjs'", {"near.mjs": JS + "export { pick }"}),
    ],
)
def test_neighbours_are_found_from_another_folder(tmp_path, name, text, neighbours):
    for other, content in neighbours.items():
        save(tmp_path / "game", other, content)
    for decoy in ("near.h", "near.py", "near.js", "struct.py"):
        save(tmp_path, decoy, "not this one")
    save(tmp_path / "game", name, text)
    assert_correct(HEX, f"--impl game/{name}", cwd=tmp_path)
    assert names_in(tmp_path / "game") == sorted([name, *neighbours])


def test_cflags_add_definitions_and_sources(tmp_path):
    save(
        tmp_path,
        "the rest.c",
        C + "void rest(double x, double y, int *c, int *r) { pick(x, y, c, r); }",
    )
    save(tmp_path, "a.c", "void NAME(double, double, int *, int *);")
    assert_correct(HEX, """--impl a.c:rest --cflags "-DNAME=rest 'the rest.c'" """, cwd=tmp_path)


@pytest.mark.parametrize(("name", "standard"), [("a.c", "c89"), ("a.cpp", "c++11")])
def test_old_standards(tmp_path, name, standard):
    path = save(tmp_path, name, "double rint(double);" * (name == "a.c") + C.replace("inline", ""))
    assert_correct(HEX, *impl(path), f"--cflags -std={standard}")


def test_shared_library_needs_no_compiler(tmp_path):
    path = save(tmp_path, "a.c", C + BATCHES)
    output(CC, "-shared", "-fPIC", path, "-lm", "-o", tmp_path / "liba.so.1")
    for domain in (HEX, CIRCLE):
        assert_correct(domain, "--impl liba.so.1", cwd=tmp_path, env={"PATH": "", "CC": "none"})


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_integer_inputs_get_whole_numbers(tmp_path, name):
    path = save(tmp_path, name, "#define NUMBER int\n" + C)
    (check,) = run("hex --size 32 --points 20000", *impl(path))
    assert "--quantum 1" in check["command"]
    assert_refused(verify(HEX, *impl(path)), "takes integers")


NOISY_C = r"""
#include <stdio.h>
int noisy(double a, double b, double c, double d, double e, double f) {
    printf("%999d\n", getchar());
    fputs("{", stderr);
    return hit(a, b, c, d, e, f);
}"""
NOISY_PY = """
import sys
def noisy(*all):
    print(sys.stdin.read(), 999 * "{")
    return hit(*all)"""
NOISY_JS = """
function noisy(...all) {
  console.log(require("fs").readFileSync(0), "{".repeat(999));
  return hit(...all);
}"""


@pytest.mark.parametrize(
    ("name", "text"),
    [case("a.c", C + NOISY_C), case("a.py", PY + NOISY_PY), case("a.js", JS + NOISY_JS)],
)
def test_reading_and_printing_do_no_harm(tmp_path, name, text):
    assert_correct(CIRCLE, *impl(save(tmp_path, name, text), "noisy"), input="typed ahead")


def test_flush_to_zero_stays_in_the_worker(tmp_path):
    domain = "circle --a 0,0,0 --radius 0 --ulps 128x128 --around 0,0"
    (alone,) = run(domain, "--impl exact")
    fast, exact = run(domain, *impl(save(tmp_path, "a.c", C)), "--impl exact --cflags -Ofast")
    assert (exact["digest"], exact["hits"]) == (alone["digest"], 1)
    assert fast["hits"] == 1


@needs_node
def test_languages_and_thread_counts_agree_on_the_battery(tmp_path):
    files = [save(tmp_path, *one) for one in [("a.c", C), ("a.py", PY), ("a.js", JS)]]
    subjects = [word for path in files for word in impl(path)]
    subjects += command("awk '{ print ($1-$4)^2 + ($2-$5)^2 <= ($3+$6)^2 }'")
    found = [run("circle --points 140000 --threads", threads, *subjects) for threads in (1, 3)]
    assert found[0] == found[1]
    assert found[0][0]["wrong"] > 0, "double is not exact, so each must have had the same numbers"
    assert found[0][0]["digest"] == found[0][2]["digest"]


def test_tolerance_and_ties(tmp_path):
    mine = impl(save(tmp_path, "a.py", PY.replace("<=", "<")))
    (check,) = run("circle --at 54,72", *mine)
    assert (check["wrong"], check["ties_other"]) == (0, 1)
    run("circle --at 54,72 --strict-ties", *mine, status=1)
    mine = impl(save(tmp_path, "b.py", PY.replace("ar + br", "ar + br + 2")))
    run("circle --at 91,0 --tolerance 1", *mine)
    run("circle --at 91,0 --tolerance 0.99", *mine, status=1)


@pytest.mark.parametrize(("name", "text"), [case(".c", C), case(".py", PY), case(".mjs", JS)])
def test_odd_file_names_reach_no_shell_and_replay(tmp_path, name, text):
    name = '-it\'s "$(touch x)" `touch y`; é#?%20\\:a' + name
    name = name.replace("\\", "") if name.endswith("js") else name  # no module's URL may have one
    save(tmp_path, name, text)
    (check,) = run(
        "hex --size 30 --grid 99x99 --tolerance 1 --impl", tmp_path / name, status=1, cwd=tmp_path
    )
    assert check["impl"] == name
    replay = without_program(check["examples"][0]["replay"])
    again = execute("sh", "-c", f'"$0" {replay}', VERIFY, cwd=tmp_path, status=1)
    assert "where 1 is allowed" in again.stdout
    assert names_in(tmp_path) == [name]


def test_names_are_distinct(tmp_path):
    for name in ("old/a.py", "new/a.py", "b.py", "c.py"):
        save(tmp_path, name, PY + "other = pick")
    typed = ["old/a.py", "new/a.py", "new/a.py", "./b.py", "b.py:other", "./c.py:other"]
    found = run(HEX, *(f"--impl {one}" for one in typed), cwd=tmp_path)
    names = ["old/a.py", "new/a.py", "new/a.py (2)", "b.py", "b.py:other", "c.py"]
    assert [check["impl"] for check in found] == names


def test_a_copy_of_the_program_needs_nothing_beside_it(tmp_path):
    moved = shutil.copy(VERIFY, tmp_path / "moved")
    for name, text in (("a.c", C), ("a.py", PY)):
        assert_correct(HEX, *impl(save(tmp_path, name, text)), program=moved, cwd=tmp_path)


def test_standard_input_may_be_closed(tmp_path):
    assert_correct(HEX, *impl(save(tmp_path, "a.c", C)), preexec_fn=lambda: os.close(0))


def test_workers_do_not_see_mpi(tmp_path):
    path = save(
        tmp_path,
        "a.py",
        PY + "import os\nassert 'PMIX_OWN' not in os.environ and os.environ['OWN']",
    )
    assert_correct(HEX, *impl(path), env={"PMIX_OWN": "1", "OWN": "1"})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--impl absent.c", "No such file"),
        ("--impl a.go", "--exec"),
        ("--impl folder.py", "not a plain file"),
        ("--impl a.py:", "not the name of a function"),
        ("--impl 'a.py:f()'", "not the name of a function"),
        ("--impl a.so:f", "takes no FUNCTION"),
        ("--impl a.py --cflags -O3", "--cflags needs"),
        ("--impl a.py --prefix A", "--prefix needs --exec"),
        ("--impl a.py --timeout 0", "above 0"),
        ("--impl a.py --tolerance -1", "0 or more"),
    ],
)
def test_refusals(tmp_path, arguments, cause):
    for name in ("a.py", "a.go", "a.so", "folder.py/a"):
        save(tmp_path, name, "")
    assert_refused(verify(HEX, arguments, cwd=tmp_path), cause)
