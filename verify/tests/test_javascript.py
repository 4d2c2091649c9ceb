"""JavaScript is called as it stands, whatever its signatures and whatever it expects of a page."""

import pytest
from script_files import CIRCLE, assert_all_correct, refusal, right_code, write
from user_code import HEX, impl, needs_node, run, save

pytestmark = needs_node

SHAPES = """
const ofPoint = p => { const [row, column] = cell(p.x, p.y).reverse(); return { row, column } };
const ofFields = ({ y, x: across }) => { const [X, Z] = cell(across, y); return { X, Z } };
function ofArray([a, b], /* unused, */ note = "(,") {
  const [mapX, mapY] = cell(a, b);
  return { x: a, y: b, mapX, mapY };
}
class Hex {
  constructor(q, r) { this.q = q; this.r = r }
  surrounding() { throw new Error("no rounding") }
  round() { return new Hex(...cell(32 * Math.sqrt(3) * (this.q + this.r / 2), 48 * this.r)) }
}
class Layout {
  constructor(size = 32) { this.size = size }
  toHex(p) { return new Hex((p[0] / Math.sqrt(3) - p[1] / 3) / this.size, p[1] / 1.5 / this.size) }
  static at(y, x) { const [q, r] = cell(x, y); return { getQ: () => q, getR: () => r } }
}
function Board(size) { this.scale = 32 / size }
Board.prototype.find = function (x, y) { return cell(x * this.scale, y * this.scale) };
const board = new Board(32);
const sized = (point, size) => cell(point.x * 32 / size, point.y * 32 / size);

const bodies = (a, b) => touch(a.x, a.y, a.radius, b.pos.x, b.pos.y, b.r);
const parts = (c1, r1, c2, r2) => touch(...c1, r1, c2.x, c2.y, r2);
const radiiLast = (x1, y1, x2, y2, r1, r2) => touch(x1, y1, r1, x2, y2, r2);
const nested = ({ p: { x, y }, r }, [bx, by, br]) => touch(x, y, r, bx, by, br);
const tools = { math: { rest: (...all) => touch(...all) } };
class Disc {
  #r;
  constructor(r, x, y, colour) { Object.assign(this, { x, y, colour }); this.#r = r }
  overlaps(other) { return touch(this.x, this.y, this.#r, other.x, other.y, other.#r) }
}
class Ball {
  constructor(game) { game.add(this) }
  reach() { return this.radius }
  hits(other) { this.seen = true; return touch(this.x, this.y, this.reach(), ...other) }
}
/** @param {Disc} a @param {Disc} b */
function documented(a, b) { return a.overlaps(b) }
const moving = (a, b) => meet(a.x, a.y, a.r, a.vx, a.vy, ...b.pos, b.radius, ...b.velocity);
"""


def test_shapes_of_picker(tmp_path):
    calls = ["ofPoint", "ofFields", "ofArray", "Layout.toHex", "at", "Board.find", "board.find"]
    assert_all_correct(write(tmp_path, "a.js", SHAPES), [*calls, "sized({x, y}, 32)"])


def test_shapes_of_hit_test(tmp_path):
    calls = ["bodies", "parts", "radiiLast", "nested", "rest", "overlaps", "hits", "documented"]
    assert_all_correct(write(tmp_path, "a.js", SHAPES), hit_tests=calls, sweeps=["meet", "moving"])


@pytest.mark.parametrize(
    ("name", "text", "call"),
    [
        ("default.mjs", "export default ({ x, y }) => cell(x, y)", None),
        ("class.mjs", "export default class { at(p) { return cell(...p) } }", "at"),
        (
            "instance.cjs",
            "module.exports = new (class { f = cell; pick(p) { return this.f(...p) } })",
            None,
        ),
        (
            "umd.js",
            """(function (root, make) {
              if (typeof define === "function" && define.amd) define(make);
              else if (typeof module === "object") module.exports = make();
              else root.Grid = make();
            })(this, function () {
              function Grid() { this.find = cell }
              Grid.prototype.at = function (p) { return this.find(p.x, p.y) };
              return Grid;
            })""",
            "Grid.at",
        ),
        ("private.js", "$(function () {\n  function at(p) { return cell(p.x, p.y) }\n})", "at"),
        (
            "bundled.mjs",
            """import Engine, { Sprite } from "not-installed";
            import { same } from "./near";
            import "./style.css";
            class Player extends Sprite {}
            new Engine().add(new Player());
            export const at = (p) => same(cell(...p))""",
            "at",
        ),
        ("requires.js", "require('absent').go(); const at = (p) => cell(...p)", "at"),
    ],
)
def test_forms_of_file(tmp_path, name, text, call):
    save(tmp_path, "near.mjs", "document.title = 'near'; export const same = (value) => value")
    assert_all_correct(write(tmp_path, name, text), [call])


