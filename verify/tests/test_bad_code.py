"""Code that cannot be built, throws, crashes, hangs or answers nonsense loses nothing."""

import json

import pytest
from program import CC, output, verify
from user_code import (
    CIRCLE,
    HEX,
    JS,
    LUA,
    PY,
    C,
    assert_correct,
    case,
    environment,
    error_of,
    impl,
    names_in,
    run,
    save,
)

# Five chunks. The code goes wrong late in the second, and at once in each one after it.
WIDE = "hex --size 32 --grid 100x200"
CULPRIT = [50, 80]


def in_c(deed):
    return f"""{C}
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
void bad(double x, double y, int *col, int *row) {{
    if (100 * y + x >= 8050) {{ {deed}; }}
    pick(x, y, col, row);
}}"""


def in_python(deed):
    return f"""{PY}
import os, sys
def bad(x, y):
    if 100 * y + x >= 8050:
        {deed}
    return pick(x, y)"""


def in_js(deed):
    return f"{JS} function bad(x, y) {{ if (100 * y + x >= 8050) {{ {deed}; }} return pick(x, y) }}"


def in_lua(deed):
    return f"{LUA} function bad(x, y) if 100 * y + x >= 8050 then {deed} end return pick(x, y) end"


def misdeed(name, deed, *said):
    writers = {"c": in_c, "cpp": in_c, "py": in_python, "js": in_js, "lua": in_lua}
    write = writers[name.split(".")[1]]
    prelude = "#include <stdexcept>\n" if name.endswith(".cpp") else ""
    return case(name, prelude + write(deed), said)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        misdeed("crash.c", "*(volatile int *)8 = 0", "Segmentation fault"),
        misdeed("abort.c", 'printf("at %g\\n", x); abort()', "Aborted", "at 50"),
        misdeed("exit.c", "exit(0)", "exited with status 0"),
        misdeed("scribble.c", 'write(3, "some text", 9)', "descriptor 3"),
        misdeed("throw.cpp", 'throw std::range_error("off the map")', "off the map"),
        misdeed("raise.py", "raise KeyError('off the map')", "raise.py", "in bad", "off the map"),
        misdeed("stop.py", "next(iter([]))", "StopIteration"),
        misdeed("exit.py", "sys.exit('farewell')", "farewell"),
        misdeed("kill.py", "print('farewell'); os.kill(0, 9)", "Killed", "farewell"),
        misdeed("fraction.py", "return 0.5, 1", "answered (0.5, 1)"),
        misdeed("huge.py", "return 2**31, 1", "answered (2147483648, 1)"),
        misdeed("text.py", "return '12'", "answered '12'"),
        misdeed("triple.py", "return 1, 2, 3", "answered (1, 2, 3)"),
        misdeed("throw.js", "throw new RangeError('off the map')", "throw.js:", "off the map"),
        misdeed("exit.js", "console.log('farewell'); process.exit(7)", "status 7", "farewell"),
        misdeed("nan.js", "return [NaN, 0]", "answered [ NaN, 0 ]"),
        misdeed("text.js", "return ['1', '2']", "answered [ '1', '2' ]"),
        misdeed("nothing.js", "return", "answered undefined"),
        misdeed("error.lua", "error('off the map')", "error.lua:", "off the map"),
        misdeed("exit.lua", "print('farewell') os.exit(7)", "status 7", "farewell"),
        misdeed("fraction.lua", "return { q = 0.5, r = 1 }", "answered {q = 0.5, r = 1}"),
        misdeed("text.lua", "return '1', '2'", 'answered "1", "2"'),
        misdeed("nothing.lua", "return", "answered nothing"),
    ],
)
def test_the_first_input_to_blame_is_named(tmp_path, name, text, said):
    subject = impl(save(tmp_path, name, text), "bad")
    error = error_of(WIDE, *subject, "--threads 1", cwd=tmp_path)
    assert error["input"] == CULPRIT
    assert all(words in error["message"] for words in said), error["message"]
    assert error_of(WIDE, *subject, "--threads 4", cwd=tmp_path) == error
    assert names_in(tmp_path) == [name]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        case("a.c", in_c('for (;;) puts("printing is no progress")')),
        case("a.py", in_python("while True: pass")),
        case("a.js", in_js("for (;;);")),
        case("a.lua", in_lua("while true do end")),
    ],
)
def test_hang(tmp_path, name, text):
    error = error_of(WIDE, *impl(save(tmp_path, name, text), "bad"), "--timeout 1 --threads 1")
    assert error["input"] == CULPRIT
    assert "no progress in 1 s" in error["message"]


def test_slow_code_is_no_hang(tmp_path):
    text = PY + "import time\ndef slow(x, y): return time.sleep(0.003) or pick(x, y)"
    assert_correct(HEX, *impl(save(tmp_path, "a.py", text), "slow"), "--timeout 1")


