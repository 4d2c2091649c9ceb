"""Panning, zooming, the address, and the page as a whole."""

from typing import TYPE_CHECKING
from urllib.parse import quote

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

VIEW = (0, 0, 400)
MAP = "mode=hexes&view=0,0,400"


def test_dragging_the_map_pans_and_picks_nothing(page: "Page") -> None:
    page.open(MAP)
    page.drag(*(page.pixel(point, VIEW) for point in [(0, 0), (20, 20), (100, -50)]))
    assert page.next_view("0,0,400") == pytest.approx([-100, 50, 400], abs=1)
    assert page.text("#headline") == "Pick a hexagon"


def test_the_wheel_zooms_about_the_pointer(page: "Page") -> None:
    page.open(MAP)
    pointer = page.pixel((100, 60), VIEW)
    page.mouse("mouseWheel", pointer, deltaX=0, deltaY=-200)
    x, y, span = page.next_view("0,0,400")
    assert span < 400
    assert page.pixel((100, 60), (x, y, span)) == pytest.approx(pointer, abs=2)


def test_a_pinch_zooms_between_the_fingers(page: "Page") -> None:
    page.use_screen(390, 844, 2, phone=True)
    page.open(MAP)
    page.touch(*([page.pixel((40 + dx, 0), VIEW) for dx in (-gap, gap)] for gap in (40, 60, 80)))
    page.wait_for(lambda: float(page.address()["view"].split(",")[2]) < 210)
    assert page.next_view() == pytest.approx([20, 0, 200], abs=2)
    assert page.text("#headline") == "Pick a hexagon"


def test_zoom_ends_at_a_few_floats(page: "Page") -> None:
    page.open("mode=hexes&view=1000,1000,400")
    page.press("+" * 30)
    assert 4 < page.counts()["floats"] < 100


def test_the_address_brings_a_view_back(page: "Page") -> None:
    page.open()
    page.find("[data-mode=hexes]").click()
    page.settle()
    page.find("[name=impl][value=simd]").click()
    page.enter("[name=origin][data-part='0']", "1234.56")
    page.press("0f")
    before = (page.text("#detail"), page.answers(), page.counts())
    page.reload("&a=")
    assert (page.text("#detail"), page.answers(), page.counts()) == before
    assert page.text("#notice") == ""


def test_the_address_keeps_the_mode_that_is_not_showing(page: "Page") -> None:
    page.open("red=1,2,3&impl=fixed&view=5,6,70")
    page.click("[data-mode=hexes]")
    page.settle()
    page.enter("[name=size]", "16")
    page.reload("size=16")
    assert page.entries("size") == ["16"]
    page.click("[data-mode=circles]")
    assert page.entries("red") == ["1", "2", "3"]
    page.wait_for(lambda: page.address()["mode"] == "circles")
    circles = {"red": "1,2,3", "impl": "fixed", "view": "5,6,70"}
    assert page.address() == {"mode": "circles", **circles, "hexes.size": "16"}


def test_an_example_keeps_the_other_mode_in_the_address(page: "Page") -> None:
    page.open("red=1,2,3")
    page.click("#examples a[href*=hexes]")
    page.reload("circles.red=1,2,3")
    assert page.text("#notice") == ""


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("mode=squares", "mode: “squares” is not one of circles, swept, hexes"),
        ("red=1,2", "red: “1,2” does not have the form x,y,r"),
        ("red=1,,3", "red: “” is not a number"),
        ("blue=1e39,0,1", "beyond the largest float"),
        ("view=0,0,0", "view: “0” is not a positive span"),
        ("impl=__proto__", "impl: “__proto__” is not one of sqrt"),
        ("constructor=1&%zz", "“constructor” is not a setting for circles"),
        ("mode=hexes&size=0", "size: “0” is not between 1/1024 and"),
        ("mode=hexes&shape=tile&tile=9,8,8", "the side, 8, must be less than the height, 8"),
        ("hexes.red=1,2,3", "“red” is not a setting for hexes"),
        ("hexes.size=x", "hexes.size: “x” is not a number"),
    ],
)
def test_a_bad_address_is_explained(page: "Page", fragment: str, message: str) -> None:
    page.open(fragment)
    assert message in page.text("#notice")
    assert page.text("#headline") in ("No hit", "Pick a hexagon")


@pytest.mark.parametrize("fragment", ["mode=hexes&size=x&a=0,48", "mode=hexes&size=0&a=0,48"])
def test_the_good_part_of_an_address_is_kept(page: "Page", fragment: str) -> None:
    page.open(fragment)
    assert page.text("#headline") == "A (0, 1)"


def test_markup_in_the_address_stays_text(page: "Page") -> None:
    markup = "<img src=x>&amp;"
    page.open(f"impl={quote(markup)}&{quote(markup)}=1")
    assert page.text("#notice").count(markup) == 2
    assert page.run("return document.images.length") == 0


@pytest.mark.parametrize(
    "fragment",
    [
        "red=3e38,-3e38,3e38&blue=-3e38,3e38,3e38",
        "red=0,0,0&blue=0,0,1e-45",
        "view=3.4e38,0,1e-300",
        "mode=swept&red=3e38,-3e38,3e38&move=3e38,3e38&blue=-3e38,3e38,3e38",
        "mode=swept&red=0,0,0&move=0,0&blue=0,0,0",
        "mode=hexes&size=0.001&origin=1e18,0",
        "mode=hexes&shape=tile&tile=0.001,1e9,1&view=0,0,3e38",
    ],
)
def test_extreme_views_can_still_be_moved(page: "Page", fragment: str) -> None:
    page.use_screen(800, 400)
    page.open(fragment)
    for key in "+-f0":
        page.press(key)
        assert page.counts()
    assert page.text("#notice") == ""


def test_each_example_shows_a_fault(page: "Page") -> None:
    page.open()
    links = page.driver.find_elements("css selector", "#examples a")
    assert links
    for link in links:
        link.click()
        counts = page.counts()
        painted = sum(count for name, count in counts.items() if name not in ("points", "floats"))
        assert painted or any(fault for _, fault in page.answers().values()), link.text
        assert page.text("#notice") == ""


@pytest.mark.parametrize("fragment", ["", "mode=hexes&shape=tile&a=-3e10,-2e10&b=3e10,2e10"])
def test_a_narrow_phone_needs_no_sideways_scrolling(page: "Page", fragment: str) -> None:
    page.use_screen(320, 640, 2, phone=True)
    page.open(fragment)
    assert page.run("return document.documentElement.scrollWidth") == 320


def test_the_picture_follows_a_change_of_screen(page: "Page") -> None:
    page.open(MAP)
    page.use_screen(900, 500, 2)
    width = 2 * page.find("#stage").size["width"]
    page.wait_for(lambda: page.find("#overlay").get_property("width") == width)
    assert page.is_painted("overlay", page.pixel((0, 28), VIEW))
