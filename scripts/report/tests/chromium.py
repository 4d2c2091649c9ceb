"""Headless Chromium, for the tests of the report and of the explorer."""

import os
import shutil
from pathlib import Path
from typing import Any

import pytest

FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"),
]


def is_snap(path: Path) -> bool:
    """Ubuntu's packages only start a snap, which sees no page in /tmp, and runs in no container."""
    with path.open("rb") as file:
        head = file.read(4096)
    return path.resolve().name == "snap" or (head.startswith(b"#!") and b"/snap/bin/" in head)


def find_tool(*names: str, instead: str = "Google Chrome and its chromedriver") -> str:
    places = (shutil.which(name, path=folder) for name in names for folder in os.get_exec_path())
    found = [place for place in places if place]
    for place in found:
        if not is_snap(Path(place)):
            return place
    pytest.skip(
        f"{found[0]} only starts a snap: install {instead}"
        if found
        else f"{names[0]} is not installed"
    )


class Chromium:
    """Skips the test where Chromium or Selenium is missing."""

    def __init__(self) -> None:
        pytest.importorskip("selenium", minversion="4.0")
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service

        options: Any = webdriver.ChromeOptions()
        options.binary_location = find_tool("chromium", "chromium-browser", "google-chrome")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        # Chromium's sandbox does not start as root.
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        service = Service(find_tool("chromedriver"))
        self.driver: Any = webdriver.Chrome(service=service, options=options)

    def load(self, url: str) -> None:
        self.driver.get(url)

    def send_keys(self, keys: str) -> None:
        """To whatever has the focus."""
        self.driver.switch_to.active_element.send_keys(keys)

    def use_screen(self, width: int, height: int, ratio: float = 1, *, phone: bool = False) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": phone}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def run(self, body: str, *args: Any) -> Any:
        """Runs the body of an async function, which finds `args` under that name."""
        return self.driver.execute_script(
            f"return (async (...args) => {{ {body} }})(...arguments)", *args
        )

    def find(self, selector: str) -> Any:
        return self.driver.find_element("css selector", selector)

    def console_errors(self) -> list[str]:
        entries = self.driver.get_log("browser")
        return [entry["message"] for entry in entries if entry["level"] == "SEVERE"]
