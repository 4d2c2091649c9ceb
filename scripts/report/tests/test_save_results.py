"""scripts/save-results, and the report of what it saves."""

import json
import shutil
from pathlib import Path

import pytest
from program import ROOT, assert_refused, verify
from samples import contents, editing, plan, report, write_bench

TIMES = {"hex/exact/random/2048": [1 / 3, 0.5, 0.7], "hex/copy/random/2048": [0.1, 0.2, 0.3]}


def save(local, results):
    return verify(local / "gate", local / "bench", results, program=ROOT / "scripts/save-results")


@pytest.fixture
def local(gate, tmp_path):
    """As scripts/run leaves it, but with a quick gate, no plot data, and made-up times."""
    folder = tmp_path / "local"
    shutil.copytree(gate, folder / "gate", ignore=shutil.ignore_patterns("plots"))
    with editing(folder / "gate" / "verify.json") as document:
        document["machine"].update(cpu="Maker(R) Chip 9 CPU @ 2GHz", family=6, model=7)
        document["machine"]["emulated"] = False
        document["plots"] = False
    write_bench(folder / "bench", TIMES, **document["machine"])
    with editing(folder / "bench" / "bench.json") as document:
        document["context"].update(host_name="secret", executable="/home/secret/hexhit-bench")
        mean = {"run_type": "aggregate", "aggregate_name": "mean"}
        document["benchmarks"].append(document["benchmarks"][0] | mean)
    return folder


@pytest.fixture
def saved(local):
    done = save(local, local.parent)
    assert done.returncode == 0, done.stderr
    return local.parent / "maker-chip-9-f6m7"


def totals(made):
    return [row.checked.total for chapter in made.chapters for row in chapter.rows if row.checked]


def test_it_is_small_and_names_no_host(saved):
    texts = {path.name: path.read_text() for path in saved.iterdir()}
    assert texts.keys() == {"verify.json", "bench.json"}
    assert sum(map(len, texts.values())) < 100_000
    assert "secret" not in texts["bench.json"]
    assert len(json.loads(texts["bench.json"])["benchmarks"]) == 6


def test_it_keeps_the_verdict_the_totals_and_the_repetitions(local, saved):
    short, whole = plan(saved), plan(local)
    assert short.verdict == whole.verdict
    assert totals(short) == totals(whole)
    (timing,) = (r.timing for r in short.chapters[0].rows if r.name == "exact" and r.timing)
    assert timing.times == pytest.approx(TIMES["hex/exact/random/2048"], rel=5e-6)  # six digits
    assert [figure.name for figure in short.figures] == ["hex-speed"]
    assert report(saved).returncode == 0


def test_a_run_beside_its_saved_copy_counts_once(local, saved):
    both = plan(saved, local)
    assert totals(both) == totals(plan(local))
    ((run, _),) = both.sources.values()
    assert run.path == local / "gate" / "verify.json"
    assert both.across == []


def test_a_later_local_run_is_set_beside_the_saved_one(local, saved):
    with editing(local / "bench" / "bench.json") as document:
        document["benchmarks"][1]["items_per_second"] *= 1.1
    (across,) = plan(local, saved).across
    assert [name.rpartition(", ")[2] for name in across.series] == ["local/bench", saved.name]


@pytest.mark.parametrize(
    ("name", "change", "naming"),
    [
        ("gate/verify.json", lambda text: text[:-9], "cut short"),
        ("gate/verify.json", lambda text: text.replace('"gate"', '"other"'), "not from the gate"),
        (
            "gate/verify.json",
            lambda text: text.replace('"emulated": false', '"emulated": true'),
            "emulator",
        ),
        ("bench/bench.json", lambda text: text.replace("Chip", "Other"), "same machine"),
    ],
)
def test_what_would_mislead_is_not_saved(local, tmp_path, name, change, naming):
    (local / name).write_text(change((local / name).read_text()))
    assert_refused(save(local, tmp_path / "results"), local / name, naming)
    assert not (tmp_path / "results").exists()


def test_a_run_that_ended_in_an_error_is_not_saved(local: Path, tmp_path: Path) -> None:
    with editing(local / "gate/verify.json") as document:
        document.update(passed=False, error="cannot write junit.xml")
    assert_refused(save(local, tmp_path / "results"), "ended in an error")


@pytest.mark.parametrize("name", ["verify.json", "bench.json"])
def test_only_its_own_files_are_replaced(local: Path, saved: Path, name: str) -> None:
    report(saved)
    assert save(local, local.parent).returncode == 0
    assert not (saved / "index.html").exists()
    (saved / name).write_text('{"format": 1, "mine": true}')
    before = contents(saved)
    assert_refused(save(local, local.parent), saved / name)
    assert contents(saved) == before
