"""These tests borrow the helpers of the report's and the verifier's."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path += [
    str(ROOT / path) for path in ("scripts/report", "scripts/report/tests", "verify/tests")
]
