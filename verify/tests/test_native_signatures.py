"""C, C++ and Rust functions are called as they stand, or the message says how to call them."""

import shlex
import shutil

import pytest
from program import assert_refused, verify
from user_code import (
    CIRCLE,
    HEX,
    JS,
    PY,
    SUBJECTS,
    C,
    assert_correct,
    case,
    error_of,
    impl,
    names_in,
    run,
    save,
)

RUST = (SUBJECTS / "correct.rs").read_text()
needs_rust = pytest.mark.skipif(not shutil.which("rustc"), reason="rustc is not installed")

IN_C = """
typedef struct { float x, y; } Vec2;
typedef struct { float x, y, z; } Vec3;
typedef struct { int q, r; } Hex;
struct place { int row, column; };
typedef struct { Vec2 p; float r; } Disc;
typedef struct { int id; double radius, vx, vy, x, y; const char *name; } Ball;
typedef struct { float size; Vec2 origin; } Layout;

static Hex at_point(Vec2 p) { Hex h; pick(p.x, p.y, &h.q, &h.r); return h; }
struct place at_pointer(const Vec2 *p) { Hex h = at_point(*p); return (struct place){h.r, h.q}; }
Hex on_ground(Vec3 p) { return at_point((Vec2){p.x, p.z}); }
Vec3 on_levels(Vec3 p) { Hex h = on_ground(p); return (Vec3){h.q, floorf(p.y / 3), h.r}; }
Hex on_wall(Vec3 p) { return at_point((Vec2){p.x, p.y}); }
Vec2 as_floats(const float p[2]) { Hex h = at_point((Vec2){p[0], p[1]}); return (Vec2){h.q, h.r}; }
Hex y_first(double mouse_y, double mouse_x) { return at_point((Vec2){mouse_x, mouse_y}); }
_Bool into_cell(Vec2 p, Hex *cell) { *cell = at_point(p); return 1; }
void into_longs(Vec2 p, long *q, long *r) { *q = at_point(p).q, *r = at_point(p).r; }
void into_array(float x, float y, int cell[2]) { pick(x, y, cell, cell + 1); }
Hex sized(Vec2 p, float size) { return at_point((Vec2){p.x * 32 / size, p.y * 32 / size}); }
Hex laid_out(Layout l, Vec2 p) { return sized((Vec2){p.x - l.origin.x, p.y - l.origin.y}, l.size); }
Vec3 as_ground(Vec2 p) { return (Vec3){at_point(p).q, 0, at_point(p).r}; }
Vec3 as_wall(Vec2 p) { return (Vec3){at_point(p).q, at_point(p).r, 0}; }
struct tile { int x, y, gridX, gridY; } as_tile(Vec2 p) {
    return (struct tile){p.x, p.y, at_point(p).q, at_point(p).r}; }
struct rc { int r, c; } as_letters(Vec2 p) { return (struct rc){at_point(p).r, at_point(p).q}; }
struct find { int found, cx, cy; } flagged(Vec2 p) {
    return (struct find){1, at_point(p).q, at_point(p).r}; }
Vec2 unrounded(Vec2 p) { return (Vec2){p.x / 55, p.y / 48}; }

inline int discs(Disc a, Disc b) { return hit(a.p.x, a.p.y, a.r, b.p.x, b.p.y, b.r); }
int balls(Ball *a, Ball *b) { return hit(a->x, a->y, a->radius, b->x, b->y, b->radius); }
int centres(Vec2 c1, float r1, Vec2 c2, float r2) { return hit(c1.x, c1.y, r1, c2.x, c2.y, r2); }
int radii_last(double x1, double y1, double x2, double y2, double r2, double r1) {
    return hit(x1, y1, r1, x2, y2, r2); }
int xs_first(float x1, float x2, float y1, float y2, float r1, float r2) {
    return hit(x1, y1, r1, x2, y2, r2); }
int diameters(float x, float y, float d, float x2, float y2, float d2) {
    return hit(x, y, d / 2, x2, y2, d2 / 2); }
int letters(float a, float b, float c, float d, float e, float f) { return hit(a, b, c, d, e, f); }
float gap(Disc a, Disc b) { return a.r + b.r - hypot(a.p.x - b.p.x, a.p.y - b.p.y); }
int side(Disc a, Disc b) { return gap(a, b) > 0 ? 0 : gap(a, b) == 0 ? 1 : -1; }
int counted(unsigned x, unsigned y, unsigned r, Disc b) { return hit(x, y, r, b.p.x, b.p.y, b.r); }
"""

