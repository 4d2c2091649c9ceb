"""Runs the built programs, and any other, for all the Python tests. Each run has a time limit."""

import contextlib
import json
import os
import shlex
import subprocess
import threading
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HEXHIT_BUILD", ROOT / "build")).resolve()
VERIFY, BENCH, REPORT = (BUILD / f"bin/hexhit-{job}" for job in ("verify", "bench", "report"))
CC = os.environ.get("CC", "cc")
TIMEOUT = 300
BRIEFLY = "--benchmark_repetitions=2 --benchmark_min_time=0.0001"


def execute(*command, status=None, **options):
    """Takes subprocess.run's options, and captures text. Asserts the exit status, if given."""
    usual = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "timeout": TIMEOUT}
    done = subprocess.run(command, check=False, **usual | options)
    assert status in (None, done.returncode), f"{command}\n{done.stderr}\n{done.stdout!s:.8000}"
    return done


def output(*command, **options):
    """Asserts success."""
    return execute(*command, status=0, **options).stdout


@contextlib.contextmanager
def started(*command, timeout=TIMEOUT, **options):
    """A running process, which the block's end waits for. An exception or the limit kills it."""
    late = threading.Event()
    with subprocess.Popen(command, **options) as process:
        timer = threading.Timer(timeout, lambda: (late.set(), process.kill()))
        timer.start()
        try:
            yield process
            process.wait()
        finally:
            timer.cancel()
            process.kill()
    if late.is_set():
        raise subprocess.TimeoutExpired(command, timeout)


def programs_first(environment=os.environ):
    """That environment, with the built programs first on its PATH."""
    return {**environment, "PATH": f"{VERIFY.parent}{os.pathsep}{environment['PATH']}"}


def words(parts):
    """A string is split as a shell would. Anything else, such as a Path, is one word."""
    return [w for part in parts for w in (shlex.split(part) if type(part) is str else [str(part)])]


def assert_refused(done, *naming):
    """Exit status 2, and one line that holds each of the given texts."""
    assert done.returncode == 2, f"{done.stderr}{done.stdout}"
    assert done.stderr.count("\n") == 1, done.stderr
    for text in naming:
        assert str(text) in done.stderr


def strict_json(text):
    def reject(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(text, parse_constant=reject)


# hexhit-verify


def verify(*parts, program=VERIFY, **options):
    return execute(program, *words(parts), **options)


def document(*parts, status=0, **options):
    """Runs with --json, asserts the exit status, and returns the result."""
    return strict_json(verify(*parts, "--json", status=status, **options).stdout)


def checks(*parts, **options):
    """The result's checks, by implementation."""
    return {check["impl"]: check for check in document(*parts, **options)["checks"]}


def record(folder, *parts, status=0, **options):
    """Runs with --out, asserts the exit status, and returns the folder."""
    verify(*parts, "--out", folder, status=status, **options)
    return folder


def without_program(command):
    """A stored command, ready for verify()."""
    return command.removeprefix("hexhit-verify ")


# hexhit-bench


def bench(*parts, **options):
    return verify(BRIEFLY, *parts, program=BENCH, **options)


def repetitions(report):
    """The rows that are no aggregates, by name without its suffix."""
    rows = {}
    for row in report["benchmarks"]:
        if row["run_type"] == "iteration":
            assert row["name"].endswith("/real_time")
            rows.setdefault(row["name"].removesuffix("/real_time"), []).append(row)
    return rows


def cases(*parts, **options):
    """Each case's first repetition."""
    report = document(BRIEFLY, *parts, program=BENCH, **options)
    return {name: rows[0] for name, rows in repetitions(report).items()}


def table(printed, title):
    """The rows, split at gaps, of the table under this title."""
    lines = printed.partition(title + "\n")[2].partition("\n\n")[0].splitlines()[1:]
    return [[cell.strip() for cell in line.split("  ") if cell] for line in lines]
