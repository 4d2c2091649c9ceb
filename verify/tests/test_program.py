"""The tests' own helper ends a program that hangs."""

import subprocess

import pytest
from program import execute, started


def test_a_hang_is_an_error():
    with pytest.raises(subprocess.TimeoutExpired):
        execute("sleep", "60", timeout=0.05)
    with pytest.raises(subprocess.TimeoutExpired), started("sleep", "60", timeout=0.05):
        pass


def test_a_failed_test_leaves_no_process():
    with pytest.raises(KeyError), started("sleep", "60") as process:
        raise KeyError
    assert process.returncode == -9


def test_another_exit_status_fails():
    with pytest.raises(AssertionError):
        execute("false", status=0)
