"""The lint rule that keeps each kernel of the report in its own module."""

import shutil
import sys
from pathlib import Path

import pytest
from program import ROOT, verify

PACKAGE = ROOT / "scripts/report/hexhit_report"
CHECK = ROOT / "scripts/helpers/check_report_kernels.py"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("words.py", 'TITLES = {"hex": 1}'),
        ("words.py", 'PATTERN = "(hex|circle)/"'),
        ("words.py", "from .kernels.hex import NO_CELL"),
        ("words.py", "from .kernels import circle"),
        ("words.py", 'hasattr(plot.scene, "tip")'),
        ("words.py", "isinstance(scene, other)"),
        ("words.py", "check.scene.__class__"),
        ("words.py", 'check.kernel.title == "Hexagons"'),
        ("words.py", "total.kernel != KERNELS[0]"),
        ("kernels/circle.py", "from .hex import Hexes"),
        ("templates/parts.html", "{% if survey.kernel == 'hex' %}"),
    ],
)
def test_each_way_to_ask_is_found_and_nothing_else(tmp_path: Path, name: str, line: str) -> None:
    path = shutil.copytree(PACKAGE, tmp_path / "package") / name
    path.write_text(f"{line}\n{path.read_text()}")
    done = verify(CHECK, tmp_path / "package", program=sys.executable)
    assert done.returncode == 1
    assert [found.partition(": ")[0] for found in done.stdout.splitlines()] == [f"{path}:1"]
