"""Lists the file's functions and classes for the planner, as subject/signature/ describes."""

from __future__ import annotations

import inspect
import re
import typing
from contextlib import suppress
from functools import reduce
from inspect import Parameter
from types import ModuleType
from typing import Any

from harness_load import passed_over
from harness_missing import Missing, UnusableError, demand
from harness_vectors import Vector2

VARIABLE = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def parameters_of(function: Any) -> list[Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # it is not written in Python
        return [Parameter("numbers", Parameter.VAR_POSITIONAL)]


def needs_engine(kind: Any) -> bool:
    """Whether its constructor makes an image, or uses what is missing, as a sprite's does."""
    if not inspect.isfunction(kind.__init__):
        return False
    return any(
        name in ("Surface", "load") or isinstance(kind.__init__.__globals__.get(name), Missing)
        for name in kind.__init__.__code__.co_names
    )


class Description:
    def __init__(self, module: ModuleType, inputs: list[str], wants_cell: bool) -> None:
        self.module, self.inputs, self.wants_cell = module, inputs, wants_cell
        self.names = {name: value for name, value in vars(module).items() if name[:2] != "__"}
        self.functions: list[list[str]] = []
        self.types: dict[str, list[list[str]]] = {}

    def path_of(self, value: object) -> str | None:
        """How the file would name it."""
        own_name = getattr(value, "__name__", "")
        for name, each in self.names.items():
            if each is value:
                return name
        for name, each in self.names.items():
            if isinstance(each, ModuleType) and vars(each).get(own_name) is value:
                return f"{name}.{own_name}"
        return None

    def type_of(self, annotation: Any) -> str:
        if isinstance(annotation, (str, typing.ForwardRef)):
            try:
                text: Any = getattr(annotation, "__forward_arg__", annotation)
                return self.type_of(eval(text, vars(self.module)))
            except Exception:
                return "any"
        if isinstance(annotation, Missing) or annotation is Parameter.empty:
            return "any"
        if annotation is float or annotation is int:  # Python does not hold a caller to `int`
            return "f64"
        if annotation is Vector2:
            return self.add_sequence("hexhit.Vector2(%)", [float, float])
        if annotation is str or annotation is bool:
            return "other"
        origin = typing.get_origin(annotation) or annotation
        parts = [part for part in typing.get_args(annotation) if part is not type(None)]
        if origin is typing.Union or getattr(origin, "__name__", "") == "UnionType":
            choices = set(map(self.type_of, parts))
            return choices.pop() if len(choices) == 1 else "any"
        if origin is tuple or origin is list:
            is_fixed = origin is tuple and parts and Ellipsis not in parts
            return self.add_sequence(
                "(%,)" if origin is tuple else "[%]", parts if is_fixed else []
            )
        if getattr(origin, "__name__", "") == "ndarray":
            array = self.path_of(__import__("numpy").array)
            return self.add_sequence(f"{array}([%])", []) if array else "any"
        is_class = inspect.isclass(origin) and origin.__module__ not in ("builtins", "typing")
        path = is_class and not inspect.isabstract(origin) and self.path_of(origin)
        return self.add_class(path, origin) if path else "any"

    def add_sequence(self, form: str, parts: list[Any]) -> str:
        types = [self.type_of(part) for part in parts]
        name = form.replace("%", ", ".join(types) or "...")
        self.types[name] = []
        for elements in [types] if types else [["f64"] * count for count in (2, 3, 5)]:
            rows = [["parameter", "", each, "required", "%"] for each in elements]
            self.types[name] += [["maker", form], *rows]
        return name

    def add_class(self, path: str, kind: type) -> str:
        if path not in self.types:
            self.types[path] = []  # for a class that takes its own kind
            parameters = parameters_of(kind)
            rows = [self.row(each) for each in parameters if each.kind not in VARIABLE]
            if parameters and not rows and re.search("Vec(tor)?2", path):  # as pygame's is
                rows = [["parameter", axis, "f64", "required", "%"] for axis in "xy"]
            if not self.wants_cell and len(rows) > 1 and needs_engine(kind):
                return path
            self.types[path] = [["maker", f"{path}(%)"], *rows]
            # A grid that needs its sizes can be had only where the file itself makes just one.
            made = [name for name, value in self.names.items() if type(value) is kind]
            if self.wants_cell and len(made) == 1 and rows and rows[0][3] == "required":
                self.types[path].append(["maker", f"{made[0]}%"])
        return path

    def row(self, parameter: Parameter, may_skip: bool = True) -> list[str]:
        """An optional parameter is passed by name, so that those before it can be skipped."""
        need = "required" if parameter.default is Parameter.empty else "optional"
        is_named = parameter.kind is Parameter.KEYWORD_ONLY or (
            may_skip and need == "optional" and parameter.kind is not Parameter.POSITIONAL_ONLY
        )
        form = f"{parameter.name}=%" if is_named else "%"
        return ["parameter", parameter.name, self.type_of(parameter.annotation), need, form]

    def add_function(self, name: str, function: Any, owner: str = "") -> None:
        parameters = parameters_of(function)
        if owner and parameters and parameters[0].kind not in VARIABLE:
            del parameters[0]
        rows: list[list[str]] = []
        for parameter in parameters:
            if parameter.kind is Parameter.VAR_POSITIONAL:
                need = "optional" if rows else "required"
                rows += [["parameter", each, "f64", need, "%"] for each in self.inputs[len(rows) :]]
            elif parameter.kind is not Parameter.VAR_KEYWORD:
                rows.append(self.row(parameter, may_skip=len(parameters) > len(self.inputs)))
        shown = " ".join(", ".join(map(str, parameters)).split())
        shown = shown.replace(f"{self.module.__name__}.", "")
        head = ["function", name, f"{name}({shown})"]
        form = f"@.{name.rpartition('.')[2]}(%)" if owner else f"{name}(%)"
        self.functions += [[*head, form, "any", owner], *rows]

        # For when no constructor can be filled from the inputs, stand-ins take the classes' places.
        untyped = [[*row[:2], "any", *row[3:]] if row[2] in self.types else row for row in rows]
        if owner and not (self.wants_cell and rows):
            receiver = ["parameter", "self", "any", "required", f"hexhit.like({owner}, %)"]
            self.functions += [[*head, f"{name}(%)", "any", ""], receiver, *untyped]
        needed = [row for row in untyped if row[3] == "required"]
        if untyped != rows and len(needed) < len(self.inputs):  # too few to be taken for numbers
            self.functions += [[*head, form, "any", owner], *needed]

    def add_methods(self, path: str, kind: type) -> None:
        for key in dir(kind):
            member = inspect.getattr_static(kind, key, None)
            if key.startswith("__"):
                continue
            if isinstance(member, (staticmethod, classmethod)):
                self.add_function(f"{path}.{key}", getattr(kind, key))
            elif inspect.isfunction(getattr(member, "__wrapped__", member)):
                self.add_function(f"{path}.{key}", member, self.add_class(path, kind))

    def add_asked(self, asked: str) -> None:
        """It may be an import, or a method of an object."""
        if any(row[:2] == ["function", asked] for row in self.functions):
            return
        *path, last = asked.split(".")
        with suppress(AttributeError):
            holder: Any = reduce(getattr, path, self.module)
            found = getattr(holder, last)
            if isinstance(found, Missing):
                demand(found)
            if inspect.isclass(holder):
                self.add_methods(".".join(path), holder)
            elif callable(found):
                self.add_function(asked, found)


def describe(module: ModuleType, asked: str, inputs: list[str], wants_cell: bool) -> str:
    description = Description(module, inputs, wants_cell)
    for name, value in description.names.items():
        if isinstance(value, Missing) or getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(value):
            description.add_methods(name, value)
        elif callable(value):
            description.add_function(name, value)
    description.add_asked(asked)
    rows = description.functions
    if passed_over and not rows:
        raise UnusableError(f"has no function {asked}, and did not load in full: {passed_over[0]}")
    for name, makers in description.types.items():
        rows += [["type", name], *makers]
    return "".join("\t".join(row) + "\n" for row in rows)
