"""The words that open the report, and that the terminal gets too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .baseline import Change, Comparison
from .inputs.checks import Check, Run
from .inputs.folders import Results
from .inputs.precisions import PRECISIONS
from .inputs.timings import Bench, is_variant
from .survey import Implementation, Survey, group_by
from .words import amount, plural, some_of

FEW_POINTS = 100
LEAST_DRIFT = 1.005  # that is worth a word


@dataclass(frozen=True)
class Verdict:
    word: str
    heading: str  # the word, and what it rests on if that is little
    answers: list[str]  # whether it may be released, and what a pass does not show
    tone: str  # "good", "bad" or "plain"
    summary: str
    problems: list[str]
    notes: list[str]  # on the user's code
    warnings: list[str]


def checks_of(results: Results) -> list[Check]:
    return [check for run in results.runs for check in run.checks if check.total.checks]


def tolerances(checks: Sequence[Check]) -> list[float]:
    return [
        c.promise.absolute for c in checks if c.promise.kind == "tolerance" and c.promise.absolute
    ]


def limits(results: Results) -> Iterator[tuple[str, str]]:
    """What a pass rests on: words that follow "Passed", and a sentence if they need one."""
    checks = checks_of(results)
    levels = {run.level for run in results.runs if run.level}
    if len(levels) == 1 and not any(run.shard for run in results.runs):
        yield f"the {levels.pop()} gate", ""
    if checks and not any(check.in_gate for check in checks):
        most = max(check.total.points for check in checks)
        if most < FEW_POINTS:
            count = "one point" if most == 1 else plural(most, "point")
            yield f"on {count}", f"It was checked on {count} only, which says nothing of others."
    if allowed := tolerances(checks):
        loosest = max(allowed)
        yield (
            f"within a tolerance of {loosest:g}",
            f"Answers that are off by up to {loosest:g} units were let through.",
        )


def release_words(runs: Sequence[Run], *, has_other_faults: bool) -> str:
    """Of the gates of one commit."""
    machine = runs[0].machine
    whole = [run.level for run in runs if not run.shard]
    if not all(run.passed for run in runs):
        return f"Do not release {machine.commit}: it failed the gate."
    if has_other_faults:
        return f"Do not release {machine.commit} yet: it passed the gate, but see the faults below."
    if not whole:
        return f"Do not release {machine.commit} yet: only a part of the gate has run."
    if set(whole) == {"quick"}:
        return f"Do not release {machine.commit} yet: a release needs the full gate."
    if not machine.is_committed:
        return f"The build passed the release gate, but no commit names its code: {machine.commit}."
    return f"Commit {machine.commit} may be released."


def summary(results: Results, surveys: Sequence[Survey]) -> str:
    totals = [one.total for survey in surveys for one in survey.implementations if one.total.checks]
    if not totals:
        timed = sum(len(bench.timings) for bench in results.benches)
        return f"No implementation was verified. {plural(timed, 'case')} timed."
    count = len({(total.kernel, total.impl) for total in totals})
    text = f"{plural(count, 'implementation')} in {plural(sum(t.checks for t in totals), 'check')}"
    nouns = [f"{p.noun}s" for p in PRECISIONS if any(total.precision == p for total in totals)]
    text += f" on {' and '.join(nouns)}" if any(t.precision.aside for t in totals) else ""
    failed = list(dict.fromkeys(f"{total.kernel} {total.name}" for total in totals if total.failed))
    excused = [f"{total.kernel} {total.name}" for total in totals if total.is_excused]
    if failed or excused:
        lists = (("Failed", failed), ("Passed with known failures", excused))
        return f"{text}." + "".join(f" {words}: {some_of(own)}." for words, own in lists if own)
    if not any(total.errors for total in totals):
        return f"{text}, and not one answer was wrong."
    inexact = {total.impl for total in totals if total.errors}
    excuse = "Within the tolerance" if tolerances(checks_of(results)) else "Within rounding"
    groups = {
        "Exact here": [total.impl for total in totals if total.impl not in inexact],
        excuse: [total.impl for total in totals if total.within_rounding],
        "Wrong on purpose": [total.impl for total in totals if total.status == "specimen"],
    }
    listed = (
        f" {words}: {some_of([n for n in dict.fromkeys(names) if not is_variant(n, names)])}."
        for words, names in groups.items()
        if names
    )
    is_right = not any(total.wrong for total in totals)
    ending = "not one answer was wrong" if is_right else "none broke its promise"
    return f"{text}, and {ending}.{''.join(listed)}"


def build_warnings(sources: Sequence[Run | Bench]) -> Iterator[str]:
    for key, words in (("commit", "commits"), ("compiler", "compilers"), ("flags", "flags")):
        owners: dict[str, dict[str, None]] = {}
        for source in sources:
            place = f"{source.path.parent} ({source.machine.brand})"
            owners.setdefault(getattr(source.machine, key), {})[place] = None
        if len(owners) > 1:
            listed = "; ".join(f"{value} in {some_of([*own])}" for value, own in owners.items())
            yield f"The {words} differ: {listed}."


def noise_warnings(bench: Bench) -> Iterator[str]:
    if bench.load is not None:
        yield f"{bench.path} is from a loaded machine: {bench.load:.1f} cores were busy besides."
    if bench.governor:
        yield f"{bench.path} was timed with frequency scaling on, by '{bench.governor}'."
    if unsteady := [str(case) for case, timing in bench.timings.items() if timing.is_unsteady]:
        more = f" and {len(unsteady) - 1} more" if unsteady[1:] else ""
        yield f"Unsteady times in {bench.path}: {unsteady[0]}{more}."


def warnings(results: Results, baseline: Sequence[Bench]) -> Iterator[str]:
    for run in results.runs:
        if run.shard:
            yield (
                f"{run.path} is partial: it is shard {run.shard[0]} of {run.shard[1]}. "
                "Join the shards with hexhit-verify merge."
            )
    for bench in results.benches:
        if bench.machine.emulated:
            yield f"{bench.path} is from an emulator, so its timings are left out."
        yield from noise_warnings(bench)
    if baseline and baseline[0].machine.name != results.benches[0].machine.name:
        yield f"The baseline is from another CPU: {baseline[0].machine.name}."
    yield from build_warnings([*results.runs, *results.benches, *baseline])


def comparison_warnings(comparison: Comparison) -> Iterator[str]:
    if comparison.peers > comparison.drift:
        yield (
            f"Even the peers slowed by {signed_percent(comparison.peers)}, which is more than a "
            "machine drifts. Check the build's flags and the machine's load."
        )
    if absent := sorted(map(str, comparison.absent)):
        yield f"Only in the baseline, and so not compared: {some_of(absent)}."
    pairs = ((change.before.command, change.after.command) for change in comparison.changes)
    for before, after in dict.fromkeys(pairs):
        if before and after and before != after:
            yield f"The commands differ: {before} in the baseline; {after} now."


def refusals(benches: Sequence[Bench]) -> Iterator[str]:
    for bench in benches:
        for case, reason in bench.refused.items():
            yield f"{case} was not timed: {reason}"


def signed_percent(ratio: float) -> str:
    return f"{100 * (ratio - 1):+.1f}%"


def change_words(change: Change, drift: float) -> str:
    net = " beyond the drift" if drift > LEAST_DRIFT else ""
    return (
        f"{change.case} slowed from {amount(change.before.best)} to "
        f"{amount(change.after.best)} ns: {signed_percent(change.ratio)}{net}, "
        f"where noise explains {signed_percent(change.noise)}."
    )


def comparison_words(comparison: Comparison) -> str:
    slow, compared = len(comparison.slowdowns), plural(len(comparison.changes), "case")
    text = (
        f"{slow or 'None'} of {compared} slowed by more than {comparison.limit:g}% and the noise."
    )
    if undecided := comparison.undecided:
        text += (
            f" It cannot tell for {plural(len(undecided), 'case')}, where the noise could hide "
            "that much. hexhit-bench --against is sharper."
        )
    if comparison.added:
        text += (
            f" Not in the baseline, and so not compared: {plural(len(comparison.added), 'case')}."
        )
    if comparison.usual_noise > 1 + comparison.limit / 100:
        text += f" The median noise of {signed_percent(comparison.usual_noise)} is above the limit."
    if comparison.drift > LEAST_DRIFT:
        text += f" The machine's own drift of {signed_percent(comparison.drift)} is allowed for."
    return text


def notes(checked: Sequence[Implementation]) -> list[str]:
    """One that holds for several is said once."""
    pairs = dict.fromkeys((note, one.total.name) for one in checked for note in one.notes)
    owners = group_by(pairs, lambda pair: pair[0])
    return [f"{', '.join(name for _, name in own)}: {note}" for note, own in owners.items()]


def reach_verdict(
    results: Results,
    surveys: Sequence[Survey],
    baseline: Sequence[Bench],
    comparison: Comparison | None,
) -> Verdict:
    failures = [finding for run in results.runs for finding in run.findings]
    failures += (f"{run.path} ended in an error: {run.error}" for run in results.runs if run.error)
    failures += refusals(results.benches)
    problems, cautions = [*failures], [*warnings(results, baseline)]
    text = summary(results, surveys)
    if comparison:
        text += f" {comparison_words(comparison)}"
        problems += (change_words(change, comparison.drift) for change in comparison.slowdowns)
        cautions += comparison_warnings(comparison)
    checked = [one for survey in surveys for one in survey.implementations]
    totals = [one.total for one in checked]
    if failures or any(total.failed for total in totals):
        word, tone = "Failed", "bad"
    elif problems:
        word, tone = "Slower", "bad"
    elif comparison and comparison.undecided and all(run.passed for run in results.runs):
        word, tone = "Cannot tell", "plain"
    elif not any(total.checks for total in totals):
        word, tone = ("Timed" if any(s.timings for s in surveys) else "Nothing checked"), "plain"
    elif not all(run.passed for run in results.runs):
        word, tone = "Failed", "bad"
        problems += [f"{run.path} did not pass." for run in results.runs if not run.passed]
    elif any(run.shard for run in results.runs):
        word, tone = "Passed so far", "plain"
    elif any(total.is_excused for total in totals):
        word, tone = "Passed, with known failures", "plain"
    else:
        word, tone = "Passed", "good"
    caveats = [*limits(results)] if word.startswith("Passed") else []
    first, comma, rest = word.partition(",")
    heading = " ".join([first, *(words for words, _ in caveats)]) + comma + rest
    has_faults = bool(problems) or any(c.built_in and c.total.failed for c in checks_of(results))
    gates = group_by((run for run in results.runs if run.level), lambda run: run.machine.commit)
    answers = [release_words(runs, has_other_faults=has_faults) for runs in gates.values()]
    answers += [sentence for _, sentence in caveats if sentence]
    return Verdict(word, heading, answers, tone, text, problems, notes(checked), cautions)
