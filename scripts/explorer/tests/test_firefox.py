"""The main paths again, in Firefox."""

import math
from collections.abc import Iterator
from pathlib import Path

import pytest
from explorer_page import FirefoxPage
from firefox import TAB

VIEW = (0, 0, 400)
WIDTH = 32 * math.sqrt(3)


@pytest.fixture(scope="module")
def browser(built_page: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[FirefoxPage]:
    with FirefoxPage(built_page, tmp_path_factory.mktemp("firefox")) as page:
        yield page


def test_an_error_in_a_page_is_noticed(page: FirefoxPage) -> None:
    page.open()
    page.run("""const script = document.createElement("script");
        script.text = "throw new Error('planted')";
        document.body.append(script);""")
    errors: list[str] = []
    page.wait_for(lambda: errors.extend(page.console_errors()) or errors)
    assert errors == ["Error: planted"]


def test_a_circle_is_dragged_and_its_floats_are_judged(page: FirefoxPage) -> None:
    page.open("red=-100,0,30&blue=100,0,60&impl=fixed&view=0,0,400")
    page.drag(*(page.pixel(point, VIEW) for point in [(-100, 0), (0, 0), (60, 40)]))
    assert page.text("#headline") == "HIT!"
    page.send_keys("f")
    counts = page.counts()
    assert 0 < counts["false hit"] + counts["false miss"] < counts["floats"]


def test_picks_and_their_line_come_back_from_the_address(page: FirefoxPage) -> None:
    page.use_screen(390, 720, 2)
    page.open("mode=hexes&view=0,0,400")
    for point in [(-WIDTH, 96), (WIDTH - 5, 122)]:
        page.drag(page.pixel(point, VIEW))
    page.reload("&b=")
    assert page.text("#headline") == "A (-1, 2) to B (1, 2): 2 steps"
    assert page.answers()["rough"] == ("0, 3", "wrong cell")
    assert page.is_in_sight("#dissent")
    assert page.is_painted("below", page.pixel((0, 96), VIEW))
    assert page.is_painted("overlay", page.pixel((0, 28), VIEW))
    assert page.run("return document.documentElement.scrollWidth") == 390


def test_a_tile_is_typed_and_the_wheel_zooms(page: FirefoxPage) -> None:
    page.open("hexes.shape=tile&hexes.a=128,96")
    page.click("[data-mode=hexes]")
    page.settle()
    page.type_over("[name=tile]", f"32{TAB}32{TAB}")
    assert page.marked_fields() == ["height"]
    page.send_keys(f"16{TAB}")
    assert (page.text("#headline"), page.text("#notice")) == ("A (4, 4)", "")
    page.wait_for(lambda: page.address().get("view") == "0,0,208")
    page.scroll(page.pixel((0, 0), VIEW), -150)
    assert page.next_view("0,0,208")[2] < 208


def test_a_moving_circle_tunnels(page: FirefoxPage) -> None:
    page.open("mode=swept&red=-100,0,10&move=200,0&blue=0,18,20&view=0,0,400")
    assert page.text("#headline") == "HIT at t = 0.38"
    assert page.answers()["ends-only"] == ("miss", "false miss")
    assert page.is_painted("overlay", page.pixel((0, -20), VIEW))
