"""Machines side by side, and the comparison with a baseline. All the timings are made up."""

import json
import random

import pytest
from hexhit_report.baseline import compare
from hexhit_report.inputs.folders import read_results
from program import assert_refused
from samples import editing, plan, report, write_bench

OURS = ["exact", "exact-sse2", "simd", "simd-sse2", "fixed", "triangle", "sqrt", "squared"]
PEERS = ["textbook", "autovec", "autovec-sse2", "copy"]
EXACT = "hex/exact/random/2048"


def timings(seed=0, noise=0.01, between_runs=0.0, **factors):
    """`factors` slows implementations by name, or "ours" or "all" of them."""
    chance = random.Random(seed)
    times = {}
    for name in OURS + PEERS:
        time = factors.get(name, 1) * factors.get("all", 1) * chance.lognormvariate(0, between_runs)
        time *= factors.get("ours", 1) if name in OURS else 1
        times[f"hex/{name}/random/2048"] = [
            time * (1 + chance.expovariate(1 / noise)) for _ in range(9)
        ]
    return times


def slowdowns(tmp_path, before, after, limit=10, waiting=1):
    folders = write_bench(tmp_path / "old", before), write_bench(tmp_path / "new", after, waiting)
    comparison = compare(*(read_results([folder]).benches for folder in folders), limit)
    return {change.case.impl for change in comparison.slowdowns}


def test_a_slowdown_must_pass_the_limit(tmp_path):
    assert slowdowns(tmp_path, timings(1), timings(2, exact=1.2)) == {"exact"}
    assert slowdowns(tmp_path, timings(1), timings(2, exact=1.2), limit=25) == set()
    assert slowdowns(tmp_path, timings(1), timings(2, exact=0.5)) == set()


def test_a_slowdown_must_pass_the_noise(tmp_path):
    before = timings(1, noise=0.3)
    assert slowdowns(tmp_path, before, timings(2, noise=0.3, exact=1.2)) == set()
    assert slowdowns(tmp_path, before, timings(2, noise=0.3, exact=4)) == {"exact"}


@pytest.mark.parametrize(("noise", "between_runs"), [(0.01, 0.06), (0.3, 0.0), (0.1, 0.1)])
def test_two_runs_of_one_build_pass(tmp_path, noise, between_runs):
    for seed in range(0, 20, 2):
        before, after = (
            timings(seed, noise, between_runs),
            timings(seed + 1, noise, between_runs, all=1.15),
        )
        assert slowdowns(tmp_path, before, after, limit=5) == set()


def test_the_peers_tell_a_slower_machine_from_slower_code(tmp_path):
    assert slowdowns(tmp_path, timings(1), timings(2, all=1.25)) == set()
    assert slowdowns(tmp_path, timings(1), timings(2, ours=1.25)) == set(OURS)
    assert slowdowns(tmp_path, timings(1), timings(2, all=1.25, exact=1.25)) == {"exact"}


def test_a_large_drift_is_believed_only_of_a_busy_machine(tmp_path):
    assert slowdowns(tmp_path, timings(1), timings(2, all=2), waiting=2) == set()
    assert slowdowns(tmp_path, timings(1), timings(2, all=2)) == set(OURS)


def test_the_exit_status_and_the_words(tmp_path):
    old, new = write_bench(tmp_path / "old", timings(1)), tmp_path / "new"
    gate = ("--baseline", old, "--max-slowdown", "10")
    assert report(write_bench(new, timings(2)), *gate).returncode == 0
    done = report(write_bench(new, timings(2, exact=2)), *gate)
    assert done.returncode == 1
    assert f"{EXACT} slowed from" in done.stdout
    assert "<h1>Slower</h1>" in (new / "index.html").read_text(encoding="utf-8")
    done = report(write_bench(new, timings(2, all=1.2, ours=2)), *gate)
    assert done.stdout.count("% beyond the drift, where") == len(OURS)
    assert "<summary>3 more</summary>" in (new / "index.html").read_text(encoding="utf-8")


def test_a_case_that_broke_its_promise_is_not_ranked_and_fails_the_baseline(tmp_path):
    old, new = (write_bench(tmp_path / name, timings()) for name in ("old", "new"))
    with editing(new / "bench.json") as document:
        document["benchmarks"][0].update(error_occurred=True, error_message="it is wrong")
    assert "exact" not in [row.name for row in plan(new).chapters[0].rows]
    assert plan(new).verdict.word == "Failed"
    done = report(new, "--baseline", old, "--max-slowdown", "10")
    assert done.returncode == 1
    assert f"{EXACT} was not timed: it is wrong" in done.stdout


