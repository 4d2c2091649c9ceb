"""Builds the page once, and opens it from disk in headless Chromium."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from explorer_page import Page

BUILD = Path(__file__).resolve().parents[1] / "build"
sys.path.append(str(Path(__file__).resolve().parents[2] / "report/tests"))  # for chromium.py
sys.path.append(str(Path(__file__).resolve().parents[3] / "verify/tests"))  # for program.py


@pytest.fixture(scope="session")
def build_script() -> Path:
    return BUILD


@pytest.fixture(scope="session")
def built_page(tmp_path_factory: pytest.TempPathFactory) -> Path:
    from program import execute

    folder = tmp_path_factory.mktemp("built") / "a new folder"
    build = execute(BUILD, folder)
    if build.returncode != 0 and "(package " in build.stderr:
        pytest.skip(build.stderr.strip())
    assert build.returncode == 0, build.stderr
    return folder / "explorer.html"


@pytest.fixture(scope="session")
def browser(built_page: Path) -> Iterator["Page"]:
    pytest.importorskip("selenium", minversion="4.0")
    from explorer_page import Page

    page = Page(built_page)
    yield page
    page.driver.quit()


@pytest.fixture
def page(browser: "Page") -> Iterator["Page"]:
    """A desktop screen. Any error on the console fails the test."""
    browser.use_screen(1200, 800)
    yield browser
    assert browser.console_errors() == []
