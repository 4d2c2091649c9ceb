"""TypeScript is called as it stands, with its neighbours and without its packages."""

import shutil

import pytest
from script_files import CIRCLE, assert_all_correct, refusal, right_code, write
from user_code import HEX, needs_node, save

pytestmark = [
    needs_node,
    pytest.mark.skipif(not shutil.which("esbuild"), reason="esbuild is not installed"),
]

# Its names are the user's file's too, so a bundler must rename some.
VECTOR = """
export interface Point { x: number; y: number }
export type Pixels = number;
export const SIZE = 1;
const x = 0, size = 0;
export class Vec {
  constructor(public readonly x: number = 0, public y = 0) {}
  times(k: number): Vec { return new Vec(this.x * k * SIZE + x, this.y * k + size) }
}
"""

SHAPES = """
import type { Scene } from "not-installed";
import { Camera, Engine } from "nor-this";
import { Vec, Point, Pixels } from "./math/vector";

const SIZE = 32 satisfies number;
enum Top { Pointy, Flat }
let scene: Scene | Camera = new Engine();

class Grid<T> {
  constructor(private size: number = SIZE, private top = Top.Pointy) {}
  locate(p: Vec, marks: Map<string, T> = new Map()): { col: number; row: number } {
    const { x, y } = p.times(32 / this.size);
    const [col, row] = this.top === Top.Pointy ? cell(x, y) : cell(y, x);
    return { row, col };
  }
}
const swapped = (y: number, x: number) => cell(x, y);
export function ofFields({ x, y }: Point) { return cell(x, y) }
const aliased = (a: Pixels, b: Pixels) => cell(a, b);
const zoomed = (w: Point, k: number = 1) => cell(w.x * k, w.y * k);
export default (p: [number, number]) => cell(...p);

class Disc {
  constructor(readonly centre: Vec, readonly radius: number) {}
  overlaps(other: Disc): boolean {
    const [a, b] = [this.centre.times(1), other.centre.times(1)];
    return touch(a.x, a.y, this.radius, b.x, b.y, other.radius);
  }
}
class Actor { constructor(scene: Scene) {} }
const actors = (a: Actor, b: Actor) => touch(a.x, a.y, a.r, b.x, b.y, b.r);
const parts = (c1: Point, r1: number, c2: Point, r2: number) => touch(...c1, r1, ...c2, r2);
"""


def test_shapes(tmp_path):
    save(tmp_path, "math/vector.ts", VECTOR)
    expression = "new Grid<string>(SIZE).locate(new Vec(x, y as number))"
    assert_all_correct(
        write(tmp_path, "a.ts", SHAPES),
        ["Grid.locate", "swapped", "ofFields", "aliased", "zoomed", None, expression],
        ["Disc.overlaps", "actors", "parts"],
        ["meet"],
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.mts", "await 0; const at = (x: number, y: number) => cell(x, y)"),
        ("a.cts", "const at = (x: number, y: number) => cell(x, y); export = { at }"),
        ("a.tsx", "const View = () => <b />; const at = (x: number, y: number) => cell(x, y)"),
    ],
)
def test_extensions(tmp_path, name, text):
    assert_all_correct(write(tmp_path, name, text), ["at"])


@pytest.mark.parametrize(
    ("last_line", "said"),
    [
        ("let a: = 1", "does not compile"),
        ("function pick(x: number, y: number) { throw new Error('off the map') }", "off the map"),
    ],
)
def test_errors_point_into_the_file(tmp_path, last_line, said):
    text = f"interface Gone {{\n  a: 1;\n}}\n\n{last_line}"
    message = refusal(HEX, save(tmp_path, "a.ts", text), None)
    assert said in message
    assert "a.ts:5:" in message


def test_a_missing_package_reaches_no_verdict(tmp_path):
    text = "import { far } from 'absent'; const f = (a: any, b: any) => !far(a, b)"
    assert "the module 'absent'" in refusal(CIRCLE, write(tmp_path, "a.ts", text), "f")


def test_missing_compiler(tmp_path):
    path = save(tmp_path, "a.ts", right_code("a.ts"))
    message = refusal(HEX, path, "cell", env={"ESBUILD": "absent-tool"})
    assert all(words in message for words in ("absent-tool", "package esbuild", "ESBUILD"))
