"""The hexes mode: picks, layouts and the overlay."""

import math
import re
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

Keys = pytest.importorskip("selenium.webdriver").Keys
VIEW = (0, 0, 400)
MAP = "mode=hexes&view=0,0,400"
WIDTH = 32 * math.sqrt(3)


def test_clicks_light_up_hexagons_and_measure_between_them(page: "Page") -> None:
    page.open(MAP)
    first = page.pixel((-2 * WIDTH, -96), VIEW)
    assert not page.is_painted("below", first)
    page.drag(first)
    assert page.text("#headline") == "A (-2, -2)"
    assert page.is_painted("below", first)
    page.drag(page.pixel((2.5 * WIDTH, 48), VIEW))
    assert page.text("#headline") == "A (-2, -2) to B (2, 1): 6 steps"
    page.drag(page.pixel((0, 0), VIEW))
    assert page.text("#headline") == "A (0, 0)"
    assert not page.is_painted("below", first)


def test_the_overlay_does_not_hide_the_line_between_the_picks(page: "Page") -> None:
    page.open(f"{MAP}&impl=triangle-rem&a=-83,-48&b=83,-48")
    on_line = page.pixel((-WIDTH + 6, -48), VIEW)
    assert page.is_painted("overlay", on_line)
    assert page.is_painted("above", on_line)
    page.press(Keys.ESCAPE)
    assert not page.is_painted("above", on_line)


@pytest.mark.parametrize("ratio", [1, 1.25, 3])
def test_touch_and_overlay_line_up_at_any_pixel_ratio(page: "Page", ratio: float) -> None:
    page.use_screen(390, 844, ratio, phone=True)
    page.open(MAP)
    # The rectangle of cell (1, 2) ends 24 below its centre, and the hexagon 32.
    body, tip, beyond = (page.pixel((WIDTH - 5, 96 + dy), VIEW) for dy in (22, 26, 32))
    assert [page.is_painted("overlay", at) for at in (body, tip, beyond)] == [False, True, False]
    page.touch([tip])
    answers = page.answers()
    assert (answers["exact"], answers["rough"]) == (("1, 2", ""), ("0, 3", "wrong cell"))
    stage = page.find("#stage").size
    pixels = stage["width"] * stage["height"] * ratio**2
    assert page.counts()["points"] == pytest.approx(pixels, rel=0.01)


def test_the_keyboard_picks_pans_and_clears(page: "Page") -> None:
    page.open(MAP)
    page.press(Keys.ENTER, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER)
    assert page.text("#headline") == "A (0, 0) to B (1, 0): 1 step"
    page.press(Keys.ESCAPE)
    assert page.text("#headline") == "Pick a hexagon"


def test_the_form_changes_the_layout(page: "Page") -> None:
    page.open(f"{MAP}&a=110,96")
    assert page.text("#headline") == "A (2, 2)"
    page.find("[name=coords]").send_keys("axial")
    assert page.text("#headline") == "A (1, 2)"
    page.enter("[name=size]", "16")
    assert page.text("#headline") == "A (2, 4)"
    page.find("[name=top]").send_keys("flat")
    assert page.text("#headline") == "A (5, 1)"


def test_an_implementation_outside_its_layouts_says_so(page: "Page") -> None:
    page.open(f"{MAP}&shape=tile&impl=sqrt")
    assert page.text("#legend") == "sqrt does not take this layout."
    assert page.answers()["sqrt"] == ("unsupported", "")


def test_rough_is_wrong_on_a_twelfth_and_exact_nowhere(page: "Page") -> None:
    page.open("mode=hexes&view=0,0,2000")
    counts = page.counts()
    assert counts["wrong cell"] / counts["points"] == pytest.approx(1 / 12, rel=0.05)
    page.find("[name=impl][value=exact]").click()
    assert page.counts() == {"points": counts["points"], "wrong cell": 0, "other tie rule": 0}


def test_the_switches_hide_the_overlay_and_show_the_rectangles(page: "Page") -> None:
    page.open(MAP)
    tip, rectangle_edge = page.pixel((0, 28), VIEW), page.pixel((0, 24), VIEW)
    assert page.is_painted("overlay", tip)
    assert not page.is_painted("above", rectangle_edge)
    page.find("[name=overlay]").click()
    page.find("[name=rectangles]").click()
    assert not page.is_painted("overlay", tip)
    assert page.is_painted("above", rectangle_edge)


