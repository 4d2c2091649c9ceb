"""What a reader sees without scrolling, and what is folded away."""

import re
import shutil
import subprocess

import pytest
from chromium import Chromium
from firefox import Firefox
from hexhit_report.output import draw, redrawing, render_page
from program import ROOT, programs_first, record
from samples import editing, figures, plan

pytestmark = pytest.mark.slow

SCREENS = [(1280, 800), (390, 720)]

ROUNDS_APART = """
#include <math.h>
void pick(float x, float y, int *q, int *r) {
    *q = (int)lround((sqrt(3) * x - y) / 96);
    *r = (int)lround(y / 48.0);
}
"""

IN_VIEW = """
const isInView = (element) => {
    const box = element.getBoundingClientRect();
    return box.height > 0 && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
};
const seen = (selector) => [...document.querySelectorAll(selector)].filter(isInView);
await document.querySelector(".lead img").decode();
return {
    text: seen("h1, .answer p").map((element) => element.innerText).join(" "),
    pictures: seen(".lead img").map((image) => [image.alt, image.height]),
    overflow: document.documentElement.scrollWidth - innerWidth,
};"""

DATE = r"\d{4}-\d\d-\d\d"
# What the first screen says, and the title of its picture.
DUE = {
    "gate": (
        rf"^Passed the quick gate Do not release \S+ yet.* quick gate: {DATE} · commit \w+",
        "hex rough: ",
    ),
    "failed-gate": (
        rf"^Failed Do not release \S+: it failed.* quick gate: {DATE} · commit .* rough: At",
        "hex rough: ",
    ),
    "code": (
        rf"^Failed checked: {DATE} .* p.c: It rounds q and r .* Fix\. Round .* At \(.* is due",
        "p.c: errors",
    ),
    "cpus": (
        rf"timed: {DATE} · commit \S+ · AMD EPYC .* · Intel Xeon hex exact: .*× as fast as",
        "Across CPUs",
    ),
}


@pytest.fixture(scope="module")
def pages(gate, tmp_path_factory):
    """Only the first screen's figure is drawn in full. One picture stands in for the others."""
    folder = tmp_path_factory.mktemp("pages")
    (folder / "p.c").write_text(ROUNDS_APART)
    record(folder / "code", "hex --size 32 --points 20000 --impl", folder / "p.c", status=1)
    with editing(shutil.copytree(gate, folder / "failed-gate") / "verify.json") as document:
        document["passed"] = False
        for check in (*document["checks"], *document["gate"]["implementations"]):
            if check["impl"] == "rough" and check.get("wrong"):
                check.update(status="fail", beyond=check["wrong"])
                check["breach"] = next(iter(check.get("examples", [])), None)
    places = {
        "gate": [gate],
        "failed-gate": [folder / "failed-gate"],
        "code": [folder / "code"],
        "cpus": [ROOT / "results" / name for name in ("amd-epyc-f25m1", "intel-xeon-f6m85")],
    }
    reports = {name: plan(*own) for name, own in places.items()}
    wide = draw(reports["gate"].lead[0])
    narrow = draw(reports["code"].lead[0])
    for name, report in reports.items():
        pictures = {
            f.name: wide if f.name == "hex-rough-heatmap" else narrow for f in report.figures
        }
        page = render_page(report, pictures, has_explorer=True)
        (folder / f"{name}.html").write_text(page, encoding="utf-8")
    return {name: (folder / f"{name}.html").as_uri() for name in reports}


@pytest.fixture(scope="module")
def chromium():
    browser = Chromium()
    yield browser
    browser.driver.quit()


def assert_answers(browser, name):
    words, title = DUE[name]
    seen = browser.run(IN_VIEW)
    assert re.search(words, " ".join(seen["text"].split())), seen["text"]
    ((alt, height),) = seen["pictures"]
    assert alt.startswith(title)
    assert height > 200
    assert seen["overflow"] <= 0
    assert browser.console_errors() == []


@pytest.mark.parametrize("name", DUE)
def test_the_first_screen_answers(chromium, pages, name):
    chromium.load(pages[name])
    for width, height in SCREENS:
        chromium.use_screen(width, height)
        assert_answers(chromium, name)


def test_it_answers_in_firefox_too(pages, tmp_path):
    with Firefox(tmp_path) as firefox:
        for name in ("gate", "code"):
            firefox.load(pages[name])
            for screen in SCREENS:
                firefox.use_screen(*screen)
                assert_answers(firefox, name)


def test_variants_and_most_figures_are_folded_but_the_contents_lead_to_nothing_hidden(
    chromium, pages
):
    chromium.use_screen(*SCREENS[0])
    chromium.load(pages["gate"])
    shown, every, targets, rows = chromium.run("""
        const all = (selector) => [...document.querySelectorAll(selector)];
        const isShown = (element) => !element.closest("details");
        return [
            all("main figure").filter(isShown).length,
            all("main figure").length,
            all("#contents a").map((link) => isShown(document.querySelector(link.hash))),
            all(".implementations tbody th").filter(isShown).map((cell) => cell.textContent),
        ];""")
    assert 0 < shown < every / 5
    assert len(targets) > 10
    assert all(targets)
    assert "simd" in rows
    assert not any("-scalar" in row for row in rows)


def test_a_phone_gets_the_close_up_below_the_heatmap(chromium, pages):
    chromium.use_screen(*SCREENS[1])
    chromium.load(pages["gate"])
    right, aspect = chromium.run("""
        const image = document.querySelector("#figure-hex-rough-heatmap img");
        await image.decode();
        return [image.getBoundingClientRect().right, image.naturalWidth / image.naturalHeight];""")
    assert right <= SCREENS[1][0]
    assert aspect < 1


@pytest.mark.parametrize("name", ["hex-rough-zoom-cells", "circle-distance", "circle-float-maps"])
def test_a_figures_command_redraws_it(gate, name, tmp_path):
    figure = figures(gate)[name]
    *runs, last = redrawing(figure).splitlines()
    subprocess.run(
        ["sh", "-c", "\n".join(runs)], cwd=tmp_path, env=programs_first(), timeout=300, check=True
    )
    program, folder = last.split()
    assert program == "hexhit-report"
    assert figures(tmp_path / folder)[name].png() == figure.png()
