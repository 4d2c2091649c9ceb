"""The report replaces only its own files, and leaves no earlier page that reads as current."""

import fcntl
import multiprocessing
import os
import stat
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import pytest
from hexhit_report import output, owned
from program import assert_refused
from samples import contents, plan, report, write_bench

REPORT = ["index.html", "figures/hex-speed.png"]
THEIRS = b"<!doctype html><title>My game</title>"


@pytest.fixture
def run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.chdir(tmp_path)
    return write_bench(Path("run"), {"hex/exact/random/8": [1]})


@pytest.fixture
def reported(run: Path) -> Path:
    assert report(run).returncode == 0
    return run


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@pytest.mark.parametrize("name", REPORT)
def test_a_file_of_the_users_is_refused_before_anything_is_written(run: Path, name: str) -> None:
    (run / name).parent.mkdir(exist_ok=True)
    (run / name).write_bytes(THEIRS)
    before = contents(run)
    assert_refused(report(run), run / name)
    assert contents(run) == before


def test_the_marks_that_the_c_programs_look_for(reported: Path) -> None:
    page, figure = ((reported / name).read_bytes()[:4096] for name in REPORT)
    assert page.startswith(b"<!doctype html>")
    assert b"<title>hexhit report: " in page
    assert b"tEXtSoftware\0hexhit-report" in figure
    assert report(reported).returncode == 0


def test_an_empty_file_a_link_and_a_device_are_written_to(run: Path) -> None:
    Path("served.html").touch(0o640)
    (run / "index.html").symlink_to("../served.html")
    (run / "figures").mkdir()
    (run / REPORT[1]).symlink_to(os.devnull)
    assert report(run).returncode == 0
    assert all((run / name).is_symlink() for name in REPORT)
    assert "<h1>Timed" in Path("served.html").read_text()
    assert stat.S_IMODE(Path("served.html").stat().st_mode) == 0o640
    assert report(run, "--bad").returncode == 2
    assert Path("served.html").read_text() == ""
    assert "<h1>Timed" in (run / ".previous/index.html").read_text()


def test_a_write_that_fails_leaves_the_file_whole(
    reported: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def fill_disk(path: Path, content: bytes) -> NoReturn:
        path.write_text("half")
        raise OSError(28, "No space left on device")

    before = contents(reported)
    monkeypatch.setattr(Path, "write_bytes", fill_disk)
    with pytest.raises(OSError, match=r"cannot write run/index\.html: No space"):
        owned.write({reported / "index.html": b"new"})
    assert contents(reported) == before


@pytest.mark.parametrize(
    "words",
    [
        "run --bad",
        "--bad 5 run",
        "run --baseline",
        "run --baseline gone --max-slowdown 5",
        "gone --out run",
        "--out=run",
    ],
)
def test_a_refusal_moves_the_earlier_report_aside(reported: Path, words: str) -> None:
    (reported / "figures/mine.png").write_bytes(THEIRS)
    before = contents(reported)
    assert_refused(report(*words.split()))
    moved = {f".previous/{name}" if name in REPORT else name: before[name] for name in before}
    assert contents(reported) == moved


def test_an_interrupt_moves_it_aside(reported: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(_: object) -> NoReturn:
        raise KeyboardInterrupt

    monkeypatch.setattr(output, "draw_all", interrupt)
    assert report(reported).returncode == 130
    assert not (reported / "index.html").exists()


@pytest.mark.parametrize(
    ("words", "stays"),
    [("run gone", False), ("gone.json", False), ("gone", True), ("run --out=", True)],
)
def test_the_default_folder_is_touched_only_if_it_is_meant(
    run: Path, words: str, stays: bool
) -> None:
    report(run / "bench.json")
    assert_refused(report(*words.split()))
    assert Path("report/index.html").exists() == stays


def test_a_file_of_the_users_among_the_earlier_ones_is_kept(reported: Path) -> None:
    (reported / ".previous").mkdir()
    (reported / ".previous/index.html").write_bytes(THEIRS)
    assert_refused(report(reported, "--bad"), "--bad", ".previous/index.html")
    assert (reported / ".previous/index.html").read_bytes() == THEIRS


def test_what_was_moved_aside_is_read_only_when_it_is_named(run: Path) -> None:
    write_bench(run / ".previous", {"circle/exact/random/8": [1]})
    assert [chapter.anchor for chapter in plan(run).chapters] == ["hex"]
    assert report(run / ".previous", "--out", "old").returncode == 0
    assert Path("old/figures/circle-speed.png").exists()


def test_a_folder_in_use_is_left_alone(reported: Path) -> None:
    before = contents(reported)
    with holding(reported):
        assert_refused(report(reported), "run is in use")
        assert_refused(report(reported, "--bad"))
    assert contents(reported) == before


def test_a_new_folder_is_locked_too(run: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def intrude(_: object) -> NoReturn:
        with holding(Path("new")):
            pytest.fail("it was not locked")

    monkeypatch.setattr(output, "draw_all", intrude)
    assert_refused(report(run, "--out", "new"), "temporarily unavailable")


def test_a_worker_that_outlives_the_report_holds_no_lock(run: Path) -> None:
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(1, context) as pool:
        with owned.locked(run):
            pool.submit(int).result()
        with holding(run):
            pass