IN_CPP = """
#include <array>
#include <optional>
#include <tuple>
namespace game {
template <class T> struct Vector { T x, y; Vector() {} Vector(T x, T y) : x(x), y(y) {} };
using Point = Vector<double>;
class Hex {
    int first, second, third;
  public:
    Hex(int q, int r) : first(-q - r), second(q), third(r) {}
    int getQ() const { return second; }
    int getR() const { return third; }
};
struct Fraction {
    double q, r;
    Hex round() const { int a, b; pick(32 * sqrt(3) * (q + r / 2), 48 * r, &a, &b); return {a, b}; }
};
inline Fraction fraction(const Point &p) { return {p.x / (32 * sqrt(3)) - p.y / 96, p.y / 48}; }
class Grid {
    double size = 32;
    std::optional<Hex> locate(Point p) {
        return fraction({p.x * 32 / size, p.y * 32 / size}).round(); }
};
struct Board {
    double size;
    Hex at(Point p) const { return fraction({p.x * 32 / size, p.y * 32 / size}).round(); }
};
std::pair<int, int> pair(std::pair<double, double> p) {
    int q, r; pick(p.first, p.second, &q, &r); return {q, r}; }
std::tuple<int, int, int> cube(std::array<float, 2> &p) {
    auto [q, r] = pair({p[0], p[1]}); return {q, r, -q - r}; }
template <class T> std::array<long, 2> generic(T x, T y) {
    auto [q, r] = pair({x, y}); return {q, r}; }

struct Box { float x, y, width, height; };
class Circle {
    Point centre; double radius;
  public:
    Circle(Point centre, double radius) : centre(centre), radius(radius) {}
    bool overlaps(const Box &) const { return false; }
    bool overlaps(const Circle &o) const { return touches(o.centre.x, o.centre.y, o.radius); }
    bool touches(double x, double y, double r) const {
        return hit(centre.x, centre.y, radius, x, y, r); }
};
struct Thing { Point position; virtual ~Thing() {} };
struct Rock : Thing { float radius; };
bool rocks(Rock *a, Rock &b) {
    return Circle(a->position, a->radius).overlaps(Circle(b.position, b.radius)); }
template <class T> bool last(T x1, T y1, T x2, T y2, T r1, T r2) {
    return hit(x1, y1, r1, x2, y2, r2); }
struct Ship { std::optional<int> owner; float scale = 1; Point at; float r; };
bool ships(Ship a, Ship b) { return hit(a.at.x, a.at.y, a.r * a.scale, b.at.x, b.at.y, b.r); }
bool meet(Rock &a, Rock &b) { return rocks(&a, b); }
}
namespace draft { bool meet(game::Rock &, game::Rock &) { return false; } }
using game::meet;
"""

IN_RUST = """
#[derive(Clone, Copy)] struct Vec2 { x: f32, y: f32 }
struct Hex(i64, i64);
struct Grid { size: f64 }
impl Grid {
    fn new() -> Self { Grid { size: 32.0 } }
    #[inline]
    fn locate(&self, p: &Vec2) -> Option<Hex> {
        let (q, r) = pick(p.x as f64 * 32.0 / self.size, p.y as f64 * 32.0 / self.size);
        Some(Hex(q.into(), r.into()))
    }
}
mod maps {
    pub struct Tile { pub row: i32, pub col: i32 }
    pub fn at(p: (f64, f64)) -> Tile { let (col, row) = super::pick(p.0, p.1); Tile { row, col } }
    pub fn sized(p: [f32; 2], size: f32) -> [i32; 2] {
        super::pick((p[0] * 32.0 / size).into(), (p[1] * 32.0 / size).into()).into() }
}
struct Ball { mass: f32, center: Vec2, radius: f64, name: String, r#type: Option<u8> }
trait Collides { fn overlaps(&self, other: &Self) -> bool; }
impl Collides for Ball {
    fn overlaps(&self, other: &Ball) -> bool {
        let (a, b) = (self.center, other.center);
        hit(a.x.into(), a.y.into(), self.radius, b.x.into(), b.y.into(), other.radius)
    }
}
fn panics(x: f32, y: f32) -> (i32, i32) {
    assert!(x < 0.0, "off the map"); pick(x.into(), y.into()) }
fn hangs(x: f32, y: f32) -> (i32, i32) { while x > 0.0 {} pick(x.into(), y.into()) }
fn main() {}
"""

TEXTS = {"a.c": C + IN_C, "a.h": C + IN_CPP, "a.rs": RUST + IN_RUST}
TEXTS["a.cpp"] = TEXTS["a.h"]


def shape(name, function, *values):
    marks = {"a.c": [], "a.rs": [needs_rust, pytest.mark.slow]}.get(name, [pytest.mark.slow])
    return pytest.param(name, function, *values, marks=marks, id=f"{name}:{function}")


def subject(folder, name, function=None):
    return impl(save(folder, name, TEXTS[name]), function)


