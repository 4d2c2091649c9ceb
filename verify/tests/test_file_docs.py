"""The commands in the pages on files and layouts run, and print what those pages show."""

import re

import pytest
from program import ROOT, output, programs_first
from tiled_maps import tmx


@pytest.mark.parametrize(("page", "count"), [("files.md", 4), ("layouts.md", 2)])
def test_commands(page, count, tmp_path):
    text = (ROOT / "docs" / page).read_text()
    commands = re.findall(
        r"^    (hexhit-verify .*)\n(?:\n```text\n([^`]*)```)?", text, re.MULTILINE
    )
    assert len(commands) == count
    (tmp_path / "level.tmx").write_text(tmx())
    for command, shown in commands:
        printed = output("sh", "-c", command, cwd=tmp_path, env=programs_first(), text=False)
        assert not shown or printed.decode() == shown