def test_a_tie_is_neither_counted_nor_painted_as_wrong(page: "Page") -> None:
    page.open("mode=hexes&shape=tile&impl=triangle&a=88,116&view=88,116,0.0002")
    tie = page.pixel((88, 116), (88, 116, 0.0002))
    assert "a tie" in page.text("#detail")
    assert page.answers()["triangle"] == ("1, 2", "other tie rule (not wrong)")
    assert page.counts()["other tie rule"] > 0
    assert not page.is_painted("overlay", tie)
    page.click("[name=ties]")
    assert page.is_painted("overlay", tie)


def test_the_page_explains_its_marks_and_numbers(page: "Page") -> None:
    page.open(f"{MAP}&a=50,122")
    assert page.text("#dissent") == "rough says 0, 3 (the dashed hexagon): wrong cell"
    assert page.text("tr:has([value=exact]) th").split() == ["exact", "the", "truth"]
    assert page.text("thead") == "column, row"
    page.click("[name=impl][value=exact]")
    assert page.text("#dissent") == ""


def test_on_a_phone_the_wrong_answer_shows_beside_the_pick(page: "Page") -> None:
    page.use_screen(390, 720, phone=True)
    page.open(MAP)
    page.touch([page.pixel((WIDTH - 5, 122), VIEW)])
    assert page.text("#dissent").startswith("rough says 0, 3")
    assert page.is_in_sight("#dissent")


@pytest.mark.parametrize(("stray", "headline"), [(6, "A (0, 0)"), (30, "Pick a hexagon")])
def test_a_finger_may_stray_a_little_in_a_tap(page: "Page", stray: int, headline: str) -> None:
    page.use_screen(390, 720, phone=True)
    page.open(MAP)
    x, y = page.pixel((0, 0), VIEW)
    page.touch([(x, y)], [(x + stray, y)])
    assert page.text("#headline") == headline


@pytest.mark.parametrize("b", ["100,0", "121,0", "115,28", "100,-22"])
def test_zoom_to_floats_leaves_a_pick_in_its_cell(page: "Page", b: str) -> None:
    page.open(f"mode=hexes&a=0,0&b={b}")
    page.click("[data-command=closeUp]")
    assert "floats" in page.counts()
    assert page.text("#detail") != f"For point B at {b.replace(',', ', ')}."
    page.click("[data-command=home]")
    assert page.text("#headline") == "A (0, 0) to B (2, 0): 2 steps"


def cells_listed(page: "Page") -> list[tuple[int, int]]:
    pairs = re.findall(r"\((-?\d+),\s(-?\d+)\)", page.text("#footnote"))
    return [(int(col), int(row)) for col, row in pairs]


def test_the_cells_of_the_line_are_listed_and_tinted(page: "Page") -> None:
    page.open(f"{MAP}&a=-111,-96&b=139,48")
    # Every second point lies on an edge, and goes to the cell on its +x side.
    line = [(-2, -2), (-1, -2), (-1, -1), (0, -1), (1, 0), (2, 0), (2, 1)]
    assert cells_listed(page) == line
    for row in range(-3, 3):
        for col in range(-3, 3):
            centre = page.pixel((WIDTH * (col + row % 2 / 2), 48 * row), VIEW)
            assert page.is_painted("below", centre) == ((col, row) in line), (col, row)


def test_a_very_long_line_is_drawn_at_its_far_end_too(page: "Page") -> None:
    view = (6400000, 0, 400)
    page.open("mode=hexes&shape=tile&a=0,0&b=6400000,0&view=6400000,0,400")
    assert "100,001 cells" in page.text("#footnote")
    assert "Only 1,000 at each end" in page.text("#footnote")
    assert cells_listed(page) == [(col, 0) for col in [*range(6), *range(99995, 100001)]]
    assert page.is_painted("below", page.pixel((6400000 - 128, 0), view))


def test_a_point_too_far_out_has_no_cell(page: "Page") -> None:
    page.open("mode=hexes&a=0,0&b=1e30,0&view=1e30,0,100")
    page.press("f")
    assert page.text("#headline") == "A (0, 0) to B (no cell)"
