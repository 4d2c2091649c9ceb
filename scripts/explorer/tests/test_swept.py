"""The moving mode: the path, the first contact, and tunnelling."""

import math
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

Keys = pytest.importorskip("selenium.webdriver").Keys
VIEW = (100, 0, 300)
SHOT = "mode=swept&red=0,0,10&move=200,0&view=100,0,300"
# 18, 24 and 30 make a right triangle, so red touches blue after 76 of its 200.
THROUGH = f"{SHOT}&blue=100,18,20"


def numbers(page: "Page", name: str) -> list[float]:
    return [float(text) for text in page.entries(name)]


def test_the_mode_opens_on_a_circle_that_tunnels(page: "Page") -> None:
    page.open()
    page.click("[data-mode=swept]")
    assert page.text("#dissent") == "ends-only says miss: false miss"
    others = dict.fromkeys(["sqrt", "squared", "simd", "exact"], ("hit", ""))
    assert page.answers() == {**others, "ends-only": ("miss", "false miss")}


def test_the_first_contact_is_given_and_drawn(page: "Page") -> None:
    page.open(THROUGH)
    assert page.text("#headline") == "HIT at t = 0.38"
    assert "Red is then at 76, 0." in page.text("#footnote")
    on_path, in_red_at_contact = page.pixel((150, 0), VIEW), page.pixel((73, -5), VIEW)
    assert page.is_painted("above", on_path)
    assert page.is_painted("above", in_red_at_contact)
    page.drag(page.pixel((100, 80), VIEW))
    assert page.text("#headline") == "No hit"
    assert set(page.answers().values()) == {("miss", "")}
    assert not page.is_painted("above", in_red_at_contact)


def test_ends_only_misses_all_of_the_path_but_its_ends(page: "Page") -> None:
    page.open(THROUGH)
    places = [(10, 0), (100, 25), (190, 0), (100, 35)]
    painted = [page.is_painted("overlay", page.pixel(place, VIEW)) for place in places]
    assert painted == [False, True, False, False]
    scale = (page.pixel((100, 0), VIEW)[0] - page.pixel((0, 0), VIEW)[0]) / 100
    area = 200 * 60 - math.pi * 30**2
    assert page.counts()["false miss"] == pytest.approx(area * scale**2, rel=0.02)
    page.click("[name=impl][value=exact]")
    assert page.counts()["false miss"] == 0


def test_the_start_the_end_and_blue_are_dragged(page: "Page") -> None:
    page.open(THROUGH)
    for start, end in [((200, 0), (150, -50)), ((0, 0), (0, 40)), ((100, 18), (150, 0))]:
        page.drag(page.pixel(start, VIEW), page.pixel(end, VIEW))
    found = [number for name in ("red", "move", "blue") for number in numbers(page, name)]
    assert found == pytest.approx([0, 40, 10, 150, -50, 150, 0, 20], abs=1)
    assert page.answers()["ends-only"] == ("hit", "")


def test_a_slider_holds_still_while_it_changes_the_answer(page: "Page") -> None:
    page.open(THROUGH)
    slider = page.find("[name=blue][type=range]")
    depth = "return args[0].offsetTop"
    before = page.run(depth, slider)
    slider.send_keys(Keys.HOME)
    assert page.text("#headline") == "No hit"
    assert page.run(depth, slider) == before


@pytest.mark.parametrize(
    ("blue", "headline", "is_tie", "ends_only"),
    [
        ("100,30,20", "HIT at t = 0.5", True, ("miss", "other tie rule (not wrong)")),
        ("100,29.999998,20", "HIT at t = 0.4999", False, ("miss", "false miss")),
        ("100,30.000002,20", "No hit", False, ("miss", "")),
        ("230,0,20", "HIT at t = 1", True, ("hit", "")),
        ("-30,0,20", "HIT at t = 0", True, ("hit", "")),
        ("30,0,20", "HIT at t = 0", False, ("hit", "")),
    ],
)
def test_only_a_graze_is_a_tie(
    page: "Page", blue: str, headline: str, is_tie: bool, ends_only: tuple[str, str]
) -> None:
    page.open(f"{SHOT}&blue={blue}&overlay=off")
    assert page.text("#headline") == headline
    assert ("a tie" in page.text("#detail")) == is_tie
    assert page.answers()["ends-only"] == ends_only


@pytest.mark.parametrize("blue", ["100,18,20", "100,0,20"])
def test_zoom_to_floats_finds_the_graze(page: "Page", blue: str) -> None:
    page.open(f"{SHOT}&blue={blue}")
    page.press("f")
    assert numbers(page, "blue") == [100, 30, 20]
    assert "floats" in page.counts()
