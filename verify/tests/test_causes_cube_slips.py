"""Every one slip in the text of cube rounding, as three well-known styles write it."""

import math
import os
import random
import re

import pytest
from program import CC, document, output

pytestmark = pytest.mark.slow

STYLES = {
    "axial": """
        double s = -q - r;
        double nq = round(q), nr = round(r), ns = round(s);
        double eq = fabs(nq - q), er = fabs(nr - r), es = fabs(ns - s);
        if (eq > er && eq > es) { nq = -nr - ns; }
        else if (er > es) { nr = -nq - ns; }
        else { ns = -nq - nr; }""",
    "cube": """
        double s = -(q + r);
        double nq = floor(q + .5), ns = floor(s + .5), nr = floor(r + .5);
        double eq = fabs(q - nq), es = fabs(s - ns), er = fabs(r - nr);
        if (eq > es && eq > er) { nq = -(ns + nr); }
        else if (es > er && es >= eq) { ns = -(nq + nr); }
        else { nr = -(nq + ns); }""",
    "guarded": """
        double nq = rint(q), nr = rint(r), ns = rint(-q - r);
        if (sum(nq, nr, ns)) {
            double eq = fabs(q - nq), er = fabs(r - nr), es = fabs(-q - r - ns);
            if (er > eq && er > es) { nr = -nq - ns; }
            else if (eq > es) { nq = -nr - ns; }
        }""",
}

# A pattern, and what may stand in its place.
SLIPS = [
    (r"(?<=[ (])-(?=[\w(])", [""]),
    (r" - ", [" + "]),
    (r" \+ (?!\.)", [" - "]),
    (r"-\((\w+ \+ \w+)\)", [r"-\1"]),
    (r"fabs", ["", "abs"]),
    (r"fabs\((\w+) - (\w+)\)", [r"fabs(\1) - \2", r"fabs(\1) - fabs(\2)", r"\1 - fabs(\2)"]),
    (r" > ", [" < "]),
    (r"&&", ["||"]),
    (r" && \w+ > \w+", [""]),
    (r" && \w+ >", [" >"]),
    (r"\w+ > \w+ && ", [""]),
    (r"else if", ["if"]),
    (r"\{ \w+ = [^;]+; }", ["{}"]),
    (r"(?<=\{ )n[qrs](?= =)", ["nq", "nr", "ns"]),
    (r"\be[qrs](?= >)|(?<=> )e[qrs]", ["eq", "er", "es"]),
]


def mutants_of(text):
    found = {
        text[: site.start()] + site.expand(other) + text[site.end() :]
        for pattern, others in SLIPS
        for site in re.finditer(pattern, text)
        for other in others
    }
    found |= {text.replace("fabs", ""), text.replace("fabs", "abs"), text.replace(">", "<")}
    return sorted(found - {text})


TIES_FALL_THROUGH = STYLES["cube"].replace(">=", ">")
MUTANTS = [mutant for text in STYLES.values() for mutant in mutants_of(text)] + [TIES_FALL_THROUGH]

