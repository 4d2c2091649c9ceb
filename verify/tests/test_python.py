"""Python is called as it stands, whatever its signatures and whatever it does as it loads."""

import pytest
from script_files import CIRCLE, assert_all_correct, refusal, write
from user_code import HEX, impl, run, save

NO_PACKAGES = {"PYTHON": "python3 -S"}  # so that pygame is absent

SHAPES = """
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Optional
import math

class Point(NamedTuple):
    x: float
    y: float

@dataclass
class Hex:
    q: float
    r: float
    def hex_round(self):
        return Hex(*cell(32 * sqrt(3) * (self.q + self.r / 2), 48 * self.r))

class Offset:
    def __init__(self, x, z): self._x, self._z = x, z
    @property
    def Y(self): return -self._x - self._z

class Layout:
    def __init__(self, size=32): self.size = size
    def to_hex(self, p: "Point"):
        p = p._replace()
        return Hex((p.x / sqrt(3) - p.y / 3) / self.size, p.y / 1.5 / self.size)
    @staticmethod
    def at(y, x): return Offset(*cell(x, y))
    @classmethod
    def under(cls, *, x, y): return dict(zip(("map_x", "map_y"), cell(x, y)))

class Board:
    def __init__(self, size): self.scale = 32 / size
    def find(self, pos): return cell(pos[0] * self.scale, pos["y"] * self.scale)
board = Board(32)

@lru_cache
def of_tuple(pos: Optional[tuple[float, float]]): return cell(*(pos + ()))
def whole(x: int, y: int) -> tuple[int, int]: return cell(x, y)
def sized(point, size): return cell(point.x * 32 / size, point.y * 32 / size)

def bodies(a, b): return math.dist(a.pos, (b.x, b.y)) <= a.radius + b.r
def parts(c1, r1, c2, r2): return touch(*c1, r1, *c2, r2)
def radii_last(x1, y1, x2, y2, r1, r2): return touch(x1, y1, r1, x2, y2, r2)
def diameters(x1, y1, d1, x2, y2, d2): return touch(x1, y1, d1 / 2, x2, y2, d2 / 2)

@dataclass
class Disc:
    centre: Point
    colour: str = "red"
    radius: float = 1
    def overlaps(self, other):
        return touch(*self.centre, self.radius, *other.centre, other.radius)

class Ball:
    def __init__(self, game): game.add(self)
    def reach(self): return self.radius
    def hits(self, other: "Ball"): return touch(self.x, self.y, self.reach(), *other)

def moving(a, b): return meet(a.x, a.y, a.r, a.vx, a.vy, *b.pos, b.radius, *b.velocity)
"""


def test_shapes(tmp_path):
    pickers = ["Layout.to_hex", "at", "under", "Board.find", "board.find", "of_tuple", "whole"]
    assert_all_correct(
        write(tmp_path, "a.py", SHAPES),
        [*pickers, "sized(Point(x, y), 32)"],
        ["bodies", "parts", "radii_last", "diameters", "Disc.overlaps", "Ball.hits"],
        ["meet", "moving"],
    )


GAMES = {
    "absent_engine": """
        import absent_engine as engine, math
        from absent_engine.locals import *
        from settings import SCALE
        engine.init()
        screen = engine.display.set_mode((800, 600), RESIZABLE)
        class Player(engine.sprite.Sprite):
            def draw(self, on: engine.Surface): pass
        running = True
        while running:
            for event in engine.event.get():
                SCALE *= 2
        open("score.txt", "w")
        raise SystemExit
        """,
    "sleeps": """
        import time
        def main():
            global SCALE
            SCALE = 1
            while True:
                SCALE += 1
                time.sleep(0.01)
        main()
        """,
    "spins": "SCALE = 1\nrunning = True\nwhile running:\n    SCALE += 1",
    "asks": "SCALE = 1\nname = input('Name? ')\nprint(name.upper())",
    "insists": """
        SCALE = 1
        while True:
            try: print(input())
            except: pass
        """,
    "window": "import tkinter\nroot = tkinter.Tk()\nSCALE = 1\nroot.title('a')\nroot.mainloop()",
    "ends_by_raising": """
        SCALE, steps = 0, iter([0.5, 0.5])
        try:
            while True: SCALE += next(steps)
        except StopIteration: pass
        """,
    "computes": """
        SCALE, queue = -99_999, [1]
        while True:
            SCALE += 1
            if SCALE == 0: break
        while queue: SCALE += queue.pop()
        """,
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_yields_its_functions(tmp_path, game):
    save(tmp_path, "settings.py", "import absent_engine\nFONT = absent_engine.font()\nSCALE = 1")
    path = write(tmp_path, "a.py", GAMES[game])
    path.write_text(path.read_text() + "\ndef pick(x, y): return cell(x * SCALE, y)")
    assert_all_correct(path, [None], cwd=tmp_path, env={"DISPLAY": ""})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("SCALE = absent.screen().width / 800", "uses absent.screen.width"),
        ("SCALE = 1\nSCALE = int(absent.zoom)", "uses absent.zoom"),
        ("SCALE = 1\nif absent.is_small(): SCALE = 2", "uses absent.is_small"),
        ("SCALE = 1\nif absent.mode == 'small': SCALE = 2", "uses absent.mode"),
        ("try: SCALE = float(absent.zoom)\nexcept: SCALE = 1", "uses absent.zoom"),
        ("SCALE = 1\ndef ask():\n global SCALE\n SCALE = int(input())\nask()", "EOFError"),
        (
            "def cell(x, y, real=cell):\n try: absent.go()\n finally: return real(x, y)\nSCALE = 1",
            "go",
        ),
    ],
)
def test_what_is_missing_reaches_no_verdict(tmp_path, text, said):
    path = write(
        tmp_path, "a.py", f"import absent\n{text}\ndef pick(x, y): return cell(x * SCALE, y)"
    )
    message = refusal(HEX, path, None)
    assert said in message
    assert "not available here" in message