def test_one_wait_of_a_peer_does_not_excuse_a_users_code(tmp_path):
    """Its CPU time is spent in another process, so that it always seems to wait."""
    mine = "hex/mine.c/random/2048"
    old, new = (write_bench(tmp_path / name, timings() | {mine: [5] * 3}) for name in "ab")
    with editing(old / "bench.json") as document:
        for row in document["benchmarks"][-4:]:
            row["cpu_time"] /= 100
    comparison = compare(*(read_results([folder]).benches for folder in (old, new)), 10)
    assert {change.ratio for change in comparison.changes if change.case.is_users} == {1}


def test_a_pass_says_what_it_could_not_have_seen(tmp_path):
    old = write_bench(tmp_path / "old", timings(1))
    gate = ("--baseline", old, "--max-slowdown", "10")
    quiet = report(write_bench(tmp_path / "quiet", timings(2)), *gate)
    assert ("median noise" in quiet.stdout, quiet.stderr) == (False, "")
    noisy = report(write_bench(tmp_path / "noisy", timings(2, noise=0.3, all=1.4)), *gate)
    assert noisy.returncode == 0
    assert "median noise of +" in noisy.stdout
    assert "Even the peers slowed by +4" in noisy.stderr


def test_a_slowdown_that_noise_could_hide_is_no_pass(tmp_path):
    old = write_bench(tmp_path / "old", timings(1))
    gate = ("--baseline", old, "--max-slowdown", "10")
    assert "annot tell" not in report(write_bench(tmp_path / "quiet", timings(2)), *gate).stdout
    noisy = report(write_bench(tmp_path / "noisy", timings(2, noise=0.3)), *gate)
    assert "It cannot tell for 8 cases" in noisy.stdout
    assert "<h1>Cannot tell</h1>" in (tmp_path / "noisy/index.html").read_text(encoding="utf-8")


def test_the_benchmarks_own_doubts_are_repeated(tmp_path):
    old, new = (write_bench(tmp_path / name, timings()) for name in ("old", "new"))
    with editing(new / "bench.json") as document:
        conditions = {"load": 1.5, "loaded": True, "governor": "slow", "frequency_scaling": True}
        document["context"]["hexhit_conditions"] = json.dumps(conditions)
        for row in document["benchmarks"][:9]:
            row["unsteady"] = 1
    load, scaling, unsteady = plan(new).verdict.warnings
    assert ("1.5 cores" in load, "'slow'" in scaling, EXACT in unsteady) == (True, True, True)
    comparison = compare(*(read_results([folder]).benches for folder in (old, new)), 10)
    assert [str(change.case) for change in comparison.undecided] == [EXACT]


def test_what_makes_a_comparison_unfair_is_named(tmp_path):
    old = write_bench(tmp_path / "old", {EXACT: [1], "hex/fixed/random/8": [1]}, command="first")
    new = write_bench(tmp_path / "new", {EXACT: [1]}, command="second")
    done = report(new, "--baseline", old, "--max-slowdown", "10")
    assert done.returncode == 0
    assert "not compared: hex/fixed/random/8." in done.stderr
    assert "first in the baseline; second now" in done.stderr


@pytest.mark.parametrize(
    ("times", "machine", "naming"),
    [
        ({"circle/exact/random/8": [1]}, {}, "in common"),
        (timings(), {"emulated": True}, "emulator"),
    ],
)
def test_a_baseline_that_cannot_be_compared_is_refused(tmp_path, times, machine, naming):
    old, new = (
        write_bench(tmp_path / "old", times, **machine),
        write_bench(tmp_path / "new", timings()),
    )
    assert_refused(report(new, "--baseline", old, "--max-slowdown", "10"), old, naming)


def test_machines_side_by_side(tmp_path):
    write_bench(tmp_path / "a", {EXACT: [1, 2, 4]}, cpu="First")
    write_bench(tmp_path / "b", {EXACT: [5, 8, 10]}, cpu="Second", family=0)
    write_bench(tmp_path / "c", {EXACT: [99]}, cpu="QEMU", emulated=True)
    made = plan(*sorted(tmp_path.iterdir()))
    (across,) = made.across
    assert {name: own["exact"].times for name, own in across.series.items()} == {
        "First": (1, 2, 4),
        "Second": (5, 8, 10),
    }
    assert [chapter.survey.machine.cpu for chapter in made.chapters] == ["First", "Second"]
    (warning,) = made.verdict.warnings
    assert "emulator" in warning


@pytest.mark.parametrize("key", ["commit", "compiler", "flags"])
def test_a_warning_when_builds_differ(tmp_path, key):
    write_bench(tmp_path / "a", timings(), **{key: "one"})
    write_bench(tmp_path / "b", timings(), **{key: "other"})
    (warning,) = plan(tmp_path).verdict.warnings
    assert all(text in warning for text in (key, "one in", "other in"))
