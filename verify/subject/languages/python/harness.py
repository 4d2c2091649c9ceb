"""Loads the user's Python file and answers for it, as subject/protocol.h describes.

Its arguments are the file, and then those of add_harness_arguments in subject/language.h.
It runs on Python 3.8 and later.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import reprlib
import struct
import sys
import traceback
from array import array
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import reduce
from io import TextIOWrapper
from pathlib import Path
from time import monotonic
from types import ModuleType
from typing import Any

CHANNEL = 3
STARTED, READY, ANSWERS, COMPLAINT = range(1, 5)
MAX_COMPLAINT = 3000
REPLY_SECONDS = 0.02
NO_CELL = -(2**31)
CELL_FIELDS = (("col", "row"), ("q", "r"), ("x", "y"))
TYPE_CODES = {4: "f", 8: "d"}  # by the bytes in a number


class UnusableError(Exception):
    """What is wrong with the user's code, in words that read on from its name."""


def reply(kind: int, body: bytes = b"") -> None:
    unsent = struct.pack("=II", kind, len(body)) + body
    while unsent:
        unsent = unsent[os.write(CHANNEL, unsent) :]


def locate(path: Path) -> str:
    """Lets the file import its neighbours and its package. Returns its name as a module."""
    root, name = path.parent, path.stem.replace(".", "_")
    while (root / "__init__.py").exists() and root != root.parent:
        root, name = root.parent, f"{root.name}.{name}"
    sys.path[0] = str(root)
    sys.path.append(str(path.parent))  # last, or a package's own random.py would hide Python's
    return f"users_{name}" if name in sys.modules else name


def load(path: Path) -> ModuleType:
    name = locate(path)
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
    spec.has_location = True
    package = importlib.import_module(spec.parent) if spec.parent else None
    if package and name in sys.modules:  # the package has imported it
        return sys.modules[name]
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    sys.argv = [str(path)]
    loader.exec_module(module)
    return module


def find_function(module: ModuleType, name: str) -> Callable[..., Any]:
    with suppress(AttributeError):
        found: Any = reduce(getattr, name.split("."), module)
        if callable(found):
            return found  # type: ignore[no-any-return]
    others = [
        key
        for key, value in vars(module).items()
        if callable(value) and getattr(value, "__module__", None) == module.__name__
    ]
    advice = f". Name one as FILE:FUNCTION. Found: {', '.join(others[:20])}" if others else ""
    raise UnusableError(f"has no function {name}{advice}")


def fields_of(result: Any) -> tuple[Any, Any]:
    """Names come before positions, since a named tuple may be (row, col)."""
    for first, second in CELL_FIELDS:
        if isinstance(result, Mapping):
            if first in result and second in result:
                return result[first], result[second]
        elif hasattr(result, first) and hasattr(result, second):
            return getattr(result, first), getattr(result, second)
    is_cube = len(result) == 3 and sum(result) == 0
    if isinstance(result, (Mapping, bytes)) or not (len(result) == 2 or is_cube):
        raise TypeError
    return result[0], result[1]


def whole(value: Any) -> int:
    number = int(value)
    if number != value or isinstance(value, bool) or not NO_CELL <= number < -NO_CELL:
        raise ValueError
    return number


def cell_of(result: Any) -> tuple[int, int]:
    if result is None:
        return NO_CELL, NO_CELL
    try:
        col, row = result if type(result) is tuple and len(result) == 2 else fields_of(result)
        return whole(col), whole(row)
    except (TypeError, ValueError, OverflowError, LookupError):
        raise UnusableError(
            f"answered {reprlib.repr(result)}, where (col, row) in whole 32-bit numbers, "
            "or None, is due"
        ) from None


def hit_of(result: Any) -> tuple[int, int]:
    try:
        if result in (0, 1):  # as are False, True and NumPy's own
            return int(result), 0
    except (TypeError, ValueError):
        pass
    raise UnusableError(f"answered {reprlib.repr(result)}, where True or False is due")


def serve(function: Callable[..., Any], width: int, number_size: int, answer_type: str) -> None:
    requests = os.fdopen(CHANNEL, "rb", closefd=False)
    convert = {"cell": cell_of, "hit": hit_of}[answer_type]
    type_code = TYPE_CODES[number_size]
    unsent = array("i")

    def send_answers() -> float:
        if unsent:
            reply(ANSWERS, unsent.tobytes())
            del unsent[:]
        return monotonic() + REPLY_SECONDS

    while header := requests.read(8):
        _kind, count = struct.unpack("=II", header)
        columns = [array(type_code, requests.read(number_size * count)) for _ in range(width)]
        next_reply = send_answers()
        try:
            for numbers in zip(*columns):  # noqa: B905 (Python 3.8 has no strict)
                unsent.extend(convert(function(*numbers)))
                if monotonic() > next_reply:
                    next_reply = send_answers()
        finally:
            send_answers()


def format_traceback(error: BaseException) -> str:
    """The traceback without the frames of this harness."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    lines = traceback.format_list(frames[-5:]) + traceback.format_exception_only(type(error), error)
    return "".join(lines).rstrip()


def main(path: str, name: str, _usual: str, inputs: str, size: str, answer_type: str, *call: str) -> None:
    os.set_inheritable(CHANNEL, False)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # so that a line before a crash is seen
    reply(STARTED)
    stage = " while it was being loaded"
    try:
        function = find_function(load(Path(path).resolve()), name)
        stage = ""
        if not call[-1]:
            parameters = "".join(f"parameter\t{one}\tany\trequired\t%\n" for one in inputs.split(","))
            reply(6, f"function\t{name}\t{name}\t{name}(%)\tany\n{parameters}".encode())
        reply(READY, b"\0")
        serve(function, len(inputs.split(",")), int(size), answer_type)
    except UnusableError as error:
        complaint = str(error)
    except BaseException as error:
        complaint = f"raised {type(error).__name__}{stage}:\n{format_traceback(error)}"
        if isinstance(error, ModuleNotFoundError):
            complaint += f"\nThis is {sys.executable}. To use another, name it in PYTHON."
    else:
        return
    reply(COMPLAINT, complaint.encode(errors="replace")[:MAX_COMPLAINT])


if __name__ == "__main__":
    main(*sys.argv[1:])
