"""Results that the real verifier writes once, for all the tests."""

import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
sys.path += [str(ROOT / "scripts" / "report"), str(ROOT / "verify" / "tests")]
pytest.register_assert_rewrite("samples", "program")


@pytest.fixture(scope="session")
def results(tmp_path_factory):
    """A folder with a sub-folder for each run. Tests copy what they change."""
    from program import record
    from samples import RUNS

    folder = tmp_path_factory.mktemp("results")
    for name, command in RUNS.items():
        record(folder / name, command)
    return folder


@pytest.fixture(scope="session")
def gate(tmp_path_factory):
    from program import record

    return record(tmp_path_factory.mktemp("gate"), "--level quick")