@pytest.mark.parametrize(
    ("text", "call", "said"),
    [
        ("def f(a, b): return touch(*a, b.x, b.y, getattr(b, 'size', 0))", "f", "reads .size"),
        ("def f(a, b): return a.pos * b.pos > 0", "f", "unsupported operand"),
        ("def f(a, b): p = a.pos; p -= b.pos", "f", "in place"),
        ("class V:\n def length(v): pass\ndef f(a, b): return a.p.length()", "f", "reads .length"),
        ("import pygame\ndef f(a, b): return a.rect", "f", "No module named 'pygame'"),
        ("import pygame\ndef f(a, b): pygame.Vector2().rotate(1)", "f", "rotate"),
        ("def f(a, b): return a.r / 7", "f", "`<= 1`, if"),
        ("def f(a, b): return None", "f", "`is not None`, if"),
        ("raise KeyError('its own fault')", "touch", "KeyError while it was being loaded"),
        ("", "touch(ax,, ay)", "SyntaxError"),
    ],
)
def test_a_call_that_cannot_be_made_is_no_failure(tmp_path, text, call, said):
    assert said in refusal(CIRCLE, write(tmp_path, "a.py", text), call, env=NO_PACKAGES)


def test_vectors_need_no_pygame(tmp_path):
    text = """
    import pygame as pg
    from pygame.math import Vector2 as V
    HALF = pg.math.Vector2(0.5)
    def bodies(a, b): return a.position.distance_to(b.position) <= a.radius + b.radius
    def sums(a, b): return (2 * a.pos - (b.pos + a.pos)).length_squared() <= (a.r + b.r) ** 2
    def typed(c1: V, r1, c2: pg.Vector2, r2):
        gap = same = c1.copy()
        gap -= c2
        return same * gap * (HALF * (1, 1)) <= (r1 + r2) ** 2
    """
    path = write(tmp_path, "a.py", text)
    assert_all_correct(path, hit_tests=["bodies", "sums", "typed"], env=NO_PACKAGES)


def test_a_result_may_hold_the_cell(tmp_path):
    text = """
    from types import SimpleNamespace as Record
    def tile(x, y): return Record(at=dict(zip("qr", cell(x, y))), centre=Record(x=1, y=2))
    def named(x, y): return {"coords": cell(x, y), "size": (3, 4)}
    def two(x, y): return Record(hex=cell(x, y), parent=Record(q=0, r=0))
    """
    path = write(tmp_path, "a.py", text)
    assert_all_correct(path, ["tile", "named"])
    assert "is due" in refusal(HEX, path, "two")


@pytest.mark.slow
def test_a_long_computation_is_cut_only_beside_an_engine(tmp_path):
    text = """
    from time import process_time
    start = process_time()
    while True:
        if process_time() > start + 2.3:
            SCALE = 1
            break
    """
    call = "cell(x * SCALE, y)"
    assert_all_correct(write(tmp_path, "a.py", text), [call])
    endless = text.replace("2.3", "1e9")
    beside_engine = write(tmp_path, "b.py", f"    import absent_engine{endless}")
    assert "a loop that does not end" in refusal(HEX, beside_engine, call)


def test_a_sprite_needs_no_engine(tmp_path):
    text = """
    import absent
    class Ball(absent.Sprite):
        def __init__(self, x, y, r):
            self.x, self.y, self.r, self.image = x, y, r, absent.Image(r)
        def hits(self, other): return touch(self.x, self.y, self.r, other.x, other.y, other.r)
    """
    assert_all_correct(write(tmp_path, "a.py", text), hit_tests=["Ball.hits"])


def test_an_annotation_of_int_does_not_round_the_inputs(tmp_path):
    path = write(tmp_path, "a.py", "def pick(x: int, y: int): return cell(int(x), int(y))")
    (check,) = run("hex --size 32 --points 2000 --threads 1", *impl(path), status=1)
    assert "--quantum" not in check["command"]


def test_a_fallback_for_a_missing_package_is_still_taken(tmp_path):
    text = "try: from absent import pick\nexcept ImportError: pick = cell"
    assert_all_correct(write(tmp_path, "a.py", text), [None])
