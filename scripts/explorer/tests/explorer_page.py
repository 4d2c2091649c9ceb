"""The explorer as a person meets it: addresses, pointers, keys, words and pixels."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from chromium import Chromium
from firefox import ENTER, Firefox

Point = tuple[float, float]

# Only a hang should reach this.
PATIENCE_SECONDS = 60


class Explorer:
    """What is the same in either browser, which supplies `load`, `run` and `send_keys`."""

    def __init__(self, path: Path, *browser_args: Any) -> None:
        super().__init__(*browser_args)
        self.url = path.as_uri()

    def open(self, fragment: str = "") -> None:
        # A change of fragment alone would not load the page anew.
        self.load("about:blank")
        self.load(f"{self.url}#{fragment}")
        self.settle()

    def reload(self, setting: str) -> None:
        """Opens the page's own address anew, once that has this text."""
        self.wait_for(lambda: setting in self.run("return location.hash"))
        self.open(self.run("return location.hash.slice(1)"))

    def settle(self) -> None:
        """Waits until the input so far is drawn, and the overlay is complete."""
        self.run("""do await new Promise(requestAnimationFrame);
            while (document.getElementById("legend").getAttribute("aria-busy") !== "false");""")

    def wait_for(self, condition: Callable[[], Any]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    # ---- Reading ----

    def text(self, selector: str) -> str:
        """Empty if the element is hidden."""
        self.settle()
        return self.run(
            """const element = document.querySelector(args[0]);
            return element.checkVisibility() ? element.innerText.trim() : "";""",
            selector,
        )

    def entries(self, name: str) -> list[str]:
        """What the text fields of a setting show."""
        self.settle()
        return self.run(
            """const controls = [...document.getElementsByName(args[0])];
            return controls.filter(({ type }) => type === "text").map(({ value }) => value);""",
            name,
        )

    def marked_fields(self) -> list[str]:
        self.settle()
        return self.run("""return [...document.querySelectorAll("[aria-invalid=true]")].map(
            (control) => control.labels[0].textContent.trim())""")

    def is_in_sight(self, selector: str) -> bool:
        """Whether all of the element is within the window, and within the panel if it is there."""
        self.settle()
        return self.run(
            """const element = document.querySelector(args[0]);
            const [entry] = await new Promise((resolve) =>
                new IntersectionObserver(resolve).observe(element));
            return entry.intersectionRatio > 0.99;""",
            selector,
        )

    def answers(self) -> dict[str, tuple[str, str]]:
        """Each implementation's answer, and what is wrong with it."""
        self.settle()
        rows = self.run("""return [...document.querySelectorAll("#answers tr")].map((row) =>
            [row.querySelector("input").value, ...[...row.cells].map((c) => c.textContent)])""")
        return {name: (answer, fault) for name, _, answer, fault in rows}

    def counts(self) -> dict[str, int]:
        """The legend's figures, with the number of points judged under "points" or "floats"."""
        legend = self.text("#legend")
        pairs = re.findall(r"([a-z][a-z ]+): ([\d,]+)", legend)
        pairs += [(unit, count) for count, unit in re.findall(r"on ([\d,]+) (\w+)", legend)]
        return {name: int(count.replace(",", "")) for name, count in pairs}

    def address(self) -> dict[str, str]:
        return dict(parse_qsl(self.run("return location.hash.slice(1)")))

    def next_view(self, before: str | None = None) -> list[float]:
        """Centre and span, once the address holds a view other than `before`."""
        self.wait_for(lambda: self.address().get("view", before) != before)
        return [float(part) for part in self.address()["view"].split(",")]

    def pixel(self, point: Point, view: tuple[float, float, float]) -> Point:
        """Where in the window a point of the plane must appear."""
        box = self.run("return document.getElementById('stage').getBoundingClientRect().toJSON()")
        scale = min(box["width"], box["height"]) / view[2]
        return (
            box["left"] + box["width"] / 2 + (point[0] - view[0]) * scale,
            box["top"] + box["height"] / 2 + (point[1] - view[1]) * scale,
        )

    def is_painted(self, layer: str, pixel: Point) -> bool:
        self.settle()
        alpha = self.run(
            """const [canvas, [x, y]] = [document.getElementById(args[0]), args[1]];
            const box = canvas.getBoundingClientRect();
            const at = [(x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio];
            return canvas.getContext("2d").getImageData(...at, 1, 1).data[3];""",
            layer,
            pixel,
        )
        return bool(alpha)

    # ---- Acting ----

    def type_over(self, selector: str, keys: str) -> None:
        self.run("const box = document.querySelector(args[0]); box.focus(); box.select()", selector)
        self.send_keys(keys)

    def enter(self, selector: str, text: str) -> None:
        self.type_over(selector, text + ENTER)


class FirefoxPage(Explorer, Firefox):
    pass


class Page(Explorer, Chromium):
    def click(self, selector: str) -> None:
        self.find(selector).click()

    def choose(self, name: str, option: str) -> None:
        self.settle()
        self.find(f"[name={name}]").find_element("xpath", f"option[.='{option}']").click()

    def mouse(self, kind: str, pixel: Point, **details: Any) -> None:
        event = {"type": kind, "x": pixel[0], "y": pixel[1], **details}
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def drag(self, start: Point, *path: Point) -> None:
        """With no path, a click."""
        self.mouse("mousePressed", start, button="left", clickCount=1)
        for pixel in path:
            self.mouse("mouseMoved", pixel, button="left", buttons=1)
        self.mouse("mouseReleased", (start, *path)[-1], button="left", clickCount=1)

    def touch(self, *steps: list[Point]) -> None:
        """Each step lists where the fingers are."""
        for index, fingers in enumerate([*steps, []]):
            kind = "touchStart" if index == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            event = {"type": kind, "touchPoints": points}
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def press(self, *keys: str) -> None:
        self.find("#stage").send_keys(*keys)
