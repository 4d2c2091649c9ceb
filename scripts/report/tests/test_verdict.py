"""What the verdict says it rests on, and which results are kept apart."""

import re
import shutil
from datetime import date, datetime, timedelta, timezone

import pytest
from hexhit_report.words import percent, promise_words, round_length
from program import ROOT, assert_refused, record
from samples import checks_in, editing, plan, report, write_bench

GRID = "circle --a 0,0,10 --radius 1 --grid 20x10"
NEAR = """int {}(float ax, float ay, float ar, float x, float y, float r) {{
    return x * x + y * y <= {};
}}
"""


def rows(*folders):
    (chapter,) = plan(*folders).chapters
    return [(row.name, row.checked.total.status, row.checked.total.checks) for row in chapter.rows]


@pytest.mark.parametrize(
    ("change", "heading", "answer"),
    [
        ({}, "Passed the full gate", "Commit 6ea3f0f may be released."),
        ({"level": "deep"}, "Passed the deep gate", "Commit 6ea3f0f may be released."),
        ({"level": "quick"}, "Passed the quick gate", "Do not release 6ea3f0f yet: a release"),
        ({"shard": [1, 2]}, "Passed so far", "Do not release 6ea3f0f yet: only a part"),
        ({"passed": False}, "Failed", "Do not release 6ea3f0f: it failed"),
        ({"commit": "abc-dirty"}, "Passed the full gate", "The build passed the release gate, but"),
    ],
)
def test_only_a_whole_full_gate_of_a_commit_releases_it(tmp_path, change, heading, answer):
    shutil.copy(ROOT / "results/intel-xeon-f6m85/verify.json", tmp_path)
    with editing(tmp_path / "verify.json") as document:
        for key, value in change.items():
            {"level": document["gate"], "commit": document["machine"]}.get(key, document)[key] = (
                value
            )
    verdict = plan(tmp_path).verdict
    assert verdict.heading == heading
    assert [line[: len(answer)] for line in verdict.answers] == [answer]


@pytest.mark.parametrize(
    ("flags", "heading"),
    [
        ("--at 1,1", "Passed on one point"),
        ("--grid 20x10 --tolerance 20", "Passed within a tolerance of 20"),
        ("--grid 20x10", "Passed"),
    ],
)
def test_a_pass_says_when_it_shows_little(tmp_path, flags, heading):
    (tmp_path / "p.c").write_text(NEAR.format("hit", 121))
    record(tmp_path, f"circle --a 0,0,10 --radius 1 {flags} --impl", tmp_path / "p.c")
    verdict = plan(tmp_path).verdict
    assert (verdict.heading, len(verdict.answers)) == (heading, heading != "Passed")


def test_the_date_is_the_runs_own_or_is_said_to_be_missing(tmp_path):
    record(tmp_path, f"{GRID} --impl exact")
    with editing(tmp_path / "verify.json") as document:
        age = datetime.now(timezone.utc).date() - date.fromisoformat(document["date"])
        assert timedelta(0) <= age <= timedelta(1)
    for stated, shown in (("2001-02-03", "2001-02-03"), (None, "date not recorded")):
        with editing(tmp_path / "verify.json") as document:
            document["date"] = stated
        report(tmp_path)
        page = (tmp_path / "index.html").read_text()
        assert set(re.findall(r"\d{4}-\d\d-\d\d|date not recorded", page)) == {shown}
    with editing(tmp_path / "verify.json") as document:
        document["date"] = "3 February"
    assert_refused(report(tmp_path), "date is not a date")


def test_two_functions_of_a_file_and_two_versions_of_one_are_kept_apart(tmp_path):
    code = tmp_path / "p.c"
    code.write_text(NEAR.format("a", 50) + NEAR.format("b", 121))
    record(tmp_path / "before", f"{GRID} --impl {code}:a", status=1)
    record(tmp_path / "other", f"{GRID} --impl exact --impl {code}:b")
    record(tmp_path / "wider", f"{GRID} --step 2 --impl {code}:b")
    kept_apart = [("p.c:a", "fail", 1), ("p.c:b", "pass", 2), ("exact", "pass", 1)]
    assert rows(tmp_path) == kept_apart
    code.write_text(NEAR.format("a", 121))
    record(tmp_path / "fixed", f"{GRID} --impl {code}:a")
    assert rows(tmp_path / "before", tmp_path / "fixed") == [
        ("p.c:a (before)", "fail", 1),
        ("p.c:a (fixed)", "pass", 1),
    ]


def test_a_change_that_the_fingerprint_misses_is_kept_apart_too(tmp_path):
    (tmp_path / "p.c").write_text('#include "reach.h"\n' + NEAR.format("hit", "REACH"))
    for name, reach, status in (("new", 121, 0), ("old", 50, 1)):
        (tmp_path / "reach.h").write_text(f"#define REACH {reach}\n")
        record(tmp_path / name, f"{GRID} --impl", tmp_path / "p.c", status=status)
    assert rows(tmp_path) == [("p.c (new)", "pass", 1), ("p.c (old)", "fail", 1)]


def test_numbers_are_plain():
    shares = (1.94e-11, 1.5e-6, 0.5, 9.994, 2.62e5, 1e30)
    assert [*map(percent, shares)] == [
        *("<0.0001%", "0.00015%", "50%", "999%", "262,000×", ">1,000,000×")
    ]
    lengths = (0.29, 65536, 1e6, 6442450944)
    assert [*map(round_length, lengths)] == ["0.29", "65,000", "1 million", "6.4 billion"]


def test_each_letter_of_a_promise_is_defined(results):
    for run, letters in (("tile", "MBP"), ("circles", "M")):
        words = promise_words(checks_in(results / run)["simd"])
        assert re.findall(r"\b([A-Z]) is ", words) == [*letters]


def test_across_cpus_says_which_is_faster_at_what_and_whose_commit_differs(tmp_path):
    cases = [f"hex/{case}" for case in ("exact/random/8", "simd/random/8", "fixed/random/8")]
    cases += [f"hex/exact/random/8/threads:{count}" for count in (1, 4)]
    for cpu, commit, times in (("Ant", "a1", (1, 6, 5, 2, 0.5)), ("Bee", "b2", (2, 2, 5.2, 2, 1))):
        timed = {case: [time] for case, time in zip(cases, times, strict=True)}
        write_bench(tmp_path / commit, timed, cpu=cpu, commit=commit)
    made = plan(tmp_path)
    (across,) = made.across
    assert across.headline == "hex exact: Ant is 2.00× as fast as Bee."
    assert [*across.findings] == [
        "Bee is fastest at simd (3.00×).",
        "Ant is fastest at exact (2.00×), exact with 4 OpenMP threads (2.00×).",
        "No CPU leads by 10% at fixed, exact with 1 OpenMP thread.",
    ]
    assert [(one.run, one.speedups) for one in made.scalings] == [("Ant", {4: 4}), ("Bee", {4: 2})]
    assert re.search(r"a1 in \S+ \(Ant\); b2 in \S+ \(Bee\)", made.verdict.warnings[0])
    with editing(tmp_path / "b2/bench.json") as document:
        for row in document["benchmarks"]:
            row["unsteady"] = int("simd" in row["name"] or "threads:4" in row["name"])
    made = plan(tmp_path)
    assert next(made.across[0].findings) == "Ant is fastest at exact (2.00×)."
    assert [one.run for one in made.scalings] == ["Ant"]
