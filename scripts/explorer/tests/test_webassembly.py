"""The module inside the page, against the known answers and against rational arithmetic."""

import csv
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

KNOWN_ANSWERS = Path(__file__).resolve().parents[3] / "core" / "tests" / "known-answers"
LOAD_CORE = """
    const { Core, Verdict } = await import("explorer/core.js");
    const core = await Core.load();
    const verdictName = ([code]) => Object.keys(Verdict).find((name) => Verdict[name] === code);
    // As text, because JSON has no NaN or infinity.
    const number = (text) => Number(text.replace("inf", "Infinity"));
"""


def read_known_answers(name: str) -> list[dict[str, str]]:
    with (KNOWN_ANSWERS / name).open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows


def test_every_known_pick(page: "Page") -> None:
    rows = read_known_answers("hex.csv")
    page.open()
    found = page.run(
        LOAD_CORE
        + """return args[0].map((row) => {
            const refusal = core.useLayout({
                shape: row.size ? "regular" : "tile",
                size: number(row.size),
                tile: { width: +row.width, height: +row.height, side: +row.side },
                origin: { x: number(row.origin_x), y: number(row.origin_y) },
                top: row.flat === "1" ? "flat" : "pointy",
                coords: row.coords.split("-")[0],
            });
            const point = { x: number(row.x), y: number(row.y) };
            const cell = core.pick(core.implementations("hex").exact, point);
            return refusal ?? [cell.col, cell.row, core.isOnEdge(point)];
        });""",
        rows,
    )
    assert found == [[int(row["col"]), int(row["row"]), row["tie"] == "1"] for row in rows]


def test_every_known_hit_and_every_verdict_on_it(page: "Page") -> None:
    rows = read_known_answers("circle.csv")
    page.open()
    found = page.run(
        LOAD_CORE
        + """return args[0].map((row) => {
            const [a, b] = ["a", "b"].map((c) =>
                ({ x: number(row[c + "x"]), y: number(row[c + "y"]), r: number(row[c + "r"]) }));
            const answers = {};
            for (const impl of Object.values(core.implementations("circle"))) {
                const verdicts = core.judgeHits(impl, Float32Array.of(a.x), a.y, a.r, b);
                answers[impl.name] = [core.hit(impl, a, b), verdictName(verdicts)];
            }
            return [core.isTangent(a, b), answers];
        });""",
        rows,
    )
    seen = set()
    for row, (is_tangent, answers) in zip(rows, found, strict=True):
        hit, tie = row["hit"] == "1", row["tie"] == "1"
        assert (answers["exact"][0], is_tangent) == (hit, tie), row
        fault = "otherTie" if tie else "falseMiss" if hit else "falseHit"
        for answer, verdict in answers.values():
            assert verdict == ("right" if answer == hit else fault), row
            seen.add(verdict)
    assert seen == {"right", "otherTie", "falseMiss", "falseHit"}


def test_every_known_sweep_past_a_circle_at_rest(page: "Page") -> None:
    rows = [
        row
        for row in read_known_answers("swept.csv")
        if float(row["bdx"]) == float(row["bdy"]) == 0
    ]
    page.open()
    found = page.run(
        LOAD_CORE
        + """return args[0].map((row) => {
            const [a, b] = ["a", "b"].map((c) => Object.fromEntries(
                ["x", "y", "r", "dx", "dy"].map((part) => [part, number(row[c + part])])));
            core.useMover(a);
            const { exact, "ends-only": endsOnly } = core.implementations("swept");
            const verdicts = [exact, endsOnly].map((impl) =>
                verdictName(core.judgeSwept(impl, Float32Array.of(b.x), b.y, b.r)));
            return [core.swept(b), core.swept(b) && core.isGraze(b), core.sweptTime(b), verdicts];
        });""",
        rows,
    )
    seen = set()
    for row, (is_hit, is_graze, time, (exact, ends_only)) in zip(rows, found, strict=True):
        hit, tie = row["hit"] == "1", row["tie"] == "1"
        assert (is_hit, is_graze, exact) == (hit, tie, "right"), row
        assert time == pytest.approx(float(row["time"]), rel=2**-49, abs=0), row
        assert ends_only in ("right", "otherTie" if tie else "falseMiss" if hit else "falseHit")
        seen.add(ends_only)
    assert seen >= {"right", "otherTie", "falseMiss"}


def touches(layout: dict[str, Any], cell: list[int], point: list[int]) -> bool:
    """Whether the closed hexagon holds the point, from the definition of a tile."""
    col, r = cell
    x, y = point[0] - layout["origin"]["x"], point[1] - layout["origin"]["y"]
    width, height, side = (layout["tile"][name] for name in ("width", "height", "side"))
    if layout["top"] == "flat":
        col, r, x, y, width, height = r, col, y, x, height, width
    half_widths = {
        "axial": 2 * col + r,
        "odd": 2 * col + (r & 1),
        "even": 2 * col - (r & 1),
        "doubled": col,
    }[layout["coords"]]
    half_width, tip, half_side = Fraction(width, 2), Fraction(height, 2), Fraction(side, 2)
    dx, dy = abs(x - half_width * half_widths), abs(y - (tip + half_side) * r)
    return bool(dx <= half_width and dy <= tip - (tip - half_side) * dx / half_width)


@pytest.mark.parametrize("top", ["pointy", "flat"])
@pytest.mark.parametrize("coords", ["axial", "odd", "even", "doubled"])
def test_a_touching_cell_is_a_tie_and_any_other_is_wrong(
    page: "Page", top: str, coords: str
) -> None:
    # Whole points fall on every edge and vertex of this tile, and its tips are sharp.
    width, height = (4, 12) if top == "pointy" else (12, 4)
    tile = {"width": width, "height": height, "side": 4}
    origin = {"x": 3, "y": -1}
    layout = {"shape": "tile", "tile": tile, "origin": origin, "top": top, "coords": coords}
    points = [[x, y] for x in range(-10, 11) for y in range(-10, 11)]
    page.open()
    found = page.run(
        LOAD_CORE
        + """core.useLayout(args[0]);
        const { exact, triangle, rough, fixed, simd } = core.implementations("hex");
        return args[1].map(([x, y]) => [exact, triangle, rough, fixed, simd].map((impl) => {
            const { col, row } = core.pick(impl, { x, y });
            return [[col, row], verdictName(core.judgePicks(impl, Float32Array.of(x), y))];
        }));""",
        layout,
        points,
    )
    seen = set()
    for point, answers in zip(points, found, strict=True):
        owner = answers[0][0]
        assert touches(layout, owner, point)
        for cell, verdict in answers:
            fault = "otherTie" if touches(layout, cell, point) else "wrongCell"
            assert verdict == ("right" if cell == owner else fault), (point, cell)
            seen.add(verdict)
    assert seen == {"right", "otherTie", "wrongCell"}
