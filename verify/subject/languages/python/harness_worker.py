"""Describes the user's Python file, or answers for it, as subject/protocol.h lays down."""

from __future__ import annotations

import os
import struct
import sys
import traceback
from array import array
from collections.abc import Callable
from io import TextIOWrapper
from pathlib import Path
from time import monotonic
from types import ModuleType
from typing import Any

import harness_missing
import harness_values
from harness_answers import CellReader, hit_of
from harness_describe import describe
from harness_load import load, modules, passed_over
from harness_missing import UnusableError, refusals

CHANNEL = 3
STARTED, READY, ANSWERS, COMPLAINT, DESCRIPTION = 1, 2, 3, 4, 6
MAX_COMPLAINT = 3000
MAX_REPLY = 32768
REPLY_SECONDS = 0.02
TYPE_CODES = {4: "f", 8: "d"}  # by the bytes in a number


def reply(kind: int, body: bytes = b"") -> None:
    unsent = struct.pack("=II", kind, len(body)) + body
    while unsent:
        unsent = unsent[os.write(CHANNEL, unsent) :]


def compile_expression(module: ModuleType, inputs: str, instance: str, expression: str) -> Any:
    """Returns it as a function of the inputs."""
    try:
        compile(expression.strip(), "<expression>", "eval")
    except SyntaxError as error:
        shown = "".join(traceback.format_exception_only(SyntaxError, error)[1:]).rstrip()
        raise UnusableError(f"cannot be called by this expression:\n{shown}") from None
    call = f"lambda hexhit_instance: lambda {inputs}: (\n{expression}\n)"
    text = f"lambda hexhit: ({call})({instance or None})"
    return eval(compile(text, "<hexhit expression>", "eval"), vars(module))(harness_values)


def serve(
    function: Callable[..., Any], width: int, number_size: int, convert: Callable[[Any], Any]
) -> None:
    requests = os.fdopen(CHANNEL, "rb", closefd=False)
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
                result = function(*numbers)
                if refusals:
                    raise refusals[0]
                unsent.extend(convert(result))
                if monotonic() > next_reply:
                    next_reply = send_answers()
        finally:
            send_answers()


def format_traceback(error: BaseException) -> str:
    """The traceback without the frames of this harness."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<hexhit") and "importlib" not in frame.filename
    ]
    lines = traceback.format_list(frames[-5:]) + traceback.format_exception_only(type(error), error)
    return "".join(lines).rstrip()


def main(path: str, *arguments: str) -> None:
    """After the file come the arguments of add_harness_arguments in subject/language.h."""
    asked, _usual, inputs, size, answer_type, cell_fields, instance, expression = arguments
    wants_cell = answer_type == "cell"
    os.set_inheritable(CHANNEL, False)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # so that a line before a crash is seen
    reply(STARTED)
    stage = " while it was being loaded"
    try:
        module = load(Path(path).resolve())
        if not expression:
            text = describe(module, asked, inputs.split(","), wants_cell).encode(errors="replace")
            for sent in range(0, len(text), MAX_REPLY):
                reply(DESCRIPTION, text[sent : sent + MAX_REPLY])
            reply(READY, b"\0")
            os.read(CHANNEL, 1)
            return
        harness_values.yield_to(modules)
        function = compile_expression(module, inputs, instance, expression)
        harness_missing.is_loading = False
        stage = ""
        reply(READY, b"\0")
        convert = CellReader(cell_fields).cell_of if wants_cell else hit_of
        serve(function, len(inputs.split(",")), int(size), convert)
    except UnusableError as error:
        complaint = str(error)
        if passed_over and "that it was given" in complaint:
            complaint += f"\nThe file did not load in full: {passed_over[0]}"
    except BaseException as error:
        complaint = f"raised {type(error).__name__}{stage}:\n{format_traceback(error)}"
        if isinstance(error, ModuleNotFoundError):
            complaint += f"\nThis is {sys.executable}. To use another, name it in PYTHON."
        elif isinstance(error, (NameError, TypeError, AttributeError)) and passed_over:
            complaint += f"\nThe file did not load in full: {passed_over[0]}"
    else:
        return
    reply(COMPLAINT, complaint.encode(errors="replace")[:MAX_COMPLAINT])
