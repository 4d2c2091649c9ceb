"""Writes small files as a user would, and checks them."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from program import document

SUBJECTS = Path(__file__).parent / "subjects"
C, JS, PY, LUA = ((SUBJECTS / f"correct.{kind}").read_text() for kind in ("h", "js", "py", "lua"))

# Small domains that have no point on a boundary, so correct code gives the bits of `exact`.
HEX = "hex --size 32 --grid 24x24 --from -99.75,-99.75 --step 9"
CIRCLE = "circle --grid 24x24 --from -99.75,-99.75 --step 9"

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
needs_lua = pytest.mark.skipif(not shutil.which("lua5.4"), reason="lua5.4 is not installed")


def case(name, *values):
    """A test's parameters, of which the first is a file's name. Some need their interpreter."""
    marks = [needs_node] * name.endswith("js") + [needs_lua] * name.endswith(".lua")
    return pytest.param(name, *values, marks=marks, id=name)


def environment(**more):
    """This Python has NumPy, and starts faster than a version manager's stand-in."""
    return {**os.environ, "PYTHON": sys.executable, **more}


def save(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def impl(path, function=None):
    return "--impl", Path(f"{path}:{function}" if function else path)


def command(text):
    """A Path is passed on as one word, but would be tidied."""

    class Word:
        def __str__(self):
            return text

    return "--exec", Word()


def run(*parts, status=0, env=None, **options):
    """The checks, in order."""
    return document(*parts, status=status, env=environment(**env or {}), **options)["checks"]


def assert_correct(domain, *subject, **options):
    mine, exact = run(domain, *subject, "--impl exact", **options)
    assert (mine["status"], mine["points"], mine["digest"]) == ("pass", 576, exact["digest"])


def error_of(domain, *subject, **options):
    """Asserts exit status 3, and that another subject's result is not lost."""
    mine, exact = run(domain, *subject, "--impl exact", status=3, **options)
    assert (mine["status"], exact["status"]) == ("error", "pass")
    return mine["error"]
