"""How scripts/cmake/testing.cmake registers tests, in this build and in a project made for it."""

import json
import os
import sys
from pathlib import Path
from typing import Any

import pytest
from program import BUILD, ROOT, verify

PASSES = "def test_passes(): pass\n"
FILES = {
    "plain": PASSES,
    "whole": f"pytestmark = pytest.mark.slow\n{PASSES}",
    "part": f"{PASSES}@pytest.mark.slow\ndef test_fails(): assert False",
    "tool": f"{PASSES}def test_skips(): pytest.skip('node is not installed')",
    "module": "pytest.importorskip('absent')",
    "isa": "def test_skips(): pytest.skip('this CPU lacks the instruction set')",
}
PROJECT = f"""
cmake_minimum_required(VERSION 3.22)
project(trial NONE)
enable_testing()
function(pkg_check_modules)
endfunction()
set(HEXHIT_TEST_PYTHON "{sys.executable}")
include("{ROOT}/scripts/cmake/python.cmake")
include("{ROOT}/scripts/cmake/testing.cmake")
foreach(name {" ".join(FILES)})
  hexhit_pytest(${{name}} test_${{name}}.py)
endforeach()
hexhit_pytest(told test_plain.py SLOW)
hexhit_c_test(no_libcheck SLOW SOURCES none.c)
"""


@pytest.fixture(scope="module")
def trial(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("trial")
    for name, code in FILES.items():
        (folder / f"test_{name}.py").write_text(f"import pytest\n{code}\n")
    (folder / "CMakeLists.txt").write_text(PROJECT)
    done = verify("-S", folder, "-B", folder / "build", program="cmake")
    assert done.returncode == 0, done.stderr
    return folder / "build"


def listed(folder: Path) -> dict[str, dict[str, Any]]:
    done = verify("--show-only=json-v1 --test-dir", folder, program="ctest")
    return {
        test["name"]: {each["name"]: each["value"] for each in test["properties"]}
        for test in json.loads(done.stdout)["tests"]
    }


def test_every_test_of_this_build_has_a_timeout(tmp_path: Path) -> None:
    # From another folder, or CTest would overwrite the log of the run that this is part of.
    (tmp_path / "CTestTestfile.cmake").write_text(f'subdirs("{BUILD}")')
    tests = listed(tmp_path)
    assert "scripts" in tests
    assert [name for name in tests if not tests[name].get("TIMEOUT")] == []


def test_the_ways_to_be_slow(trial: Path) -> None:
    slow = {name for name, test in listed(trial).items() if "slow" in test["LABELS"]}
    assert slow == {"whole", "part_slow", "told", "no_libcheck"}


@pytest.mark.parametrize(
    ("name", "at_home", "in_ci"),
    [
        ("part", "Passed", "Passed"),
        ("part_slow", "Failed", "Failed"),
        ("tool", "Passed", "Failed"),
        ("module", "Skipped", "Failed"),
        ("no_libcheck", "Skipped", "Failed"),
        ("isa", "Skipped", "Skipped"),
    ],
)
def test_a_skip_fails_in_ci(trial: Path, name: str, at_home: str, in_ci: str) -> None:
    for ci, outcome in (("", at_home), ("true", in_ci)):
        command = (f"-R ^{name}$ --test-dir", trial)
        done = verify(*command, program="ctest", env=os.environ | {"CI": ci})
        assert outcome in done.stdout.partition("1/1 Test")[2].splitlines()[0]
        assert (done.returncode != 0) == (outcome == "Failed")
