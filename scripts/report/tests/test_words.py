"""What the page says of a check."""

import re
import shutil
from pathlib import Path

import pytest
from program import record
from samples import Picture, editing, figures, plan, report

FLOATS = "circle --ulps 256x256 --around 54,72 --impl squared"


def page_text(folder: Path) -> str:
    assert report(folder).returncode == 0
    body = (folder / "index.html").read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]*>", " ", body).split())


def test_what_rounding_excuses_is_not_called_wrong(tmp_path: Path) -> None:
    text = page_text(record(tmp_path, FLOATS))
    assert "not one answer was wrong. Within rounding: squared." in text
    assert "squared pass 65,536 0 – 79 " in text
    assert "0 of 65,536 points wrong, and 79 within rounding" in text
    with editing(tmp_path / "verify.json") as document:
        document["checks"][0].update(status="fail", beyond=9)
    assert "9 of 65,536 points wrong (0.0137%), and 70 within rounding" in page_text(tmp_path)


def test_all_the_errors_of_a_specimen_are_wrong(results: Path) -> None:
    total = plan(results / "screen").chapters[0].sets[0].members[0].total
    assert (total.status, total.within_rounding) == ("specimen", 0)
    assert total.wrong == total.errors > 0


@pytest.mark.parametrize("change", [{}, {"checks": []}, {"passed": True}])
def test_a_run_that_ended_in_an_error_has_failed(tmp_path: Path, change: dict[str, object]) -> None:
    shutil.rmtree(record(tmp_path, FLOATS) / "plots")
    with editing(tmp_path / "verify.json") as document:
        document.update({"passed": False, "error": "cannot write /dev/full"} | change)
    assert re.match(r"hexhit report Failed .* cannot write /dev/full", page_text(tmp_path))


def test_notes_stand_with_the_verdict(tmp_path: Path) -> None:
    for side, notes in ((2, ["Both."]), (3, ["Both.", "Just <one>."])):
        folder = record(tmp_path / str(side), f"circle --grid {side}x{side} --impl exact")
        with editing(folder / "verify.json") as document:
            document["checks"][0]["notes"] = notes
    notes = "exact: Both. exact: Over a grid of 3×3, radii 60 and 30: Just &lt;one&gt;."
    assert f"was wrong. {notes}" in page_text(tmp_path)
    assert "exact: Both.\n" in report(tmp_path).stdout


@pytest.mark.parametrize(("stated", "words"), [(None, "battery 1"), (2, "battery 2")])
def test_the_battery_is_named(tmp_path: Path, stated: int | None, words: str) -> None:
    with editing(record(tmp_path, "circle --points 5000 --impl sqrt") / "verify.json") as document:
        document["checks"][0]["domain"]["battery"] = stated
    assert f"Over {words}." in plan(tmp_path).figures[0].heading.note


@pytest.mark.parametrize(
    ("layout", "due"),
    [
        ({"map": [2, 3], "off_map": "clamp"}, "(1, 2)"),
        ({"map": [2, 2], "off_map": "clamp"}, "a cell of the rim"),
        ({"map": [2, 3], "off_map": "none", "swap": True}, "no cell"),
        ({"map": [1, 2], "off_map": "none", "first": 1}, "(1, 2)"),
        ({"map": [9, 9], "off_map": "none", "first": 2}, "no cell"),
    ],
)
def test_a_cell_off_the_map_is_never_said_to_be_due(
    tmp_path: Path, layout: dict[str, object], due: str
) -> None:
    (tmp_path / "stuck.c").write_text("void pick(int x, int y, int *c, int *r) { *c = *r = 7; }")
    record(tmp_path, "hex --size 32 --at 111,96 --impl", tmp_path / "stuck.c", status=1)
    with editing(tmp_path / "verify.json") as document:
        document["checks"][0]["layout"].update(layout)
    with editing(tmp_path / "plots/0.json") as document:
        document["subjects"][0]["zooms"]["cells"]["layout"].update(layout)
    figure = figures(tmp_path)["hex-stuck-c-zoom-cells"]
    assert f"it answers (7, 7), and {due} is due" in figure.heading.note
    names = [text.get_text() for text in Picture(figure).axes.texts]
    assert ("(1, 2) due\n(7, 7) given" in names) == (due == "(1, 2)")
    assert "off the map\n(7, 7) given" in names


CLAMPS_LEFT = """
#include <math.h>
void pick(float x, float y, int *col, int *row) {
    float q = (sqrtf(3) / 3 * x - y / 3) / 32, r = 2.0f / 3 * y / 32, s = -q - r;
    float a = roundf(q), b = roundf(r), c = roundf(s);
    if (fabsf(a - q) > fmaxf(fabsf(b - r), fabsf(c - s))) a = -b - c;
    else if (fabsf(b - r) > fabsf(c - s)) b = -a - c;
    *row = (int)b;
    *col = (int)fmaxf(a + floorf(b / 2), 0);
    if (*row < 0 || *col > 9 || *row > 7) *col = *row = -1;
}
"""


@pytest.mark.slow
def test_code_that_clamps_on_a_real_map(tmp_path: Path) -> None:
    for name in ("a.c", "b.c"):
        (tmp_path / name).write_text(CLAMPS_LEFT)
    layout = "hex --size 32 --map 10x8 --coords odd-r --off-map none --impl"
    record(tmp_path, layout, tmp_path / "a.c", "--impl", tmp_path / "b.c", status=1)
    text = page_text(tmp_path)
    assert "Cause: bounds" in text
    assert "a.c, b.c: It visited every cell of the map: 80." in text
    assert re.search(r"points wrong \([0-9.]+%\), and [0-9,]+ within rounding", text)
    drawn = figures(tmp_path)
    assert "Not drawn: " in drawn["hex-a-c-folded"].heading.note
    names = [text.get_text() for text in Picture(drawn["hex-a-c-zoom-cells"]).axes.texts]
    assert names == ["off the map\nseveral cells given"]
