"""Real libraries, through the adapters in verify/examples."""

import re

import pytest
from program import CC, ROOT, execute
from user_code import impl, needs_node, run

EXAMPLES = ROOT / "verify" / "examples"
POINTS = "--points 100000"


def javascript(package):
    """The file and the expression of its command in the manual."""
    if not (EXAMPLES / "node_modules" / package).exists():
        pytest.skip(f"{package} is not installed: run `npm ci` in verify/examples")
    manual = (ROOT / "docs" / "languages.md").read_text()
    found = re.search(rf"--impl (node_modules/{package}/\S+) \\\s+(--expr '[^']*')", manual)
    return *impl(EXAMPLES / found[1]), found[2]


def compiled(adapter, package, cflags):
    if execute(CC, "-E", EXAMPLES / adapter, text=False).returncode:
        pytest.skip(f"{package} is not installed")
    return *impl(EXAMPLES / adapter), f"--cflags {cflags}"


@pytest.mark.slow
@needs_node
def test_honeycomb_passes():
    (check,) = run("hex --size 32", POINTS, *javascript("honeycomb-grid"))
    assert check["causes"] == []
    assert check["max_depth"] < 1e-9


@pytest.mark.slow
@needs_node
def test_d3_hexbin_is_wrong_near_the_tips():
    subject = javascript("d3-hexbin")
    (check,) = run("hex --size 20 --grid 512x512 --from -255.5,-255.5", *subject, status=1)
    assert round(100 * check["wrong"] / check["points"], 2) == 2.08
    assert round(check["max_depth"], 2) == 0.99
    (check,) = run("hex --size 20 --at 1.5,18.5", *subject, status=1)
    assert (check["answer"]["got"], check["answer"]["want"]) == ([0, 1], [0, 0])


@pytest.mark.parametrize(
    ("library", "depth"),
    [
        (("box2d.cpp", "libbox2d-dev", "-lbox2d"), 0.1),
        (("cglm.c", "libcglm-dev", "-lm"), 0.1),
        (("chipmunk.c", "libchipmunk-dev", "-lchipmunk"), 1e-9),
    ],
    ids=["box2d", "cglm", "chipmunk"],
)
def test_physics_libraries_only_round(library, depth):
    subject = compiled(*library)
    (check,) = run("circle", POINTS, *subject)
    assert check["causes"] == []
    assert 0 < check["max_depth"] < depth
    run("circle --tolerance 0", POINTS, *subject, status=1)


def test_chipmunk_misses_at_ties():
    subject = compiled("chipmunk.c", "libchipmunk-dev", "-lchipmunk")
    (check,) = run("circle --grid 256x256 --from -128,-128", *subject)
    assert (check["wrong"], check["ties"], check["ties_other"]) == (0, 12, 12)
