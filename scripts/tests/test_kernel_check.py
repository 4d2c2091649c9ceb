"""The lint rules that keep each kernel in its own place, and the folders' arrows one way."""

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


@pytest.mark.parametrize(
    ("name", "line", "fault"),
    [
        ("verify/sweep/new.c", "if (kernel == &HEX_KERNEL) {", "hex is named"),
        ("verify/cli/new.c", 'is(name, "circle")', "circle is named"),
        ("bench/new.c", "count(HEXHIT_HEX)", "hex is named"),
        ("verify/kernels/circle/new.c", '#include "kernels/hex/hex.h"', "hex is named"),
        ("verify/model/new.c", '#include "results/check.h"', "must not use results/"),
        ("verify/sweep/new.c", '#include "diagnose/diagnose.h"', "must not use diagnose/"),
        ("bench/new.c", '#include "cli/summary.h"', "must not use cli/"),
        ("verify/kernels/hex/oracle/new.c", "#include <hexhit/hexhit.h>", "an oracle"),
        ("verify/options/new.c", "exit(2);", "only main"),
        ("verify/kernels/hex/new.c", '#include "sweep/run.h" /* "circle" */ HEX_KERNEL', None),
    ],
)
def test_the_rules_for_c(tmp_path: Path, name: str, line: str, fault: str | None) -> None:
    for kernel in ("hex", "circle"):
        (tmp_path / "verify/kernels" / kernel).mkdir(parents=True)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(f"/*\n*/\n{line}\n")
    check = CHECK.with_name("check_structure.py")
    done = verify(check, name, program=sys.executable, cwd=tmp_path, status=int(bool(fault)))
    assert not fault or (done.stdout.startswith(f"{name}:3: ") and fault in done.stdout)
