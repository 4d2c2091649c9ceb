"""Finds the results in the folders that the user names."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .checks import Run, read_run
from .files import InputError, read_json
from .labels import told_apart
from .timings import Bench, read_bench

LEVELS = 2  # of sub-folders: results/ holds local/, which holds gate/


@dataclass
class Results:
    runs: list[Run] = field(default_factory=list)
    benches: list[Bench] = field(default_factory=list)


def files_under(folder: Path, levels: int = LEVELS) -> Iterator[Path]:
    verify, bench = folder / "verify.json", folder / "bench.json"
    if (folder / "plots").is_dir() and not verify.exists():
        raise InputError(f"{verify} is missing: the run that wrote this folder did not finish")
    yield from (path for path in (verify, bench) if path.exists())
    for child in sorted(folder.iterdir()) if levels else []:
        if child.is_dir() and not child.name.startswith("."):
            yield from files_under(child, levels - 1)


def files_in(place: Path) -> list[Path]:
    try:
        found = [place] if place.is_file() else list(files_under(place))
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from error
    if not found:
        raise InputError(f"{place} holds no verify.json and no bench.json")
    return found


def is_same_gate(first: Run, second: Run) -> bool:
    verdicts = {
        (r.machine, r.level, r.shard, r.findings, r.error, r.totals) for r in (first, second)
    }
    return bool(first.level) and len(verdicts) == 1


def is_same_bench(first: Bench, second: Bench) -> bool:
    """Saved times have six digits."""
    cases = [(bench.machine, bench.timings.keys(), bench.refused) for bench in (first, second)]
    return cases[0] == cases[1] and all(
        math.isclose(timing.median, second.timings[case].median, rel_tol=1e-5)
        for case, timing in first.timings.items()
    )


def is_shard_of(part: Run, whole: Run) -> bool:
    if not part.shard or part.error or whole.shard or part.machine != whole.machine:
        return False
    return [check.command for check in part.checks] == [check.command for check in whole.checks]


def without_copies(results: Results) -> Results:
    """Shards may lie beside their merged run, and results/local beside its saved copy."""
    runs = [run for run in results.runs if not any(is_shard_of(run, of) for of in results.runs)]
    kept = Results()
    for run in runs:
        copies = (other for other in runs if is_same_gate(run, other))
        if run is max(copies, key=lambda copy: len(copy.checks), default=run):
            kept.runs.append(run)
    for bench in results.benches:
        if not any(is_same_bench(bench, other) for other in kept.benches):
            kept.benches.append(bench)
    return kept


def read_results(places: Iterable[Path]) -> Results:
    """A place is a folder, or one result file. A run that is reached twice counts once."""
    results = Results()
    paths = {path.resolve(): path for place in places for path in files_in(place)}
    for path in paths.values():
        root = read_json(path)
        if root["benchmarks"] or path.name == "bench.json":
            results.benches.append(read_bench(root))
        else:
            results.runs.append(read_run(root))
    kept = without_copies(results)
    return Results(told_apart(kept.runs), kept.benches)
