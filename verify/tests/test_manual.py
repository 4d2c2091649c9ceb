"""The manual's commands run, its code compiles, and its links lead somewhere."""

import re
import shutil

import pytest
from manual import Step, run_page, run_step
from planting import compiler_for, link_verifier
from program import BUILD, ROOT, VERIFY, checks, document, output

DOCS = ROOT / "docs"
README = ROOT / "README.md"


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "name", ["commands", "large-sweeps", "project-file", "results", "verification"]
)
def test_commands(name, tmp_path):
    assert run_page(DOCS / f"{name}.md", tmp_path)


@pytest.mark.parametrize(
    ("page", "prints"),
    [
        (README, ""),
        (DOCS / "library.md", "8 steps\n2 circles touch\n"),
        (DOCS / "games.md", blocks(DOCS / "games.md", "text")[0]),
    ],
)
def test_programs(page, prints, tmp_path):
    (code,) = blocks(page, "c")
    library = [f"-I{ROOT}/core/include", BUILD / "lib/libhexhit.a", "-lm"]
    strict = ["-std=c11", "-Wall", "-Wextra", "-Werror"]
    output("cc", *strict, "-xc", "-", "-xnone", *library, "-o", tmp_path / "a", input=code)
    assert output(tmp_path / "a") == prints


def test_the_readme_checks_a_users_function(tmp_path):
    if not shutil.which("node") or not (BUILD / "bin/hexhit-report").exists():
        pytest.skip("it needs node and hexhit-report")
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "grid.js").write_text(
        "class Grid { cellAt(p) { return [Math.round(p.x / 55.43), Math.round(p.y / 48)]; } }"
    )
    check, draw = blocks(README, "sh")[1].splitlines()
    run_step(Step(f"{check} # exit status 1", ""), tmp_path, None)
    run_step(Step(draw, ""), tmp_path, None)
    assert "grid.js" in (tmp_path / "run/index.html").read_text()


@pytest.mark.slow
def test_the_slurm_array(tmp_path):
    (script,) = blocks(DOCS / "large-sweeps.md", "bash")
    for task in "1234":
        slurm = {"PATH": VERIFY.parent, "SLURM_ARRAY_TASK_ID": task, "SLURM_CPUS_PER_TASK": "2"}
        output("/bin/bash", "-c", script.replace("deep", "quick"), cwd=tmp_path, env=slurm)
    assert document("merge", *(tmp_path / "parts").iterdir())["passed"]


def test_adding_an_implementation(tmp_path):
    shutil.copytree(ROOT / "core/src", tmp_path / "src")
    new, registry = tmp_path / "src/circle/doubles.c", tmp_path / "src/registry.c"
    new.write_text(blocks(DOCS / "architecture.md", "c")[0])
    registry.write_text(
        registry.read_text().replace("one(circle_", "one(circle_doubles) one(circle_", 1)
    )
    objects = [source.with_suffix(".o") for source in (new, registry)]
    for made in objects:
        output(*compiler_for("core/src/registry.c"), "-c", made.with_suffix(".c"), "-o", made)
    added = checks("circle --hostile", program=link_verifier(objects, tmp_path))["doubles"]
    assert added["status"] == "pass"
    assert added["wrong"] > 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_links(page):
    assert page == README or f"(docs/{page.name})" in README.read_text()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
