"""The plugin of every pytest that CTest runs: the mark `slow`, and what a skip means."""

import os
from typing import Any

SKIPPED = 77  # CTest's SKIP_RETURN_CODE
NO_TESTS = 5  # pytest's status, as when a whole file is skipped
EXCUSE = "instruction set"  # no package can supply one, so a skip that names this is allowed


def pytest_configure(config: Any) -> None:
    config.addinivalue_line("markers", "slow: takes long, or needs a large toolchain")


def pytest_sessionfinish(session: Any) -> None:
    terminal = session.config.pluginmanager.get_plugin("terminalreporter")
    reasons = [report.longrepr[2] for report in terminal.stats.get("skipped", [])]
    if not reasons or session.exitstatus not in (0, NO_TESTS):
        return
    if os.environ.get("CI") == "true" and not all(EXCUSE in reason for reason in reasons):
        terminal.write_line("\nWith CI=true, a test that is skipped is a failure.")
        session.exitstatus = 1
    elif not terminal.stats.get("passed"):
        session.exitstatus = SKIPPED
