"""The commands in docs/languages.md do what it says."""

import shutil

import pytest
from manual import run_page
from program import ROOT
from user_code import environment

PAGE = ROOT / "docs" / "languages.md"

pytestmark = pytest.mark.slow


@pytest.mark.skipif(
    not all(map(shutil.which, ["javac", "mcs", "godot3-server"])),
    reason="it needs a JDK, Mono and Godot 3",
)
def test_the_page(tmp_path):
    commands = run_page(PAGE, tmp_path, environment(HOME=str(tmp_path)))
    assert len(commands) == PAGE.read_text().count("\n$ ")
