"""Reads a cell or a hit from whatever the user's code returns."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Mapping
from operator import attrgetter, getitem, itemgetter
from typing import TYPE_CHECKING, Any

from harness_missing import Missing, UnusableError

if TYPE_CHECKING:
    from collections.abc import Callable

    Reader = Callable[[Any], tuple[Any, Any]]

NO_CELL = -(2**31)
CELL_PREFIX = re.compile("^(map|hex|grid|tile|cell)(?=.)")
CELL_NAME = re.compile("(hex|cell|axial|cube)(coord(inate)?s?)?|coord(inate)?s?")
ROUND = re.compile("(^|_)round|Round")  # but not "surrounding"


def plain_name(name: str) -> str:
    return re.sub("^(get|m_)(?=.)", "", name.lower()).replace("_", "")


def find_field(names: list[str], field: str) -> str | None:
    fitting = [name for name in names if CELL_PREFIX.sub("", plain_name(name)) == field]
    # Beside grid_x, a plain x is in pixels.
    return min(fitting, key=lambda name: not CELL_PREFIX.match(plain_name(name)), default=None)


def read_positions(result: Any) -> tuple[Any, Any]:
    is_cube = len(result) == 3 and sum(result) == 0
    if isinstance(result, (Mapping, bytes)) or not (len(result) == 2 or is_cube):
        raise TypeError
    return result[0], result[1]


def read_members(sample: Any, first: str, second: str) -> Reader:
    if isinstance(sample, Mapping):
        return itemgetter(first, second)
    if callable(getattr(sample, first)):
        return lambda result: (getattr(result, first)(), getattr(result, second)())
    return attrgetter(first, second)


def find_rounding(sample: Any) -> str | None:
    for name in sorted(filter(ROUND.search, dir(sample)), key=len):
        method = getattr(sample, name)
        code = getattr(method, "__code__", None)
        if code and code.co_argcount - len(method.__defaults__ or ()) == 1:
            return name
    return None


def whole(value: Any) -> int:
    number = int(value)
    if number != value or isinstance(value, bool) or not NO_CELL <= number < -NO_CELL:
        raise ValueError
    return number


class CellReader:
    def __init__(self, cell_fields: str) -> None:
        """The fields are like "col,row;q,r", the best first."""
        self.pairs = [pair.split(",") for pair in cell_fields.split(";")]
        self.readers: dict[object, tuple[Reader, str | None]] = {}

    def is_cell(self, name: str, value: Any) -> bool:
        """A plain x and y, or a pair, may as well be pixels, unless the field's name tells."""
        if value is None or isinstance(value, (str, int, float, Missing)):
            return False
        keys = value if isinstance(value, Mapping) else dir(value)
        names = [key for key in keys if isinstance(key, str)]
        return bool(CELL_NAME.fullmatch(plain_name(name))) or any(
            first not in ("x", "i") and find_field(names, first) and find_field(names, second)
            for first, second in self.pairs
        )

    def read_held(self, sample: Any, stored: list[str]) -> Reader | None:
        """For a result such as a tile, just one of whose fields is a cell."""
        get: Any = getitem if isinstance(sample, Mapping) else lambda of, key: getattr(of, key, 0)
        held = [name for name in stored if self.is_cell(name, get(sample, name))]
        if len(held) != 1:
            return None
        return lambda result: self.fields_of(get(result, held[0]), may_hold=False)

    def choose(self, sample: Any, may_hold: bool) -> tuple[Reader, str | None]:
        """Also returns the method that rounds a fractional cell, if there is one."""
        if isinstance(sample, Mapping):
            stored = every = [key for key in sample if isinstance(key, str)]
        else:
            holders = ("__dict__", "__slots__", "_fields")
            stored = [name for holder in holders for name in getattr(sample, holder, ())]
            unlisted = [name for name in ("col", "row", *"qrxy") if hasattr(sample, name)]
            every = [name for name in unlisted + dir(sample) if not name.startswith("__")]
        unmistakable = [name for name in every if name in ("col", "row", "q", "r")]
        for names in (unmistakable, stored, every):
            for pair in self.pairs:
                first, second = (find_field(names, field) for field in pair)
                if first and second:
                    rounding = find_rounding(sample) if pair[0] == "q" else None
                    return read_members(sample, first, second), rounding
        return (may_hold and self.read_held(sample, stored)) or read_positions, None

    def fields_of(
        self, result: Any, may_round: bool = True, may_hold: bool = True
    ) -> tuple[Any, Any]:
        keys = result if isinstance(result, Mapping) else getattr(result, "__dict__", ())
        shape = (type(result), may_hold, *keys)
        if shape not in self.readers:
            self.readers[shape] = self.choose(result, may_hold)
        read, rounding = self.readers[shape]
        first, second = read(result)
        if rounding and may_round and (first % 1 or second % 1):
            rounded = getattr(result, rounding)()  # None if it works in place
            return self.fields_of(result if rounded is None else rounded, may_round=False)
        return first, second

    def cell_of(self, result: Any) -> tuple[int, int]:
        if result is None:
            return NO_CELL, NO_CELL
        try:
            is_pair = type(result) is tuple and len(result) == 2
            col, row = result if is_pair else self.fields_of(result)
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
    endings = ["`is not None`, if None is a miss and all else a hit"]
    if isinstance(result, (int, float)):
        endings = ["`<= 0`, if it is the gap", "`>= 0`, if it is the depth"]
    if result is None or isinstance(result, (int, float)):
        endings.append("`<= 1`, if it is the time of contact and later for a miss")
    else:
        endings.append("the field or index that holds the hit, if one does")
    raise UnusableError(
        f"answered {reprlib.repr(result)}, where True or False is due. End an --expr with:\n  "
        + "\n  ".join(endings)
    )
