"""Ends a game's loop, if it runs while the file loads.

Each `while` is rewritten to report its turns. One that keeps sleeping is waiting for frames or for
a player. One that runs on a flag, as in `while running`, is also ended if it stays busy too long,
unless it has a way out and no engine is in sight.
"""

from __future__ import annotations

import ast
import builtins
import sys
import threading
from resource import RUSAGE_THREAD, getrusage
from typing import Any

from harness_missing import Missing, refuse

del sys.modules["resource"]  # a game may have a file of that name

TOOLKITS = {"pygame", "pyglet", "arcade", "pyxel", "pyray", "panda3d", "glfw", "sdl2", "curses"}
TOOLKITS |= {"tkinter", "_tkinter", "turtle", "kivy", "wx", "PyQt5", "PyQt6", "PySide2", "PySide6"}

WATCH = "_hexhit_watch"  # among the builtins; None once the file has loaded
TEMPLATE = f"""
if {WATCH}: {WATCH}.enter(KEY)
try:
    while ({WATCH}.turn(KEY, TEST) if {WATCH} else TEST): pass
except BaseException:
    if {WATCH}: {WATCH}.abandon(KEY)
    raise
"""

# The turns with a sleep in them that a loop may take, on a flag and otherwise.
FLAG_SLEEPS, OTHER_SLEEPS = 2, 30
# The CPU seconds that a loop on a flag may take, if its body shows no way out and if it does.
ENDLESS_SECONDS, BUSY_SECONDS = 0.2, 2.0


def flag_of(test: ast.expr) -> str | None:
    """The name that is tested, which is empty for a constant."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return flag_of(test.operand)
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.Eq, ast.Is, ast.NotEq)):
        is_plain = isinstance(getattr(test.comparators[0], "value", None), (bool, str))
        return flag_of(test.left) if is_plain else None
    if isinstance(test, ast.Constant):
        return ""
    return getattr(test, "id", None) or getattr(test, "attr", None)


def sets_flag(node: Any, flag: str | None) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store) and flag_of(node) == flag


class Loop:
    def __init__(self, node: ast.While, tree: ast.Module) -> None:
        flag = flag_of(node.test)
        self.has_flag = flag is not None
        self.may_end = self.has_flag and (
            any(isinstance(inner, (ast.Break, ast.Return, ast.Raise)) for inner in ast.walk(node))
            or sum(sets_flag(each, flag) for each in ast.walk(tree)) > 1
            or any(isinstance(each, ast.Try) and node in each.body for each in ast.walk(tree))
        )

    def begin(self, names: dict[str, Any]) -> None:
        self.names, self.earlier = names, dict(names)
        self.turns = self.sleeps = 0
        self.is_game = self.has_flag
        self.at_start = self.at_last = getrusage(RUSAGE_THREAD)

    def has_gone_on_too_long(self, lacks_package: bool) -> bool:
        self.turns += 1
        if self.turns > 2 * OTHER_SLEEPS and self.turns % 64:
            return False
        usage = getrusage(RUSAGE_THREAD)
        has_waited_for_disk = usage.ru_inblock > self.at_last.ru_inblock
        if self.turns <= 2 * OTHER_SLEEPS and not has_waited_for_disk:
            self.sleeps += usage.ru_nvcsw > self.at_last.ru_nvcsw
        self.at_last = usage
        if self.sleeps >= (FLAG_SLEEPS if self.is_game else OTHER_SLEEPS):
            self.is_game = True
            return True
        seconds = sum(usage[:2]) - sum(self.at_start[:2])
        if self.is_game and seconds > (BUSY_SECONDS if self.may_end else ENDLESS_SECONDS):
            if self.may_end and not lacks_package and TOOLKITS.isdisjoint(sys.modules):
                return False
            self.is_game = not self.may_end  # or else it may have been a long computation
            return True
        return False


class Watch(ast.NodeTransformer):
    def __init__(self) -> None:
        self.loops: list[Loop] = []
        self.games_ended = 0
        self.lacks_package = False  # which may be an engine
        self.thread = threading.get_ident()
        self.abandoned: dict[BaseException | None, Loop] = {}  # the outermost that each error left

    def rewrite(self, part: ast.Module, tree: ast.Module) -> None:
        self.tree = tree
        self.visit(part)

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        if any(isinstance(inner, (ast.Yield, ast.YieldFrom)) for inner in ast.walk(node)):
            return [node]  # its caller decides when it ends
        self.loops.append(Loop(node, self.tree))
        statements: Any = ast.parse(TEMPLATE.replace("KEY", str(len(self.loops) - 1))).body
        for statement in statements:
            for inner in ast.walk(statement):
                ast.copy_location(inner, node.test)
        self.generic_visit(node)
        choice = statements[1].body[0].test
        choice.body.args[1] = choice.orelse = node.test
        node.test = choice
        statements[1].body = [node]
        return list(statements)

    def enter(self, key: int) -> None:
        self.loops[key].begin(sys._getframe(1).f_globals)

    def turn(self, key: int, test: Any) -> Any:
        loop = self.loops[key]
        loop.is_game &= isinstance(test, int)  # unlike `while queue`
        if threading.get_ident() == self.thread and loop.has_gone_on_too_long(self.lacks_package):
            refuse("runs a loop that does not end")
        return test

    def abandon(self, key: int) -> None:
        self.abandoned[sys.exc_info()[1]] = self.loops[key]

    def undo_loop(self, error: BaseException, reason: str) -> None:
        """If the error ended a game, the file's names go back to what they were as that began."""
        loop = self.abandoned.get(error)
        if loop and loop.is_game:
            self.games_ended += 1
            loop.names.update(loop.earlier)
        elif loop:
            for name, value in loop.names.items():
                if loop.earlier.get(name) is not value:
                    loop.names[name] = Missing(name, reason)

    def set_active(self, is_active: bool) -> None:
        setattr(builtins, WATCH, self if is_active else None)