PAGE = """
const canvas = document.getElementById("map");
const ctx = canvas.getContext("2d");
canvas.height = 640;
const SCALE = canvas.height / 640;
const ratio = window.devicePixelRatio || 1;
const dense = 2 * window.devicePixelRatio;
const middle = canvas.width / 2;
const corner = { x: canvas.width >> 1, y: 0 };
const isFlat = document.querySelector("#flat").checked;
let zoom = 1;
if (innerWidth < 600) {
  zoom = 2;
}
let late, never;
window.addEventListener("load", () => { late = 1 });
function start() { never = 1 }
new Image().src = "tiles.png";
function frame() { ctx.clearRect(0, 0, canvas.width, 9); requestAnimationFrame(frame) }
frame();
setInterval(() => process.exit(9), 0);

function under(event) {
  const box = canvas.getBoundingClientRect();
  ctx.fillRect(0, 0, 1, 1);
  return cell((event.clientX - box.left) * SCALE * late * ratio, event.clientY - canvas.offsetTop);
}
const near = (x, y) => (x > canvas.width ? null : cell(x, y));
function caught(x, y) { try { x -= canvas.width } catch {} return cell(x, y) }
const centred = (x, y) => cell((x - middle) | 0, y);
const cornered = (x, y) => cell(x - corner.x, y - corner.y);
const turned = (x, y) => (isFlat ? cell(y, x) : cell(x, y));
const zoomed = (x, y) => cell(x / zoom, y / zoom);
const scaled = (x, y) => cell((x * dense) | 0, y);
const unset = (x, y) => cell((x * never) | 0, y);
function shifted(x, y, by = middle) { return cell(x - by, y) }
const relayed = (x, y, by) => shifted(x, y, by);
"""


def test_a_page_is_inert(tmp_path):
    assert_all_correct(write(tmp_path, "a.js", PAGE), ["under", "shifted(x, y, 0)"])


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("near", 'uses document.getElementById("map").width'),
        ("caught", 'uses document.getElementById("map").width'),
        ("centred", "const middle = canvas.width / 2"),
        ("cornered", "canvas.width >> 1"),
        ("turned", 'uses document.querySelector("#flat").checked'),
        ("zoomed", "if (innerWidth < 600)"),
        ("scaled", "uses dense"),
        ("shifted", "uses middle"),
        ("shifted(x, y, undefined)", "uses middle"),
        ("shifted(x, y, 0) && relayed(x, y)", "uses middle"),
        ("unset", "uses never, which has no value"),
    ],
)
def test_what_is_missing_reaches_no_verdict(tmp_path, call, said):
    assert said in refusal(HEX, write(tmp_path, "a.js", PAGE), call)


def test_a_constructor_may_ask_for_the_page(tmp_path):
    text = """
    function Grid(id = "map") {
      this.canvas = document.getElementById(id);
      this.canvas.addEventListener("click", () => {});
    }
    Grid.prototype.at = function (x, y) {
      for (let part = this.canvas; part; part = part.offsetParent) x -= part.offsetLeft;
      return cell(x, y);
    };
    """
    assert_all_correct(write(tmp_path, "a.js", text), ["Grid.at", "new Grid('other').at(x, y)"])


def test_a_result_may_hold_the_cell(tmp_path):
    text = """
    const axial = ([q, r]) => ({ q, r });
    const tile = (x, y) => ({ at: axial(cell(x, y)), centre: { x: 1, y: 2 } });
    const named = (x, y) => ({ coords: cell(x, y), size: [3, 4] });
    const two = (x, y) => ({ hex: cell(x, y), parent: axial([0, 0]) });
    """
    path = write(tmp_path, "a.js", text)
    assert_all_correct(path, ["tile", "named"])
    assert "is due" in refusal(HEX, path, "two")


def test_p5(tmp_path):
    text = """
    p5.prototype.collide = function (x, y, d, x2, y2, d2) {
      return this.dist(x, y, x2, y2) <= d / 2 + d2 / 2;
    };
    const bump = (a, b) => sqrt(sq(a.x - b.x) + pow(a.y - b.y, 2)) <= a.r + b.r;
    const apart = (a, b) => p5.Vector.sub(a.pos, b.pos).mag() <= a.r + b.r;
    function Bubble(x, y, r) {
      this.at = createVector(x, y);
      this.size = r;
      this.pops = function (other) { return this.at.dist(other.at) <= this.size + other.size };
    }
    class Spark {
      constructor(x, y, r) { Object.assign(this, { x, y, r, hue: random(255) }) }
      lights(other) { return bump(this, other) }
    }
    const responds = (a, b, response) => (response?.clear(), bump(a, b));
    const foreign = (a, b) => dist(a, b) <= a.r + b.r;
    """
    path = write(tmp_path, "a.js", text)
    assert_all_correct(path, hit_tests=["collide", "bump", "apart", "pops", "lights", "responds"])
    assert "calls dist, which it does not define" in refusal(CIRCLE, path, "foreign")


@pytest.mark.parametrize(
    ("text", "call", "said"),
    [
        ("const f = (a, b) => touch(...a, b.x, b.y, b.size ?? 0)", "f", "reads .size"),
        ("const f = (a, b) => a + b > 0", "f", "takes for a number"),
        ("const { far } = require('./gone'); const f = (a, b) => !far(a, b)", "f", "'./gone'"),
        ("const f = (a, b) => null", "f", "`!= null`, if"),
        ("const f = (a, b) => a.r / 7", "f", "(CALL ?? 2) <= 1"),
        ("", "touch(ax,, ay)", "SyntaxError"),
    ],
)
def test_a_call_that_cannot_be_made_is_no_failure(tmp_path, text, call, said):
    assert said in refusal(CIRCLE, write(tmp_path, "a.js", text), call)


def test_wrong_code_still_fails_on_a_page(tmp_path):
    text = right_code("a.js") + PAGE.replace("SCALE = canvas.height / 640", "SCALE = 1.1")
    (check,) = run(HEX, *impl(save(tmp_path, "a.js", text), "under"), "--threads 1", status=1)
    assert check["status"] == "fail"
