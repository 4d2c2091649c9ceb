"""Writes and moves files, but never replaces or removes one that hexhit did not write.

The scripts use it too, so it needs only the standard library.
"""

import fcntl
import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

PREVIOUS = ".previous"
SOFTWARE = "hexhit-report"

# The C programs know the report's page and figures by the same marks, in as many bytes.
HEAD_BYTES = 4096
MARKS = {
    "index.html": rb"<!doctype html>.*<title>hexhit report: ",
    "explorer.html": rb"<!doctype html>.*<title>hexhit explorer</title>",
    ".png": rb"\x89PNG.*tEXtSoftware\0" + SOFTWARE.encode(),
}


class RefusalError(OSError):
    """The message names the file or folder that is in the way."""


def is_result(document: object) -> bool:
    match document:
        case {"format": int(), "passed": _, "checks": _} | {"format": int(), "views": _}:
            return True
        case {"context": {"hexhit_machine": _}}:
            return True
    return False


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        if path.suffix == ".json":
            return is_result(json.load(file))
        mark = MARKS.get(path.name, MARKS[".png"])
        return bool(re.match(mark, file.read(HEAD_BYTES), re.DOTALL))
    return False


def check_replaceable(paths: Iterable[Path]) -> None:
    """An empty file or a device holds nothing to lose."""
    for path in paths:
        if path.is_dir() or (path.is_file() and path.stat().st_size and not is_ours(path)):
            raise RefusalError(f"{path} was not written by hexhit, so it is not replaced")


def write_whole(path: Path, content: bytes) -> None:
    """A link stays a link, and a device a device."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    part = target.with_name(f".hexhit-{os.urandom(8).hex()}.part")
    try:
        part.write_bytes(content)
        if target.exists():
            shutil.copymode(target, part)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def write(files: Mapping[Path, bytes]) -> None:
    """Each file appears whole or not at all, and none does if one is refused."""
    check_replaceable(files)
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
        except OSError as error:
            raise OSError(f"cannot write {path}: {error.strerror}") from error


def ours_in(folder: Path, pattern: str) -> list[Path]:
    """A link among them is the user's, wherever it leads."""
    return [path for path in folder.glob(pattern) if not path.is_symlink() and is_ours(path)]


def set_aside(folder: Path, paths: Iterable[Path]) -> None:
    """Moves those that are ours to FOLDER/.previous/, where none reads as current."""
    moves = {path: folder / PREVIOUS / path.relative_to(folder) for path in paths if is_ours(path)}
    check_replaceable(moves.values())
    for path, kept in moves.items():
        kept.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink():
            write({kept: path.read_bytes(), path: b""})
        elif kept.is_symlink() or (kept.exists() and not kept.is_file()):
            write({kept: path.read_bytes()})
            path.unlink()
        else:
            shutil.move(path, kept)


def report_files(folder: Path) -> list[Path]:
    return [folder / "index.html", *ours_in(folder, "figures/*.png")]


held: dict[Path, int] = {}  # the descriptors of the folders that this process has locked


def let_go_after_fork() -> None:
    """Or a worker that outlived a killed report would keep its folder locked."""
    while held:
        os.close(held.popitem()[1])


os.register_at_fork(after_in_child=let_go_after_fork)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out of a folder, if it exists. The C programs take the same lock."""
    if folder in held or not folder.is_dir():
        yield
        return
    held[folder] = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(held[folder], fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise RefusalError(f"{folder} is in use by another run of hexhit") from None
        except OSError:
            pass  # some network file systems cannot lock a folder
        yield
    finally:
        os.close(held.pop(folder))
