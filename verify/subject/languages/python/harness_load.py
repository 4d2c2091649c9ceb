"""Loads the user's file and its neighbours a statement at a time.

A statement that fails for want of a package, a display or a player is passed over, and the names
that it might have set become Missing. So a game yields its functions and their constants.
"""

from __future__ import annotations
import __future__

import ast
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from harness_loops import TOOLKITS, Watch
from harness_missing import Missing, UnusableError, refusals
from harness_vectors import pygame_names

MUTATORS = {"append", "extend", "insert", "add", "update", "setdefault"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)

watch = Watch()
modules: list[ModuleType] = []  # the user's own
passed_over: list[str] = []  # the reason for each such statement


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """Not into definitions and comprehensions, whose names are their own."""
    yield node
    if not isinstance(node, (*DEFINITIONS, ast.Lambda, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from walk(child)


def names_set_by(statement: ast.AST) -> Iterator[str]:
    """To store in a member of a value, or to append to it, counts as setting its name."""
    for node in walk(statement):
        if isinstance(node, DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(getattr(node, "ctx", None), ast.Store) or (
            isinstance(node, ast.Attribute) and node.attr in MUTATORS
        ):
            base = node
            while isinstance(base, (ast.Attribute, ast.Subscript)):
                base = base.value
            if isinstance(base, ast.Name):
                yield base.id


def globals_set_through(statement: ast.AST, tree: ast.Module) -> Iterator[str]:
    """By the functions that it calls, and those that they call."""
    uncalled = [node for node in ast.walk(tree) if isinstance(node, DEFINITIONS)]
    pending = [statement]
    while pending:
        for node in walk(pending.pop()):
            if isinstance(node, ast.Global):
                yield from node.names
            elif isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                for called in [each for each in uncalled if each.name == name]:
                    uncalled.remove(called)
                    for inner in called.body:
                        is_constructor = isinstance(inner, FUNCTIONS) and inner.name == "__init__"
                        pending += getattr(inner, "body", []) if is_constructor else [inner]


def is_excused(error: BaseException) -> bool:
    """Any other failure is the file's own, and is reported."""
    if isinstance(error, SyntaxError):
        return False
    causes = (UnusableError, ModuleNotFoundError, EOFError)
    frames = traceback.walk_tb(error.__traceback__)
    packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame, _ in frames}
    return (
        bool(passed_over or refusals or TOOLKITS & {*sys.modules, *packages})
        or isinstance(error, causes)
        or isinstance(error.__context__, causes)
    )


def reason_for(error: BaseException, statement: ast.stmt, path: str) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{error}.\nThis is {sys.executable}. To use another, name it in PYTHON."
    place = f"line {statement.lineno} of {Path(path).name}"
    if isinstance(error, UnusableError):
        return f"{place} {error}"
    return f"{place} raised {type(error).__name__}: {error}"


def split_statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """In `import pygame, math`, each is to succeed or fail alone."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                yield ast.copy_location(ast.Import([alias]), statement)
        else:
            yield statement


def only_defines(statement: ast.stmt) -> bool:
    """What else follows a game's loop is for when it is over, and may save a score."""
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return not any(getattr(node, "id", "") == "open" for node in ast.walk(statement))
    return isinstance(statement, (*DEFINITIONS, *IMPORTS))


def hide_display() -> None:
    """The dummy display has a size of its own, and never has an event."""
    for module, name in (("display", "Info"), ("display", "get_desktop_sizes"), ("event", "wait")):
        if found := sys.modules.get(f"pygame.{module}"):
            setattr(found, name, Missing(f"pygame.{module}.{name}", "there is no display"))


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        source = self.get_data(self.path)
        whole = compile(source, self.path, "exec", dont_inherit=True)  # for its errors and flags
        flags = whole.co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(source, self.path)
        modules.append(module)
        names = vars(module)
        games_at_start, importers_refusals = watch.games_ended, list(refusals)
        for statement in split_statements(tree):
            part = ast.Module([statement], [])
            if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                module.__doc__ = ast.get_docstring(tree, clean=False)
                continue
            if b"numba" not in source:  # which could not compile the rewritten loops
                watch.rewrite(part, tree)
            earlier, games = dict(names), watch.games_ended
            refusals.clear()
            watch.abandoned.clear()
            try:
                if games > games_at_start and not only_defines(statement):
                    raise UnusableError("comes after the game's loop")
                exec(compile(part, self.path, "exec", flags, dont_inherit=True), names)
                if refusals:
                    raise refusals[0]  # the file caught it, and went on in ignorance
            except BaseException as error:
                if not is_excused(error):
                    raise
                passed_over.append(reason_for(error, statement, self.path))
                watch.undo_loop(refusals[0] if refusals else error, passed_over[-1])
                unknown = set(names_set_by(statement))
                if watch.games_ended > games_at_start:  # all was set up by then
                    is_late = games > games_at_start and only_defines(statement)
                    unknown -= set() if is_late else set(names)
                else:
                    through = globals_set_through(statement, tree)
                    unknown |= {name for name in through if names.get(name) is earlier.get(name)}
                names.update({name: Missing(name, passed_over[-1]) for name in unknown - {"*"}})
                if isinstance(error, ModuleNotFoundError):
                    watch.lacks_package = True
                    if error.name == "pygame":
                        names.update(pygame_names(statement, passed_over[-1]))
            hide_display()
        refusals[:] = importers_refusals


class NeighbourFinder:
    """Has the Loader take the files of the user's project, but not the packages installed in it."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if not spec or type(spec.loader) is not SourceFileLoader:
            return None
        own = self.root.joinpath(*name.split("."))
        if spec.origin not in (f"{own}.py", str(own / "__init__.py")):
            return None
        spec.loader = Loader(name, str(spec.origin))
        return spec


def locate(path: Path) -> str:
    """Lets the file import its neighbours and its package. Returns its name as a module."""
    root, name = path.parent, path.stem.replace(".", "_")
    while (root / "__init__.py").exists() and root != root.parent:
        root, name = root.parent, f"{root.name}.{name}"
    sys.path[0] = str(root)
    sys.path.append(str(path.parent))  # last, or a package's own random.py would hide Python's
    place = sys.meta_path.index(PathFinder)
    sys.meta_path[place:place] = map(NeighbourFinder, {root, path.parent})
    return f"users_{name}" if name in sys.modules else name


def load(path: Path) -> ModuleType:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg")
    for display in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(display, None)
    sys.argv = [str(path)]
    name = locate(path)
    loader = Loader(name, str(path))
    spec = ModuleSpec(name, loader, origin=str(path))
    spec.has_location = True
    watch.set_active(True)
    if not (spec.parent and importlib.import_module(spec.parent) and name in sys.modules):
        sys.modules[name] = importlib.util.module_from_spec(spec)
        loader.exec_module(sys.modules[name])  # unless its package has imported it
    watch.set_active(False)
    refusals.clear()
    return sys.modules[name]
