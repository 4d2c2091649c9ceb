"""Typing into the form, and what becomes of a bad entry."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

Keys = pytest.importorskip("selenium.webdriver").Keys
VIEW = (0, 0, 400)
TILES = "mode=hexes&shape=tile&view=0,0,400&a=128,96"
WIDTH, HEIGHT, SIDE = (f"[name=tile][data-part='{part}']" for part in range(3))
ORIGIN_X = "[name=origin][data-part='0']"


@pytest.mark.parametrize(("tile", "cell"), [("32,32,16", "4, 4"), ("16,8,4", "8, 16")])
def test_a_tile_is_typed_field_by_field(page: "Page", tile: str, cell: str) -> None:
    page.open(TILES)
    page.type_over(WIDTH, tile.replace(",", Keys.TAB) + Keys.TAB)
    assert page.text("#headline") == f"A ({cell})"
    assert page.entries("tile") == tile.split(",")
    assert (page.text("#notice"), page.marked_fields()) == ("", [])


def test_a_message_that_appears_during_a_click_does_not_move_the_map(page: "Page") -> None:
    page.open("mode=hexes&shape=tile&view=0,0,400")
    near_the_top_of_a_cell = page.pixel((64, -26), VIEW)
    page.type_over(SIDE, "80")
    page.mouse("mousePressed", near_the_top_of_a_cell, button="left", clickCount=1)
    assert page.text("#notice")
    assert page.pixel((64, -26), VIEW) == near_the_top_of_a_cell
    page.mouse("mouseReleased", near_the_top_of_a_cell, button="left", clickCount=1)
    assert page.text("#headline") == "A (1, 0)"


@pytest.mark.parametrize(
    ("field", "text", "label", "message"),
    [
        (WIDTH, "-5", "width", "Width: “-5” is not between 1/1024 and 1,073,741,824"),
        (SIDE, "80", "side", "The side, 80, must be less than the height, 64, of a pointy tile"),
        (HEIGHT, "32", "height", "The side, 32, must be less than the height, 32, of a pointy"),
        (WIDTH, "4,0,5", "width", "Width: “4,0,5” is not a number"),
        (WIDTH, "1,024", "width", "Width: “1,024” could be 1.024 or 1024"),
        (ORIGIN_X, "2e18", "origin x", "Origin x: “2e18” is neither 0 nor between"),
    ],
)
def test_a_bad_entry_is_marked_and_explained_until_it_is_mended(
    page: "Page", field: str, text: str, label: str, message: str
) -> None:
    page.open(TILES)
    good = page.find(field).get_property("value")
    page.enter(field, text)
    assert message in page.text("#notice")
    assert page.marked_fields() == [label]
    assert page.find(field).get_property("value") == text
    assert page.text("#headline") == "A (2, 2)"
    page.enter(field, good)
    assert (page.text("#notice"), page.marked_fields()) == ("", [])


def test_a_decimal_comma_is_read(page: "Page") -> None:
    page.open(TILES)
    page.enter(WIDTH, "40,5")
    assert page.entries("tile") == ["40.5", "64", "32"]
    assert page.text("#notice") == ""


def test_the_limits_are_the_librarys(page: "Page") -> None:
    page.open()
    verdicts = page.run("""
        const { DEFAULT_LAYOUT, LAYOUT_FIELDS } = await import("explorer/layout.js");
        const { refusalOf } = await import("explorer/fields.js");
        const core = await (await import("explorer/core.js")).Core.load();
        const values = [-100, -10, 30, 60].flatMap((power) =>
            [1 - 2 ** -53, 1, 1 + 2 ** -52, -1, 0].map((factor) => factor * 2 ** power));
        return values.flatMap((x) => Object.entries({ size: x, origin: { x, y: 0 } })).map(
            ([name, value]) => {
                const { parse, format } = LAYOUT_FIELDS[name];
                const library = core.useLayout({ ...DEFAULT_LAYOUT, [name]: value });
                return [!refusalOf(() => parse(format(value))), !library];
            });""")
    assert set(map(tuple, verdicts)) == {(True, True), (False, False)}


def test_a_bad_entry_holds_up_no_other(page: "Page") -> None:
    page.open(TILES)
    page.enter(SIDE, "80")
    page.choose("coords", "axial")
    assert page.text("#headline") == "A (1, 2)"
    assert page.marked_fields() == ["side"]


@pytest.mark.parametrize("leave", ["[data-mode=circles]", "[name=shape] :first-child"])
def test_a_message_goes_with_its_field(page: "Page", leave: str) -> None:
    page.open(TILES)
    page.enter(SIDE, "80")
    assert page.text("#notice")
    page.click(leave)
    assert page.text("#notice") == ""
    page.click("[data-mode=hexes]")
    page.choose("shape", "tile")
    assert (page.entries("tile"), page.marked_fields()) == (["64", "64", "32"], [])


def test_a_message_about_the_address_goes_with_its_mode(page: "Page") -> None:
    page.open("red=1")
    assert page.text("#notice")
    page.click("[data-mode=hexes]")
    assert page.text("#notice") == ""


def test_a_slider_mends_a_bad_radius(page: "Page") -> None:
    page.open()
    page.enter("[name=red][data-part='2']", "x")
    page.find("[name=red][type=range]").send_keys(Keys.HOME)
    assert (page.entries("red"), page.text("#notice")) == (["30", "30", "0"], "")


def test_a_tile_is_turned_when_the_top_needs_it(page: "Page") -> None:
    page.open(f"{TILES}&top=flat")
    page.type_over(WIDTH, Keys.TAB.join(["75", "65", "70", ""]))
    for name, option in [("shape", "regular"), ("top", "pointy"), ("shape", "tile")]:
        page.choose(name, option)
    assert page.text("#notice") == ""
    assert page.find(WIDTH).is_displayed()
    assert page.entries("tile") == ["65", "75", "70"]


def test_an_address_may_hold_a_tile_that_is_not_in_use(page: "Page") -> None:
    page.open("mode=hexes&tile=5,5,9")
    assert page.text("#notice") == ""
    page.choose("shape", "tile")
    assert (page.entries("tile"), page.text("#notice")) == (["64", "64", "32"], "")


@pytest.mark.parametrize(
    ("fragment", "field", "text", "fitted"),
    [
        ("mode=hexes", "[name=size]", "0.5", [0, 0, 6.5]),
        ("mode=hexes&shape=tile", WIDTH, "2000", [0, 0, 13000]),
        ("blue=0,0,1&red=0,0,1", "[name=red][data-part='2']", "1000", [0, 0, 3000]),
    ],
)
def test_a_new_size_refits_the_view(
    page: "Page", fragment: str, field: str, text: str, fitted: list[float]
) -> None:
    page.open(f"{fragment}&view=9,9,400")
    page.enter(field, text)
    assert page.next_view("9,9,400") == fitted