LIBRARY = """
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#define sum(a, b, c) (a + b + c)
static double setting(const char *name) { return atof(getenv(name)); }
void pick_batch(size_t n, const float *xs, const float *ys, int32_t *cols, int32_t *rows) {
    double size = setting("SIZE"), left = setting("LEFT"), top = setting("TOP");
    int mutant = setting("MUTANT"), flat = setting("FLAT"), shove = setting("SHOVE");
    for (size_t i = 0; i < n; i++) {
        double x = (xs[i] - left) / size, y = (ys[i] - top) / size;
        double q = flat ? x / 1.5 : x / sqrt(3) - y / 3, r = flat ? y / sqrt(3) - x / 3 : y / 1.5;
        int col = 0, row = 0;
        switch (mutant) { %s }
        cols[i] = col + (shove && !flat ? (row + shove * (row & 1)) / 2 : 0);
        rows[i] = row + (shove && flat ? (col + shove * (col & 1)) / 2 : 0);
    }
}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slips")
    cases = "".join(
        f"case {i}: {{ {text}\ncol = nq, row = nr; break; }}\n" for i, text in enumerate(MUTANTS)
    )
    (folder / "slips.c").write_text(LIBRARY % cases)
    output(CC, "-w", "-shared", "-fPIC", "slips.c", "-o", "slips.so", "-lm", cwd=folder)
    return folder / "slips.so"


def layout_flags(own):
    letter = "q" if own["FLAT"] else "r"
    coords = {0: "axial", -1: f"odd-{letter}", 1: f"even-{letter}"}[own["SHOVE"]]
    flat = "--flat" if own["FLAT"] else ""
    return f"--size {own['SIZE']} --origin {own['LEFT']},{own['TOP']} --coords {coords} {flat}"


def random_layout(rng):
    return {
        "SIZE": rng.choice([32, 20, 47.5, 1]),
        "LEFT": rng.choice([0, 100, -35]),
        "TOP": rng.choice([0, 64]),
        "FLAT": rng.choice([0, 1]),
        "SHOVE": rng.choice([0, -1, 1]),
    }


def causes(library, mutant, own, stated):
    env = os.environ | {key: str(value) for key, value in {**own, "MUTANT": mutant}.items()}
    flags = f"hex {layout_flags(stated)} --points 4096 --threads 1 --impl"
    return document(flags, library, status=None, env=env)["checks"][0]["causes"]


def ids_of(found):
    return [cause["id"] for cause in found]


@pytest.mark.parametrize("style", STYLES)
def test_every_slip_is_named(library, style):
    """Some slips are harmless, and some give the very answers of a simpler mistake."""
    verdicts = []
    for text in mutants_of(STYLES[style]):
        layout = random_layout(random.Random(text))
        found = causes(library, MUTANTS.index(text), layout, layout)
        verdicts.append("+".join(ids_of(found)))
        assert verdicts[-1] in {"cube-round", "", "axial-round", "rectangular"}, (text, layout)
        assert verdicts[-1] != "rectangular" or "never recomputes" in found[0]["message"]
    assert verdicts.count("cube-round") >= 0.75 * len(verdicts)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("s = -q - r", "s = q - r", "third axis"),
        ("er = fabs(nr - r)", "er = (nr - r)", "lost its fabs"),
        ("nq = -nr - ns", "nq = -nr + ns", "recomputed axis"),
        ("er && eq", "er || eq", "||"),
    ],
)
@pytest.mark.parametrize("change", ["coords", "origin", "corner", "pitch"])
def test_a_slip_and_a_convention_are_both_named(library, right, wrong, words, change):
    rng = random.Random(wrong + change)
    stated = random_layout(rng)
    size = stated["SIZE"]
    changes = {
        "coords": {"SHOVE": (stated["SHOVE"] + 2) % 3 - 1},
        "origin": {"LEFT": rng.uniform(-300, 300), "TOP": rng.randint(70, 99)},
        "corner": {"LEFT": stated["LEFT"] + size * math.sqrt(3) / 2, "TOP": stated["TOP"] + size},
        "pitch": {"SIZE": size * rng.choice([0.5, 1.25, 2])},
    }
    mutant = MUTANTS.index(STYLES["axial"].replace(right, wrong))
    found = causes(library, mutant, stated | changes[change], stated)
    assert ids_of(found) == ["cube-round", change.replace("corner", "origin")]
    assert words in found[0]["message"]
    assert "command" not in found[0]


def test_strict_comparisons_fall_through_at_a_tie(library):
    layout = {"SIZE": 32, "LEFT": 0, "TOP": 0, "FLAT": 0, "SHOVE": 0}
    (cause,) = causes(library, MUTANTS.index(TIES_FALL_THROUGH), layout, layout)
    assert cause["id"] == "cube-round"
    assert "equal" in cause["message"]
