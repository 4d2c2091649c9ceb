"""The page, in headless Chromium."""

import shutil

import pytest
from chromium import Chromium
from hexhit_report.figures.sheet import drawable
from hexhit_report.names import Names
from program import record
from samples import Picture, editing, figures, report, write_bench

pytestmark = pytest.mark.slow

NAME = "../<img src=x onerror=alert(1)> & $\\frac$ \"q\" 'r' {{7*7}} шесть 六角.js"
CAUSE = {
    "id": "<i>new</i>",
    "flags": ["--coords", "even-r"],
    "without": ["--flat"],
    "command": "hexhit-verify hex --size 32 --coords even-r --impl '<x>'",
    "message": "It rounds <b>early</b>.",
    "fix": "Use a & b.",
    "example": {"input": [1, 32], "got": [1, 1], "want": [0, 1], "replay": "hexhit-verify <x>"},
}


@pytest.fixture(scope="module")
def folder(results, tmp_path_factory):
    """A failure with an awkward name, an error, a clean pass, and timings."""
    made = tmp_path_factory.mktemp("page")
    shutil.copytree(results / "screen", made / "screen")
    with editing(made / "screen" / "verify.json") as document:
        check = document["checks"][0]
        check.update(impl=NAME, status="fail", built_in=False, causes=[CAUSE])
        check["command"] += f" {NAME}"
        document["passed"] = False
    record(made / "silent", "circle --grid 8x8 --exec 'exit 7'", status=3)
    times = {"hex/exact/random/2048": [0.5, 0.75, 1], "hex/_$^$.c/random/2048": [9]}
    write_bench(made / "bench", times, **document["machine"])
    with editing(made / "bench" / "bench.json") as document:
        document["benchmarks"][0].update(wrong_share=0, boundary_wrong_share=0.25)
    (made / "explorer.html").write_text("<title>The explorer</title>")
    done = report(made)
    assert done.returncode == 0, done.stderr
    return made


@pytest.fixture(scope="module")
def browser():
    chromium = Chromium()
    yield chromium
    chromium.driver.quit()


@pytest.fixture
def page(browser, folder, tmp_path):
    """Alone in a folder, as when it is attached to a bug report."""
    browser.use_screen(1200, 800)
    browser.driver.get((tmp_path / shutil.copy(folder / "index.html", tmp_path)).as_uri())
    yield browser
    assert browser.console_errors() == []


def rows(page):
    cells = page.run("""return [...document.querySelectorAll(".implementations tbody tr")]
        .map((row) => [...row.cells].map((cell) => cell.innerText.trim()))""")
    return {name: rest for name, *rest in cells}


def test_it_opens_with_the_verdict_and_the_table(page):
    assert page.find("h1").text == "Failed"
    assert CAUSE["message"] in page.find(".verdict").text
    table = rows(page)
    assert table["exact"] == ["pass", "330,000", "0", *"––––", "0", "25%", "0.75 (0.5–1)"]
    assert (table[NAME][0], table[NAME][5]) == ("fail", "6.93")


def test_it_needs_no_other_file(page, folder):
    widths = page.run("""await Promise.all([...document.images].map((image) => image.decode()));
        return [...document.images].map((image) => image.naturalWidth)""")
    on_first_screen = 1
    assert len(widths) - on_first_screen == len(list((folder / "figures").glob("*.png"))) > 5
    assert min(widths) > 900
    assert page.run("return performance.getEntriesByType('resource').length") == 0


def test_each_row_leads_to_its_figures_and_its_cause(page):
    page.find(".implementations tbody a").click()
    target = page.find(":target")
    assert NAME in target.text
    assert abs(page.run("return args[0].getBoundingClientRect().top", target)) < 2
    cause = page.find(":target .cause").text
    for text in (CAUSE["id"], CAUSE["message"], CAUSE["fix"], "verify <x>"):
        assert text in cause
    assert f"It passes with --coords even-r and without --flat\n{CAUSE['command']}" in cause
    assert page.run("""return [...document.querySelectorAll("a[href^='#']")]
        .every((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))))""")


def test_errors_and_clean_results_are_told_in_words(page):
    assert "Never wrong: 330,000 points" in page.find("#hex-exact").text
    assert "status 7" in page.find("#circle article .cause").text
    assert page.run("return document.querySelector('#hex-exact img, #circle img')") is None


def test_names_stay_text(page, folder):
    assert page.run("return document.querySelector('script, img[onerror], b, i, x')") is None
    figure = next(one for name, one in figures(folder).items() if name.endswith("heatmap"))
    title = Picture(figure).axes.figure.texts[0]
    assert title.get_text().replace("\n", " ").startswith(drawable(NAME))
    assert not title.get_parse_math()
    assert {path.parent.name for path in folder.parent.glob(f"{folder.name}/**/*.png")} == {
        "figures"
    }


def test_file_names_are_plain_short_and_distinct():
    names = Names()
    made = [names.claim(text) for text in ("../a/b.js", "A b.js", "a<b>js", "..", "六" * 300)]
    assert made[:4] == ["a-b-js", "A-b-js-2", "a-b-js-3", "unnamed"]
    assert len(made[4].encode()) < 240


def test_it_fits_a_phone(page):
    page.use_screen(360, 740, 3, phone=True)
    assert page.run("return [innerWidth, document.documentElement.scrollWidth]") == [360, 360]
    assert page.run("return document.querySelector('table').getBoundingClientRect().right") <= 360


def test_it_links_to_the_explorer_if_there_is_one(browser, folder, tmp_path):
    browser.driver.get((folder / "index.html").as_uri())
    browser.find("nav a").click()
    assert browser.driver.title == "The explorer"
    report(folder / "silent", "--out", tmp_path)
    assert (
        "explorer" not in (tmp_path / "index.html").read_text(encoding="utf-8").split("<main>")[0]
    )


def test_doubles_get_rows_of_their_own_that_fit_a_phone(browser, tmp_path):
    for name in ("f32", "f64"):
        record(tmp_path / name, f"circle --input {name} --ulps 8x8 --around 54,72 --impl exact")
    assert report(tmp_path).returncode == 0
    browser.use_screen(1200, 800)
    browser.driver.get((tmp_path / "index.html").as_uri())
    browser.find(".again td a").click()
    assert browser.find(":target h3").text == "exact on doubles pass"
    browser.use_screen(360, 740, 3, phone=True)
    assert browser.find(".again .phone").text == "f64"
    assert browser.run("return document.querySelector('table').offsetWidth") <= 360