@pytest.mark.parametrize(
    ("name", "function", "domain", "call"),
    [
        shape("a.c", "at_point", HEX, "at_point((Vec2){.x = x, .y = y})"),
        shape("a.c", "at_pointer", HEX, "at_pointer(&(Vec2){.x = x, .y = y})"),
        shape("a.c", "on_ground", HEX, ".y = 0, .z = y"),
        shape("a.c", "on_levels", HEX, ".y = 0, .z = y"),
        shape("a.c", "on_wall", HEX, ".y = y, .z = 0"),
        shape("a.c", "as_floats", HEX, "(float[4]){x, y}"),
        shape("a.c", "y_first", HEX, "y_first(y, x)"),
        shape("a.c", "into_cell", HEX, "&cell"),
        shape("a.c", "into_longs", HEX, "&cell.at[1]"),
        shape("a.c", "into_array", HEX, "into_array(x, y, &cell.at[0])"),
        shape("a.c", "as_ground", HEX, "as_ground("),
        shape("a.c", "as_wall", HEX, "as_wall("),
        shape("a.c", "as_tile", HEX, "as_tile("),
        shape("a.c", "as_letters", HEX, "as_letters("),
        shape("a.c", "discs", CIRCLE, "(Disc){.p = (Vec2){.x = bx, .y = by}, .r = br}"),
        shape("a.c", "balls", CIRCLE, "&(Ball){.radius = ar, .x = ax, .y = ay}"),
        shape("a.c", "centres", CIRCLE, "(Vec2){.x = bx, .y = by}, br)"),
        shape("a.c", "radii_last", CIRCLE, "radii_last(ax, ay, bx, by, br, ar)"),
        shape("a.c", "xs_first", CIRCLE, "xs_first(ax, bx, ay, by, ar, br)"),
        shape("a.c", "diameters", CIRCLE, "diameters(ax, ay, 2 * ar, bx, by, 2 * br)"),
        shape("a.c", "letters", CIRCLE, "letters(ax, ay, ar, bx, by, br)"),
        shape("a.h", "fraction", HEX, "game::fraction(game::Point((double)x, (double)y))"),
        shape("a.cpp", "Grid.locate", HEX, "}().locate("),
        shape("a.cpp", "game::pair", HEX, "std::pair<double, double>{"),
        shape("a.cpp", "cube", HEX, "hexhit::lvalue(std::array<float, 2>{{x, y}})"),
        shape("a.cpp", "game::generic<double>", HEX, "game::generic<double>("),
        shape("a.cpp", "Circle::overlaps", CIRCLE, ").overlaps(game::Circle("),
        shape("a.cpp", "touches", CIRCLE, ").touches((double)bx, (double)by, (double)br)"),
        shape("a.cpp", "rocks", CIRCLE, "made.radius = br"),
        shape("a.cpp", "game::last<float>", CIRCLE, "(ax, ay, bx, by, ar, br)"),
        shape("a.cpp", "ships", CIRCLE, "made.r = br"),
        shape("a.cpp", "meet", CIRCLE, "meet(hexhit::lvalue("),
        shape("a.rs", "pick", HEX, "pick(x as f64, y as f64)"),
        shape("a.rs", "Grid::locate", HEX, "Grid::new().locate(&Vec2 { x: x, y: y })"),
        shape("a.rs", "at", HEX, "maps::at((x as f64, y as f64))"),
        shape("a.rs", "overlaps", CIRCLE, "Ball { mass: 0.0, center: Vec2 { x: ax, y: ay }"),
    ],
)
def test_shape(tmp_path, name, function, domain, call):
    mine, exact = run(domain, *subject(tmp_path, name, function), "--impl exact")
    assert mine["digest"] == exact["digest"]
    assert call in mine["expression"]
    assert f"It was called as {mine['expression']}" in mine["notes"]
    assert names_in(tmp_path) == [name]


@pytest.mark.parametrize(
    ("name", "function", "domain", "said"),
    [
        shape("a.c", "sized", HEX, ["Hex sized(Vec2 p, float size)", "value for size"]),
        shape("a.c", "laid_out", HEX, ["Hex laid_out(Layout l, Vec2 p)", ".size = 32"]),
        shape("a.c", "gap", CIRCLE, ["float gap(Disc a, Disc b)", "boolean"]),
        shape("a.c", "side", CIRCLE, ["int side(Disc a, Disc b)", "boolean"]),
        shape("a.cpp", "Board::at", HEX, ["same answer", "game::Board{"]),
        shape("a.rs", "sized", HEX, ["fn maps::sized(p: [f32], size: f32)", "32.0"]),
    ],
)
def test_the_suggested_expression_can_be_pasted(tmp_path, name, function, domain, said):
    message = error_of(domain, *subject(tmp_path, name, function))["message"]
    assert all(words in message for words in said), message
    assert_correct(domain, shlex.join(shlex.split(message.splitlines()[-1])))


