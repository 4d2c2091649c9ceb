"""The points and circles that an untyped parameter is given. They answer to the usual names.

An expression knows this module as `hexhit`.
"""

from __future__ import annotations

from collections.abc import Iterator
from inspect import getattr_static
from operator import attrgetter, methodcaller
from types import FunctionType, ModuleType
from typing import Any

from harness_missing import refuse
from harness_vectors import Vector, Vector2

__all__ = ["Vector2", "circle", "like", "point"]


class StandIn:
    x: float
    y: float
    _numbers: Any = attrgetter("x", "y")
    _kind: Any = None  # the class whose methods it has

    def __repr__(self) -> str:
        return f"hexhit.{type(self).__name__.lower()}{self._numbers(self)}"

    def __iter__(self) -> Iterator[float]:
        return iter(self._numbers(self))

    def __len__(self) -> int:
        return len(self._numbers(self))

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if type(key) is str else self._numbers(self)[key]

    def __eq__(self, other: Any) -> bool:
        """Two circles are two bodies, wherever they are, but points are equal as values."""
        is_comparable = type(self) is Point and isinstance(other, (StandIn, tuple, list))
        return tuple(self) == tuple(other) if is_comparable else self is other

    def __hash__(self) -> int:
        return hash(self._numbers(self))

    def __getattr__(self, name: str) -> Any:
        """No AttributeError, which getattr would turn into a default, and so a wrong answer."""
        if name.startswith("__"):
            raise AttributeError(name)
        method = getattr_static(self._kind, name, None)
        if isinstance(method, (FunctionType, staticmethod, classmethod)):
            return method.__get__(self, self._kind)
        what = "point" if type(self) is Point else "circle"
        return refuse(f"reads .{name}, which is not known, from the {what} that it was given")


class Point(StandIn, Vector):
    def __iadd__(self, other: Any) -> Any:
        """Some libraries change the vector itself, and others make a new one."""
        return refuse("changes a point that it was given in place, as by +=")

    __isub__ = __imul__ = __itruediv__ = __iadd__


class Circle(StandIn):
    _numbers = attrgetter("x", "y", "r")

    def __init__(self, x: float, y: float, r: float) -> None:
        self.x = x
        self.y = y
        self.r = r

    @property
    def diameter(self) -> float:
        return 2 * self.r


class MovingCircle(Circle):
    _numbers = attrgetter("x", "y", "r", "dx", "dy")

    def __init__(self, x: float, y: float, r: float, dx: float, dy: float) -> None:
        super().__init__(x, y, r)
        self.dx = dx
        self.dy = dy


def add_aliases(kind: type, names: str, field: str) -> None:
    alias = property(attrgetter(field), lambda value, number: setattr(value, field, number))
    for name in names.split():
        setattr(kind, name, alias)


add_aliases(StandIn, "X", "x")
add_aliases(StandIn, "Y", "y")
add_aliases(Circle, "cx center_x centre_x centerx", "x")
add_aliases(Circle, "cy center_y centre_y centery", "y")
add_aliases(Circle, "R rad radius", "r")
add_aliases(MovingCircle, "vx", "dx")
add_aliases(MovingCircle, "vy", "dy")
for centre in ("p", "c", "pos", "position", "center", "centre"):
    setattr(Circle, centre, property(lambda value: Point(value.x, value.y)))
for velocity in ("v", "vel", "velocity"):
    setattr(MovingCircle, velocity, property(lambda value: Point(value.dx, value.dy)))

point = Point


def circle(x: float, y: float, r: float, *move: float) -> Circle:
    return MovingCircle(x, y, r, *move) if move else Circle(x, y, r)


def yield_to(modules: list[ModuleType]) -> None:
    """A method that the user's own classes define may mean something else, or be the mistake."""
    kinds = [kind for each in modules for kind in vars(each).values() if isinstance(kind, type)]
    names = {each.__name__ for each in modules}
    own = {name for kind in kinds if kind.__module__ in names for name in vars(kind)}
    for name in own & {name for name, member in vars(Vector).items() if callable(member)}:
        if not name.startswith("_"):
            setattr(Point, name, property(methodcaller("__getattr__", name)))
        elif name != "__init__":
            setattr(Point, name, lambda *_: NotImplemented)


def like(kind: type, value: object) -> StandIn:
    """Gives a stand-in the methods of a class."""
    if not isinstance(value, StandIn):
        refuse(f"has a method of {kind.__name__}, which cannot be called on {value!r}")
    value._kind = kind
    return value
