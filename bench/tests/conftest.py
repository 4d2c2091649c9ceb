import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "verify" / "tests"))
pytest.register_assert_rewrite("program")


@pytest.fixture(scope="session")
def real_cpu():
    from program import document

    if document("circle --at 0,0")["machine"]["emulated"]:
        pytest.skip("an emulated CPU is never timed")
