import json
import shlex
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "verify" / "tests"))
pytest.register_assert_rewrite("program")


@pytest.fixture
def build_consumer():
    """Builds and runs consumer/, a user's project, whose code none of our flags may reach."""
    from program import output

    def build(folder, language, *options):
        settings = [f"-DLANGUAGE={language}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options]
        output("cmake", "-S", Path(__file__).with_name("consumer"), "-B", folder, *settings)
        output("cmake", "--build", folder)
        output(folder / "game")
        commands = json.loads((folder / "compile_commands.json").read_text())
        own = next(entry["command"] for entry in commands if entry["file"].endswith("game.c"))
        flags = {word[:2] for word in shlex.split(own) if word.startswith("-")}
        assert flags <= {"-I", "-i", "-o", "-c", "-x"}, own

    return build
