"""Checks short files in the scripting languages, each of which follows right code of its language.

That code has `cell(x, y)` for `hex --size 32`, `touch(ax, ay, ar, bx, by, br)` and, for any
motion, `meet(ax, ay, ar, adx, ady, bx, by, br, bdx, bdy)`.
"""

import re
from pathlib import Path
from textwrap import dedent

from user_code import HEX, JS, LUA, PY, assert_correct, error_of, impl, names_in, save

# A is off both axes, and the radii differ, so that no two inputs can be confused unseen.
GRID = "--grid 24x24 --from -99.75,-99.75 --step 9 --a 17,-31,50 --radius 23"
CIRCLE = f"circle {GRID}"
SWEPT = f"swept {GRID} --move -45,70"

NEAREST_TIME = "max(0, min(1, ((bx - ax) * DX + (by - ay) * DY) / (DX * DX + DY * DY + 1e-300)))"
MEETING = "touch(ax + t * DX, ay + t * DY, ar, bx, by, br)"
MEET = {
    "js": "function meet(%s) { const { max, min } = Math; const t = %s; return %s }",
    "py": "def meet(%s): t = %s; return %s",
    "lua": "local function meet(%s) local max, min = math.max, math.min local t = %s return %s end",
}


def right_code(name):
    kind = name.rpartition(".")[2]
    kind = kind if kind in MEET else "js"
    text = {"js": JS, "py": PY, "lua": LUA}[kind]
    meet = MEET[kind] % ("ax, ay, ar, adx, ady, bx, by, br, bdx, bdy", NEAREST_TIME, MEETING)
    meet = meet.replace("DX", "(adx - bdx)").replace("DY", "(ady - bdy)")
    return re.sub(r"\bhit\b", "touch", re.sub(r"\bpick\b", "cell", text)) + meet + "\n"


def write(folder, name, text):
    return save(folder, name, right_code(name) + dedent(text))


def subject(path, call):
    """A call is FUNCTION, or with a bracket an expression, or None."""
    is_expression = call and "(" in call
    return (*impl(path), "--expr", Word(call)) if is_expression else impl(path, call)


class Word:
    def __init__(self, text):
        self.text = text

    def __str__(self):
        return self.text


def assert_all_correct(path: Path, pickers=(), hit_tests=(), sweeps=(), **options):
    before = names_in(path.parent)
    for domain, calls in ((HEX, pickers), (CIRCLE, hit_tests), (SWEPT, sweeps)):
        for call in calls:
            assert_correct(domain, *subject(path, call), "--threads 1", **options)
    assert names_in(path.parent) == before


def refusal(domain, path, call, **options):
    """Asserts exit status 3."""
    return error_of(domain, *subject(path, call), "--threads 1", **options)["message"]
