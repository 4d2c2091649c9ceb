"""Vector arithmetic: what all libraries agree on, and pygame's Vector2 for when that is absent."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from math import sqrt
from typing import Any, NoReturn

from harness_missing import Missing, refuse

EPSILON = 1e-6  # within which pygame's vectors are equal
LEFT_OUT = re.compile(
    "angle|as_polar|clamp|elementwise|epsilon|from_polar|is_normalized|move_towards|project"
    "|reflect|rotate|scale_to_length|s?lerp|[xy]{2,}$"
)


class Vector:
    """An operand of another kind, such as NumPy's, is left to do the operation in its own way."""

    x: float
    y: float

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def _is_pair(self, other: Any) -> bool:
        return type(other) is type(self) or (isinstance(other, (tuple, list)) and len(other) == 2)

    def __add__(self, other: Any) -> Any:
        if not self._is_pair(other):
            return NotImplemented
        return type(self)(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> Any:
        if not self._is_pair(other):
            return NotImplemented
        return type(self)(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Any) -> Any:
        return (-self).__add__(other)

    def __neg__(self) -> Any:
        return type(self)(-self.x, -self.y)

    def __mul__(self, factor: Any) -> Any:
        """Of two vectors, it is the dot product in pygame and a vector in NumPy."""
        if type(factor) not in (int, float):
            return NotImplemented
        return type(self)(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: Any) -> Any:
        if type(divisor) not in (int, float):
            return NotImplemented
        return type(self)(self.x / divisor, self.y / divisor)

    def dot(self, other: Any) -> Any:
        x, y = other
        return self.x * x + self.y * y

    def cross(self, other: Any) -> Any:
        x, y = other
        return self.x * y - self.y * x

    def distance_squared_to(self, other: Any) -> Any:
        x, y = other
        return (self.x - x) * (self.x - x) + (self.y - y) * (self.y - y)

    def distance_to(self, other: Any) -> float:
        return sqrt(self.distance_squared_to(other))

    def length_squared(self) -> float:
        return self.x * self.x + self.y * self.y

    def length(self) -> float:
        return sqrt(self.length_squared())

    __radd__, __rmul__ = __add__, __mul__
    magnitude, magnitude_squared = length, length_squared


class Vector2(Vector):
    def __init__(self, x: Any = 0, y: Any = None) -> None:
        self.update(x, y)

    def update(self, x: Any = 0, y: Any = None) -> None:
        if y is None:
            x, y = x if hasattr(x, "__len__") else (x, x)
        self.x, self.y = float(x), float(y)

    def __repr__(self) -> str:
        return f"Vector2({self.x}, {self.y})"

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y][index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xy"[index], float(value))

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def _is_pair(self, other: Any) -> bool:
        return isinstance(other, Vector) or super()._is_pair(other)

    def __eq__(self, other: Any) -> bool:
        return self._is_pair(other) and all(abs(self[i] - other[i]) < EPSILON for i in (0, 1))

    def __mul__(self, other: Any) -> Any:
        return self.dot(other) if self._is_pair(other) else super().__mul__(float(other))

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Any:
        return self * (1 / divisor)  # as pygame rounds it

    def __floordiv__(self, divisor: float) -> NoReturn:
        refuse("uses // on a Vector2, which is not available here without pygame")

    def __iadd__(self, other: Any) -> Any:
        self.update(self + other)
        return self

    def __isub__(self, other: Any) -> Any:
        self.update(self - other)
        return self

    def __imul__(self, factor: Any) -> Any:
        self.update(self * float(factor))
        return self

    def __itruediv__(self, divisor: float) -> Any:
        self.update(self / divisor)
        return self

    def copy(self) -> Vector2:
        return Vector2(self)

    def normalize(self) -> Vector2:
        length = self.length()
        if length == 0:
            raise ValueError("a vector of length 0 cannot be normalized")
        return Vector2(self.x / length, self.y / length)

    def normalize_ip(self) -> None:
        self.update(self.normalize())

    def __getattr__(self, name: str) -> NoReturn:
        if LEFT_OUT.match(name):
            refuse(f"uses Vector2.{name}, which is not available here without pygame")
        raise AttributeError(f"a Vector2 has no attribute {name!r}")


def pygame_names(statement: ast.stmt, reason: str) -> dict[str, Any]:
    """What an import of the absent pygame gives, where that leads to Vector2."""
    pygame, math = Missing("pygame", reason), Missing("pygame.math", reason)
    vars(math).update(Vector2=Vector2)
    vars(pygame).update(Vector2=Vector2, math=math)
    modules: dict[str | None, Missing] = {"pygame": pygame, "pygame.math": math}
    names: dict[str, Any] = {}
    for alias in statement.names if isinstance(statement, (ast.Import, ast.ImportFrom)) else ():
        if isinstance(statement, ast.ImportFrom):
            name = "Vector2" if alias.name == "*" else alias.name
            if statement.module in modules and name in vars(modules[statement.module]):
                names[alias.asname or name] = getattr(modules[statement.module], name)
        elif alias.asname and alias.name in modules:
            names[alias.asname] = modules[alias.name]
        elif not alias.asname and alias.name.partition(".")[0] == "pygame":
            names["pygame"] = pygame
    return names