def test_a_crash_that_does_not_recur_blames_no_input(tmp_path):
    text = in_python("if not os.path.exists('mark'): open('mark', 'w'); os.abort()")
    error = error_of(WIDE, *impl(save(tmp_path, "a.py", text), "bad"), "--threads 1", cwd=tmp_path)
    assert "Aborted" in error["message"]
    assert "input" not in error


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        case("syntax.c", "\nint x = ;", ["does not compile", "syntax.c:2"]),
        case("open.c", C + "void f(void) {", ["does not compile", "open.c:"]),
        case("utf16.c", "i\0n\0t\0", ["UTF-8"]),
        case("absent.c", C.replace("pick", "locate"), ["no function pick", "void locate("]),
        case("absent.cpp", C.replace("pick", "locate"), ["no function pick", "void locate("]),
        case("other.c", "void pick(double x, double y) {}", ["void pick(double x, double y)"]),
        case("more.cpp", "void pick(int x, int y, int *c, int *r, int size) {}", ["for size"]),
        case("link.c", "void pick(float, float, int *, int *);", ["does not build", "pick"]),
        case("junk.so", "junk", ["cannot be loaded"]),
        case("syntax.py", "\ndef pick(:", ["SyntaxError", "line 2"]),
        case("absent.py", PY.replace("pick", "locate"), ["no function pick", "locate(x, y)"]),
        case("imports.py", "import not_installed", ["not_installed", "PYTHON"]),
        case("arity.py", "def pick(point, size): pass", ["pick(point, size)", "--expr"]),
        case("loop.py", "while True: pass", ["line 1 of loop.py runs a loop that does not end"]),
        case("stuck.py", "sum(iter(int, 1))", ["hung", "while it was being loaded"]),
        case("syntax.lua", "\nfunction pick(", ["does not compile", "syntax.lua:2"]),
        case("absent.lua", LUA.replace("pick", "locate"), ["no function pick", "locate(x, y)"]),
        case("exit.lua", "os.exit(7)", ["status 7", "while it was being loaded"]),
        case("loop.lua", "while true do end", ["hung", "while it was being loaded"]),
        case("syntax.js", "\nfunction pick( {{", ["SyntaxError", "syntax.js:2"]),
        case("syntax.mjs", "\nexport function pick( {{", ["SyntaxError", "syntax.mjs:2"]),
        case("absent.js", JS.replace("pick", "locate"), ["no function pick", "locate(x, y)"]),
        case("imports.mjs", "import 'not-installed'", ["not-installed"]),
    ],
)
def test_code_that_cannot_start_says_why(tmp_path, name, text, said):
    error = error_of(HEX, *impl(save(tmp_path, name, text)), "--timeout 1" * ("hung" in said))
    assert all(words in error["message"] for words in said), error["message"]
    assert "hexhit_" not in error["message"]


@pytest.mark.parametrize(
    ("name", "variable"),
    [("a.c", "CC"), ("a.cpp", "CXX"), ("a.py", "PYTHON"), ("a.js", "NODE"), ("a.lua", "LUA")],
)
def test_missing_tool(tmp_path, name, variable):
    error = error_of(HEX, *impl(save(tmp_path, name, "")), env={variable: "absent-tool"})
    assert "cannot run absent-tool: No such file" in error["message"]
    assert variable in error["message"]


@pytest.mark.parametrize(
    ("name", "text"), [case("a.py", "def hit(*all): return 2"), case("a.js", "const hit = () => 2")]
)
def test_a_hit_is_a_boolean(tmp_path, name, text):
    assert "answered 2" in error_of(CIRCLE, *impl(save(tmp_path, name, text)))["message"]


@pytest.mark.parametrize(
    ("body", "said", "index"),
    [
        ("hits[i] = i == 5 ? 2 : 0;", "left 2 in hits", 5),
        ("if (i + 1 < n) hits[i] = 0;", "left 255 in hits", 575),
        ("hits[i] = bx[i] > 0 ? *(volatile char *)8 : 0;", "Segmentation fault", 12),
    ],
)
def test_bad_library(tmp_path, body, said, index):
    text = f"""void hit_batch(unsigned long n, float *ax, float *ay, float *ar, float *bx,
        float *by, float *br, char *hits) {{
        for (unsigned long i = 0; i < n; i++) {body} }}"""
    library = tmp_path / "a.so"
    output(CC, "-shared", "-fPIC", save(tmp_path, "a.c", text), "-o", library)
    error = error_of(CIRCLE, *impl(library))
    assert said in error["message"]
    assert error["index"] == index
    assert "exports no pick_batch" in error_of(HEX, *impl(library))["message"]


def test_other_results_are_written_and_the_terminal_is_safe(tmp_path):
    bad = save(tmp_path, "bad.py", "def pick(x, y): raise Exception('\\033[2J' + 9999 * 'é')")
    good = save(tmp_path, "good.py", PY)
    done = verify(HEX, *impl(bad), *impl(good), "--out", tmp_path / "run", env=environment())
    assert done.returncode == 3
    assert "?[2Jé" in done.stdout
    written = json.loads((tmp_path / "run" / "verify.json").read_text())
    assert [check["status"] for check in written["checks"]] == ["error", "pass"]


def test_the_sweep_ends_when_no_subject_is_left(tmp_path):
    run(
        "hex --size 32 --grid 1000000x1000000",
        *impl(save(tmp_path, "a.py", "")),
        status=3,
        timeout=60,
    )
