"""The circles mode, by mouse, touch and keyboard."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

Keys = pytest.importorskip("selenium.webdriver").Keys
VIEW = (150, 150, 400)
AT_TANGENT = "red=54,72,30&blue=0,0,60"


def circle(page: "Page", name: str) -> list[float]:
    return [float(text) for text in page.entries(name)]


def test_the_circles_start_apart(page: "Page") -> None:
    page.open()
    assert (circle(page, "red"), circle(page, "blue")) == ([30, 30, 30], [250, 250, 60])
    assert page.text("#headline") == "No hit"
    assert page.answers() == dict.fromkeys(
        ["sqrt", "squared", "fixed", "simd", "exact"], ("miss", "")
    )


def test_dragging_red_onto_blue_hits(page: "Page") -> None:
    page.open("view=150,150,400")
    page.drag(*(page.pixel(point, VIEW) for point in [(40, 40), (100, 100), (210, 220)]))
    assert circle(page, "red") == pytest.approx([200, 210, 30], abs=1)
    assert page.text("#headline") == "HIT!"
    assert set(page.answers().values()) == {("hit", "")}


def test_a_finger_drags_a_circle_of_radius_zero(page: "Page") -> None:
    page.use_screen(390, 844, 3, phone=True)
    page.open("red=30,30,0&view=150,150,400")
    page.touch(*([page.pixel(point, VIEW)] for point in [(30, 30), (100, 100), (240, 240)]))
    assert circle(page, "red") == pytest.approx([240, 240, 0], abs=2)
    assert page.text("#headline") == "HIT!"


def test_radii_slide_down_to_points(page: "Page") -> None:
    page.open("red=250,251,30")
    for name in ("red", "blue"):
        assert page.text("#headline") == "HIT!"
        page.find(f"[name={name}][type=range]").send_keys(Keys.HOME)
    assert page.text("#headline") == "No hit"
    page.enter("[name=red][data-part='1']", "250")
    assert page.text("#headline") == "HIT!"
    assert "a tie" in page.text("#detail")


def test_a_negative_radius_is_refused(page: "Page") -> None:
    page.open()
    page.enter("[name=red][data-part='2']", "-1")
    assert page.text("#notice-text") == "Not applied. Red radius: “-1” is a negative radius."
    assert page.marked_fields() == ["radius"]
    page.click("#notice-close")
    assert circle(page, "red") == [30, 30, 30]
    assert page.marked_fields() == []


@pytest.mark.parametrize(("small", "large"), [("blue", "red"), ("red", "blue")])
def test_a_circle_inside_the_other_can_be_dragged(page: "Page", small: str, large: str) -> None:
    page.open(f"{large}=150,150,100&{small}=160,150,20&view=150,150,400")
    page.drag(page.pixel((150, 150), VIEW), page.pixel((150, 200), VIEW))
    assert circle(page, small) == pytest.approx([160, 200, 20], abs=1)
    assert circle(page, large) == [150, 150, 100]


def test_on_a_phone_the_picture_stays_in_sight_of_a_slider(page: "Page") -> None:
    page.use_screen(390, 720, phone=True)
    page.open()
    for name in ("red", "blue"):
        slider = f"[name={name}][type=range]"
        page.find(slider).send_keys(Keys.END)
        assert all(page.is_in_sight(part) for part in (slider, "#stage", "#headline"))
    assert page.text("#headline") == "HIT!"


def test_each_false_hit_is_marked(page: "Page") -> None:
    # 4096^2 + 1 rounds to 4096^2 in a float.
    page.open("red=1,4096,2048&blue=0,0,2048")
    answers = page.answers()
    assert (answers["squared"], answers["exact"]) == (("hit", "false hit"), ("miss", ""))
    assert page.text("#headline") == "No hit"


def test_keys_move_red_by_one_float(page: "Page") -> None:
    page.open(f"{AT_TANGENT}&view=54,72,0.00005")
    assert "a tie" in page.text("#detail")
    page.press(Keys.SHIFT, Keys.ARROW_RIGHT)
    assert circle(page, "red")[:2] == pytest.approx([54 + 2**-18, 72], abs=2**-20)
    assert page.text("#headline") == "No hit"


def test_zoom_to_floats_finds_the_tangent(page: "Page") -> None:
    page.open("red=300,400,30&blue=0,0,60&impl=sqrt")
    page.press("f")
    assert circle(page, "red") == [54, 72, 30]
    assert page.counts()["false hit"] > 0
    page.find("[name=impl][value=exact]").click()
    counts = page.counts()
    assert counts.pop("floats") > 0
    assert set(counts.values()) == {0}


def test_the_hit_zone_is_drawn_in_place_at_float_scale(page: "Page") -> None:
    view = (54, 72, 0.0001)
    page.open(f"{AT_TANGENT}&view=54,72,0.0001")
    # Along the tangent, and then a third of a float to either side of it.
    for side, is_inside in [(-1e-6, True), (1e-6, False)]:
        point = (54 + 4 * 9e-6 + side, 72 - 3 * 9e-6 + side)
        assert page.is_painted("below", page.pixel(point, view)) == is_inside