@pytest.mark.parametrize(
    ("name", "function", "domain", "said"),
    [
        shape("a.c", "unrounded", HEX, ["answered (-1.81364, -2.07812)", "--expr"]),
        shape("a.c", "flagged", HEX, ["struct find", "--expr"]),
        shape("a.c", "counted", CIRCLE, ["cannot hold every input", "--quantum 1"]),
        shape("a.c", "at_point", CIRCLE, ["does not show where ax, ay, ar, bx, by, br go"]),
        shape("a.rs", "panics", HEX, ["off the map", "Aborted"]),
    ],
)
def test_what_cannot_be_called_does_not_fail(tmp_path, name, function, domain, said):
    message = error_of(domain, *subject(tmp_path, name, function))["message"]
    assert all(words in message for words in said), message


@pytest.mark.parametrize(
    ("name", "text", "expression"),
    [
        case("a.js", JS, "(([x, z]) => ({x, y: 0, z}))(pick(x, y))"),
        case("a.py", PY, "dict(zip('xzy', (*pick(x, y), 0)))"),
        pytest.param(
            "a.rs",
            RUST,
            "{ let (q, r) = pick(x.into(), y.into()); [q, 0, r] }",
            marks=[needs_rust, pytest.mark.slow],
            id="a.rs",
        ),
    ],
)
def test_a_cell_may_lie_in_the_xz_plane(tmp_path, name, text, expression):
    assert_correct(HEX, *impl(save(tmp_path, name, text)), shlex.join(["--expr", expression]))


def test_a_small_map_is_not_taken_for_a_missing_value(tmp_path):
    text = (
        C
        + """void on_map(double x, double y, int *col, int *row, bool logs = false) {
        if (x < 0 && y < 0) pick(x, y, col, row); }"""
    )
    domain = "hex --size 32 --grid 9x9 --from -99.75,-99.75 --step 9"
    (mine,) = run(domain, *impl(save(tmp_path, "a.cpp", text), "on_map"))
    assert mine["status"] == "pass"


def test_the_likely_functions_are_listed(tmp_path):
    path = save(tmp_path, "a.c", TEXTS["a.c"].replace("hit", "touch"))
    lines = error_of(CIRCLE, *impl(path))["message"].splitlines()
    listed = [line.split()[0] for line in lines[1:]]
    assert listed[0] == "touch"
    assert {"discs", "balls", "centres"} <= set(listed)
    assert "at_point" not in listed
    macro = save(tmp_path, "b.c", "#define hit(ax, ay, ar, bx, by, br) 1")
    assert "needs --expr" in error_of(CIRCLE, *impl(macro))["message"]


def test_headers_are_found_in_the_project(tmp_path):
    path = save(tmp_path / "game/src/maps", "a.c", "#include <picker.h>")
    done = verify(HEX, *impl(path), status=3)
    assert "--cflags -I" in done.stdout
    assert "FAIL" not in done.stdout
    save(tmp_path / "game/include", "picker.h", C)
    assert_correct(HEX, *impl(path))


def test_each_expression_belongs_to_its_own_file(tmp_path):
    path = subject(tmp_path, "a.c")
    right, wrong = "--expr 'sized((Vec2){x, y}, 32)'", "--expr 'pick(y, x, &col, &row)'"
    first, second = run(HEX, *path, right, *path, wrong, status=1)
    assert (first["status"], second["status"]) == ("pass", "fail")
    assert first["fingerprint"] != second["fingerprint"]
    assert wrong in second["examples"][0]["replay"]
    assert "nowhere" in error_of(HEX, *path, "--expr 'nowhere + x'")["message"]
    assert "double" in error_of(HEX, *path, "--expr 'x + 0.5'")["message"]
    for words in ([right, *path], [*path, right, wrong], ["--impl exact", right]):
        assert_refused(verify(HEX, *words), "each --expr needs its own --impl")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_clang_describes_too(tmp_path, name):
    function, flags = ("at_point", "-s") if name == "a.c" else ("Grid::locate", "-std=c++17")
    tools = {"CC": "clang", "CXX": "clang++"}
    assert_correct(HEX, *subject(tmp_path, name, function), f"--cflags={flags}", env=tools)


@pytest.mark.slow
@needs_rust
def test_rust_modules_errors_and_hangs(tmp_path):
    save(tmp_path / "src", "grid.rs", RUST)
    root = save(tmp_path / "src", "lib.rs", "#![forbid(unsafe_code)]\nmod grid;")
    assert_correct(HEX, *impl(root), "--input f64")
    assert "bad.rs:2" in error_of(HEX, *impl(save(tmp_path, "bad.rs", "\nfn f( {}")))["message"]
    assert "package rustc" in error_of(HEX, *impl(root), env={"RUSTC": "absent"})["message"]
    error = error_of(HEX, *subject(tmp_path, "a.rs", "hangs"), "--timeout 1")
    assert error["input"] == [8.25, -99.75]
