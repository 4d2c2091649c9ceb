"""No process and no temporary file outlives a run, however it ends."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest
from program import VERIFY, started, words
from user_code import HEX, PY, C, command, environment, impl, names_in, run, save

# The grandchild leaves the session and ignores polite signals.
DAEMON = "setsid sh -c 'trap \"\" TERM HUP INT; touch started; sleep 999' &"


def processes_of(scratch):
    """Every process of a run has its scratch folder in its environment."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            if os.fsencode(scratch) in path.read_bytes():
                found.append(path.parent.name)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def scratch(tmp_path):
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


def busy_subject(kind, folder):
    if kind == "command":
        return command(f"{DAEMON} sleep 999"), {}
    if kind == "worker":
        text = f"import os\ndef pick(x, y): os.system({DAEMON + ' sleep 999'!r})"
        return impl(save(folder, "a.py", text)), {}
    compiler = save(folder, "slow-cc", f'#!/bin/sh\ntouch "$TMPDIR/a.s"\n{DAEMON} sleep 999')
    compiler.chmod(0o755)
    return impl(save(folder, "a.c", C)), {"CC": str(compiler)}


@pytest.mark.parametrize("kind", ["command", "worker", "compiler"])
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_after_a_signal(tmp_path, scratch, kind, sent):
    subject, variables = busy_subject(kind, tmp_path)
    with started(
        VERIFY,
        *words(["hex --size 32 --threads 2 --timeout 999 --out run", *subject]),
        cwd=tmp_path,
        env=environment(TMPDIR=str(scratch), **variables),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as verifier:
        try:
            wait_until((tmp_path / "started").exists)
            assert len(processes_of(scratch)) >= 4
        finally:
            os.killpg(verifier.pid, sent)
        assert verifier.wait() == -sent
    if sent == signal.SIGKILL:  # the only one after which the verifier cannot wait
        wait_until(lambda: not processes_of(scratch))
    assert processes_of(scratch) == []
    assert names_in(scratch) == []
    assert not (tmp_path / "run" / "verify.json").exists()


def test_after_an_ordinary_end(tmp_path, scratch):
    waits = f"{DAEMON} until [ -e started ]; do sleep 0.01; done"
    subjects = [
        *impl(save(tmp_path, "good.c", C)),
        *impl(save(tmp_path, "broken.c", "?")),
        *impl(save(tmp_path, "parent.py", f"{PY}import os\nos.system({waits!r})")),
        *command(f"{DAEMON} exit 1"),
    ]
    found = run(HEX, *subjects, status=3, cwd=tmp_path, env={"TMPDIR": str(scratch)})
    assert [check["status"] for check in found] == ["pass", "error", "pass", "error"]
    assert processes_of(scratch) == []
    assert names_in(scratch) == []
