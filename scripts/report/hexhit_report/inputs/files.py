"""JSON files whose every fault is reported as one line that names the file."""

import json
import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NoReturn, TypeVar

FORMAT = 1
MAX_BYTES = 256 << 20

T = TypeVar("T")


class InputError(Exception):
    """Bad arguments or input. The message is for the user."""


def printable(text: str, keep: str = "") -> str:
    """Replaces what would steer a terminal, or cannot be encoded."""
    return "".join(
        "\ufffd" if unicodedata.category(c) in ("Cc", "Cs") and c not in keep else c for c in text
    )


@dataclass(frozen=True)
class Node:
    """A value of a JSON file, which knows where it is. A missing member has the value None."""

    value: Any
    path: Path
    place: str = ""

    def refuse(self, expected: str) -> NoReturn:
        raise InputError(f"{self.path} is damaged: {self.place or 'it'} is not {expected}")

    def expect(self, kind: type[T], expected: str) -> T:
        if type(self.value) is not kind:
            self.refuse(expected)
        return self.value

    def __getitem__(self, key: str) -> "Node":
        members = {} if self.value is None else self.expect(dict, "an object")
        return Node(members.get(key), self.path, f"{self.place}.{key}".lstrip("."))

    def __iter__(self) -> Iterator["Node"]:
        for index, item in enumerate(self.expect(list, "a list")):
            yield Node(item, self.path, f"{self.place}[{index}]")

    def __bool__(self) -> bool:
        return self.value is not None

    def otherwise(self, default: object) -> "Node":
        return self if self else Node(default, self.path, self.place)

    def items(self, length: int) -> list["Node"]:
        if len(self.expect(list, "a list")) != length:
            self.refuse(f"a list of {length}")
        return list(self)

    def text(self, keep: str = "") -> str:
        return printable(self.expect(str, "text"), keep)

    def choice(self, choices: tuple[str, ...]) -> str:
        if self.value not in choices:
            self.refuse(f"one of {', '.join(choices)}")
        return self.text()

    def flag(self) -> bool:
        return self.otherwise(False).expect(bool, "true or false")

    def count(self, least: int = 0, most: int = 1 << 63) -> int:
        if not least <= self.expect(int, "a whole number") <= most:
            self.refuse(f"a whole number from {least} to {most}")
        return int(self.value)

    def any_number(self) -> float:
        """NaN and the infinities are stored as text."""
        try:
            return float(
                self.value if type(self.value) in (int, float) else self.expect(str, "a number")
            )
        except (ValueError, OverflowError):
            self.refuse("a number")

    def number(self, least: float = -math.inf) -> float:
        value = self.any_number()
        if not math.isfinite(value) or value < least:
            self.refuse(
                "a finite number" + (f" of at least {least:g}" if least > -math.inf else "")
            )
        return value

    def day(self) -> str:
        """As YYYY-MM-DD, less any time that follows. Empty if it is missing."""
        try:
            return date.fromisoformat(self.text()[:10]).isoformat() if self else ""
        except ValueError:
            self.refuse("a date")

    def pair(self) -> tuple[float, float]:
        first, second = self.items(2)
        return first.number(), second.number()


def parse_json(content: bytes | str, path: Path) -> Node:
    """From bytes, json detects UTF-8, UTF-16 and their byte order marks."""
    try:
        root = Node(json.loads(content), path)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is cut short, or is not JSON: {error}") from error
    root.expect(dict, "a JSON object")
    return root


def read_json(path: Path) -> Node:
    try:
        if path.stat().st_size > MAX_BYTES or not path.is_file():
            raise InputError(
                f"cannot read {path}: a result is a plain file of at most {MAX_BYTES >> 20} MB"
            )
        return parse_json(path.read_bytes(), path)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def check_format(version: Node) -> None:
    if version.count(least=1) > FORMAT:
        raise InputError(
            f"{version.path} has format {version.value}, and this hexhit-report reads format "
            f"{FORMAT}: use a newer one"
        )
